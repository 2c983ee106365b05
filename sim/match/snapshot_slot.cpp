#include "sim/match/snapshot_slot.hpp"

#include <chrono>

namespace sandtable::match {

void SnapshotSlot::publish(Snapshot snapshot) {
    const std::scoped_lock lock(mutex_);
    // Swapped, so that the old snapshot is destroyed outside the lock.
    latest_.swap(snapshot);
    changed_.notify_all();
}

void SnapshotSlot::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    changed_.notify_all();
}

SnapshotSlot::Snapshot SnapshotSlot::latest() const {
    const std::scoped_lock lock(mutex_);
    return latest_;
}

SnapshotSlot::Snapshot SnapshotSlot::wait_for(WallTime deadline,
                                              const std::function<bool(const RoomSnapshot&)>& wanted) {
    for (;;) {
        // `wanted` runs outside the lock, so that no waiter can delay a tick.
        Snapshot seen = latest();
        if (wanted(*seen)) return seen;
        std::unique_lock lock(mutex_);
        const bool woken = changed_.wait_for(lock, std::chrono::duration<double>(deadline - wall_now()),
                                             [&] { return closed_ || latest_ != seen; });
        if (!woken || closed_ || wall_now() >= deadline) return latest_;
    }
}

}  // namespace sandtable::match
