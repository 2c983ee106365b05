#pragma once

#include <cstddef>
#include <vector>

#include "sim/core/quantity.hpp"

namespace sandtable::match {

/// Allows a fixed number of actions in any sliding window of game time.
class RateLimit {
public:
    RateLimit(std::size_t limit, Ticks window) : window_(window), times_(limit, -window) {}

    /// The time until that many more actions, from one up to the limit, are allowed. Zero if they are allowed at `now`.
    [[nodiscard]] Ticks wait_at(Ticks now, std::size_t actions = 1) const {
        const Ticks wait = times_[(oldest_ + actions - 1) % times_.size()] + window_ - now;
        return wait > 0_s ? wait : 0_s;
    }

    void count_one(Ticks now) {
        times_[oldest_] = now;
        oldest_ = (oldest_ + 1) % times_.size();
    }

private:
    Ticks window_;
    std::vector<Ticks> times_;
    std::size_t oldest_ = 0;
};

}  // namespace sandtable::match
