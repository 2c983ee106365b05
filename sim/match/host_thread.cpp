#include "sim/match/host_thread.hpp"

#include <algorithm>
#include <chrono>
#include <tuple>
#include <utility>

#include <fmt/format.h>

namespace sandtable::match {
namespace {

constexpr std::size_t max_queued_jobs = 1024;
constexpr double max_sleep_s = 60;
/// After this long on queued jobs, the thread advances the rooms again, however long the queue is.
constexpr double job_time_slice_s = 0.005;

std::unexpected<Refusal> no_such_room() {
    return refuse(error::not_connected, "That room is closed.");
}

}  // namespace

HostThread::HostThread(RecorderFactory make_recorder)
    : make_recorder_(std::move(make_recorder)), thread_([this] { run(); }) {}

HostThread::~HostThread() {
    stop();
}

void HostThread::run() {
    for (bool last_round = false; !last_round;) {
        WallTime due = wall_now() + max_sleep_s;
        for (auto& [id, room] : rooms_) {
            if (room.advance(wall_now())) publish(room);
            due = std::min(due, room.next_due().value_or(due));
        }
        std::unique_lock lock(mutex_);
        wake_.wait_for(lock, std::chrono::duration<double>(due - wall_now()),
                       [&] { return stopping_ || !queue_.empty(); });
        for (const WallTime until = wall_now() + job_time_slice_s;
             !queue_.empty() && (stopping_ || wall_now() < until);) {
            auto job = std::move(queue_.front());
            queue_.pop_front();
            lock.unlock();
            job();
            lock.lock();
        }
        last_round = stopping_ && queue_.empty();
    }
    for (auto& [id, room] : rooms_) room.stop_recording();
}

Result<> HostThread::call(std::function<Result<>()> job) {
    std::unique_lock lock(mutex_);
    if (stopping_) return refuse(error::unavailable, "The host is shutting down.");
    if (queue_.size() >= max_queued_jobs)
        return std::unexpected(Refusal{error::rate_limited, "The host is busy. Try again.", 1});
    auto done = queue_.emplace_back(std::move(job)).get_future();
    lock.unlock();
    wake_.notify_one();
    return done.get();
}

void HostThread::publish(const Room& room) {
    auto snapshot = std::make_shared<const RoomSnapshot>(room.snapshot());
    if (const auto slot = slot_of(room.status().room_id)) return slot->publish(std::move(snapshot));
    auto slot = std::make_shared<SnapshotSlot>();
    slot->publish(std::move(snapshot));
    const std::scoped_lock lock(mutex_);
    slots_[room.status().room_id] = std::move(slot);
}

Result<std::string> HostThread::open_room(MatchSetup setup) {
    std::string id;
    const auto opened = call([&]() -> Result<> {
        id = fmt::format("room-{}", rooms_opened_ + 1);
        Room room(id, make_recorder_);
        if (auto ready = room.set_up(std::move(setup)); !ready) return ready;
        ++rooms_opened_;
        publish(rooms_.emplace(id, std::move(room)).first->second);
        return {};
    });
    if (!opened) return pass_on(opened);
    return id;
}

void HostThread::close_room(const std::string& room_id, const std::function<void()>& clean_up) {
    std::ignore = call([&]() -> Result<> {
        const auto room = rooms_.find(room_id);
        if (room == rooms_.end()) return no_such_room();
        room->second.stop_recording();
        rooms_.erase(room);
        clean_up();
        const std::scoped_lock lock(mutex_);
        slots_.extract(room_id).mapped()->close();
        return {};
    });
}

Result<> HostThread::change_room(const std::string& room_id, const std::function<Result<>(Room&, WallTime)>& change) {
    return call([&]() -> Result<> {
        const auto room = rooms_.find(room_id);
        if (room == rooms_.end()) return no_such_room();
        auto result = change(room->second, wall_now());
        if (result) publish(room->second);
        return result;
    });
}

std::vector<std::string> HostThread::room_ids() const {
    std::vector<std::string> ids;
    const std::scoped_lock lock(mutex_);
    for (const auto& [id, slot] : slots_) ids.push_back(id);
    std::ranges::sort(ids, {}, [](const std::string& id) { return std::pair(id.size(), id); });
    return ids;
}

std::shared_ptr<SnapshotSlot> HostThread::slot_of(const std::string& room_id) const {
    const std::scoped_lock lock(mutex_);
    const auto found = slots_.find(room_id);
    return found == slots_.end() ? nullptr : found->second;
}

void HostThread::stop() {
    {
        const std::scoped_lock lock(mutex_);
        if (std::exchange(stopping_, true)) return;
    }
    wake_.notify_one();
    thread_.join();
    for (const auto& [id, slot] : slots_) slot->close();
}

bool HostThread::has_stopped() const {
    const std::scoped_lock lock(mutex_);
    return stopping_;
}

}  // namespace sandtable::match
