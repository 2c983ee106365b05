#include "app/games/battle/story/melee_status.hpp"

#include <algorithm>

#include "app/input/coordinates.hpp"
#include "sim/battle/model/situation.hpp"

namespace sandtable::app {

namespace {

constexpr Ratio wavering_morale = 35_percent;

/// The share of its remaining morale that the blows cost a regiment each second. As in `battle::situation_of`, luck and
/// charges are left out, since they do not last.
float breaking_rate(const battle::View& view, std::span<const battle::Blow> blows,
                    const battle::VisibleRegiment& regiment) {
    using battle::Modifier;
    const battle::MoraleRules& rules = view.rules->morale;
    const battle::UnitType& type = view.type_of(regiment);
    battle::Morale lost;
    for (const battle::Blow& struck : blows) {
        if (struck.target != regiment.id) continue;
        battle::Blow blow = struck;
        for (const Modifier passing : {Modifier::luck, Modifier::charge, Modifier::braced})
            blow.modifiers[passing] = 100_percent;
        lost += rules.loss_for(blow.harm(), type);
        if (blow.modifiers[Modifier::flank] != 100_percent) lost += rules.flank_drain;
        if (blow.modifiers[Modifier::rear] != 100_percent) lost += rules.rear_drain;
    }
    return to_float(lost) / std::max(to_float(type.morale * regiment.morale), 0.01F);
}

const battle::VisibleRegiment* steady_regiment(const battle::View& view, battle::RegimentId id) {
    const battle::VisibleRegiment* regiment = view.find_friend(id);
    if (regiment == nullptr) regiment = view.find_seen(id);
    return regiment != nullptr && regiment->steady() ? regiment : nullptr;
}

}  // namespace

std::vector<MeleeStatus> melees_in(const battle::View& view) {
    std::vector<battle::Blow> blows;
    std::ranges::copy_if(view.blows, std::back_inserter(blows), [&](const battle::Blow& blow) {
        return blow.weapon == battle::Weapon::melee && view.time - blow.time <= 1_s;
    });
    std::vector<MeleeStatus> melees;
    for (const battle::Blow& blow : blows) {
        const auto is_same_pair = [&](const MeleeStatus& melee) {
            return melee.striker == blow.target && melee.target == blow.striker;
        };
        const battle::VisibleRegiment* striker = steady_regiment(view, blow.striker);
        const battle::VisibleRegiment* target = steady_regiment(view, blow.target);
        if (striker == nullptr || target == nullptr || std::ranges::any_of(melees, is_same_pair)) continue;
        const float strikers_rate = breaking_rate(view, blows, *striker);
        const float targets_rate = breaking_rate(view, blows, *target);
        const float both = strikers_rate + targets_rate;
        melees.push_back({blow.striker, blow.target, both > 0 ? targets_rate / both : 0.5F});
    }
    return melees;
}

std::string_view wavering_reason(const battle::View& view, const battle::OwnRegiment& regiment) {
    // Casualties are nearly always the largest loss, so another cause is named once it is this large.
    constexpr Ratio notable_loss = 12_percent;
    if (!regiment.steady() || regiment.morale >= wavering_morale) return {};
    const std::vector<battle::MoraleLoss> losses = morale_losses(view, regiment);
    for (const battle::MoraleLoss& loss : losses) {
        if (loss.share < notable_loss && &loss != &losses.front()) break;
        if (loss.cause == "rear") return "hit in the rear";
        if (loss.cause == "flank") return "hit in the flank";
        if (loss.cause == "panic") return "friends fleeing";
        if (loss.cause == "spells") return "shaken by magic";
    }
    return losses.empty() ? "shaken" : "heavy losses";
}

}  // namespace sandtable::app
