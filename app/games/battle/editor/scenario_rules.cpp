#include "app/games/battle/editor/scenario_rules.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/battle/content/map_file.hpp"
#include "sim/core/json/json_cursor.hpp"

namespace sandtable::app {
namespace {

/// The key as `object` spells it, since readers ignore letter case. `key` itself if the object lacks it.
std::string spelling_in(const Json& object, std::string_view key) {
    for (const auto& [known, value] : object.items()) {
        if (!is_comment_key(known) && normalize_key(known) == normalize_key(key)) return known;
    }
    return std::string(key);
}

/// Adds the member if it is missing.
Json& json_member(Json& object, std::string_view key) {
    if (!object.is_object()) object = Json::object();
    return object[spelling_in(object, key)];
}

Json own_changes_of(const battle::Map& map) {
    return map.own_rules ? Json::parse(map.own_rules->changes) : Json::object();
}

/// "Welsh bowmen" gives "welsh_bowmen". Empty if the name has no ASCII letter or digit.
std::string unit_id_for(std::string_view name) {
    std::string id;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < 0x80 && std::isalnum(byte) != 0) {
            id += static_cast<char>(std::tolower(byte));
        } else if (!id.empty() && !id.ends_with('_')) {
            id += '_';
        }
    }
    if (id.ends_with('_')) id.pop_back();
    return id;
}

void replace_unit_id(Json& map, const std::string& old_id, const std::string& new_id) {
    const auto is_old = [&](std::string_view id) { return normalize_key(id) == normalize_key(old_id); };
    const auto replace = [&](Json& id) {
        if (id.is_string() && is_old(id.get<std::string>())) id = new_id;
    };
    Json& changes = map["rules"];
    Json units = Json::object();
    for (const auto& [id, entry] : json_member(changes, "units").items())
        units[is_old(id) && !is_comment_key(id) ? new_id : id] = entry;
    json_member(changes, "units") = std::move(units);
    if (const std::string key = spelling_in(changes, "standard_army"); changes.contains(key))
        std::ranges::for_each(changes[key], replace);
    if (!map.contains("armies")) return;
    for (Json& army : map["armies"]) {
        for (Json& regiment : army["regiments"]) replace(regiment["unit_type"]);
    }
}

/// The members of `played` that `base` lacks or has otherwise.
Json rule_differences(const Json& played, const Json& base) {
    Json differences = Json::object();
    for (const auto& [key, value] : played.items()) {
        // Only a new entry may be `like` another.
        if (key == "format" || (normalize_key(key) == "like" && base.is_object()) || is_comment_key(key)) continue;
        const Json other = base.is_object() ? base.value(spelling_in(base, key), Json()) : Json();
        if (value.is_object()) {
            if (Json inner = rule_differences(value, other); !inner.empty()) differences[key] = std::move(inner);
        } else if (value != other) {
            differences[key] = value;
        }
    }
    return differences;
}

Result<battle::Map> read_edited_map(Json json, const battle::Rulebook& base) {
    Json& changes = json["rules"];
    if (const std::string key = spelling_in(changes, "units"); changes.contains(key) && changes[key].empty())
        changes.erase(key);
    if (changes.empty()) json.erase("rules");
    battle::Map map;
    if (const auto read = catch_parse_error([&] { map = content::read_map({json, ""}, base); }); !read)
        return pass_on(read);
    return map;
}

}  // namespace

ScenarioRulesEdit::ScenarioRulesEdit(const battle::Map& map, const battle::Rulebook& base)
    : map_(&map), base_(&base), json_(std::make_shared<Json>(Json::parse(content::map_text(map, base)))) {}

Json& ScenarioRulesEdit::entry_of(battle::UnitIndex type) {
    return json_member(json_member((*json_)["rules"], "units"), rules().units[type].id);
}

std::string ScenarioRulesEdit::add_unit_like(battle::UnitIndex type) {
    const battle::UnitType& original = rules().units[type];
    std::string name;
    for (int number = 2; name.empty() || find_word(unit_id_for(name), rules().unit_ids()); ++number)
        name = fmt::format("{} {}", without_controls(original.name, 28), number);
    Json changes = own_changes_of(*map_);
    Json entry = json_member(json_member(changes, "units"), original.id);
    if (!is_own_unit(original, *base_)) json_member(entry, "like") = original.id;
    json_member(entry, "name") = name;
    json_member((*json_)["rules"], "units")[unit_id_for(name)] = std::move(entry);
    return unit_id_for(name);
}

void ScenarioRulesEdit::add_units_of(const battle::Map& other) {
    const battle::Rulebook& theirs = other.rules_or(*base_);
    Json their_changes = own_changes_of(other);
    const auto add_if_missing = [&](std::string_view table, const std::string& id, const Words& known) {
        if (!find_word(id, known))
            json_member((*json_)["rules"], table)[id] = json_member(json_member(their_changes, table), id);
    };
    for (const battle::ArmySpec& army : other.armies) {
        for (const battle::RegimentSpec& spec : army.regiments) {
            add_if_missing("units", theirs.units[spec.type].id, rules().unit_ids());
            for (const battle::SpellIndex spell : theirs.units[spec.type].spells)
                add_if_missing("spells", theirs.spells[spell].id, rules().spell_ids());
        }
    }
}

void ScenarioRulesEdit::rename_unit(battle::UnitIndex type, const std::string& name) {
    const battle::UnitType& unit = rules().units[type];
    json_member(entry_of(type), "name") = name;
    const std::string id = unit_id_for(name);
    if (is_own_unit(unit, *base_) && unit.id == unit_id_for(unit.name) && !id.empty() &&
        !find_word(id, rules().unit_ids()))
        replace_unit_id(*json_, unit.id, id);
}

void ScenarioRulesEdit::set_unit_advice(battle::UnitIndex type, const std::string& advice) {
    json_member(entry_of(type), "advice") = advice;
}

void ScenarioRulesEdit::set_unit_value(battle::UnitIndex type, std::string_view key, double value) {
    Json* member = &entry_of(type);
    for (const std::string_view level : split(key, '/')) member = &json_member(*member, level);
    // Rounding is only for numbers that the reader could accept.
    *member = std::abs(value) < 1e6 ? rounded(value, 3) : Json(value);
}

void ScenarioRulesEdit::set_unit_trait(battle::UnitIndex type, std::string_view trait, bool has_it) {
    Words traits = rules().units[type].traits();
    // A file makes a caster by giving it spells.
    std::erase_if(traits, [&](std::string_view each) { return each == trait || each == "caster"; });
    if (has_it) traits.push_back(trait);
    json_member(entry_of(type), "traits") = traits;
}

void ScenarioRulesEdit::remove_unit(battle::UnitIndex type) {
    Json& units = json_member((*json_)["rules"], "units");
    if (units.is_object()) units.erase(spelling_in(units, rules().units[type].id));
}

Result<battle::Map> ScenarioRulesEdit::result() const {
    return read_edited_map(*json_, *base_);
}

bool is_own_unit(const battle::UnitType& type, const battle::Rulebook& base) {
    return !find_word(type.id, base.unit_ids());
}

bool changes_unit(const battle::Map& map, const battle::UnitType& type) {
    Json changes = own_changes_of(map);
    return !json_member(json_member(changes, "units"), type.id).is_null();
}

Result<battle::Map> with_rules_of(const battle::Map& map, const battle::Map& source, const battle::Rulebook& base) {
    Json json = Json::parse(content::map_text(map, base));
    json["rules"] = own_changes_of(source);
    return read_edited_map(std::move(json), base);
}

Result<battle::Map> with_played_rules(const battle::Map& map, const battle::Rulebook& played,
                                      const battle::Rulebook& base) {
    Json json = Json::parse(content::map_text(map, played));
    json["rules"] = rule_differences(Json::parse(played.source), Json::parse(base.source));
    return read_edited_map(std::move(json), base);
}

}  // namespace sandtable::app
