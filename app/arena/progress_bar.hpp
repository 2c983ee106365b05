#pragma once

#include <cstddef>
#include <string_view>

#include "sim/match/wall_time.hpp"

namespace sandtable::app {

/// Shows a long job's progress on standard error: a bar on a terminal, and otherwise an occasional line.
class ProgressBar {
public:
    /// `done` is the number that an earlier run counted. `unit` says what is counted, and must outlive the bar.
    ProgressBar(std::size_t done, std::size_t total, std::string_view unit = "games", double line_interval_s = 10);
    ~ProgressBar() { clear(); }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void count_one();
    /// Restarts the estimate of the time left, for when the remaining games are of another kind.
    void reset_estimate();
    /// Draws the bar if an update is due.
    void show();
    /// Erases the bar, so that a line of text can be printed.
    void clear();

private:
    std::size_t done_;
    std::size_t total_;
    std::string_view unit_;
    double line_interval_s_;
    bool is_on_a_terminal_;
    bool is_showing_ = false;
    std::size_t done_at_start_;
    match::WallTime started_;
    match::WallTime last_counted_ = 0;
    match::WallTime last_shown_;
};

}  // namespace sandtable::app
