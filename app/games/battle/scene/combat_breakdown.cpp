#include "app/games/battle/scene/combat_breakdown.hpp"

#include <fmt/format.h>

namespace sandtable::app {
namespace {

using battle::Blow;
using battle::Weapon;

constexpr std::array<std::string_view, battle::modifier_names.size()> modifier_labels{"Blows in a second",
                                                                                      "Hit chance",
                                                                                      "Armour",
                                                                                      "Charge",
                                                                                      "Braced spears",
                                                                                      "On the flank",
                                                                                      "In the rear",
                                                                                      "Not facing its enemy",
                                                                                      "Spears against horse",
                                                                                      "Downhill",
                                                                                      "Into woods or melee",
                                                                                      "Luck",
                                                                                      "Target in a ford",
                                                                                      "Spells on the target"};

constexpr std::array<std::string_view, battle::morale_cause_names.size()> morale_cause_labels{
    "Formed up with",  "Losses",         "Shock on the flank", "Shock in the rear",
    "Fought in flank", "Fought in rear", "Friends fleeing",    "Spells"};

CombatBreakdown::Tone tone_of(int change) {
    if (change == 0) return CombatBreakdown::Tone::plain;
    return change > 0 ? CombatBreakdown::Tone::more : CombatBreakdown::Tone::less;
}

std::string title_of(const Blow& blow, bool as_striker) {
    constexpr std::array<std::string_view, 3> active{"Strikes", "Shoots", "Casts at"};
    constexpr std::array<std::string_view, 3> passive{"Struck by", "Shot by", "Spell from"};
    return fmt::format("{} {}", (as_striker ? active : passive)[std::to_underlying(blow.weapon)],
                       (as_striker ? blow.target : blow.striker).text());
}

CombatBreakdown breakdown_of_blow(const Blow& blow, bool as_striker, Ticks now) {
    const std::string base = blow.weapon == Weapon::spell
                                 ? "The spell"
                                 : fmt::format("{} {} × {:g}", blow.count,
                                               blow.weapon == Weapon::melee ? "in front" : "hits", blow.each.amount());
    const Ticks age = now - blow.time;
    CombatBreakdown breakdown{title_of(blow, as_striker),
                              age < 1_s ? "this second" : fmt::format("{} s ago", age.count / ticks_per_second),
                              {{base, fmt::format("{:g}", blow.each.amount() * blow.count)}},
                              {"Damage", fmt::format("= {:.3f}", blow.harm().amount())}};
    for (std::size_t index = 0; index < modifier_labels.size(); ++index) {
        const Ratio factor = blow.modifiers.values[index];
        if (factor == 100_percent) continue;
        // These modifiers apply to every blow, so they are not coloured as good or bad.
        const bool is_usual = index <= std::to_underlying(battle::Modifier::armour);
        breakdown.lines.push_back({std::string(modifier_labels[index]), fmt::format("× {:g}", factor.amount()),
                                   is_usual ? CombatBreakdown::Tone::plain : tone_of((factor - 100_percent).count)});
    }
    return breakdown;
}

std::string change_text(battle::Morale change) {
    return change == battle::Morale{} ? "" : fmt::format("{:+.1f}", change.amount());
}

CombatBreakdown breakdown_of_morale(const battle::OwnRegiment& regiment) {
    const auto& entries = regiment.morale_ledger.values;
    CombatBreakdown breakdown{
        "Morale",
        "this second · in all",
        {{std::string(regiment.has_rallied ? "Rallied with" : morale_cause_labels.front()),
          fmt::format("{:.1f}", entries.front().amount())}},
        {regiment.steady() ? "Left" : "Broken", fmt::format("= {:.1f}", morale_total(regiment.morale_ledger).amount()),
         CombatBreakdown::Tone::plain, change_text(morale_total(regiment.recent_morale))}};
    for (std::size_t index = 1; index < entries.size(); ++index) {
        if (entries[index] == battle::Morale{}) continue;
        breakdown.lines.push_back({std::string(morale_cause_labels[index]), change_text(entries[index]),
                                   tone_of(entries[index].count), change_text(regiment.recent_morale.values[index])});
    }
    return breakdown;
}

}  // namespace

std::vector<CombatBreakdown> combat_breakdowns(const battle::View& view, battle::RegimentId regiment) {
    std::vector<CombatBreakdown> breakdowns;
    for (const Blow& blow : view.blows) {
        if (blow.striker == regiment) breakdowns.push_back(breakdown_of_blow(blow, true, view.time));
    }
    for (const Blow& blow : view.blows) {
        if (blow.target == regiment) breakdowns.push_back(breakdown_of_blow(blow, false, view.time));
    }
    // The oldest replays have no ledgers.
    if (const auto* own = view.find_friend(regiment); own != nullptr && own->morale_ledger != battle::MoraleLedger{})
        breakdowns.push_back(breakdown_of_morale(*own));
    return breakdowns;
}

}  // namespace sandtable::app
