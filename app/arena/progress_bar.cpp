#include "app/arena/progress_bar.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "app/session/terminal.hpp"
#include "sim/core/text.hpp"
#include "sim/os/standard_streams.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t bar_width = 30;
constexpr double bar_interval_s = 0.1;

std::string duration_text(double seconds) {
    const auto hours = static_cast<int>(seconds / 3600);
    return (hours > 0 ? fmt::format("{}:", hours) : "") + clock_text(seconds - hours * 3600.0);
}

}  // namespace

ProgressBar::ProgressBar(std::size_t done, std::size_t total, std::string_view unit, double line_interval_s)
    : done_(done),
      total_(total),
      unit_(unit),
      line_interval_s_(line_interval_s),
      is_on_a_terminal_(os::stderr_is_terminal()),
      done_at_start_(done),
      started_(match::wall_now()),
      last_shown_(started_) {}

void ProgressBar::count_one() {
    ++done_;
    last_counted_ = match::wall_now();
    show();
}

void ProgressBar::reset_estimate() {
    done_at_start_ = done_;
    started_ = match::wall_now();
}

void ProgressBar::show() {
    const match::WallTime now = match::wall_now();
    if (now - last_shown_ < (is_on_a_terminal_ ? bar_interval_s : line_interval_s_)) return;
    // In a log file, skip a line that would only repeat the last.
    if (!is_on_a_terminal_ && last_counted_ < last_shown_) return;
    last_shown_ = now;
    std::string timing = duration_text(now - started_) + " so far";
    if (done_ > done_at_start_) {
        const double each = (last_counted_ - started_) / static_cast<double>(done_ - done_at_start_);
        const double left = each * static_cast<double>(total_ - done_) - std::min(now - last_counted_, each);
        timing = duration_text(std::ceil(std::max(left, 0.0))) + " left";
    }
    const std::size_t filled = bar_width * done_ / std::max(total_, std::size_t{1});
    const std::string bar = fmt::format("[{:#<{}}{:.<{}}] {} of {} {}, {}", "", filled, "", bar_width - filled, done_,
                                        total_, unit_, timing);
    log_text(is_on_a_terminal_ ? "\r" + bar + "\x1B[K" : bar + '\n');
    is_showing_ = is_on_a_terminal_;
}

void ProgressBar::clear() {
    if (std::exchange(is_showing_, false)) log_text("\r\x1B[K");
}

}  // namespace sandtable::app
