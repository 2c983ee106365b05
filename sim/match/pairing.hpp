#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "sim/match/credentials.hpp"
#include "sim/match/room.hpp"

// How agents enter and leave a room. A function that takes a `Room` must run on the room's thread, so that the room's
// seats and the credentials change together.
namespace sandtable::match {

/// The role and name that a bridge asks for, once it has presented the bridge key.
struct BridgeClaim {
    /// A player that names no seat gets a seat that waits for an agent, or else the human's seat.
    RoleAssignment assignment;
    /// Distinguishes one running bridge from another.
    std::string bridge_id;
    std::string name;
};

[[nodiscard]] Result<std::string> issue_pairing_code(Room& room, Credentials& credentials,
                                                     const RoleAssignment& assignment);
[[nodiscard]] Result<std::shared_ptr<Agent>> redeem_pairing_code(Room& room, Credentials& credentials,
                                                                 std::string_view code, const std::string& name,
                                                                 WallTime now);
/// Counts a wrong code against the rate limit, and returns the refusal for it.
[[nodiscard]] std::unexpected<Refusal> refuse_wrong_code(Credentials& credentials, WallTime now);

/// Null if that bridge has not been admitted with that role and seat.
[[nodiscard]] std::shared_ptr<Agent> find_bridge_agent(const Credentials& credentials, const BridgeClaim& claim);
[[nodiscard]] Result<std::shared_ptr<Agent>> admit_bridge_agent(Room& room, Credentials& credentials,
                                                                const BridgeClaim& claim, WallTime now);

/// Seats or attaches the agent under that name. An agent that is already in the room is only renamed.
void place_agent(Room& room, const Agent& agent, const std::string& name, WallTime now);
/// Revokes an attached agent's token, clears its overlay and detaches it.
void dismiss_agent(Room& room, Credentials& credentials, Agent& agent);

/// Calls `Room::set_up`, clears the agents' overlays, and revokes the codes and tokens of seats that change kind.
[[nodiscard]] Result<> set_up_with_agents(Room& room, Credentials& credentials, MatchSetup setup);

}  // namespace sandtable::match
