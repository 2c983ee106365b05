#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>

#include "sim/match/room_status.hpp"

namespace sandtable::match {

/// Holds a room's latest snapshot, for other threads to read or wait on. Thread-safe.
class SnapshotSlot {
public:
    using Snapshot = std::shared_ptr<const RoomSnapshot>;

    void publish(Snapshot snapshot);
    /// Ends every wait, present and future.
    void close();

    [[nodiscard]] Snapshot latest() const;
    /// Returns the latest snapshot once it satisfies `wanted`, `deadline` has passed or the slot is closed.
    [[nodiscard]] Snapshot wait_for(WallTime deadline, const std::function<bool(const RoomSnapshot&)>& wanted);

private:
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Snapshot latest_;
    bool closed_ = false;
};

}  // namespace sandtable::match
