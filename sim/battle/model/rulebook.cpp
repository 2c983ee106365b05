#include "sim/battle/model/rulebook.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sandtable::battle {
namespace {

template <class Entry>
Words ids_of(const std::vector<Entry>& entries) {
    Words ids;
    for (const Entry& entry : entries) ids.emplace_back(entry.id);
    return ids;
}

int percent_change(Ratio factor) {
    return (factor - 100_percent).count / 10;
}

}  // namespace

Words UnitType::traits() const {
    Words names;
    if (mounted) names.emplace_back("mounted");
    if (spears) names.emplace_back("spears");
    if (armour_piercing) names.emplace_back("armour_piercing");
    if (bows) names.emplace_back("bows");
    if (!spells.empty()) names.emplace_back("caster");
    return names;
}

std::string Spell::effect_text() const {
    std::vector<std::string> effects;
    if (health < Health{}) effects.push_back(fmt::format("{:g} damage through armour", -health.amount()));
    if (health > Health{}) effects.push_back(fmt::format("{:+g} health", health.amount()));
    if (morale != Morale{}) effects.push_back(fmt::format("{:+g} morale", morale.amount()));
    if (damage_taken != 100_percent) effects.push_back(fmt::format("{:+}% damage taken", percent_change(damage_taken)));
    if (speed != 100_percent) effects.push_back(fmt::format("{:+}% speed", percent_change(speed)));
    return join_words(effects, "and") + (duration > 0_s ? fmt::format(" for {:g} s", duration.amount()) : "");
}

Ratio MeleeRules::chance_to_hit(const UnitType& striker, const UnitType& target) const {
    return std::clamp(base_hit_chance + hit_chance_per_skill * (striker.attack - target.defence), least_hit_chance,
                      most_hit_chance);
}

Ratio MeleeRules::past_armour(const UnitType& striker, const UnitType& target) const {
    return 100_percent - target.armour * (striker.armour_piercing ? pierced_armour : 100_percent);
}

Morale MoraleRules::loss_for(Health harm, const UnitType& type) const {
    const Health full = type.full_health();
    return scaled(per_percent_of_health, std::int64_t{std::clamp(harm, Health{}, full).count} * 100, full.count);
}

Words Rulebook::unit_ids() const {
    return ids_of(units);
}

Words Rulebook::spell_ids() const {
    return ids_of(spells);
}

}  // namespace sandtable::battle
