#include "app/shell/window/screen_saver_policy.hpp"

#include <utility>

namespace sandtable::app {
namespace {

bool is_running(const MatchPresenter& shown) {
    if (const ReplayClient* replay = shown.replay_client()) return replay->is_playing();
    return shown.status().phase == match::Phase::battle && !shown.status().paused;
}

}  // namespace

void ScreenSaverPolicy::advance(const MatchPresenter* shown, float seconds) {
    // A lockstep clock stands still while a model thinks, but also for ever once a player has gone.
    constexpr float longest_still_s = 120;
    if (shown == nullptr || !is_running(*shown)) {
        seconds_left_ = 0;
        return;
    }
    const Ticks time = shown->client().time();
    seconds_left_ = std::exchange(last_time_, time) != time ? longest_still_s : seconds_left_ - seconds;
}

}  // namespace sandtable::app
