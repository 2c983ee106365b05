#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include "sim/os/background_thread.hpp"
#include "sim/os/socket.hpp"

namespace sandtable::mcp {

/// The open connections, each with a thread that sleeps between its requests. cpp-httplib's own keep-alive loop will
/// not do: it polls, cannot be woken for a shutdown, and takes the unread body of a refused request for the next one.
class ConnectionPool {
public:
    /// With the process's other files, this stays below the usual limit of 1,024 descriptors.
    static constexpr std::size_t limit = 512;
    /// Longer than an agent thinks, and than clients keep an idle connection, so that it is the client that closes.
    static constexpr std::chrono::seconds keep_alive{300};

    enum class Stage : std::uint8_t {
        /// Until a request has arrived in full.
        idle,
        answering,
        /// It waits on the client again, which may never read.
        replying,
    };
    /// Reads one request from the socket and answers it, telling of each stage. False if the connection cannot take
    /// another.
    using RequestHandler = std::function<bool(const os::Socket& socket, const std::function<void(Stage)>& set_stage)>;

    explicit ConnectionPool(RequestHandler handler) : handler_(std::move(handler)) {}
    ~ConnectionPool() { close_all(); }
    ConnectionPool(const ConnectionPool&) = delete;
    ConnectionPool& operator=(const ConnectionPool&) = delete;

    /// Takes the socket over. At the limit, the connection that has waited longest on its client makes room for it.
    void add(os::Socket socket);
    /// Gives the replies that are under way a moment to go out, ends every connection, and admits no more.
    void close_all();

private:
    struct Client {
        /// Empty once it is closed.
        std::optional<os::Socket> socket;
        Stage stage = Stage::idle;
        std::chrono::steady_clock::time_point since = std::chrono::steady_clock::now();
        std::unique_ptr<os::BackgroundThread> thread = nullptr;
    };

    void serve(Client& client);
    /// False once the server is closing.
    bool set_stage(Client& client, Stage stage);
    /// Joins the threads of closed connections, and gives the number still open.
    std::size_t count_open();
    void evict_longest_idle();

    RequestHandler handler_;
    std::mutex mutex_;
    std::condition_variable client_closed_;
    std::list<Client> clients_;
    bool closing_ = false;
};

}  // namespace sandtable::mcp
