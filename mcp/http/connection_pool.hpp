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

/// The server's open connections, each with a thread that sleeps between requests. cpp-httplib's keep-alive loop does
/// not fit: it polls, cannot be woken for a shutdown, and reads a refused request's body as the next request.
class ConnectionPool {
public:
    /// With the process's other files, this stays below the usual limit of 1,024 descriptors.
    static constexpr std::size_t limit = 512;
    /// Longer than an agent thinks and than clients keep an idle connection, so that the client is the side that
    /// closes.
    static constexpr std::chrono::seconds keep_alive{300};

    /// How far a connection's current request has come.
    enum class Stage : std::uint8_t {
        /// No request has fully arrived.
        idle,
        answering,
        /// The reply is being sent to the client, which may never read it.
        replying,
    };
    /// Reads one request from the socket and answers it, reporting each stage. Returns false if the connection cannot
    /// be reused.
    using RequestHandler = std::function<bool(const os::Socket& socket, const std::function<void(Stage)>& set_stage)>;

    explicit ConnectionPool(RequestHandler handler) : handler_(std::move(handler)) {}
    ~ConnectionPool() { close_all(); }
    ConnectionPool(const ConnectionPool&) = delete;
    ConnectionPool& operator=(const ConnectionPool&) = delete;

    /// Takes ownership of the socket. At the limit, the connection that has waited longest for its client is closed.
    void add(os::Socket socket);
    /// Briefly waits for replies in progress, then closes every connection and accepts no more.
    void close_all();

private:
    struct Client {
        /// Empty once the connection is closed.
        std::optional<os::Socket> socket;
        Stage stage = Stage::idle;
        std::chrono::steady_clock::time_point since = std::chrono::steady_clock::now();
        std::unique_ptr<os::BackgroundThread> thread = nullptr;
    };

    void serve(Client& client);
    /// False once the server is closing.
    bool set_stage(Client& client, Stage stage);
    /// Joins the threads of closed connections, and returns the number still open.
    std::size_t count_open();
    void evict_longest_idle();

    RequestHandler handler_;
    std::mutex mutex_;
    std::condition_variable client_closed_;
    std::list<Client> clients_;
    bool closing_ = false;
};

}  // namespace sandtable::mcp
