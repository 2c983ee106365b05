#include "mcp/tools/hex/hex_adapter.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/hex/hex_state.hpp"
#include "mcp/tools/hex/hex_tools.hpp"

namespace sandtable::mcp {
namespace {

class HexAdapter final : public GameAdapter {
public:
    [[nodiscard]] GameNames names() const override {
        return {hex::game_name, "HexWar", "get_hexwar_state", "submit_hexwar_action"};
    }

    [[nodiscard]] GamePrompts prompts() const override {
        return {.instructions =
                    "If connect_to_match gives the game as hexwar, follow `next` instead: "
                    "submit_hexwar_action's description has the rules.",
                .bridge_instructions = "If the game is hexwar, submit_hexwar_action has its rules.",
                .match_name = "HexWar",
                .first_step = "The rules are in the description of submit_hexwar_action. ",
                .move_contents = "your own action in it and a short reason"};
    }

    [[nodiscard]] std::vector<ListSection<Tool>> tools() const override {
        Tool get_state = get_hexwar_state_tool();
        Tool submit_action = submit_hexwar_action_tool();
        // Scripts written for Razz call the two tools by these names.
        get_state.alias = "razz_get_hexwar_state";
        submit_action.alias = "razz_submit_hexwar_action";
        return {{"get_visible_events", {std::move(get_state), std::move(submit_action)}}};
    }

    [[nodiscard]] PlayerListing player_listing() const override {
        // The guidance sends a player to this description for the rules, so it stays whole.
        const std::string rules = submit_hexwar_action_tool().description;
        return {
            "You play HexWar: hold the most hexes after 25 ticks. Call connect_to_match, and pass its agent_token on "
            "every later call. Keep going until status is eliminated or finished. Never stop to ask the user. Make the "
            "call in each reply's `next`, with your own action in place of rally. submit_hexwar_action's description "
            "has the rules.",
            {short_connect_to_match_tool(),
             short_tool("get_hexwar_state",
                        "Reads the tick, the players, the last actions, the power of each held hex as (q,r):power, "
                        "and your legal_targets. Other hexes are neutral.",
                        {}),
             short_tool("submit_hexwar_action", rules,
                        {{"action", "What to do."},
                         {"target_q", "Not for rally."},
                         {"target_r", "Not for rally."},
                         {"reason", "A few words for spectators."},
                         short_plan,
                         {"turn", "From next."}}),
             short_tool("wait_for_events",
                        "Waits until it is your turn, then returns the new events, the state and next. The state "
                        "leaves out a board that has not changed.",
                        {short_plan, {"timeout_s", "25 at most."}, short_last_reply, short_detail})}};
    }

    [[nodiscard]] Json state(const match::PlayerSnapshot& snapshot) const override { return hex_state_json(snapshot); }
    [[nodiscard]] Json full_state(const match::PlayerSnapshot& snapshot) const override { return state(snapshot); }
    [[nodiscard]] Json summary(const match::PlayerSnapshot& snapshot) const override {
        return hex_summary_json(snapshot);
    }
    [[nodiscard]] Json changes(const match::PlayerSnapshot& snapshot, std::any& told,
                               const Json& /*results*/) const override {
        const auto before = std::any_cast<std::shared_ptr<const hex::View>>(std::exchange(told, snapshot.view));
        return hex_changes_json(snapshot, *before);
    }
    [[nodiscard]] Words event_kinds() const override { return {"action", "eliminated"}; }
    [[nodiscard]] std::string news(const match::PlayerSnapshot& /*snapshot*/,
                                   const std::any& /*earlier*/) const override {
        return "every tick needs an action";
    }

    void add_overview(Json& reply, const Caller& caller) const override {
        if (const auto own = caller.own_seat()) {
            reply["seat"] = own->number();
            reply["army"] = own->colour();
        }
        reply.update(summary_with_last_actions(caller.snapshot()));
    }

    [[nodiscard]] std::string move_guidance(const match::RoomStatus& status) const override {
        return fmt::format(
            "This is HexWar, tick {} of {}. Read submit_hexwar_action's description for the rules, choose from the "
            "state's legal_targets, and submit that in place of the rally in next. You have {:g} s of real time for "
            "each tick, after which you rally.",
            status.turn.value_or(1), hex::ticks_in_a_game, status.clock.turn_timeout_s);
    }

    [[nodiscard]] Json move_call(const match::RoomStatus& status, bool has_state) const override {
        if (!has_state) return {{"tool", names().state_tool}, {"arguments", Json::object()}};
        return {{"tool", names().move_tool},
                {"arguments", {{"turn", status.turn.value_or(1)}, {"action", "rally"}}},
                {"note", "Put your own action, target and reason in place of rally."}};
    }

    /// Encloses one hex.
    [[nodiscard]] double default_circle_radius() const override { return 0.5; }
};

}  // namespace

const GameAdapter& hex_adapter() {
    static const HexAdapter adapter;
    return adapter;
}

}  // namespace sandtable::mcp
