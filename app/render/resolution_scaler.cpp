#include "app/render/resolution_scaler.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace sandtable::app {
namespace {

constexpr std::array level_scales{1.0F, 0.85F, 0.72F, 0.6F, 0.5F};
/// With fewer rows, the figures of a regiment run together.
constexpr float fewest_field_rows = 430;

/// A batch of very slow frames ends early.
constexpr std::size_t batch_frames = 15;
constexpr std::size_t shortest_batch_frames = 5;
constexpr double longest_batch_s = 0.5;
constexpr int slow_batches_needed = 2;
constexpr int probation_batches = 40;
constexpr int longest_wait_batches = 2000;

/// About half of a frame's time at full resolution goes with the field's pixels.
double predicted_time(double seconds, std::size_t from, std::size_t to) {
    const auto cost = [](std::size_t level) { return 1.0 + level_scales[level] * level_scales[level]; };
    return seconds * cost(to) / cost(from);
}

}  // namespace

float ResolutionScaler::scale() const {
    return level_scales[level_];
}

void ResolutionScaler::set_window_height(int rows) {
    lowest_level_ = level_scales.size() - 1;
    while (lowest_level_ > 0 && level_scales[lowest_level_] * static_cast<float>(rows) < fewest_field_rows)
        --lowest_level_;
    if (level_ > lowest_level_) change_level(lowest_level_);
}

void ResolutionScaler::lower_to(const ResolutionScaler& other) {
    if (other.level_ > level_) change_level(other.level_);
}

void ResolutionScaler::record(double seconds) {
    batch_.push_back(seconds);
    const bool is_long =
        batch_.size() >= shortest_batch_frames && std::reduce(batch_.begin(), batch_.end()) >= longest_batch_s;
    if (batch_.size() < batch_frames && !is_long) return;
    std::ranges::sort(batch_);
    const double median = batch_[batch_.size() / 2];
    batch_.clear();
    trial_ ? end_trial(*trial_, median) : judge_batch(median);
}

void ResolutionScaler::judge_batch(double seconds) {
    probation_left_ = std::max(probation_left_ - 1, 0);
    retry_wait_left_ = std::max(retry_wait_left_ - 1, 0);
    const bool has_time = level_ > 0 && predicted_time(seconds, level_, level_ - 1) < 0.9 * budget_s;
    fast_in_a_row_ = has_time ? fast_in_a_row_ + 1 : 0;
    slow_in_a_row_ = seconds > budget_s ? slow_in_a_row_ + 1 : 0;
    if (fast_in_a_row_ >= fast_needed_) {
        change_level(level_ - 1);
        probation_left_ = probation_batches;
    } else if (slow_in_a_row_ >= slow_batches_needed && level_ < lowest_level_ && retry_wait_left_ == 0) {
        lower(seconds);
    }
}

void ResolutionScaler::lower(double seconds) {
    if (std::exchange(probation_left_, 0) > 0) fast_needed_ = std::min(fast_needed_ * 2, longest_wait_batches);
    const Trial before{level_, seconds};
    std::size_t level = level_ + 1;
    while (level < lowest_level_ && predicted_time(seconds, level_, level) > budget_s) ++level;
    change_level(level);
    trial_ = before;
}

void ResolutionScaler::end_trial(Trial before, double seconds) {
    trial_.reset();
    const double predicted_gain = before.seconds - predicted_time(before.seconds, before.level, level_);
    if (before.seconds - seconds >= 0.4 * predicted_gain) return;
    change_level(before.level);
    retry_wait_left_ = std::exchange(retry_wait_, std::min(retry_wait_ * 2, longest_wait_batches));
}

void ResolutionScaler::change_level(std::size_t level) {
    level_ = level;
    batch_.clear();
    trial_.reset();
    slow_in_a_row_ = fast_in_a_row_ = 0;
}

}  // namespace sandtable::app
