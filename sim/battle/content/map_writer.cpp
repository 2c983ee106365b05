// Writes maps in the format that map_file.cpp reads.

#include <nlohmann/json.hpp>

#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/order_json.hpp"

namespace sandtable::content {
namespace {

using namespace battle;

/// Enough decimals to read back the same millimetre, and the same 65,536th of a turn.
constexpr int exact_decimals = 3;

Json regiment_spec_json(const RegimentSpec& spec, const Rulebook& rules) {
    Json json{{"unit_type", rules.units[spec.type].id}};
    if (spec.position) json.update(point_json(*spec.position, exact_decimals));
    if (spec.facing) json["facing"] = rounded(spec.facing->degrees(), exact_decimals);
    if (spec.health != 100_percent) json["health"] = rounded(spec.health.amount() * 100);
    if (spec.morale != 100_percent) json["morale"] = rounded(spec.morale.amount() * 100);
    if (spec.has_rallied) json["has_rallied"] = true;
    if (spec.spell_ready_in > 0_s) json["spell_ready_in_s"] = rounded(spec.spell_ready_in.amount());
    if (spec.first_order) json["order"] = first_order_json(*spec.first_order, rules, exact_decimals);
    for (const Order& order : spec.queued) json["queued"].push_back(first_order_json(order, rules, exact_decimals));
    return json;
}

Json map_json(const Map& map, const Rulebook& rules) {
    Json json{{"format", map_format}, {"name", map.name}};
    if (!map.description.empty()) json["description"] = map.description;
    // A string, because many JSON readers would round such a long number.
    if (map.seed) json["seed"] = std::to_string(*map.seed);
    json["terrain"] = terrain_json(map.terrain, exact_decimals);
    for (const Roster& roster : map.armies) {
        Json regiments = Json::array();
        for (const RegimentSpec& spec : roster) regiments.push_back(regiment_spec_json(spec, rules));
        json["armies"].push_back({{"regiments", std::move(regiments)}});
    }
    return json;
}

/// Formats JSON with a line for each member of the root and of the lists of features, armies and regiments. `key` is
/// the key under which `value` is stored.
std::string laid_out(const Json& value, std::string_view key, const std::string& indent) {
    if (!value.is_structured() || value.empty()) return to_text(value);
    const bool is_spread = indent.empty() || key == "terrain" || key == "armies" || key == "regiments";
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

std::string map_text(const Map& map, const Rulebook& rules) {
    return to_text(map_json(map, rules));
}

std::string map_file_text(const Map& map, const Rulebook& rules) {
    return laid_out(map_json(map, rules), "", "") + '\n';
}

}  // namespace sandtable::content
