#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/battle_tools.hpp"
#include "mcp/tools/battle/scenario_json.hpp"
#include "mcp/tools/battle/situation_text.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

Json enemy_army_json(const View& view, Seat seat) {
    Json army{{"seat", seat.number()},
              {"regiments", Json::array()},
              {"last_known", Json::array()},
              {"regiments_unseen", view.never_seen(seat)},
              {"known_strength", strength_points(view, seat)}};
    add_army_labels(army, view, seat);
    for (const VisibleRegiment& enemy : view.seen) {
        if (enemy.id.seat == seat) army["regiments"].push_back(visible_regiment_json(view, enemy));
    }
    for (const Sighting& sighting : view.remembered) {
        if (sighting.id.seat != seat) continue;
        army[sighting.destroyed ? "destroyed" : "last_known"].push_back(
            sighting.destroyed ? Json(sighting.id.text()) : sighting_json(view, sighting));
    }
    if (view.armies[seat.index].broken) army["broken"] = true;
    return army;
}

Json own_army_json(const View& view, Seat seat) {
    Json regiments = Json::array();
    for (const OwnRegiment& regiment : view.own) {
        if (regiment.id.seat == seat) regiments.push_back(own_regiment_json(view, regiment));
    }
    Json army{{"seat", seat.number()}, {"strength", strength_points(view, seat)}, {"regiments", std::move(regiments)}};
    add_army_labels(army, view, seat);
    return army;
}

Json allied_army_json(const View& view, Seat seat) {
    Json army{{"seat", seat.number()}, {"strength", strength_points(view, seat)}, {"regiments", Json::array()}};
    add_army_labels(army, view, seat);
    for (const OwnRegiment& regiment : view.allies) {
        if (regiment.id.seat == seat) army["regiments"].push_back(allied_regiment_json(view, regiment));
    }
    if (view.armies[seat.index].broken) army["broken"] = true;
    return army;
}

/// Leaves room in 8 KB for the terrain, or for a waiting call's results. Four armies in view need more, and so do many
/// queued orders.
constexpr std::size_t max_full_state_bytes = 6200;

/// Drops what can be read in `get_unit_details` or a summary, the least needed first, until the state fits. It says so,
/// since a missing field otherwise means that there is nothing to tell.
void drop_details_to_fit(Json& state) {
    const std::size_t whole_bytes = to_text(state).size();
    if (whole_bytes <= max_full_state_bytes) return;
    state["abridged"] = true;
    // The size is kept up to date by subtraction, since writing the state again after each step is slow.
    const auto bytes_of = [](std::string_view key, const Json& value) {
        return key.size() + to_text(value).size() + 4;
    };
    std::size_t bytes = whole_bytes + bytes_of("abridged", true);
    for (const std::string key : {"morale_lost_to", "opponents", "shot_by", "melee", "threats"}) {
        for (Json& regiment : state["my_army"]["regiments"]) {
            if (regiment.contains(key)) bytes -= bytes_of(key, regiment[key]);
            regiment.erase(key);
        }
        if (bytes <= max_full_state_bytes) return;
    }
    if (state.contains("allies")) {
        for (Json& army : state["allies"]) {
            for (Json& regiment : army["regiments"]) regiment.erase("order");
        }
    }
    state["my_army"].erase("strength");
    for (Json& army : state["enemies"]) {
        army.erase("known_strength");
        for (Json& regiment : army["regiments"]) regiment.erase("rallied");
    }
}

Result<Json> get_battle_state(const Arguments& /*arguments*/, Caller& caller) {
    return battle_state_json(caller.snapshot());
}

Json own_details(const View& view, const OwnRegiment& regiment) {
    Json json = own_regiment_json(view, regiment);
    add_unit_type(json, view.type_of(regiment), *view.rules);
    json["order_history"] = Json::array();
    for (const GivenOrder& given : *regiment.history) {
        Json& entry = json["order_history"].emplace_back(Json{{"time_s", rounded(given.time.amount())}});
        add_order(entry, given.order, *view.rules);
        if (!given.reason.empty()) entry["reason"] = given.reason;
    }
    return json;
}

Result<Json> get_unit_details(const Arguments& arguments, Caller& caller) {
    const View& view = battle_view(caller);
    const RegimentId id = RegimentId::parse(arguments.text("regiment_id").value_or("")).value_or(RegimentId{});
    if (const OwnRegiment* own = view.find_friend(id)) return own_details(view, *own);
    if (const VisibleRegiment* enemy = view.find_seen(id)) {
        Json json = visible_regiment_json(view, *enemy);
        json["in_sight"] = true;
        json["terrain"] = view.field->ground_type_at(enemy->pose.position).name();
        add_unit_type(json, view.type_of(*enemy), *view.rules);
        return json;
    }
    if (const Sighting* sighting = view.find_remembered(id)) {
        Json json = sighting_json(view, *sighting);
        json["in_sight"] = false;
        if (sighting->destroyed) json["activity"] = name_of(Activity::destroyed);
        add_unit_type(json, view.rules->units[sighting->type], *view.rules);
        return json;
    }
    return std::unexpected(unknown_regiment(view, "regiment_id"));
}

}  // namespace

Json full_state_json(const match::PlayerSnapshot& snapshot) {
    const auto view = snapshot.view_as<View>();
    Json state{{"phase", name_of(snapshot.status.phase)}, {"time_s", rounded(view->time.amount())}};
    if (snapshot.status.turn) state["turn"] = *snapshot.status.turn;
    if (const auto warning = auto_advance_warning_text(*view)) state["warning"] = *warning;
    if (view->viewer) state["my_army"] = own_army_json(*view, *view->viewer);
    if (view->viewer && view->teams.has_allies()) state["allies"] = Json::array();
    for (Seat seat; seat.index < view->armies.size(); ++seat.index) {
        if (!view->viewer) {
            state["armies"].push_back(own_army_json(*view, seat));
        } else if (is_allied_seat(*view, seat)) {
            state["allies"].push_back(allied_army_json(*view, seat));
        } else if (seat != view->viewer) {
            state["enemies"].push_back(enemy_army_json(*view, seat));
        }
    }
    add_goals(state, *view);
    if (view->viewer) drop_details_to_fit(state);
    return state;
}

Json battle_state_json(const match::PlayerSnapshot& snapshot) {
    Json state = full_state_json(snapshot);
    state["battlefield"] = battlefield_json(*snapshot.view_as<View>());
    state["battlefield"]["fog_of_war"] = snapshot.viewer.has_value();
    return state;
}

Tool get_battle_state_tool() {
    return {"get_battle_state",
            "Battle state",
            ToolEffect::reads,
            {Permission::read, SeatArgument::optional, game_name},
            "Reads the whole battle as your army sees it now: your regiments with their orders, the enemies in sight, "
            "where the others were last seen, how many you have never seen, any allies and goals, and the terrain. "
            "health and morale run "
            "from 0 to 100. opponent is whom a regiment strikes in melee. Yours also have, where they apply: "
            "opponents, melee (winning, even or losing), threats (enemies that charge or march at it), shot_by, "
            "morale_lost_to and queued. arc is the side of your regiment that an enemy is on, and its_arc the side of "
            "the enemy that you are on. rallied means that its next flight destroys it. strength (points x health) "
            "decides at the time limit. abridged means that some of these were dropped for size, and get_unit_details "
            "has them. It is 2 to 8 KB: wait_for_events and end_turn bring a shorter state by themselves, so call this "
            "only for more detail.",
            {},
            get_battle_state};
}

Tool get_unit_details_tool() {
    return {
        "get_unit_details",
        "Regiment details",
        ToolEffect::reads,
        {Permission::read, SeatArgument::optional, game_name},
        "Reads one regiment in full. For yours: its stats, traits, order and recent orders. For an enemy: its stats "
        "and what you see of it, or your last sighting. An enemy that you have never seen is refused as unknown.",
        {{"regiment_id", ParameterType::string, "Such as red-1.", true}},
        get_unit_details};
}

}  // namespace sandtable::mcp
