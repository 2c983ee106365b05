#pragma once

#include "app/shell/match_controller.hpp"

// Pausing, speed and seeking. Each acts on what is shown: the room's clock, or a replay's playhead.

namespace sandtable::app {

/// The keys that pause, change the speed, step and jump. False for any other key.
[[nodiscard]] bool handle_time_key(MatchController& controller, const InputEvent& event);

void toggle_pause(MatchController& controller);
void set_speed(MatchController& controller, std::optional<double> speed);
/// Moves by one tick, or if `far` by 10 s. A turn-based game moves by one turn, or by five. A live battle is paused,
/// and played that far.
void step_time(MatchController& controller, bool forward, bool far);

// These do nothing unless the presenter `may_scrub`.
void scrub_to(MatchController& controller, Ticks time);
void jump_to_start(MatchController& controller);
void jump_to_end(MatchController& controller);

}  // namespace sandtable::app
