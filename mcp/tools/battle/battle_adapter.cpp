#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/common/game_adapter.hpp"

namespace sandtable::mcp {
namespace {

Json summary(const match::PlayerSnapshot& snapshot) {
    return state_summary_json(*snapshot.view_as<battle::View>());
}

std::string move_guidance(const match::RoomStatus& status) {
    if (!status.turn)
        return "The battle runs in real time. Call wait_for_events with your orders, again and again, until it ends.";
    return fmt::format(
        "The clock is stopped for turn {0}. Call end_turn with turn {0} and your orders; then {1:g} s of battle are "
        "played. You have {2:g} s of real time for each turn, after which it ends without you.",
        *status.turn, status.clock.turn_length.amount(), status.clock.turn_timeout_s);
}

Json move_call(const match::RoomStatus& status) {
    Json call{{"tool", status.turn ? "end_turn" : "wait_for_events"}};
    if (status.turn) call["arguments"]["turn"] = *status.turn;
    call["arguments"]["orders"] = Json::array();
    return call;
}

}  // namespace

GameAdapter battle_adapter() {
    return {
        battle::game_name, "the regiment battle", "get_battle_state", "issue_order", battle_state_json, full_state_json,
        summary,           add_battle_overview,   move_guidance,      move_call};
}

}  // namespace sandtable::mcp
