#include "mcp/http/connection_pool.hpp"

#include <array>
#include <cerrno>

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace sandtable::mcp {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto time_to_linger = 2s;
constexpr auto time_for_last_replies = 500ms;
/// A call ends by itself once the host stops, so only a machine that is overloaded takes this long.
constexpr auto time_for_last_answers = 5s;

/// True also when the socket has been closed or shut down.
bool becomes_readable(int socket, Clock::time_point deadline) {
    pollfd watched{socket, POLLIN, 0};
    for (;;) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
        if (left <= 0ms) return false;
        const int ready = poll(&watched, 1, static_cast<int>(left.count()));
        if (ready >= 0 || errno != EINTR) return ready > 0;
    }
}

/// Closing a socket with unread bytes resets it, and the client would lose the reply that says why.
void discard_the_rest(int socket) {
    shutdown(socket, SHUT_WR);
    const auto deadline = Clock::now() + time_to_linger;
    std::array<char, 16384> bytes{};
    while (becomes_readable(socket, deadline) && recv(socket, bytes.data(), bytes.size(), 0) > 0) {
    }
}

}  // namespace

void ConnectionPool::admit(int socket) {
    std::unique_lock lock(mutex_);
    while (!closing_ && count_open() >= limit) {
        evict_longest_idle();
        // Timed, since none may be idle yet.
        link_closed_.wait_for(lock, 50ms);
    }
    if (closing_) {
        close(socket);
        return;
    }
    Link& link = links_.emplace_back(Link{socket});
    link.thread = ServiceThread::start([this, &link, socket] { serve(link, socket); });
    if (link.thread) return;
    // A machine that is out of threads costs one client a retry, and not everyone the match.
    links_.pop_back();
    close(socket);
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
            if (link.socket && (link.stage == Stage::idle || is_stalled || now > last_moment))
                shutdown(*link.socket, SHUT_RDWR);
        }
        link_closed_.wait_for(lock, 20ms, are_all_closed);
    }
}

void ConnectionPool::serve(Link& link, int socket) {
    for (bool open = true; open && becomes_readable(socket, Clock::now() + keep_alive);) {
        const bool can_go_on = exchange_(socket, [&](Stage stage) { enter(link, stage); });
        const bool may_go_on = enter(link, Stage::idle);
        if (may_go_on && !can_go_on) discard_the_rest(socket);
        open = may_go_on && can_go_on;
    }
    // Closed under the lock, so that nobody shuts down a descriptor that has found another use.
    const std::scoped_lock lock(mutex_);
    close(socket);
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
    if (longest != nullptr && longest->socket) shutdown(*longest->socket, SHUT_RDWR);
}

bool has_hung_up(int socket) {
    char next = 0;
    const auto received = recv(socket, &next, 1, MSG_PEEK | MSG_DONTWAIT);
    return received == 0 || (received < 0 && errno != EAGAIN && errno != EINTR);
}

}  // namespace sandtable::mcp
