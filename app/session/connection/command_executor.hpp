#pragma once

#include "app/session/connection/match_command.hpp"
#include "app/session/connection/turn_skipper.hpp"
#include "app/session/connection/view_policy.hpp"
#include "sim/match/host.hpp"

namespace sandtable::app {

/// The room that a command is for, and the connection's state that it may change.
struct CommandTarget {
    match::Host& host;
    const std::string& room_id;
    ViewPolicy& policy;
    TurnSkipper& skipper;
};

/// Carries the command out on the room's thread. Refused for a seat that the policy does not let the window command.
[[nodiscard]] Result<match::AnyReceipt> execute_command(const MatchCommand& command, const CommandTarget& target);

/// Null if the agent has left.
[[nodiscard]] std::shared_ptr<match::Agent> find_agent(const match::Host& host, const std::string& room_id, int id);

}  // namespace sandtable::app
