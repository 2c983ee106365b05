#include "app/games/battle/setup/rules_change.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/battle/content/rules_file.hpp"
#include "sim/battle/model/movement_params.hpp"
#include "sim/core/json/json_cursor.hpp"

namespace sandtable::app {
namespace {

using namespace battle;

constexpr std::size_t most_listed_changes = 8;

/// A rules file may spell a key in any letter case. Null if the object lacks it.
template <class AnyJson>
AnyJson* rules_member(AnyJson& object, std::string_view key) {
    if (!object.is_object()) return nullptr;
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (normalize_key(member.key()) == normalize_key(key)) return &member.value();
    }
    return nullptr;
}

/// The values that both have, and that differ, as "units.knights.speed 6 to 7".
void list_changed_values(const Json& before, const Json& after, const std::string& path,
                         std::vector<std::string>& changes) {
    if (!before.is_object()) {
        if (before != after)
            changes.push_back(after.is_number() ? fmt::format("{} from {} to {}", path, to_text(before), to_text(after))
                                                : path);
        return;
    }
    for (const auto& [key, value] : before.items()) {
        const Json* other = rules_member(after, key);
        if (other != nullptr && key != "format" && !is_comment_key(key))
            list_changed_values(value, *other, path.empty() ? key : fmt::format("{}.{}", path, key), changes);
    }
}

Result<Rulebook> with_missing_entries(const Map& map, const Rulebook& from, const Rulebook& to,
                                      std::vector<std::string>& notes) {
    const Json played = Json::parse(from.source);
    Json merged = Json::parse(to.source);
    std::vector<std::string> kept;
    const auto keep = [&](std::string_view table, const std::string& id) {
        Json& entries = *rules_member(merged, table);
        if (rules_member(entries, id) != nullptr) return false;
        entries[id] = *rules_member(*rules_member(played, table), id);
        kept.push_back(id);
        return true;
    };
    for (const ArmySpec& army : map.armies) {
        for (const RegimentSpec& spec : army.regiments) {
            for (const SpellInForce& in_force : spec.spells) keep("spells", from.spells[in_force.spell].id);
            if (!keep("units", from.units[spec.type].id)) continue;
            for (const SpellIndex spell : from.units[spec.type].spells) keep("spells", from.spells[spell].id);
        }
    }
    if (kept.empty()) return to;
    notes.push_back(fmt::format("The new rules lack {}, so the replay's values are used for {}.",
                                join_words(Words(kept.begin(), kept.end()), "and"), kept.size() == 1 ? "it" : "them"));
    Rulebook rules;
    if (const auto read = catch_parse_error([&] { rules = content::read_rules({merged, "rules"}); }); !read)
        return pass_on(read);
    return rules;
}

/// False if the regiment cannot carry the order out under the new rules.
bool convert_order(Order& order, const UnitType& type, const Rulebook& from, const Rulebook& to) {
    order.keep_distance = order.keep_distance && can_keep_distance(type);
    auto* cast = std::get_if<CastOrder>(&order.action);
    if (cast == nullptr) return true;
    const Spell& before = from.spells[cast->spell];
    const auto spell = find_word(before.id, to.spell_ids());
    if (!spell || std::ranges::count(type.spells, *spell) == 0 || to.spells[*spell].hostile != before.hostile)
        return false;
    cast->spell = *spell;
    return true;
}

void convert_regiment(RegimentSpec& spec, RegimentId id, const Rulebook& from, const Rulebook& to,
                      std::vector<std::string>& notes) {
    spec.type = find_word(from.units[spec.type].id, to.unit_ids()).value_or(0);
    const auto keeps = [&](Order& order) {
        if (convert_order(order, to.units[spec.type], from, to)) return true;
        notes.push_back(fmt::format("{} loses its order to {}, which the new rules do not allow.", id.text(),
                                    order_text(order, from)));
        return false;
    };
    if (spec.first_order && !keeps(*spec.first_order)) spec.first_order.reset();
    for (Order& order : std::exchange(spec.queued, {})) {
        if (keeps(order)) spec.queued.push_back(order);
    }
    for (const auto& [index, time_left] : std::exchange(spec.spells, {})) {
        const auto spell = find_word(from.spells[index].id, to.spell_ids());
        if (spell && to.spells[*spell].duration > 0_s) {
            spec.spells.push_back({*spell, time_left});
        } else {
            notes.push_back(fmt::format("{} loses its {}, which does not last under the new rules.", id.text(),
                                        from.spells[index].id));
        }
    }
}

}  // namespace

Result<Rulebook> change_rules(Map& map, const Rulebook& from, const Rulebook& to, std::vector<std::string>& notes) {
    std::vector<std::string> changes;
    list_changed_values(Json::parse(from.source), Json::parse(to.source), "", changes);
    if (const std::size_t count = changes.size(); count > most_listed_changes) {
        changes.resize(most_listed_changes);
        changes.back() = fmt::format("{} more values", count - most_listed_changes + 1);
    }
    if (!changes.empty())
        notes.push_back(fmt::format("Against the replay, the rules change {}.",
                                    join_words(Words(changes.begin(), changes.end()), "and")));

    auto rules = with_missing_entries(map, from, to, notes);
    if (!rules) return rules;
    for (Seat seat; seat.index < map.armies.size(); ++seat.index) {
        for (RegimentId id{seat, 0}; RegimentSpec & spec : map.armies[seat.index].regiments) {
            ++id.number;
            convert_regiment(spec, id, from, *rules, notes);
        }
    }
    return rules;
}

}  // namespace sandtable::app
