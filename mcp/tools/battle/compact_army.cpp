#include "mcp/tools/battle/compact_army.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/ground_text.hpp"
#include "mcp/tools/battle/regiment_text.hpp"
#include "mcp/tools/battle/scenario_json.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

std::string unit_type_line(const UnitType& type) {
    const Box formation = type.formation({}, type.models);
    return fmt::format("{:.0f}x{:.0f} m, {:.1f} m/s{}. {}", formation.half_width.amount() * 2,
                       formation.half_depth.amount() * 2, type.speed.amount(),
                       type.bows ? fmt::format(", range {:g} m", type.bow.range.amount()) : "", type.advice);
}

/// Gives health as a percentage, as the state does.
std::string spell_effect_text(Spell spell, const Rulebook& rules) {
    if (spell.health == Health{}) return spell.effect_text();
    const std::string health =
        fmt::format("{} {} health", spell.health < Health{} ? "takes" : "restores", health_share_text(spell, rules));
    spell.health = {};
    const std::string rest = spell.effect_text();
    return rest.empty() ? health : health + " and " + rest;
}

/// One line for all the spells that have the same range and times, as the standard ones do.
Json spell_lines(const View& view) {
    Json effects_by_cost = Json::object();
    for (SpellIndex index = 0; index < view.rules->spells.size(); ++index) {
        const auto has_spell = [&](const OwnRegiment& regiment) {
            return std::ranges::count(view.type_of(regiment).spells, index) > 0;
        };
        if (!std::ranges::any_of(view.own, has_spell)) continue;
        const Spell& spell = view.rules->spells[index];
        const std::string cost =
            fmt::format("Range {:g} m, {:g} s to cast, then no spell for {:g} s.", spell.range.amount(),
                        spell.casting_time.amount(), spell.cooldown.amount());
        effects_by_cost[cost] =
            fmt::format("{}{}, on {}: {}. ", effects_by_cost.value(cost, ""), spell.id,
                        spell.hostile ? "an enemy" : "your own", spell_effect_text(spell, *view.rules));
    }
    Json lines = Json::array();
    for (const auto& [cost, effects] : effects_by_cost.items()) lines.push_back(effects.get<std::string>() + cost);
    return lines;
}

Json terrain_lines(const Terrain& terrain) {
    Json lines = Json::array();
    for (const Hill& hill : terrain.hills) lines.push_back("hill " + area_text(hill.area));
    for (const Area& wood : terrain.woods) lines.push_back("woods " + area_text(wood));
    for (const Area& marsh : terrain.marshes) lines.push_back("marsh " + area_text(marsh));
    for (const Area& rock : terrain.rocks) lines.push_back("rocks " + area_text(rock));
    for (const Stakes& stakes : terrain.stakes)
        lines.push_back(fmt::format("stakes facing {:.0f} {}", stakes.facing.degrees(), area_text(stakes.area)));
    FordIndex next_ford = 0;
    for (const River& river : terrain.rivers) {
        std::string line = fmt::format("river {:.0f} wide through", river.width.amount());
        for (const Point point : river.points) line += " " + place_text(point);
        lines.push_back(std::move(line));
        for (const Ford& ford : river.fords) {
            lines.push_back(
                fmt::format("{} {} {:.0f} wide", ford_id(next_ford++), place_text(ford.position), ford.width.amount()));
        }
    }
    return lines;
}

}  // namespace

Json compact_army_json(const View& view, Seat own) {
    Json json{{"regiments", Json::array()}, {"unit_types", Json::object()}};
    for (const OwnRegiment& regiment : view.own) {
        const UnitType& type = view.type_of(regiment);
        std::string where = regiment.deployed ? "at " + place_text(regiment.pose.position)
                                              : "suggested " + place_text(regiment.suggested_pose.position);
        if (regiment.health < 100_percent || regiment.morale < 100_percent)
            where += fmt::format(", health {}, morale {}", percent(regiment.health), percent(regiment.morale));
        if (regiment.is_destroyed()) where = "destroyed";
        json["regiments"].push_back(regiment.activity == Activity::not_arrived
                                        ? arrival_line_of(view, regiment)
                                        : regiment_label(view, regiment) + " " + where);
        json["unit_types"][type.id] = unit_type_line(type);
    }
    for (const UnitType* type : other_unit_types(view)) json["unit_types"][type->id] = unit_type_line(*type);
    json["spells"] = spell_lines(view);
    const Zone& zone = view.armies[own.index].zone;
    std::string corners = "corners";
    for (const Point corner : zone.area.corners()) corners += " " + place_text(corner);
    json["deployment_zone"] = fmt::format("{}, facing {}", corners, whole_degrees(zone.facing));
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        if (seat == own) continue;
        const PublicArmy& army = view.armies[seat.index];
        json[is_allied_seat(view, seat) ? "allied_armies" : "enemy_armies"].push_back(fmt::format(
            "{}{}: {} regiments, zone around {}", seat.colour(), army.name.empty() ? "" : " " + in_quotes(army.name),
            army.regiments, place_text(army.zone.area.centre)));
    }
    json["terrain"] = terrain_lines(view.field->terrain());
    return json;
}

}  // namespace sandtable::mcp
