#include "mcp/tools/battle/battle_adapter.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_inline_orders.hpp"
#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/battle_player_listing.hpp"
#include "mcp/tools/battle/battle_prompts.hpp"
#include "mcp/tools/battle/battle_resources.hpp"
#include "mcp/tools/battle/battle_tools.hpp"
#include "mcp/tools/battle/brief_events.hpp"
#include "mcp/tools/battle/orders.hpp"
#include "mcp/tools/battle/scenario_json.hpp"
#include "mcp/tools/battle/state_changes.hpp"
#include "mcp/tools/common/position_arguments.hpp"

namespace sandtable::mcp {
namespace {

static_assert(battle::field_half_size == max_coordinate, "The tools' coordinates must cover exactly the battlefield.");

const battle::View& battle_view_in(const std::any& view) {
    return *std::any_cast<const std::shared_ptr<const battle::View>&>(view);
}

ApiMethod match_rules_method() {
    const auto read = [](const Arguments& /*arguments*/, Caller& caller) -> Result<Json> {
        Json texts = Json::object();
        for (const Resource& resource : battle_resources(*battle_view(caller).rules))
            texts[std::string(resource.name)] = resource.markdown;
        return texts;
    };
    return {"match.rules",
            {match::Permission::read, SeatArgument::optional, battle::game_name},
            "Gives the rules and the tables of units as this match has them. They differ from the resources if a "
            "scenario brings its own rules.",
            {},
            read};
}

class BattleAdapter final : public GameAdapter {
public:
    [[nodiscard]] GameNames names() const override {
        return {battle::game_name, "the regiment battle", "get_battle_state", "issue_order", "get_my_army"};
    }

    [[nodiscard]] GamePrompts prompts() const override { return battle_prompts(); }

    [[nodiscard]] std::vector<ListSection<Tool>> tools() const override {
        return {
            {"get_match_status", {get_my_army_tool(), deploy_army_tool(), deploy_unit_tool()}},
            {"end_turn", {issue_orders_tool(), issue_order_tool(), get_battle_state_tool(), get_unit_details_tool()}},
            {"get_overview", {list_units_tool()}},
            {"show_toast", {say_tool()}}};
    }

    [[nodiscard]] std::vector<ListSection<ApiMethod>> api_methods() const override {
        return {{"", order_methods()},
                {"", terrain_methods()},
                {"", {match_rules_method()}},
                {"match.set_speed", world_methods()}};
    }

    [[nodiscard]] PlayerListing player_listing() const override { return battle_player_listing(); }

    [[nodiscard]] Json state(const match::PlayerSnapshot& snapshot) const override {
        return battle_state_json(snapshot);
    }
    [[nodiscard]] Json full_state(const match::PlayerSnapshot& snapshot) const override {
        return full_state_json(snapshot);
    }
    [[nodiscard]] Json summary(const match::PlayerSnapshot& snapshot) const override {
        return state_summary_json(*snapshot.view_as<battle::View>());
    }
    [[nodiscard]] Json changes(const match::PlayerSnapshot& snapshot, std::any& told,
                               const Json& results) const override {
        // After a whole state, the agent believes exactly the view.
        if (const auto* whole = std::any_cast<std::shared_ptr<const battle::View>>(&told)) told = ToldBattle{*whole};
        return state_changes_json(std::any_cast<ToldBattle&>(told), snapshot.view_as<battle::View>(), results);
    }
    [[nodiscard]] BriefEvent brief_event(const match::PlayerSnapshot& snapshot,
                                         const match::Event& event) const override {
        return brief_battle_event(battle_view_in(snapshot.view), event);
    }
    [[nodiscard]] bool state_shows(const match::Event& event) const override {
        return event.kind == "charge" || event.kind == "clash";
    }
    /// Armies of the usual size get none, so that their replies stay under 8 KB.
    [[nodiscard]] std::size_t min_event_bytes(const match::PlayerSnapshot& snapshot) const override {
        constexpr std::size_t bytes_a_regiment = 300;
        constexpr std::size_t small_army = 8;
        const battle::View& view = battle_view_in(snapshot.view);
        const std::size_t own_armies = view.viewer ? 1 : max_seats;
        const auto extra = [&](std::size_t regiments, std::size_t armies) {
            return regiments - std::min(regiments, armies * small_army);
        };
        return bytes_a_regiment * std::max(extra(view.own.size(), own_armies),
                                           extra(view.seen.size() + view.allies.size(), max_seats - 1));
    }
    [[nodiscard]] Words event_kinds() const override { return battle_event_kinds(); }
    /// Charges are frequent, and land before a model could answer them.
    [[nodiscard]] Words urgent_event_kinds() const override { return {"flee"}; }
    [[nodiscard]] std::string news(const match::PlayerSnapshot& snapshot, const std::any& earlier) const override {
        return battle_news(battle_view_in(earlier), battle_view_in(snapshot.view));
    }
    [[nodiscard]] std::string scenario_prompt(const match::PlayerSnapshot& snapshot) const override {
        return scenario_text(battle_view_in(snapshot.view));
    }
    void describe_scenario(Json& reply, const match::PlayerSnapshot& snapshot) const override {
        add_scenario(reply, battle_view_in(snapshot.view));
    }
    void add_overview(Json& reply, const Caller& caller) const override { add_battle_overview(reply, caller); }

    [[nodiscard]] std::string move_guidance(const match::RoomStatus& status) const override {
        if (status.phase == match::Phase::deployment) {
            return "Deploy now: read get_my_army, then call deploy_army. With no placements it uses the suggested "
                   "line.";
        }
        if (!status.turn) {
            return "The battle runs in real time. Call wait_for_events with your orders, again and again, until it "
                   "ends.";
        }
        return fmt::format(
            "Call end_turn with your orders; then {:g} s of battle are played. You have {:g} s of real time for each "
            "turn.",
            status.clock.turn_length.amount(), status.clock.turn_timeout_s);
    }

    [[nodiscard]] Json move_call(const match::RoomStatus& status, bool has_state) const override {
        Json call{{"tool", nullptr}, {"arguments", Json::object()}};
        if (status.phase == match::Phase::deployment) {
            call["tool"] = has_state ? "deploy_army" : "get_my_army";
            if (has_state) call["arguments"]["placements"] = Json::array();
            return call;
        }
        call["tool"] = status.turn ? "end_turn" : "wait_for_events";
        if (status.turn) call["arguments"]["turn"] = *status.turn;
        call["arguments"]["orders"] = Json::array();
        return call;
    }

    [[nodiscard]] std::string adviser_guidance(const Caller& caller, Seat seat) const override {
        std::string advice = " If they do, issue_orders answers at once; tell them when your orders are in, and which.";
        if (!caller.viewer())
            advice += fmt::format(" You see through the fog: pass seat {} to see only what they see.", seat.number());
        return advice;
    }

    [[nodiscard]] const InlineOrderFormat* inline_order_format() const override {
        return &battle_inline_order_format();
    }

    [[nodiscard]] std::optional<Seat> seat_named_in(const Arguments& arguments) const override {
        std::vector<Arguments> entries{arguments};
        for (const std::string_view name : {"orders", "placements"}) {
            for (Arguments& entry : arguments.list(name)) entries.push_back(std::move(entry));
        }
        for (const Arguments& entry : entries) {
            if (const auto ids = regiments_named_in(entry); !ids.empty()) return ids.front().seat;
        }
        return std::nullopt;
    }

    /// In metres.
    [[nodiscard]] double default_circle_radius() const override { return 6; }
};

}  // namespace

const GameAdapter& battle_adapter() {
    static const BattleAdapter adapter;
    return adapter;
}

}  // namespace sandtable::mcp
