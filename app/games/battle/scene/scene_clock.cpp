#include "app/games/battle/scene/scene_clock.hpp"

#include <algorithm>

namespace sandtable::app {
namespace {

/// How far the picture lags the simulation, in wall seconds, so that there is always a tick to interpolate towards.
constexpr float trail_s = 0.2F;
constexpr float aftermath_s = 3.5F;
constexpr float longest_animation_s = 15;
constexpr float stopping_s = 0.5F;

}  // namespace

SceneClock::Step SceneClock::advance(float view_time, float seconds, float speed, bool is_ambient) {
    const float behind = view_time - time_;
    const float step = std::max(speed * 0.9F, behind / trail_s) * seconds;
    if (behind > 0) stillness_ = std::max(stillness_ - step / stopping_s, 0.0F);
    std::erase_if(waits_, [&](const Wait& wait) { return wait.time < time_ - longest_animation_s; });
    running_ = step < behind;
    if (running_) {
        time_ += step;
        return {step, step / behind};
    }

    time_ = view_time;
    const float run_on = is_ambient ? seconds : std::min(seconds, aftermath_left_s_);
    aftermath_left_s_ = std::max(aftermath_left_s_ - seconds, 0.0F);
    running_ = is_ambient || aftermath_left_s_ > 0;
    if (run_on > 0) {
        if (waits_.empty() || waits_.back().time != time_) waits_.push_back({time_, 0});
        waits_.back().seconds += run_on;
        run_on_s_ += run_on;
        stillness_ = std::min(stillness_ + run_on / stopping_s, 1.0F);
    }
    return {step, 1};
}

void SceneClock::begin_aftermath() {
    aftermath_left_s_ = aftermath_s;
}

float SceneClock::age_of(float game_time) const {
    float age = time_ - game_time;
    for (const Wait& wait : waits_) age += wait.time >= game_time ? wait.seconds : 0;
    return age;
}

}  // namespace sandtable::app
