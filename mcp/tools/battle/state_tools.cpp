#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/battle_tools.hpp"
#include "mcp/tools/battle/regiment_json.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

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
