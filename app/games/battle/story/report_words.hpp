#pragma once

#include "app/games/battle/story/battle_names.hpp"
#include "app/games/battle/story/fight_log.hpp"
#include "app/story/turning_points.hpp"

namespace sandtable::app {

// Phrases that the battle's turning points share.

/// "Claude's knights and archers".
[[nodiscard]] std::string regiments_text(const BattleNames& names, std::span<const battle::RegimentId> regiments);
/// "at the ford, ", to begin a sentence. Empty for open ground.
[[nodiscard]] std::string setting_phrase(const battle::View& view, Point place);
/// "25 s", or "1 min 20 s".
[[nodiscard]] std::string duration_phrase(Ticks time);

/// Puts the regiment's order and its reason behind the point, and makes the point its seat's.
void set_order_behind(TurningPoint& point, const BattleNames& names, const RegimentState& regiment);

}  // namespace sandtable::app
