#include "sim/match/host.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <map>
#include <thread>

#include <fmt/format.h>

namespace sandtable::match {
namespace {

constexpr std::size_t longest_queue = 1024;
constexpr double longest_nap_s = 60;
constexpr double time_for_commands_s = 0.005;

std::chrono::duration<double> time_until(WallTime moment) {
    return std::chrono::duration<double>(moment - wall_now());
}

std::unexpected<Refusal> no_such_room() {
    return refuse(error::not_connected, "That room is closed.");
}

/// Where a room's snapshots are posted for other threads.
struct Noticeboard {
    std::mutex mutex;
    std::condition_variable changed;
    std::shared_ptr<const RoomSnapshot> latest;
    bool closed = false;
};

}  // namespace

struct Host::State {
    RecorderMaker make_recorder;

    /// Touched only by the host's thread.
    std::map<std::string, Room> rooms;
    int rooms_opened = 0;

    /// Guards the three below.
    std::mutex mutex;
    std::deque<std::packaged_task<Result<>()>> queue;
    std::map<std::string, std::shared_ptr<Noticeboard>> noticeboards;
    bool stopping = false;

    std::condition_variable wake;
    std::thread thread;

    void run();
    Result<> call(std::function<Result<>()> job);
    void publish(const Room& room);
    std::shared_ptr<Noticeboard> noticeboard(const std::string& room_id);
};

void Host::State::run() {
    for (bool last_round = false; !last_round;) {
        WallTime due = wall_now() + longest_nap_s;
        for (auto& [id, room] : rooms) {
            if (room.advance(wall_now())) publish(room);
            due = std::min(due, room.next_due().value_or(due));
        }
        std::unique_lock lock(mutex);
        wake.wait_for(lock, time_until(due), [&] { return stopping || !queue.empty(); });
        // However long the queue, the rooms get their turn.
        for (const WallTime until = wall_now() + time_for_commands_s;
             !queue.empty() && (stopping || wall_now() < until);) {
            auto job = std::move(queue.front());
            queue.pop_front();
            lock.unlock();
            job();
            lock.lock();
        }
        last_round = stopping && queue.empty();
    }
    for (auto& [id, room] : rooms) room.stop_recording();
}

Result<> Host::State::call(std::function<Result<>()> job) {
    std::unique_lock lock(mutex);
    if (stopping) return refuse(error::unavailable, "The host is shutting down.");
    if (queue.size() >= longest_queue)
        return std::unexpected(Refusal{error::rate_limited, "The host is busy. Try again.", 1});
    auto done = queue.emplace_back(std::move(job)).get_future();
    lock.unlock();
    wake.notify_one();
    return done.get();
}

std::shared_ptr<Noticeboard> Host::State::noticeboard(const std::string& room_id) {
    const std::scoped_lock lock(mutex);
    const auto found = noticeboards.find(room_id);
    return found == noticeboards.end() ? nullptr : found->second;
}

void Host::State::publish(const Room& room) {
    auto snapshot = std::make_shared<const RoomSnapshot>(room.snapshot());
    if (const auto board = noticeboard(room.status().room_id)) {
        const std::scoped_lock lock(board->mutex);
        board->latest.swap(snapshot);
        board->changed.notify_all();
        return;
    }
    auto board = std::make_shared<Noticeboard>();
    board->latest = std::move(snapshot);
    const std::scoped_lock lock(mutex);
    noticeboards[room.status().room_id] = std::move(board);
}

Host::Host(RecorderMaker make_recorder) : state_(std::make_unique<State>()) {
    state_->make_recorder = std::move(make_recorder);
    state_->thread = std::thread([state = state_.get()] { state->run(); });
}

Host::~Host() {
    stop();
}

void Host::stop() {
    {
        const std::scoped_lock lock(state_->mutex);
        if (std::exchange(state_->stopping, true)) return;
    }
    state_->wake.notify_one();
    state_->thread.join();
    for (const auto& [id, board] : state_->noticeboards) {
        const std::scoped_lock lock(board->mutex);
        board->closed = true;
        board->changed.notify_all();
    }
}

bool Host::has_stopped() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->stopping;
}

Result<std::string> Host::open_room(MatchSetup setup) {
    std::string id;
    const auto opened = state_->call([&]() -> Result<> {
        id = fmt::format("room-{}", state_->rooms_opened + 1);
        Room room(id, state_->make_recorder);
        if (auto laid_out = room.set_up(std::move(setup)); !laid_out) return laid_out;
        ++state_->rooms_opened;
        state_->publish(state_->rooms.emplace(id, std::move(room)).first->second);
        return {};
    });
    if (!opened) return pass_on(opened);
    return id;
}

void Host::close_room(const std::string& room_id) {
    std::ignore = state_->call([&]() -> Result<> {
        const auto room = state_->rooms.find(room_id);
        if (room == state_->rooms.end()) return no_such_room();
        room->second.stop_recording();
        state_->rooms.erase(room);
        for (const auto& agent : credentials_.agents_in(room_id)) agent->overlay.clear();
        credentials_.revoke([&](const RoleAssignment& assignment) { return assignment.room_id == room_id; });
        const auto board = state_->noticeboard(room_id);
        const std::scoped_lock lock(state_->mutex, board->mutex);
        state_->noticeboards.erase(room_id);
        board->closed = true;
        board->changed.notify_all();
        return {};
    });
}

std::vector<std::string> Host::room_ids() const {
    std::vector<std::string> ids;
    const std::scoped_lock lock(state_->mutex);
    for (const auto& [id, board] : state_->noticeboards) ids.push_back(id);
    std::ranges::sort(ids, {}, [](const std::string& id) { return std::pair(id.size(), id); });
    return ids;
}

Result<> Host::change_room(const std::string& room_id, const std::function<Result<>(Room&, WallTime)>& change) {
    return state_->call([&]() -> Result<> {
        const auto room = state_->rooms.find(room_id);
        if (room == state_->rooms.end()) return no_such_room();
        auto result = change(room->second, wall_now());
        if (result) state_->publish(room->second);
        return result;
    });
}

void Host::adjust_room(const std::string& room_id, const std::function<void(Room&, WallTime)>& change) {
    [[maybe_unused]] const auto done = change_room(room_id, [&](Room& room, WallTime now) {
        change(room, now);
        return Result<>();
    });
}

std::shared_ptr<const RoomSnapshot> Host::snapshot(const std::string& room_id) const {
    const auto board = state_->noticeboard(room_id);
    if (!board) return nullptr;
    const std::scoped_lock lock(board->mutex);
    return board->latest;
}

std::shared_ptr<const RoomSnapshot> Host::wait_for(const std::string& room_id, WallTime deadline,
                                                   const std::function<bool(const RoomSnapshot&)>& wanted) const {
    const auto board = state_->noticeboard(room_id);
    if (!board) return nullptr;
    for (;;) {
        // Judged outside the lock, so that no waiter can hold up a tick.
        auto seen = snapshot(room_id);
        if (!seen || wanted(*seen)) return seen;
        std::unique_lock lock(board->mutex);
        const bool woken =
            board->changed.wait_for(lock, time_until(deadline), [&] { return board->closed || board->latest != seen; });
        if (!woken || board->closed || wall_now() >= deadline) return board->latest;
    }
}

}  // namespace sandtable::match
