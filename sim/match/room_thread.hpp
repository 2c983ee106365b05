#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "sim/match/job_queue.hpp"
#include "sim/match/room.hpp"
#include "sim/match/snapshot_slot.hpp"

namespace sandtable::match {

/// The thread that owns one room. It advances the room, runs the changes that other threads queue, and publishes its
/// snapshots. Each room has its own, so that slow work in one delays no other. Any other thread may call any method.
class RoomThread {
public:
    explicit RoomThread(Room room);
    ~RoomThread();
    RoomThread(const RoomThread&) = delete;
    RoomThread& operator=(const RoomThread&) = delete;

    /// Runs `change` on the thread, and waits for it. Publishes a new snapshot unless `change` refuses.
    [[nodiscard]] Result<> change_room(const std::function<Result<>(Room&, WallTime)>& change, Sender sender);
    [[nodiscard]] SnapshotSlot& snapshots() { return snapshots_; }

    /// Runs the queued changes, closes the replay and ends the thread. Later changes get `refusal`.
    void stop(Refusal refusal);

private:
    void run();
    /// Returns when the room next has something to do.
    [[nodiscard]] std::optional<WallTime> advance_room();
    /// Whether the deadline has passed while a command that came in time is still queued.
    [[nodiscard]] bool is_deadline_held(WallTime now) const;
    /// Waits for a job until `room_due`, and runs a short batch of jobs. False once the thread must end.
    [[nodiscard]] bool run_jobs(std::optional<WallTime> room_due);
    void publish();

    /// Used only by the thread itself.
    Room room_;
    SnapshotSlot snapshots_;

    /// Guards the two members below.
    mutable std::mutex mutex_;
    JobQueue queue_;
    /// Set once the thread is stopping.
    std::optional<Refusal> stop_refusal_;

    std::condition_variable wake_;
    std::once_flag joined_;
    std::thread thread_;
};

}  // namespace sandtable::match
