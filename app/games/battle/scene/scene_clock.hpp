#pragma once

#include <vector>

namespace sandtable::app {

/// The time of a scene's picture. It follows the game's clock, and can run on by wall time while that stands still.
class SceneClock {
public:
    explicit SceneClock(float game_time) : time_(game_time) {}

    /// What one frame did to the game time of the picture.
    struct Step {
        float seconds = 0;
        /// The share of the way to the view's time that it covered.
        float share = 1;
    };

    /// Follows `view_time` for `seconds` of wall time, at no less than the match's `speed`. Once it has caught up, it
    /// runs on if `is_ambient`, or if it has an aftermath to play.
    Step advance(float view_time, float seconds, float speed, bool is_ambient);
    /// Lets the animations run on for a few seconds after the battle's last tick, so that nothing hangs in the air.
    void begin_aftermath();

    /// The game time of the picture, a tick or two behind the view's.
    [[nodiscard]] float time() const { return time_; }
    /// The time for cycles, such as a gait or a flag.
    [[nodiscard]] float animation_time() const { return time_ + run_on_s_; }
    /// The seconds of animation since the picture reached `game_time`. Negative until then.
    [[nodiscard]] float age_of(float game_time) const;
    /// Rises from 0 to 1 while the animations run on with the game's clock stopped. Regiments then stop walking.
    [[nodiscard]] float stillness() const { return stillness_; }
    [[nodiscard]] bool is_running() const { return running_; }

private:
    /// A period in which the animations ran on, and the game time at which they did.
    struct Wait {
        float time = 0;
        float seconds = 0;
    };

    float time_;
    float run_on_s_ = 0;
    float aftermath_left_s_ = 0;
    float stillness_ = 0;
    bool running_ = false;
    /// Only the recent ones, since no animation lasts long.
    std::vector<Wait> waits_;
};

}  // namespace sandtable::app
