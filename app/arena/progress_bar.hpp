#pragma once

#include <cstddef>

#include "sim/match/wall_time.hpp"

namespace sandtable::app {

/// On standard error: a bar on a terminal, and otherwise a line now and then.
class ProgressBar {
public:
    /// `done` of them were played by an earlier run.
    ProgressBar(std::size_t done, std::size_t total);
    ~ProgressBar() { clear(); }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void count_one();
    /// The games to come are of another kind, so those so far say nothing of the time left.
    void reset_estimate();
    /// Draws it, if that is due.
    void show();
    /// Makes way for a line of text.
    void clear();

private:
    std::size_t done_;
    std::size_t total_;
    bool is_on_a_terminal_;
    bool is_showing_ = false;
    std::size_t done_at_start_;
    match::WallTime started_;
    match::WallTime last_counted_ = 0;
    match::WallTime last_shown_;
};

}  // namespace sandtable::app
