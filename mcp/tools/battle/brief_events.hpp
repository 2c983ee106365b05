#pragma once

#include "mcp/tools/common/game_adapter.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::mcp {

/// An event without the unit types and the place, which the state gives.
[[nodiscard]] BriefEvent brief_battle_event(const battle::View& view, const match::Event& event);

/// The battle's kinds of event that can end a wait.
[[nodiscard]] Words battle_event_kinds();

}  // namespace sandtable::mcp
