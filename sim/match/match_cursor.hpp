#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>

#include "sim/match/room_status.hpp"

namespace sandtable::match {

/// The match that an agent believes it is in. The room may have begun another while the agent was thinking.
/// Thread-safe.
class MatchCursor {
public:
    /// 0 until the agent has seen a match.
    [[nodiscard]] int number() const {
        const std::scoped_lock lock(mutex_);
        return number_;
    }

    /// The last snapshot of that match, if it has finished and been replaced.
    [[nodiscard]] std::shared_ptr<const RoomSnapshot> ending() const {
        const std::scoped_lock lock(mutex_);
        return ending_;
    }

    void move_on_to(int number) {
        const std::scoped_lock lock(mutex_);
        if (number > number_) ending_.reset();
        number_ = std::max(number_, number);
    }

    /// Does nothing if `ending` is that of another match.
    void keep_ending(std::shared_ptr<const RoomSnapshot> ending) {
        const std::scoped_lock lock(mutex_);
        if (ending->status().match_number == number_) ending_ = std::move(ending);
    }

private:
    mutable std::mutex mutex_;
    int number_ = 0;
    std::shared_ptr<const RoomSnapshot> ending_;
};

}  // namespace sandtable::match
