// Writes maps in the format that map_file.cpp reads.

#include <algorithm>

#include <nlohmann/json.hpp>

#include "sim/battle/content/goal_json.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/order_json.hpp"
#include "sim/battle/content/regiment_past_json.hpp"

namespace sandtable::content {
namespace {

using namespace battle;

/// Enough decimals to read back the same millimetre, and the same 65,536th of a turn.
constexpr int exact_decimals = 3;

Json regiment_spec_json(const RegimentSpec& spec, const Rulebook& rules) {
    Json json{{"unit_type", rules.units[spec.type].id}};
    if (!spec.name.empty()) json["name"] = spec.name;
    if (spec.arrives_at) json["arrives_at_s"] = rounded(spec.arrives_at->amount());
    if (spec.position) json.update(point_json(*spec.position, exact_decimals));
    if (spec.facing) json["facing"] = rounded(spec.facing->degrees(), exact_decimals);
    if (spec.health != 100_percent) json["health"] = rounded(spec.health.amount() * 100);
    if (spec.morale != 100_percent) json["morale"] = rounded(spec.morale.amount() * 100);
    if (spec.has_rallied) json["has_rallied"] = true;
    if (spec.spell_ready_in > 0_s) json["spell_ready_in_s"] = rounded(spec.spell_ready_in.amount());
    if (spec.first_order) json["order"] = first_order_json(*spec.first_order, rules, exact_decimals);
    for (const Order& order : spec.queued) json["queued"].push_back(first_order_json(order, rules, exact_decimals));
    add_regiment_past(json, spec, rules, exact_decimals);
    return json;
}

Json army_spec_json(const ArmySpec& army, const Rulebook& rules) {
    Json json = Json::object();
    if (!army.name.empty()) json["name"] = army.name;
    if (army.team != 0) json["team"] = army.team;
    if (!army.bot.empty()) json["bot"] = army.bot;
    if (army.stance != BotStance::attack) json["stance"] = bot_stance_names[std::to_underlying(army.stance)];
    json["regiments"] = Json::array();
    for (const RegimentSpec& spec : army.regiments) json["regiments"].push_back(regiment_spec_json(spec, rules));
    return json;
}

bool fits_format_1(const ArmySpec& army) {
    const auto is_plain = [](const RegimentSpec& spec) { return spec.name.empty() && !spec.arrives_at; };
    return army == ArmySpec{army.regiments} && std::ranges::all_of(army.regiments, is_plain);
}

bool needs_format_3(const ArmySpec& army) {
    return std::ranges::any_of(army.regiments, [](const RegimentSpec& spec) {
        return !spec.spells.empty() || !spec.sightings.empty() || spec.is_unannounced;
    });
}

Json map_json(const Map& map, const Rulebook& rules) {
    Json json{{"format", format_of(map)}, {"name", map.name}};
    if (!map.description.empty()) json["description"] = map.description;
    if (!map.briefing.empty()) json["briefing"] = map.briefing;
    // A string, because many JSON readers would round such a long number.
    if (map.seed) json["seed"] = std::to_string(*map.seed);
    if (map.time_limit != default_time_limit) json["time_limit_s"] = rounded(map.time_limit.amount());
    if (map.own_rules) json["rules"] = Json::parse(map.own_rules->changes);
    json["terrain"] = terrain_json(map.terrain, exact_decimals);
    for (const ArmySpec& army : map.armies) json["armies"].push_back(army_spec_json(army, map.rules_or(rules)));
    for (const Goal& goal : map.goals) json["goals"].push_back(goal_json(goal, exact_decimals));
    return json;
}

/// Formats JSON with a line for each member of the root and of the lists of features, armies, regiments, goals and unit
/// types. `key` is the key under which `value` is stored.
std::string laid_out(const Json& value, std::string_view key, const std::string& indent) {
    if (!value.is_structured() || value.empty()) return to_text(value);
    const bool is_spread = indent.empty() || key == "terrain" || key == "armies" || key == "regiments" ||
                           key == "goals" || key == "rules" || key == "units";
    const std::string inner = is_spread ? indent + "  " : indent;
    std::string text;
    for (const auto& [name, member] : value.items()) {
        if (!text.empty()) text += is_spread ? "," : ", ";
        if (is_spread) text += '\n' + inner;
        if (value.is_object()) text += to_text(name) + ": ";
        text += laid_out(member, name, inner);
    }
    if (is_spread) text += '\n' + indent;
    return value.is_object() ? '{' + text + '}' : '[' + text + ']';
}

}  // namespace

int format_of(const Map& map) {
    if (std::ranges::any_of(map.armies, needs_format_3)) return 3;
    const bool has_additions = !map.briefing.empty() || !map.goals.empty() || map.time_limit != default_time_limit ||
                               map.own_rules || needs_format_2(map.terrain);
    return has_additions || !std::ranges::all_of(map.armies, fits_format_1) ? 2 : 1;
}

std::string map_text(const Map& map, const Rulebook& rules) {
    return to_text(map_json(map, rules));
}

std::string map_file_text(const Map& map, const Rulebook& rules) {
    return laid_out(map_json(map, rules), "", "") + '\n';
}

}  // namespace sandtable::content
