#include "sim/battle/content/regiment_past_json.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/battle/content/terrain_file.hpp"
#include "sim/core/json/json_cursor.hpp"

namespace sandtable::content {
namespace {

using namespace battle;

SpellInForce read_spell_in_force(const JsonCursor& node, const RegimentSpec& spec, const Rulebook& rules) {
    node.allow_keys({"spell", "seconds_left"});
    const SpellIndex index = node["spell"].choice(rules.spell_ids());
    const Spell& spell = rules.spells[index];
    if (spell.duration == 0_s) node["spell"].fail(spell.id + " acts at once, so it cannot be in force");
    if (std::ranges::count(spec.spells, index, &SpellInForce::spell) > 0)
        node["spell"].fail(spell.id + " is in the list twice, and a spell does not stack");
    SpellInForce in_force{index, spell.duration};
    if (const auto left = node.find("seconds_left")) left->read(in_force.time_left, 0.1, longest_cooldown.amount());
    return in_force;
}

/// Takes the seat's colour or its number.
Seat read_observer(const JsonCursor& node, std::size_t seats) {
    if (node.json().is_string() && !parse_number(trimmed(node.text(40))))
        return {node.choice(std::span(seat_colours).first(seats))};
    return {static_cast<std::size_t>(node.integer(1, static_cast<int>(seats)) - 1)};
}

PastSighting read_past_sighting(const JsonCursor& node, const RegimentSpec& spec, const UnitType& type, Seat owner,
                                std::size_t seats) {
    node.allow_keys({"by", "x", "y", "facing", "models", "seconds_ago", "fleeing", "destroyed"});
    PastSighting sighting{
        read_observer(node["by"], seats),
        {read_point(node, field_half_size), read_facing(node).value_or(spec.facing.value_or(Angle{}))},
        type.models};
    if (sighting.by == owner) node["by"].fail(fmt::format("must be another army than {}, its own", owner.colour()));
    if (std::ranges::count(spec.sightings, sighting.by, &PastSighting::by) > 0)
        node["by"].fail(fmt::format("{} is in the list twice. Keep its last sighting", sighting.by.colour()));
    if (const auto models = node.find("models")) sighting.models = models->integer(0, most_models);
    if (const auto age = node.find("seconds_ago")) age->read(sighting.age, 0, longest_battle.amount());
    if (const auto fleeing = node.find("fleeing")) sighting.fleeing = fleeing->flag();
    if (const auto destroyed = node.find("destroyed")) sighting.destroyed = destroyed->flag();
    if (sighting.destroyed && !spec.is_lost()) node["destroyed"].fail("is only for a regiment with health 0");
    return sighting;
}

Json past_sighting_json(const PastSighting& sighting, bool is_lost, int decimals) {
    Json json{{"by", sighting.by.colour()}};
    json.update(point_json(sighting.pose.position, decimals));
    json["facing"] = rounded(sighting.pose.facing.degrees(), decimals);
    json["models"] = sighting.models;
    json["seconds_ago"] = rounded(sighting.age.amount());
    if (sighting.fleeing) json["fleeing"] = true;
    if (sighting.destroyed && is_lost) json["destroyed"] = true;
    return json;
}

}  // namespace

void read_regiment_past(const JsonCursor& node, Seat owner, std::size_t seats, const Rulebook& rules,
                        RegimentSpec& spec) {
    if (const auto unannounced = node.find("unannounced")) spec.is_unannounced = unannounced->flag();
    if (const auto spells = node.find("spells")) {
        for (const JsonCursor& spell : spells->items(0, rules.spells.size()))
            spec.spells.push_back(read_spell_in_force(spell, spec, rules));
    }
    if (const auto sightings = node.find("last_seen")) {
        for (const JsonCursor& sighting : sightings->items(0, max_seats))
            spec.sightings.push_back(read_past_sighting(sighting, spec, rules.units[spec.type], owner, seats));
    }
}

void add_regiment_past(Json& json, const RegimentSpec& spec, const Rulebook& rules, int decimals) {
    if (spec.is_unannounced) json["unannounced"] = true;
    for (const auto& [spell, time_left] : spec.spells)
        json["spells"].push_back({{"spell", rules.spells[spell].id}, {"seconds_left", rounded(time_left.amount())}});
    for (const PastSighting& sighting : spec.sightings)
        json["last_seen"].push_back(past_sighting_json(sighting, spec.is_lost(), decimals));
}

}  // namespace sandtable::content
