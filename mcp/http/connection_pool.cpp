#include "mcp/http/connection_pool.hpp"

#include <array>

namespace sandtable::mcp {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto drain_timeout = 2s;
constexpr auto closing_reply_timeout = 500ms;
/// Calls end by themselves once the host stops, so only an overloaded machine takes this long.
constexpr auto closing_answer_timeout = 5s;

/// Small, so that hundreds of threads fit under a limit on memory.
#ifdef __OPTIMIZE__
constexpr std::size_t thread_stack_bytes = 1 << 20;
#else
// Stack frames are many times larger under the sanitizers.
constexpr std::size_t thread_stack_bytes = 8 << 20;
#endif

/// Closing a socket with unread bytes resets it, and the client would lose the reply that explains the error.
void drain_before_closing(const os::Socket& socket) {
    socket.shut_down_sending();
    const auto deadline = Clock::now() + drain_timeout;
    std::array<char, 16384> bytes{};
    while (socket.wait_readable(deadline - Clock::now()) && !socket.receive(bytes).is_final()) {
    }
}

}  // namespace

void ConnectionPool::add(os::Socket socket) {
    std::unique_lock lock(mutex_);
    while (!closing_ && count_open() >= limit) {
        evict_longest_idle();
        // The wait has a timeout, because no connection may be idle yet.
        client_closed_.wait_for(lock, 50ms);
    }
    if (closing_) return;
    Client& client = clients_.emplace_back(Client{std::move(socket)});
    // The thread has a low priority, so that a flood of calls cannot take the processor from the match or the window.
    client.thread = os::BackgroundThread::start(thread_stack_bytes, [this, &client] { serve(client); });
    if (client.thread) return;
    // The machine is out of threads. One client has to retry, and the match goes on.
    clients_.pop_back();
    evict_longest_idle();
}

void ConnectionPool::close_all() {
    std::unique_lock lock(mutex_);
    closing_ = true;
    const auto are_all_closed = [&] { return count_open() == 0; };
    const auto deadline = Clock::now() + closing_answer_timeout;
    while (!are_all_closed()) {
        const auto now = Clock::now();
        for (const Client& client : clients_) {
            const bool is_stalled = client.stage == Stage::replying && now > client.since + closing_reply_timeout;
            if (client.socket && (client.stage == Stage::idle || is_stalled || now > deadline))
                client.socket->shut_down();
        }
        client_closed_.wait_for(lock, 20ms, are_all_closed);
    }
}

void ConnectionPool::serve(Client& client) {
    const os::Socket& socket = *client.socket;
    for (bool open = true; open && socket.wait_readable(keep_alive);) {
        const bool is_reusable = handler_(socket, [&](Stage stage) { set_stage(client, stage); });
        const bool is_serving = set_stage(client, Stage::idle);
        if (is_serving && !is_reusable) drain_before_closing(socket);
        open = is_serving && is_reusable;
    }
    // Close under the lock, so that no other thread shuts down a descriptor that has been reused.
    const std::scoped_lock lock(mutex_);
    client.socket.reset();
    client_closed_.notify_all();
}

bool ConnectionPool::set_stage(Client& client, Stage stage) {
    const std::scoped_lock lock(mutex_);
    client.stage = stage;
    client.since = Clock::now();
    return !closing_;
}

std::size_t ConnectionPool::count_open() {
    clients_.remove_if([](const Client& client) { return !client.socket; });
    return clients_.size();
}

void ConnectionPool::evict_longest_idle() {
    const Client* longest = nullptr;
    for (const Client& client : clients_) {
        if (client.stage != Stage::answering && (longest == nullptr || client.since < longest->since))
            longest = &client;
    }
    if (longest != nullptr && longest->socket) longest->socket->shut_down();
}

}  // namespace sandtable::mcp
