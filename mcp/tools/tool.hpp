#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "mcp/tools/arguments.hpp"
#include "mcp/tools/caller.hpp"

namespace sandtable::mcp {

enum class Effect : std::uint8_t { reads, changes };

/// A tool, declared once. Every tool also takes `agent_token`, which the toolbox adds.
struct Tool {
    using ForPlayers = Result<Json> (*)(const Arguments&, Player&);
    using ForAnyone = Result<Json> (*)(const Arguments&, const Doorkeeper&);

    std::string_view name;
    std::string_view title;
    Effect effect = Effect::reads;
    std::string description;
    std::vector<Parameter> parameters;
    std::variant<ForPlayers, ForAnyone> handler;
};

/// Every tool, in the order that an agent needs them.
[[nodiscard]] const std::vector<Tool>& all_tools();
[[nodiscard]] const Tool* find_tool(std::string_view name);

struct ToolReply {
    /// Compact JSON.
    std::string text;
    bool is_refusal = false;
};

/// Checks the arguments, finds out who is calling, runs the handler, and logs the call.
[[nodiscard]] ToolReply call_tool(const Tool& tool, const Json& arguments, const Doorkeeper& door);

[[nodiscard]] Json refusal_json(const Refusal& refusal);

// The declarations, each beside its handler.
[[nodiscard]] Tool connect_to_match_tool();
[[nodiscard]] Tool get_match_status_tool();
[[nodiscard]] Tool get_visible_events_tool();
[[nodiscard]] Tool get_my_army_tool();
[[nodiscard]] Tool deploy_unit_tool();
[[nodiscard]] Tool deploy_army_tool();
[[nodiscard]] Tool get_battle_state_tool();
[[nodiscard]] Tool get_unit_details_tool();
[[nodiscard]] Tool issue_order_tool();
[[nodiscard]] Tool issue_orders_tool();
[[nodiscard]] Tool wait_for_events_tool();
[[nodiscard]] Tool end_turn_tool();

}  // namespace sandtable::mcp
