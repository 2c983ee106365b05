#include "app/games/battle/story/damage_summary.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace sandtable::app {
namespace {

std::string_view weapon_of(const Hit& hit, const battle::Rulebook& rules) {
    constexpr std::array<std::string_view, 5> names{"melee", "melee, flank", "melee, rear", "charge bonus", "arrows"};
    return hit.cause == DamageCause::spell ? rules.spells[hit.spell].id : names[std::to_underlying(hit.cause)];
}

void add_damage(std::vector<DamageSource>& sources, std::optional<battle::RegimentId> other, std::string_view weapon,
                battle::Health amount) {
    const auto known = std::ranges::find_if(
        sources, [&](const DamageSource& source) { return source.other == other && source.weapon == weapon; });
    if (known != sources.end()) {
        known->amount += amount.amount();
    } else if (amount > battle::Health{}) {
        sources.push_back({other, std::string(weapon), amount.amount()});
    }
}

void sort_by_damage(std::vector<DamageSource>& sources) {
    std::ranges::sort(sources, {}, [](const DamageSource& source) {
        const battle::RegimentId other = source.other.value_or(battle::RegimentId{});
        return std::tuple(-source.amount, other.seat.index, other.number, std::string_view(source.weapon));
    });
}

}  // namespace

DamageSummary summarise_damage(const DamageLedger& ledger, const battle::Rulebook& rules, battle::RegimentId id,
                               Ticks until) {
    DamageSummary summary;
    for (const Hit& hit : ledger.hits()) {
        if (hit.time > until) break;
        if (hit.striker == id) add_damage(summary.dealt, hit.target, weapon_of(hit, rules), hit.amount);
        if (hit.target == id) add_damage(summary.taken, hit.striker, weapon_of(hit, rules), hit.amount);
    }
    for (const UnexplainedLoss& loss : ledger.unexplained_losses()) {
        if (loss.time <= until && loss.target == id) add_damage(summary.taken, std::nullopt, "", loss.amount);
    }
    sort_by_damage(summary.dealt);
    sort_by_damage(summary.taken);
    return summary;
}

}  // namespace sandtable::app
