#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

[[nodiscard]] Frame frame_of(const Battle& battle);
/// Leaves out the blows and effects, which are only for display, and reuses the frame's memory.
void write_frame_for_bots(const Battle& battle, Frame& frame);

}  // namespace sandtable::battle
