#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "sim/match/room.hpp"
#include "sim/match/snapshot_slot.hpp"

namespace sandtable::match {

/// The thread that owns the rooms. It advances them, runs the changes that other threads queue, and publishes each
/// room's snapshots. Every method may be called from any other thread, and a method that changes a room waits for it.
class HostThread {
public:
    explicit HostThread(RecorderFactory make_recorder);
    ~HostThread();
    HostThread(const HostThread&) = delete;
    HostThread& operator=(const HostThread&) = delete;

    /// Returns the new room's id.
    [[nodiscard]] Result<std::string> open_room(MatchSetup setup);
    /// Calls `clean_up` on this thread, after the room is gone and before its waiters wake.
    void close_room(const std::string& room_id, const std::function<void()>& clean_up);
    /// Publishes a new snapshot unless `change` refuses.
    [[nodiscard]] Result<> change_room(const std::string& room_id,
                                       const std::function<Result<>(Room&, WallTime)>& change);
    /// The same, for a change that returns a value.
    template <class Value>
    [[nodiscard]] Result<Value> change_room_for(const std::string& room_id,
                                                const std::function<Result<Value>(Room&, WallTime)>& change) {
        Result<Value> value;
        const auto done = change_room(room_id, [&](Room& room, WallTime now) {
            value = change(room, now);
            return value ? Result<>() : pass_on(value);
        });
        if (!done) return pass_on(done);
        return value;
    }

    /// In the order that they were opened.
    [[nodiscard]] std::vector<std::string> room_ids() const;
    /// Null if there is no such room.
    [[nodiscard]] std::shared_ptr<SnapshotSlot> slot_of(const std::string& room_id) const;

    /// Runs the queued changes, closes the replays and the slots, and ends the thread. Later changes are refused.
    void stop();
    [[nodiscard]] bool has_stopped() const;

private:
    void run();
    /// Queues `job` for the thread, and waits for its result.
    [[nodiscard]] Result<> call(std::function<Result<>()> job);
    void publish(const Room& room);

    // Used only by the thread itself.
    RecorderFactory make_recorder_;
    std::map<std::string, Room> rooms_;
    int rooms_opened_ = 0;

    /// Guards the three members below.
    mutable std::mutex mutex_;
    std::deque<std::packaged_task<Result<>()>> queue_;
    std::map<std::string, std::shared_ptr<SnapshotSlot>> slots_;
    bool stopping_ = false;

    std::condition_variable wake_;
    /// Declared last, so that the thread starts after the other members exist.
    std::thread thread_;
};

}  // namespace sandtable::match
