#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace sandtable::app {

/// Picks the highest resolution at which one kind of frame fits the time for 60 frames a second.
///
/// It judges batches of frames by their median, so a few slow frames change nothing. Each step down is a trial, which
/// is undone unless the frames become faster.
class ResolutionScaler {
public:
    /// The rest of a frame's 16.7 ms goes to advancing the scene and to showing the picture.
    static constexpr double budget_s = 0.0145;

    /// Takes the time that it took to draw a frame at `scale()`, with no waiting in it.
    void record(double seconds);
    /// Sets the lowest scale that suits a window of this height in pixels.
    void set_window_height(int rows);
    /// Goes down to the other's scale, if that is lower.
    void lower_to(const ResolutionScaler& other);
    /// Goes back to full resolution, to be judged again.
    void restore() { change_level(0); }

    /// The share of the full width and height.
    [[nodiscard]] float scale() const;

private:
    /// The state before a step down that has yet to prove itself.
    struct Trial {
        std::size_t level = 0;
        double seconds = 0;
    };

    void judge_batch(double seconds);
    void end_trial(Trial before, double seconds);
    void lower(double seconds);
    void change_level(std::size_t level);

    /// 0 is full resolution.
    std::size_t level_ = 0;
    std::size_t lowest_level_ = 0;
    std::vector<double> batch_;
    std::optional<Trial> trial_;

    // These all count batches.
    int slow_in_a_row_ = 0;
    int fast_in_a_row_ = 0;
    /// Doubles whenever a step up does not last.
    int fast_needed_ = 8;
    /// Until the last step up counts as having lasted.
    int probation_left_ = 0;
    /// The wait after a trial that has failed. It doubles with each failure.
    int retry_wait_ = 120;
    int retry_wait_left_ = 0;
};

}  // namespace sandtable::app
