#pragma once

#include "app/players/hosted_players.hpp"
#include "sim/arena/game_result.hpp"

namespace sandtable::app {

/// The counts that the host keeps of any agent: its calls, refusals and missed turns.
[[nodiscard]] arena::AgentReport agent_report(const match::Host& host, const match::RoleAssignment& assignment);
/// The same for a hosted player, with its usage and any failure.
[[nodiscard]] arena::AgentReport agent_report(const match::Host& host, const players::SeatReport& seat);

}  // namespace sandtable::app
