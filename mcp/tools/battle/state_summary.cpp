#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/regiment_text.hpp"
#include "mcp/tools/battle/scenario_json.hpp"
#include "mcp/tools/battle/situation_text.hpp"
#include "sim/core/json/json_edit.hpp"

namespace sandtable::mcp {

using namespace battle;

namespace {

void add_sightings(Json& state, const View& view, std::vector<std::string>& destroyed) {
    for (const Sighting& sighting : view.remembered) {
        // A broken army is listed as a whole. Its regiments are left out until the final reply lists the destroyed.
        const bool is_out = view.armies[sighting.id.seat.index].broken;
        if (!sighting.destroyed && !is_out) {
            state["last_known"].push_back(
                fmt::format("{} {} {}{}, {} s ago", sighting.id.text(), view.rules->units[sighting.type].id,
                            place_text(sighting.pose.position), sighting.fleeing ? " fleeing" : "",
                            whole_seconds(view.time - sighting.time)));
        } else if (sighting.destroyed && (!is_out || view.outcome)) {
            destroyed.push_back(sighting.id.text());
        }
    }
}

}  // namespace

Json state_summary_json(const View& view) {
    Json state = object_with_room(12);
    state["time_s"] = rounded(view.time.amount());
    if (const auto warning = auto_advance_warning_text(view)) state["warning"] = *warning;
    if (view.stage != BattleStage::deployment) state["strength"] = strength_text(view);
    add_goal_lines(state, view);
    const char* const own_key = view.viewer ? "mine" : "regiments";
    state[own_key] = Json::array();
    if (view.viewer) state["enemies_in_sight"] = Json::array();
    std::vector<std::string> destroyed;
    const auto add_absent = [&](const OwnRegiment& regiment) {
        if (regiment.is_destroyed()) return destroyed.push_back(regiment.id.text());
        state["to_arrive"].push_back(arrival_line_of(view, regiment));
    };
    for (const OwnRegiment& regiment : view.own) {
        if (!regiment.deployed) {
            state["not_deployed"].push_back(regiment.id.text());
        } else if (regiment.on_field()) {
            state[own_key].push_back(own_line_of(view, regiment));
        } else {
            add_absent(regiment);
        }
    }
    for (const OwnRegiment& regiment : view.allies) {
        if (regiment.on_field()) {
            state["allies"].push_back(allied_line_of(view, regiment));
        } else if (!view.armies[regiment.id.seat.index].broken) {
            add_absent(regiment);
        }
    }
    for (const VisibleRegiment& enemy : view.seen) state["enemies_in_sight"].push_back(enemy_line_of(view, enemy));
    add_sightings(state, view, destroyed);
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        if (view.armies[seat.index].broken) {
            state["broken_armies"].push_back(seat.colour());
        } else if (is_enemy_seat(view, seat) && view.never_seen(seat) > 0) {
            state["never_seen"][std::string(seat.colour())] = view.never_seen(seat);
        }
    }
    if (!destroyed.empty()) state["destroyed"] = destroyed;
    return state;
}

}  // namespace sandtable::mcp
