#include "app/games/battle/story/rout_turning_points.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/story/rout_causes.hpp"
#include "app/story/player_names.hpp"

namespace sandtable::app {
namespace {

/// Friends that run within this time of a rout are told of with it.
constexpr Ticks collapse_period = 10_s;
/// The most of a fight that is played before its rout.
constexpr Ticks longest_lead_in = 20_s;
constexpr std::size_t most_named_enemies = 3;

std::string enemies_text(const BattleNames& names, std::span<const battle::RegimentId> enemies) {
    return regiments_text(names, enemies.first(std::min(enemies.size(), most_named_enemies)));
}

std::string_view end_phrase(const Rout& rout) {
    return rout.is_wiped_out ? "fell to the last man" : "ran";
}

std::string delayed_end_phrase(const Rout& rout, Ticks since) {
    const Ticks delay = rout.time - since;
    return fmt::format("{} {}", end_phrase(rout), delay < 2_s ? "at once" : duration_phrase(delay) + " later");
}

std::string blunder_text(const BattleNames& names, const Rout& rout, const RoutCause& cause, const Clash& clash) {
    const bool has_attacked = clash.regiment.id == rout.regiment.id;
    const RegimentState& own = has_attacked ? clash.regiment : clash.defender;
    const std::string victim = names.regiment(own.id);
    const std::string enemy = names.regiment(has_attacked ? clash.defender.id : clash.regiment.id);
    const std::string end = delayed_end_phrase(rout, clash.time);
    switch (cause.blunder) {
        case Blunder::silence:
            return fmt::format("{} gave no order for {}, so {} advanced unled into {}, and {}", names.army(own.id.seat),
                               duration_phrase(own.silence.value_or(0_s)), names.regiment(own.id, own.id.seat), enemy,
                               end);
        case Blunder::stopped_charge:
            return fmt::format(
                "{} charged straight {} {}, got the worst of it, and {}", victim,
                clash.obstacle == ChargeObstacle::spears ? "into the braced spears of" : "onto the stakes in front of",
                enemy, end);
        case Blunder::into_spears:
            return fmt::format("{} rode head on into {}, whose spears are made to stop horses, and {}", victim, enemy,
                               end);
        case Blunder::caught_marching:
            return fmt::format("{} marched with an open {}, let {} strike it, and {}", victim, name_of(clash.arc),
                               enemy, end);
        case Blunder::into_held_ford:
            return fmt::format("{} waded alone into a ford held by {}, had to fight in the water, and {}", victim,
                               enemy, end);
        case Blunder::lone_attack:
        case Blunder::none: break;
    }
    return fmt::format("{} attacked with no friend near, had to fight {} together, and {}", victim,
                       enemies_text(names, cause.fighters), end);
}

std::string flanking_text(const BattleNames& names, const Rout& rout, const Clash& clash) {
    const bool was_pinned = clash.defender.opponent && clash.defender.opponent != clash.regiment.id;
    return fmt::format("{} {} the {} of {}, who {}{}{}", names.regiment(clash.regiment.id),
                       clash.is_charge ? "charged into" : "struck", name_of(clash.arc),
                       names.regiment(rout.regiment.id), rout.is_wiped_out ? "" : "broke and ",
                       delayed_end_phrase(rout, clash.time), was_pinned ? ", attacked from two sides" : "");
}

std::string melee_text(const BattleNames& names, const Rout& rout, const RoutCause& cause) {
    const std::string_view verb = rout.is_wiped_out ? "wiped out" : "routed";
    const std::string victim = names.regiment(rout.regiment.id);
    const std::string enemies = enemies_text(names, cause.fighters);
    const Ticks length = rout.time - rout.melee_since.value_or(rout.time);
    std::string help;
    if (cause.was_shot_up) help = ", with the help of " + enemies_text(names, cause.shooters);
    if (cause.last_spell != nullptr) {
        help = fmt::format(", when {} cast {}", names.regiment(cause.last_spell->caster),
                           names.view().rules->spells[cause.last_spell->spell].id);
    }
    if (cause.fighters.size() > 1)
        return fmt::format("{} together {} {}, after {} of melee{}", enemies, verb, victim, duration_phrase(length),
                           help);
    if (const Clash* clash = cause.first_clash; clash != nullptr && clash->is_charge && length < longest_lead_in &&
                                                clash->regiment.id == cause.fighters.front()) {
        return fmt::format("{} charged {}, who {}{}", enemies, victim, delayed_end_phrase(rout, clash->time), help);
    }
    if (length < 5_s)
        return fmt::format("{} {} {} within {} of meeting them{}", enemies, verb, victim, duration_phrase(length),
                           help);
    return fmt::format("{} outfought and {} {}, after {} of melee{}", enemies, verb, victim, duration_phrase(length),
                       help);
}

std::string rout_text(const BattleNames& names, const Rout& rout, const RoutCause& cause) {
    if (cause.blunder != Blunder::none && cause.blunder_clash != nullptr)
        return blunder_text(names, rout, cause, *cause.blunder_clash);
    if (cause.flanking != nullptr) return flanking_text(names, rout, *cause.flanking);
    if (!cause.fighters.empty()) return melee_text(names, rout, cause);
    const std::string victim = names.regiment(rout.regiment.id);
    const std::string_view end = end_phrase(rout);
    if (cause.blunder == Blunder::silence) {
        return fmt::format("{} gave no order for {}, so {} came under fire unled, and {}",
                           names.army(rout.regiment.id.seat), duration_phrase(rout.regiment.silence.value_or(0_s)),
                           victim, end);
    }
    if (const SpellCast* cast = cause.last_spell) {
        return fmt::format("{} cast {} on {}, who {}", names.regiment(cast->caster),
                           names.view().rules->spells[cast->spell].id, victim, end);
    }
    if (cause.shooters.empty()) return fmt::format("{} panicked, and ran without a fight", victim);
    return fmt::format("{} kept shooting at {}, who {}", enemies_text(names, cause.shooters), victim, end);
}

/// The goal that the loss of this regiment decided, in a sentence with a leading space.
std::string decided_goal_text(const FightLog& log, const BattleNames& names, const Rout& rout) {
    const battle::View& view = log.view();
    const auto ran_again = [&](const Rout& other) {
        return other.regiment.id == rout.regiment.id && other.time > rout.time;
    };
    if (!log.exit_of(rout.regiment.id) || std::ranges::any_of(log.routs(), ran_again)) return {};
    for (const battle::GoalStatus& goal : view.goals) {
        if (goal.regiment != rout.regiment.id) continue;
        if (goal.kind == battle::GoalKind::destroy && goal.state == battle::GoalState::met)
            return fmt::format(" {} had to destroy that regiment, and so won.", as_sentence(names.team(goal.seat)));
        if (goal.kind == battle::GoalKind::protect && goal.state == battle::GoalState::failed)
            return fmt::format(" {} had to protect that regiment, and so lost.", as_sentence(names.team(goal.seat)));
    }
    return {};
}

/// What the last rout of a collapse left each side with.
std::string aftermath_text(const BattleNames& names, const Rout& last, std::optional<Seat> gainer) {
    const Seat loser = last.regiment.id.seat;
    if (last.breaks_army) return fmt::format(" That broke {}.", names.owned_by(loser, "army"));
    const auto steady_in_team = [&](Seat seat) {
        std::size_t count = 0;
        for (const Seat member : names.view().teams.members_of(seat))
            count += static_cast<std::size_t>(last.steady[member.index]);
        return count;
    };
    const std::string text = fmt::format(" That left {} with {} fighting", names.team(loser),
                                         pluralize(steady_in_team(loser), "regiment", "regiments"));
    return gainer ? fmt::format("{}, against {} for {}.", text, steady_in_team(*gainer), names.team(*gainer))
                  : text + ".";
}

/// The regiment's share of its army's points.
float share_of_army(const battle::View& view, battle::RegimentId id) {
    int army = 0;
    for (const battle::OwnRegiment& regiment : view.own)
        army += regiment.id.seat == id.seat ? view.type_of(regiment).points : 0;
    return static_cast<float>(view.type_of(*view.find_own(id)).points) / static_cast<float>(std::max(army, 1));
}

/// Adds the friends that ran soon after, and returns the last rout of them all.
const Rout& add_collapse(TurningPointCandidate& candidate, const FightLog& log, const BattleNames& names,
                         const Rout& rout) {
    const Rout* last = &rout;
    std::vector<battle::RegimentId> followers;
    for (const Rout& other : log.routs()) {
        if (other.id <= rout.id || other.time > rout.time + collapse_period ||
            other.regiment.id.seat != rout.regiment.id.seat)
            continue;
        followers.push_back(other.regiment.id);
        candidate.incidents.push_back(other.id);
        candidate.weight += 0.1F * share_of_army(log.view(), other.regiment.id);
        last = &other;
    }
    if (followers.empty()) return *last;
    const auto has_same_name = [&](battle::RegimentId id) {
        return names.regiment(id) == names.regiment(rout.regiment.id);
    };
    std::string who = regiments_text(names, followers);
    if (followers.size() > most_named_enemies || std::ranges::any_of(followers, has_same_name))
        who = followers.size() == 1 ? "another regiment" : fmt::format("another {} regiments", followers.size());
    candidate.point.text += fmt::format(" {} broke {}.", as_sentence(who),
                                        last->time - rout.time < 2_s ? "at the same time" : "soon after");
    return *last;
}

TurningPointCandidate rout_candidate(const FightLog& log, const BattleNames& names, const Rout& rout) {
    const RoutCause cause = cause_of_rout(log, rout);
    const bool is_blunder = cause.blunder != Blunder::none;
    const Clash* key = is_blunder ? cause.blunder_clash : cause.flanking;
    const bool names_its_ground = cause.blunder == Blunder::into_held_ford || cause.blunder == Blunder::silence;
    const std::string setting = names_its_ground ? "" : setting_phrase(log.view(), rout.regiment.position);
    TurningPointCandidate candidate{
        .point = {rout.time, rout.time - 10_s, as_sentence(setting + rout_text(names, rout, cause)) + ".", is_blunder},
        .from = rout.time - longest_lead_in,
        .loser = rout.regiment.id.seat,
        .weight = 0.02F + 0.2F * share_of_army(log.view(), rout.regiment.id) + (is_blunder ? 0.08F : 0) +
                  (key != nullptr ? 0.02F : 0),
        .incidents = {rout.id}};
    TurningPoint& point = candidate.point;
    point.place = rout.regiment.position;
    if (cause.victor) candidate.gainer = cause.victor->id.seat;
    if (cause.first_clash != nullptr && cause.first_clash->time > candidate.from)
        candidate.from = cause.first_clash->time - 1_s;
    if (key != nullptr) candidate.incidents.push_back(key->id);
    // A player's silence is one blunder, however many regiments it loses. The log's own ids are positive.
    if (cause.blunder == Blunder::silence) candidate.incidents.push_back(-rout.regiment.id.seat.number());
    if (key != nullptr && rout.time - key->time <= longest_fatal_clash) {
        // The point is the blow itself, which is what the viewer should see.
        point.time = key->time;
        point.play_from = key->time - 6_s;
        point.place = key->defender.position;
        candidate.from = std::min(candidate.from, key->time - 1_s);
    }
    const RegimentState* ordered = cause.victor && !is_blunder ? &*cause.victor : &rout.regiment;
    if (is_blunder && key != nullptr) ordered = key->regiment.id == rout.regiment.id ? &key->regiment : &key->defender;
    set_order_behind(point, names, *ordered);

    const std::string goal = decided_goal_text(log, names, rout);
    const Rout& last = goal.empty() ? add_collapse(candidate, log, names, rout) : rout;
    point.text += goal.empty() ? aftermath_text(names, last, candidate.gainer) : goal;
    candidate.until = last.time + 2_s;
    if (!goal.empty()) candidate.weight += 1;
    if (last.breaks_army) candidate.weight += 0.03F;
    return candidate;
}

}  // namespace

std::vector<TurningPointCandidate> rout_candidates(const FightLog& log, const BattleNames& names) {
    std::vector<TurningPointCandidate> candidates;
    candidates.reserve(log.routs().size());
    for (const Rout& rout : log.routs()) candidates.push_back(rout_candidate(log, names, rout));
    return candidates;
}

}  // namespace sandtable::app
