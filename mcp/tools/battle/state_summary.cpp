#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

std::string_view activity_word(const VisibleRegiment& regiment) {
    return regiment.activity == Activity::charging ? "charging" : name_of(regiment.activity);
}

/// Avoids "idle" for a regiment with an order, which would read as if the order had been dropped.
std::string_view activity_word(const OwnRegiment& regiment) {
    if (regiment.activity != Activity::idle || !regiment.order)
        return activity_word(static_cast<const VisibleRegiment&>(regiment));
    if (regiment.order->facing() && within(regiment.pose.position, regiment.order->place().value_or(Point{}), 1_m))
        return "turning";
    return regiment.order->kind() == OrderKind::cast && regiment.spell_ready_in > 0_s ? "waiting for its spell"
                                                                                      : "starting";
}

/// For example, "red-1 knights (12, -30) facing 90 in woods, health 80, morale 64, moving".
std::string line_of(const View& view, const VisibleRegiment& regiment, std::string_view doing) {
    const GroundType ground_type = view.field->ground_type_at(regiment.pose.position);
    std::string_view ground = ground_type.hill ? " on hill" : "";
    if (ground_type.woods) ground = ground_type.hill ? " on wooded hill" : " in woods";
    if (ground_type.ford) ground = " in ford";
    std::string line =
        fmt::format("{} {} {} facing {}{}, health {}, morale {}, {}", regiment.id.text(), view.type_of(regiment).id,
                    place_text(regiment.pose.position), whole_degrees(regiment.pose.facing), ground,
                    percent(regiment.health), percent(regiment.morale), doing);
    if (regiment.opponent) {
        line += (regiment.activity == Activity::fighting ? " " : ", fighting ") + regiment.opponent->text();
    }
    if (regiment.braced) line += ", braced";
    for (const SpellIndex spell : regiment.enchantments) line += ", under " + view.rules->spells[spell].id;
    return line;
}

std::string own_line_of(const View& view, const OwnRegiment& regiment) {
    std::string line = line_of(view, regiment, activity_word(regiment));
    if (regiment.has_rallied) line += ", has used its rally";
    if (regiment.order) line += "; order: " + order_text(*regiment.order, *view.rules);
    if (const auto eta = time_to_finish_order(view, regiment)) line += fmt::format(", eta {} s", whole_seconds(*eta));
    if (regiment.blocked) line += ", blocked";
    if (const auto enemy = nearest_enemy(view, regiment)) {
        line += fmt::format("; nearest {} {} m (my {}, its {})", enemy->id.text(), enemy->metres, name_of(enemy->arc),
                            name_of(enemy->its_arc));
    }
    if (!view.type_of(regiment).spells.empty()) {
        line += regiment.spell_ready_in > 0_s ? fmt::format("; spell in {} s", whole_seconds(regiment.spell_ready_in))
                                              : "; spell ready";
    }
    return line;
}

}  // namespace

Json state_summary_json(const View& view) {
    Json state{{"time_s", rounded(view.time.amount())}};
    if (const auto warning = auto_advance_warning_text(view)) state["warning"] = *warning;
    const char* const own_key = view.viewer ? "mine" : "regiments";
    state[own_key] = Json::array();
    if (view.viewer) state["enemies_in_sight"] = Json::array();
    std::vector<std::string> destroyed;
    for (const OwnRegiment& regiment : view.own) {
        if (!regiment.deployed) {
            state["not_deployed"].push_back(regiment.id.text());
        } else if (regiment.on_field()) {
            state[own_key].push_back(own_line_of(view, regiment));
        } else {
            destroyed.push_back(regiment.id.text());
        }
    }
    for (const VisibleRegiment& enemy : view.seen)
        state["enemies_in_sight"].push_back(line_of(view, enemy, activity_word(enemy)));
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
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        if (view.armies[seat.index].broken) {
            state["broken_armies"].push_back(seat.colour());
        } else if (view.viewer && seat != view.viewer && view.never_seen(seat) > 0) {
            state["never_seen"][std::string(seat.colour())] = view.never_seen(seat);
        }
    }
    if (!destroyed.empty()) state["destroyed"] = destroyed;
    return state;
}

}  // namespace sandtable::mcp
