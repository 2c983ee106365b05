#include "mcp/http/connection_pool.hpp"

#include <array>

namespace sandtable::mcp {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto time_to_linger = 2s;
constexpr auto time_for_last_replies = 500ms;
/// A call ends by itself once the host stops, so only a machine that is overloaded takes this long.
constexpr auto time_for_last_answers = 5s;

/// Small, so that hundreds of threads fit under a limit on memory.
#ifdef __OPTIMIZE__
constexpr std::size_t thread_stack_bytes = 1 << 20;
#else
// Stack frames are many times larger under the sanitizers.
constexpr std::size_t thread_stack_bytes = 8 << 20;
#endif

/// Closing a socket with unread bytes resets it, and the client would lose the reply that says why.
void discard_the_rest(const os::Socket& socket) {
    socket.shut_down_sending();
    const auto deadline = Clock::now() + time_to_linger;
    std::array<char, 16384> bytes{};
    while (socket.wait_readable(deadline - Clock::now()) && !socket.receive(bytes).is_final()) {
    }
}

}  // namespace

void ConnectionPool::admit(os::Socket socket) {
    std::unique_lock lock(mutex_);
    while (!closing_ && count_open() >= limit) {
        evict_longest_idle();
        // Timed, since none may be idle yet.
        link_closed_.wait_for(lock, 50ms);
    }
    if (closing_) return;
    Link& link = links_.emplace_back(Link{std::move(socket)});
    // The thread has a low priority, so that a flood of calls cannot take the processor from the match or the window.
    link.thread = os::BackgroundThread::start(thread_stack_bytes, [this, &link] { serve(link); });
    if (link.thread) return;
    // A machine that is out of threads costs one client a retry, and not everyone the match.
    links_.pop_back();
    evict_longest_idle();
}

void ConnectionPool::close_all() {
    std::unique_lock lock(mutex_);
    closing_ = true;
    const auto are_all_closed = [&] { return count_open() == 0; };
    const auto last_moment = Clock::now() + time_for_last_answers;
    while (!are_all_closed()) {
        const auto now = Clock::now();
        for (const Link& link : links_) {
            const bool is_stalled = link.stage == Stage::replying && now > link.since + time_for_last_replies;
            if (link.socket && (link.stage == Stage::idle || is_stalled || now > last_moment)) link.socket->shut_down();
        }
        link_closed_.wait_for(lock, 20ms, are_all_closed);
    }
}

void ConnectionPool::serve(Link& link) {
    const os::Socket& socket = *link.socket;
    for (bool open = true; open && socket.wait_readable(keep_alive);) {
        const bool can_go_on = exchange_(socket, [&](Stage stage) { enter(link, stage); });
        const bool may_go_on = enter(link, Stage::idle);
        if (may_go_on && !can_go_on) discard_the_rest(socket);
        open = may_go_on && can_go_on;
    }
    // Closed under the lock, so that nobody shuts down a descriptor that has found another use.
    const std::scoped_lock lock(mutex_);
    link.socket.reset();
    link_closed_.notify_all();
}

bool ConnectionPool::enter(Link& link, Stage stage) {
    const std::scoped_lock lock(mutex_);
    link.stage = stage;
    link.since = Clock::now();
    return !closing_;
}

std::size_t ConnectionPool::count_open() {
    links_.remove_if([](const Link& link) { return !link.socket; });
    return links_.size();
}

void ConnectionPool::evict_longest_idle() {
    const Link* longest = nullptr;
    for (const Link& link : links_) {
        if (link.stage != Stage::answering && (longest == nullptr || link.since < longest->since)) longest = &link;
    }
    if (longest != nullptr && longest->socket) longest->socket->shut_down();
}

}  // namespace sandtable::mcp
