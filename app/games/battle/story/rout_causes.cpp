#include "app/games/battle/story/rout_causes.hpp"

#include <algorithm>
#include <ranges>

namespace sandtable::app {
namespace {

/// How far back the causes of a rout with no melee are looked for.
constexpr Ticks shooting_period = 40_s;
/// A regiment that was struck sooner than this after a move was in danger already.
constexpr Ticks least_careless_march = 5_s;
/// A regiment that dealt this share of what it took had a fair fight, so its order was no blunder.
constexpr Ratio fair_exchange = 65_percent;

/// The entries from `from` to `until`, of a list in order of time.
template <class Entry>
std::span<const Entry> entries_between(const std::vector<Entry>& entries, Ticks from, Ticks until) {
    const auto first = std::ranges::lower_bound(entries, from, {}, &Entry::time);
    return {first, std::ranges::upper_bound(first, entries.end(), until, {}, &Entry::time)};
}

void add_once(std::vector<battle::RegimentId>& regiments, battle::RegimentId id) {
    if (std::ranges::count(regiments, id) == 0) regiments.push_back(id);
}

void find_enemies(const FightLog& log, const Rout& rout, RoutCause& cause) {
    const battle::RegimentId victim = rout.regiment.id;
    battle::Health from_afar;
    battle::Health total;
    for (const Hit& hit : entries_between(log.damage().hits(), cause.since, rout.time)) {
        if (hit.target != victim) continue;
        const bool is_ranged = hit.cause >= DamageCause::arrows;
        add_once(is_ranged ? cause.shooters : cause.fighters, hit.striker);
        total += hit.amount;
        if (is_ranged) from_afar += hit.amount;
    }
    for (const RegimentState& attacker : rout.attackers) add_once(cause.fighters, attacker.id);
    if (log.damage().lacks_blows()) {
        for (const Incident& shot : entries_between(log.shots(), cause.since, rout.time)) {
            if (shot.regiment.opponent == victim) add_once(cause.shooters, shot.regiment.id);
        }
    }
    cause.was_shot_up = from_afar > battle::Health{} && from_afar >= total / 3;
    const auto rank = [&](battle::RegimentId enemy) {
        return std::tuple(-damage_between(log, enemy, victim, cause.since, rout.time), enemy.seat.index, enemy.number);
    };
    std::ranges::sort(cause.fighters, {}, rank);
    std::ranges::sort(cause.shooters, {}, rank);
}

bool involves(const Clash& clash, battle::RegimentId id) {
    return clash.regiment.id == id || clash.defender.id == id;
}

void find_clashes(const FightLog& log, const Rout& rout, RoutCause& cause) {
    const battle::RegimentId victim = rout.regiment.id;
    const auto force = [](const Clash& clash) { return std::pair(clash.arc, clash.is_charge); };
    for (const Clash& clash : entries_between(log.clashes(), rout.melee_since ? cause.since : rout.time, rout.time)) {
        if (!involves(clash, victim)) continue;
        if (cause.first_clash == nullptr) cause.first_clash = &clash;
        if (clash.defender.id != victim || clash.arc == battle::Arc::front ||
            rout.time - clash.time > longest_fatal_clash)
            continue;
        // An enemy that only brushed past has not fought it, unless the shock of contact broke it.
        if (clash.time != rout.time && std::ranges::count(cause.fighters, clash.regiment.id) == 0) continue;
        if (cause.flanking == nullptr || force(clash) >= force(*cause.flanking)) cause.flanking = &clash;
    }
}

/// As it was when it last closed with the victim or shot at it.
std::optional<RegimentState> state_of_enemy(const FightLog& log, const Rout& rout, Ticks since,
                                            battle::RegimentId enemy) {
    for (const Clash& clash : entries_between(log.clashes(), since, rout.time) | std::views::reverse) {
        if (involves(clash, enemy) && involves(clash, rout.regiment.id))
            return clash.regiment.id == enemy ? clash.regiment : clash.defender;
    }
    if (const auto found = std::ranges::find(rout.attackers, enemy, &RegimentState::id); found != rout.attackers.end())
        return *found;
    for (const Incident& shot :
         entries_between(log.shots(), since - battle::arrow_flight, rout.time) | std::views::reverse) {
        if (shot.regiment.id == enemy && shot.regiment.opponent == rout.regiment.id) return shot.regiment;
    }
    return RegimentState{enemy};
}

std::optional<RegimentState> victor_of(const FightLog& log, const Rout& rout, const RoutCause& cause) {
    if (cause.flanking != nullptr) return cause.flanking->regiment;
    if (!cause.fighters.empty()) return state_of_enemy(log, rout, cause.since, cause.fighters.front());
    if (cause.last_spell != nullptr) return state_of_enemy(log, rout, cause.since, cause.last_spell->caster);
    if (!cause.shooters.empty()) return state_of_enemy(log, rout, cause.since, cause.shooters.front());
    return std::nullopt;
}

/// Judges the order that took the victim into its fight.
Blunder blunder_at_first_clash(const FightLog& log, const Rout& rout, const RoutCause& cause, const Clash& clash) {
    const bool has_attacked = clash.regiment.id == rout.regiment.id;
    const RegimentState& own = has_attacked ? clash.regiment : clash.defender;
    const RegimentState& enemy = has_attacked ? clash.defender : clash.regiment;
    if (own.silence) return Blunder::silence;
    if (!own.order || !own.is_marching()) return Blunder::none;
    const battle::OrderKind kind = own.order->order.kind();
    if (!has_attacked) {
        const bool was_on_the_move = kind == battle::OrderKind::move || kind == battle::OrderKind::retreat;
        const bool was_caught = &clash == cause.flanking && clash.time - own.order->time >= least_careless_march;
        return was_on_the_move && was_caught ? Blunder::caught_marching : Blunder::none;
    }
    const battle::View& view = log.view();
    const auto type_of = [&](const RegimentState& state) -> const battle::UnitType& {
        return view.type_of(*view.find_own(state.id));
    };
    const bool is_wading = view.field->rivers().ford_at(own.position).has_value();
    if (own.is_alone && is_wading && !enemy.is_marching()) return Blunder::into_held_ford;
    if (type_of(own).mounted && type_of(enemy).spears && clash.arc == battle::Arc::front && !enemy.opponent &&
        cause.flanking == nullptr)
        return Blunder::into_spears;
    const bool was_overwhelmed = cause.fighters.size() > 1 && rout.time - clash.time <= longest_fatal_clash;
    return own.is_alone && !enemy.is_alone && was_overwhelmed ? Blunder::lone_attack : Blunder::none;
}

void find_blunder(const FightLog& log, const Rout& rout, RoutCause& cause) {
    const battle::RegimentId victim = rout.regiment.id;
    if (damage_between(log, victim, std::nullopt, cause.since, rout.time) >
        damage_between(log, std::nullopt, victim, cause.since, rout.time) * fair_exchange)
        return;
    if (cause.first_clash == nullptr) {
        if (rout.regiment.silence && cause.victor) cause.blunder = Blunder::silence;
        return;
    }
    cause.blunder = blunder_at_first_clash(log, rout, cause, *cause.first_clash);
    cause.blunder_clash = cause.first_clash;
    for (const Clash& clash : entries_between(log.clashes(), cause.since, rout.time)) {
        if (clash.regiment.id != victim || clash.obstacle == ChargeObstacle::none || !clash.regiment.order) continue;
        cause.blunder = Blunder::stopped_charge;
        cause.blunder_clash = &clash;
        break;
    }
}

}  // namespace

RoutCause cause_of_rout(const FightLog& log, const Rout& rout) {
    RoutCause cause{rout.melee_since ? *rout.melee_since - 1_s : rout.time - shooting_period};
    find_enemies(log, rout, cause);
    find_clashes(log, rout, cause);
    for (const SpellCast& cast : entries_between(log.damage().casts(), rout.time - 1_s, rout.time)) {
        if (cast.target == rout.regiment.id && log.view().rules->spells[cast.spell].hostile) cause.last_spell = &cast;
    }
    cause.victor = victor_of(log, rout, cause);
    find_blunder(log, rout, cause);
    return cause;
}

battle::Health damage_between(const FightLog& log, std::optional<battle::RegimentId> striker,
                              std::optional<battle::RegimentId> target, Ticks from, Ticks until) {
    battle::Health total;
    for (const Hit& hit : entries_between(log.damage().hits(), from, until)) {
        if (hit.striker == striker.value_or(hit.striker) && hit.target == target.value_or(hit.target))
            total += hit.amount;
    }
    return total;
}

}  // namespace sandtable::app
