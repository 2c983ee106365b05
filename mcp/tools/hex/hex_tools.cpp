#include "mcp/tools/hex/hex_tools.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/common/next_step.hpp"
#include "mcp/tools/common/plan_argument.hpp"
#include "mcp/tools/hex/hex_state.hpp"

namespace sandtable::mcp {
namespace {

using namespace hex;

Result<> check_room(const Arguments& arguments, const Caller& caller) {
    const std::string& own = caller.status().room_id;
    const std::string named = arguments.text("room_id").value_or(own);
    if (normalize_key(named) == normalize_key(own)) return {};
    return refuse(error::forbidden,
                  fmt::format("You are in {}, not {}, and a token holds for its own room only. Leave room_id out.", own,
                              in_quotes(named)));
}

Result<Json> get_hexwar_state(const Arguments& arguments, Caller& caller) {
    if (const auto here = check_room(arguments, caller); !here) return pass_on(here);
    Json reply{{"room_id", caller.status().room_id}};
    reply.update(caller.on_player_endpoint() ? summary_with_last_actions(caller.snapshot())
                                             : hex_state_json(caller.snapshot()));
    if (caller.agent()->holds_seat) reply["next"] = next_call(caller, true);
    caller.mark_result_read();
    return reply;
}

Result<Json> submit_hexwar_action(const Arguments& arguments, Caller& caller) {
    if (const auto here = check_room(arguments, caller); !here) return pass_on(here);
    SubmitAction request{
        static_cast<ActionKind>(find_word(arguments.text("action").value_or(""), action_names).value_or(0)),
        std::nullopt, arguments.text("reason").value_or("")};
    const auto q = arguments.integer("target_q");
    const auto r = arguments.integer("target_r");
    if (q && r) request.target = Hex{*q, *r};
    const Grid& grid = *caller.snapshot().view_as<View>()->board.grid;
    const auto receipt = caller.seat().submit(request, arguments.integer("turn"));
    if (!receipt) return pass_on(receipt);
    show_plan_in(arguments, caller);

    // The last submission starts the tick. Wait for it to resolve, so that the agent's next call sees the new tick.
    constexpr double max_resolution_s = 5;
    caller.wait_for(max_resolution_s, [](const match::PlayerSnapshot& snapshot) {
        return !snapshot.status.turn_running || snapshot.status.paused;
    });
    Json reply{{"status", "submitted"}, {"tick", receipt->tick}};
    add_action(reply, grid, receipt->action);
    if (receipt->replaced) reply["replaces"] = action_text(grid, *receipt->replaced);
    // If the tick has resolved, the reply has the new state, so that one call per tick is enough.
    const bool has_resolved = caller.snapshot().view_as<View>()->board.ticks_played >= receipt->tick;
    if (has_resolved) reply["state"] = summary_with_last_actions(caller.snapshot());
    const bool moves_again = has_resolved && turn_status_of(caller.status(), caller.viewer()) == TurnStatus::your_turn;
    reply["next"] = moves_again ? next_call(caller, true) : waiting_call(caller);
    return reply;
}

Parameter room_parameter() {
    return {"room_id", ParameterType::string, "Your own room, which is the default."};
}

}  // namespace

Tool get_hexwar_state_tool() {
    return {
        "get_hexwar_state",
        "HexWar state",
        ToolEffect::reads,
        {Permission::read, SeatArgument::optional, game_name},
        "Reads the HexWar board: the tick, ticks_remaining (this one included), every hex with its owner (a seat, or 0 "
        "for neutral) and power, each player's hexes, energy and whether they have submitted, what each did in the "
        "last tick, and the legal_targets that you can afford now. An attack target has its power and my_power, that "
        "of your hex which would fight. Nobody's pending action is shown but your own. Call it before "
        "submit_hexwar_action, whose description has the rules.",
        {room_parameter()},
        get_hexwar_state};
}

Tool submit_hexwar_action_tool() {
    return {
        "submit_hexwar_action",
        "Submit a HexWar action",
        ToolEffect::changes,
        {Permission::act, SeatArgument::needed, game_name},
        "Submits your one secret action for this tick of HexWar. Call get_hexwar_state first. After that each reply's "
        "next leads on: if yours was the last action, this reply has the new state, and otherwise wait_for_events "
        "brings it. Most hexes after 25 ticks wins (ties: total power, then energy); with no hex you are out. The "
        "board has every (q, r) where q, r and q+r are within its radius, and the neighbours of (q, r) are (q+1, r), "
        "(q-1, r), (q, r+1), (q, r-1), (q+1, r-1) and (q-1, r+1).\n"
        "- expand, 1 energy: a neutral hex next to yours becomes yours at power 1. If several players pick it, they "
        "collide, and none gets it.\n"
        "- attack, 2 energy: your strongest hex next to an enemy hex fights it. Stronger: you take it, at power 1, and "
        "lose none. "
        "Equal: both lose 1 power. Weaker: yours loses 1. Of several stronger attackers the strongest takes it; a tie "
        "leaves it neutral. A hex that is taken still makes its own attack.\n"
        "- fortify, 1 energy: one of yours gains 1 power, up to 3.\n"
        "- rally, free: +1 energy. It alone needs no target; the others need target_q and target_r.\n"
        "All actions resolve together, in this order: rally, fortify, attacks, expand, cleanup (a hex at power 0 turns "
        "neutral), income (1 energy for every full 5 hexes; you can hold 10). An action is paid for even if it fails; "
        "a refused one is free. The tick ends when all have submitted, or after 30 s (in lockstep, usually 120 s); "
        "until then a new action replaces yours, and with none you rally.\n"
        "Advice: take ground early, since it pays income; fortify a border with a strong neighbour; attack only from "
        "higher power; rally to save up for a push; after a collision, pick another hex.",
        {{.name = "action",
          .description = "What to do.",
          .required = true,
          .choices = {action_names.begin(), action_names.end()}},
         {"target_q", ParameterType::integer, "The target's q. Not for rally."},
         {"target_r", ParameterType::integer, "The target's r. Not for rally."},
         {"reason", ParameterType::string, "A few words on why, shown to spectators once the tick has ended."},
         {.name = "turn",
          .type = ParameterType::integer,
          .description = "The tick that you mean. It is refused if that one has ended.",
          .bounds = NumberRange{1, 1e9}},
         plan_parameter(),
         room_parameter()},
        submit_hexwar_action};
}

}  // namespace sandtable::mcp
