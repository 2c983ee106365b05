#include "sim/battle/model/situation.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace sandtable::battle {
namespace {

/// One lockstep turn and a charge.
constexpr Ticks threat_horizon = 15_s;
/// How far off its facing an enemy's target may lie, beyond the two formations' width.
constexpr Ratio threat_spread = 20_percent;
/// A melee is even unless one side would break in under this share of the other's time.
constexpr Ratio decisive_share = 75_percent;

/// A spectator's view has every army in `own`.
template <class Visit>
void for_each_enemy_of(const View& view, const VisibleRegiment& regiment, Visit visit) {
    const auto visit_enemy = [&](const VisibleRegiment& other) {
        if (!view.teams.same_team(other.id.seat, regiment.id.seat) && other.on_field()) visit(other);
    };
    std::ranges::for_each(view.own, visit_enemy);
    std::ranges::for_each(view.seen, visit_enemy);
}

bool is_advancing(const VisibleRegiment& regiment) {
    return regiment.activity == Activity::moving || regiment.activity == Activity::charging;
}

/// The distance that the regiment marches in a second, where it stands.
Length marching_speed(const View& view, const VisibleRegiment& regiment) {
    const UnitType& type = view.type_of(regiment);
    Length speed = type.speed * view.field->pace_on(view.field->ground_type_at(regiment.pose.position), type.mounted);
    for (const SpellIndex spell : regiment.enchantments) speed = speed * view.rules->spells[spell].speed;
    return speed;
}

/// The regiment that `mover` is heading for: the nearest in its path. A charge is aimed, so it goes for the one most
/// directly ahead.
const VisibleRegiment* regiment_ahead_of(const View& view, const VisibleRegiment& mover) {
    const Box own = view.formation_of(mover);
    const bool is_charging = mover.activity == Activity::charging;
    const VisibleRegiment* best = nullptr;
    Length best_rank;
    for_each_enemy_of(view, mover, [&](const VisibleRegiment& other) {
        const Box box = view.formation_of(other);
        const Length ahead = along(box.centre - own.centre, own.forward);
        const Length aside = abs(along(box.centre - own.centre, own.forward.left()));
        const bool is_in_path = is_charging ? separation(own, box).gap <= view.rules->charge.distance
                                            : aside <= box.reach(own.forward.left()) + ahead * threat_spread;
        if (!other.steady() || ahead <= 0_m || !is_in_path) return;
        const Length rank = is_charging ? aside : ahead;
        if (best != nullptr && rank >= best_rank) return;
        best = &other;
        best_rank = rank;
    });
    return best;
}

/// Empty if the gap is not closing.
std::optional<Ticks> time_to_contact(const View& view, const VisibleRegiment& enemy, const VisibleRegiment& regiment) {
    const ChargeRules& charge = view.rules->charge;
    const Length gap = std::max(separation(view.formation_of(enemy), view.formation_of(regiment)).gap, 0_m);
    Length own_approach;
    if (is_advancing(regiment)) {
        const Ratio haste = regiment.activity == Activity::charging ? charge.speed : 100_percent;
        own_approach = along(direction_of(regiment.pose.facing) * (marching_speed(view, regiment) * haste),
                             direction_to(regiment.pose.position, enemy.pose.position));
    }
    const Length at_charge = marching_speed(view, enemy) * charge.speed + own_approach;
    const Length at_march =
        enemy.activity == Activity::charging ? at_charge : marching_speed(view, enemy) + own_approach;
    if (std::min(at_march, at_charge) <= 0_m) return std::nullopt;
    const Length charged = std::min(gap, charge.distance);
    return scaled(1_s, (gap - charged).count, at_march.count) + scaled(1_s, charged.count, at_charge.count);
}

std::optional<Threat> threat_from(const View& view, const VisibleRegiment& enemy, const OwnRegiment& regiment) {
    const UnitType& type = view.type_of(enemy);
    const bool is_charging = enemy.activity == Activity::charging;
    // Bows and casters advance only to get in range.
    if (!is_advancing(enemy) || (!is_charging && (type.bows || !type.spells.empty()))) return std::nullopt;
    const auto time = time_to_contact(view, enemy, regiment);
    if (!time || (!is_charging && *time > threat_horizon)) return std::nullopt;
    const VisibleRegiment* const target = regiment_ahead_of(view, enemy);
    if (target == nullptr || target->id != regiment.id ||
        view.field->barriers().lie_across({enemy.pose.position, regiment.pose.position}))
        return std::nullopt;
    return Threat{enemy.id, arc_struck(regiment.pose, enemy.pose.position), *time, is_charging};
}

bool shoots_at(const View& view, const VisibleRegiment& enemy, const OwnRegiment& regiment) {
    return enemy.steady() && !enemy.opponent && std::ranges::any_of(view.blows, [&](const Blow& blow) {
               return blow.weapon == Weapon::arrows && blow.striker == enemy.id && blow.target == regiment.id;
           });
}

/// How long the regiment's morale lasts under the last second's melee blows. Luck and charges are left out, since they
/// do not last. Empty if it took no blow.
std::optional<Ticks> time_to_break(const View& view, const VisibleRegiment& regiment) {
    const MoraleRules& rules = view.rules->morale;
    const UnitType& type = view.type_of(regiment);
    Morale each_second;
    for (const Blow& struck : view.blows) {
        if (struck.weapon != Weapon::melee || struck.target != regiment.id || view.time - struck.time > 1_s) continue;
        Blow blow = struck;
        for (const Modifier passing : {Modifier::luck, Modifier::charge, Modifier::braced})
            blow.modifiers[passing] = 100_percent;
        each_second += rules.loss_for(blow.harm(), type);
        if (blow.modifiers[Modifier::flank] != 100_percent) each_second += rules.flank_drain;
        if (blow.modifiers[Modifier::rear] != 100_percent) each_second += rules.rear_drain;
    }
    if (each_second <= Morale{}) return std::nullopt;
    return scaled(1_s, (type.morale * regiment.morale).count, each_second.count);
}

/// The regiment wins only if it outlasts every one of `opponents`.
std::optional<MeleeBalance> balance_against(const View& view, const OwnRegiment& regiment,
                                            const std::vector<const VisibleRegiment*>& opponents) {
    const auto own = time_to_break(view, regiment);
    bool has_blows = own.has_value();
    std::optional<Ticks> theirs;
    for (const VisibleRegiment* enemy : opponents) {
        if (!enemy->steady()) continue;
        const auto time = time_to_break(view, *enemy);
        has_blows = has_blows || time.has_value();
        theirs = std::max(theirs.value_or(0_s), time.value_or(default_time_limit));
    }
    if (!theirs || !has_blows) return std::nullopt;
    if (own.value_or(default_time_limit) < *theirs * decisive_share) return MeleeBalance::losing;
    return *theirs < own.value_or(default_time_limit) * decisive_share ? MeleeBalance::winning : MeleeBalance::even;
}

}  // namespace

std::string_view name_of(MeleeBalance balance) {
    return std::array<std::string_view, 3>{"even", "winning", "losing"}[std::to_underlying(balance)];
}

Situation situation_of(const View& view, const OwnRegiment& regiment) {
    Situation situation;
    if (!regiment.steady() || view.stage == BattleStage::deployment) return situation;
    std::vector<const VisibleRegiment*> opponents;
    for_each_enemy_of(view, regiment, [&](const VisibleRegiment& enemy) {
        if (shoots_at(view, enemy, regiment)) situation.shooters.push_back(enemy.id);
        if (regiment.opponent == enemy.id) {
            opponents.insert(opponents.begin(), &enemy);
        } else if (enemy.opponent == regiment.id) {
            opponents.push_back(&enemy);
        } else if (const auto threat = threat_from(view, enemy, regiment)) {
            situation.threats.push_back(*threat);
        }
    });
    std::ranges::sort(situation.threats, {}, [](const Threat& threat) {
        return std::tuple(threat.contact_in.count, threat.enemy.seat.index, threat.enemy.number);
    });
    for (const VisibleRegiment* enemy : opponents) {
        situation.opponents.push_back({enemy->id, arc_struck(regiment.pose, enemy->pose.position),
                                       arc_struck(enemy->pose, regiment.pose.position)});
    }
    situation.balance = balance_against(view, regiment, opponents);
    return situation;
}

std::vector<MoraleLoss> morale_losses(const View& view, const OwnRegiment& regiment, const MoraleLedger& earlier) {
    std::vector<MoraleLoss> losses;
    const auto add = [&](std::string_view name, std::initializer_list<MoraleCause> causes) {
        Morale lost;
        for (const MoraleCause cause : causes) lost += earlier[cause] - regiment.morale_ledger[cause];
        const Ratio part = share(lost, view.type_of(regiment).morale);
        if (part <= Ratio{}) return;
        const auto is_smaller = [&](const MoraleLoss& other) { return other.share < part; };
        losses.insert(std::ranges::find_if(losses, is_smaller), {name, part});
    };
    add("losses", {MoraleCause::losses});
    add("flank", {MoraleCause::flank_shock, MoraleCause::flank_drain});
    add("rear", {MoraleCause::rear_shock, MoraleCause::rear_drain});
    add("panic", {MoraleCause::panic});
    add("spells", {MoraleCause::spells});
    return losses;
}

Ratio known_strength(const View& view, Seat army) {
    Ratio strength;
    const auto add = [&](const VisibleRegiment& regiment) {
        if (regiment.id.seat == army)
            strength += strength_of(view.type_of(regiment), regiment.health, regiment.activity);
    };
    std::ranges::for_each(view.own, add);
    std::ranges::for_each(view.allies, add);
    std::ranges::for_each(view.seen, add);
    for (const Sighting& sighting : view.remembered) {
        if (sighting.id.seat != army || sighting.destroyed) continue;
        const UnitType& type = view.rules->units[sighting.type];
        strength += strength_of(type, scaled(100_percent, sighting.models, type.models),
                                sighting.fleeing ? Activity::fleeing : Activity::idle);
    }
    return strength;
}

}  // namespace sandtable::battle
