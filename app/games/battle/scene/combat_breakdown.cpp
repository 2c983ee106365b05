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

constexpr std::array<std::string_view, battle::sway_names.size()> sway_labels{
    "Formed up with",  "Losses",         "Shock on the flank", "Shock in the rear",
    "Fought in flank", "Fought in rear", "Friends fleeing",    "Spells"};

Sum::Tone tone_of(int change) {
    if (change == 0) return Sum::Tone::plain;
    return change > 0 ? Sum::Tone::more : Sum::Tone::less;
}

std::string title_of(const Blow& blow, bool as_striker) {
    constexpr std::array<std::string_view, 3> active{"Strikes", "Shoots", "Casts at"};
    constexpr std::array<std::string_view, 3> passive{"Struck by", "Shot by", "Spell from"};
    return fmt::format("{} {}", (as_striker ? active : passive)[std::to_underlying(blow.weapon)],
                       (as_striker ? blow.target : blow.striker).text());
}

Sum sum_of(const Blow& blow, bool as_striker, Ticks now) {
    const std::string base = blow.weapon == Weapon::spell
                                 ? "The spell"
                                 : fmt::format("{} {} × {:g}", blow.count,
                                               blow.weapon == Weapon::melee ? "in front" : "hits", blow.each.amount());
    const Ticks age = now - blow.time;
    Sum sum{title_of(blow, as_striker),
            age < 1_s ? "this second" : fmt::format("{} s ago", age.count / ticks_per_second),
            {{base, fmt::format("{:g}", blow.each.amount() * blow.count)}},
            {"Damage", fmt::format("= {:.3f}", blow.harm().amount())}};
    for (std::size_t index = 0; index < modifier_labels.size(); ++index) {
        const Ratio factor = blow.modifiers.values[index];
        if (factor == 100_percent) continue;
        // These come into every blow, so they are neither good nor bad news.
        const bool is_usual = index <= std::to_underlying(battle::Modifier::armour);
        sum.lines.push_back({std::string(modifier_labels[index]), fmt::format("× {:g}", factor.amount()),
                             is_usual ? Sum::Tone::plain : tone_of((factor - 100_percent).count)});
    }
    return sum;
}

std::string change_text(battle::Morale change) {
    return change == battle::Morale{} ? "" : fmt::format("{:+.1f}", change.amount());
}

Sum morale_of(const battle::OwnRegiment& regiment) {
    const auto& entries = regiment.morale_ledger.values;
    Sum sum{"Morale",
            "this second · in all",
            {{std::string(regiment.has_rallied ? "Rallied with" : sway_labels.front()),
              fmt::format("{:.1f}", entries.front().amount())}},
            {regiment.in_good_order() ? "Left" : "Broken",
             fmt::format("= {:.1f}", balance_of(regiment.morale_ledger).amount()), Sum::Tone::plain,
             change_text(balance_of(regiment.morale_lately))}};
    for (std::size_t index = 1; index < entries.size(); ++index) {
        if (entries[index] == battle::Morale{}) continue;
        sum.lines.push_back({std::string(sway_labels[index]), change_text(entries[index]),
                             tone_of(entries[index].count), change_text(regiment.morale_lately.values[index])});
    }
    return sum;
}

}  // namespace

std::vector<Sum> explain(const battle::View& view, battle::RegimentId regiment) {
    std::vector<Sum> sums;
    for (const Blow& blow : view.blows) {
        if (blow.striker == regiment) sums.push_back(sum_of(blow, true, view.time));
    }
    for (const Blow& blow : view.blows) {
        if (blow.target == regiment) sums.push_back(sum_of(blow, false, view.time));
    }
    // The oldest replays have no ledgers.
    if (const auto* own = view.find_own(regiment); own != nullptr && own->morale_ledger != battle::MoraleLedger{})
        sums.push_back(morale_of(*own));
    return sums;
}

}  // namespace sandtable::app
