#include "app/games/battle/story/battle_turning_points.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/story/rout_causes.hpp"
#include "app/games/battle/story/rout_turning_points.hpp"
#include "app/story/player_names.hpp"

namespace sandtable::app {
namespace {

/// How long after a clash its harm is counted.
constexpr Ticks exchange_period = 15_s;
/// A clash that does less harm than this in that time has turned nothing.
constexpr battle::Health slight_exchange = battle::Health::from(10);
/// A longer pause ends a spell of shooting.
constexpr Ticks longest_shooting_pause = 25_s;

/// A candidate that favours the regiment's side, with its order behind it.
TurningPointCandidate incident_candidate(const BattleNames& names, const Incident& incident, const std::string& text) {
    TurningPointCandidate candidate{.point = {incident.time, incident.time - 6_s, as_sentence(text)},
                                    .from = incident.time - 1_s,
                                    .until = incident.time + 3_s,
                                    .gainer = incident.regiment.id.seat,
                                    .incidents = {incident.id}};
    candidate.point.place = incident.regiment.position;
    candidate.point.seat = incident.regiment.id.seat;
    if (incident.regiment.order || incident.regiment.silence)
        set_order_behind(candidate.point, names, incident.regiment);
    return candidate;
}

std::string clash_text(const BattleNames& names, const Clash& clash) {
    std::string action = fmt::format("{} the {} of", clash.is_charge ? "charged into" : "struck", name_of(clash.arc));
    if (clash.arc == battle::Arc::front) action = clash.is_charge ? "charged" : "closed with";
    if (clash.obstacle == ChargeObstacle::spears) action = "charged straight into the braced spears of";
    if (clash.obstacle == ChargeObstacle::stakes) action = "charged straight onto the stakes in front of";
    return fmt::format("{}{} {} {}.", setting_phrase(names.view(), clash.defender.position),
                       names.regiment(clash.regiment.id), action, names.regiment(clash.defender.id));
}

TurningPointCandidate clash_candidate(const FightLog& log, const BattleNames& names, const Clash& clash) {
    const Ticks until = std::min(clash.time + exchange_period, log.view().time);
    const battle::Health dealt = damage_between(log, clash.regiment.id, clash.defender.id, clash.time, until);
    const battle::Health taken = damage_between(log, clash.defender.id, clash.regiment.id, clash.time, until);
    std::string text = clash_text(names, clash);
    if (dealt + taken > battle::Health{}) {
        text += fmt::format(" In the next {} the attackers dealt {:.0f} damage and took {:.0f}.",
                            duration_phrase(until - clash.time), dealt.amount(), taken.amount());
    }
    TurningPointCandidate candidate = incident_candidate(names, clash, text);
    const bool was_stopped = clash.obstacle != ChargeObstacle::none;
    candidate.until = until;
    candidate.loser = clash.defender.id.seat;
    if (taken > dealt || (was_stopped && taken == dealt)) std::swap(candidate.gainer, candidate.loser);
    candidate.point.is_blunder = was_stopped && taken >= dealt && clash.regiment.order;
    candidate.share = clash.arc != battle::Arc::front || was_stopped ? 0.6F : 0.4F;
    if (dealt + taken < slight_exchange && !log.damage().lacks_blows()) candidate.share = 0.1F;
    candidate.weight = candidate.point.is_blunder ? 0.06F : 0.01F;
    return candidate;
}

/// Two regiments that charge each other make two clashes. The one to tell is a stopped charge, or else the first.
bool is_second_account(const FightLog& log, const Clash& clash) {
    const auto rank = [](const Clash& each) { return std::pair(each.obstacle == ChargeObstacle::none, each.id); };
    return std::ranges::any_of(log.clashes(), [&](const Clash& other) {
        return other.time == clash.time && other.regiment.id == clash.defender.id &&
               other.defender.id == clash.regiment.id && rank(other) < rank(clash);
    });
}

/// One for each run of volleys or spells from one regiment at one target.
void add_shooting(std::vector<TurningPointCandidate>& candidates, const FightLog& log, const BattleNames& names) {
    // Each has its first shot, and the time of its last.
    std::vector<std::pair<const Incident*, Ticks>> runs;
    for (const Incident& shot : log.shots()) {
        const auto run = std::ranges::find_if(runs, [&](const auto& known) {
            return shot.time - known.second <= longest_shooting_pause && known.first->regiment.id == shot.regiment.id &&
                   known.first->regiment.opponent == shot.regiment.opponent;
        });
        if (run == runs.end()) {
            runs.emplace_back(&shot, shot.time);
        } else {
            run->second = shot.time;
        }
    }
    for (const auto& [first, last] : runs) {
        const battle::RegimentId shooter = first->regiment.id;
        const battle::RegimentId target = first->regiment.opponent.value_or(shooter);
        const auto cast = std::ranges::find_if(log.damage().casts(), [&, time = first->time](const SpellCast& each) {
            return each.time == time && each.caster == shooter;
        });
        const bool is_spell = cast != log.damage().casts().end();
        std::string text =
            fmt::format("{} {} {}", names.regiment(shooter),
                        is_spell ? fmt::format("cast {} on", log.view().rules->spells[cast->spell].id) : "shot at",
                        names.regiment(target));
        if (last > first->time) text += " for " + duration_phrase(last - first->time);
        const battle::Health dealt = damage_between(log, shooter, target, first->time, last + battle::arrow_flight);
        text += dealt > battle::Health{} ? fmt::format(", and dealt {:.0f} damage.", dealt.amount()) : ".";
        TurningPointCandidate& candidate = candidates.emplace_back(incident_candidate(names, *first, text));
        candidate.until = last + 3_s;
        candidate.loser = target.seat;
        // It claims a swing only if it did much of the harm of that time, and that harm was serious.
        const battle::Health by_all = damage_between(log, std::nullopt, std::nullopt, candidate.from, candidate.until);
        const battle::Health serious = log.view().type_of(*log.view().find_own(target)).full_health() / 2;
        candidate.share =
            0.1F + 0.8F * static_cast<float>(dealt.amount() / std::max({by_all.amount(), serious.amount(), 1.0}));
    }
}

std::optional<TurningPointCandidate> goal_candidate(const BattleNames& names, const GoalChange& change) {
    const battle::GoalStatus& goal = change.goal;
    const std::string team = names.team(goal.seat);
    const std::string regiment = names.regiment(change.regiment.id);
    const std::string needed = duration_phrase(goal.duration.value_or(names.view().time_limit));
    const bool is_met = goal.state == battle::GoalState::met;
    const bool is_lost = !is_met && goal.held_for > 0_s;
    std::string text = fmt::format("{} took the circle, which {} had to hold for {} to win.", regiment, team, needed);
    if (is_lost) {
        text = fmt::format("{} lost the circle after holding it for {} of the {} needed, and the count went back to 0.",
                           team, duration_phrase(goal.held_for), needed);
    } else if (is_met && goal.kind == battle::GoalKind::hold) {
        text = fmt::format("{} had held the circle for {}, which won the battle.", team, needed);
    } else if (is_met && goal.kind == battle::GoalKind::reach) {
        text = fmt::format("{} reached the circle, which won the battle for {}.", regiment, team);
    } else if (is_met && goal.kind == battle::GoalKind::destroy) {
        // The target's rout tells of it.
        return std::nullopt;
    } else if (is_met) {
        text = fmt::format("{} had to {} for {}, and did, which won the battle.", team,
                           goal.regiment ? "protect " + regiment : "hold out", needed);
    }
    TurningPointCandidate candidate = incident_candidate(names, change, text);
    candidate.from = change.time - (is_met ? 15_s : 5_s);
    candidate.share = 0.7F;
    candidate.weight = is_met ? 0.15F : 0.03F;
    if (is_lost) {
        std::swap(candidate.gainer, candidate.loser);
        candidate.weight =
            0.15F * static_cast<float>(share(goal.held_for, goal.duration.value_or(names.view().time_limit)).amount());
    }
    return candidate;
}

void add_arrivals(std::vector<TurningPointCandidate>& candidates, const FightLog& log, const BattleNames& names) {
    for (const Incident& arrival : log.arrivals()) {
        std::vector<battle::RegimentId> together;
        for (const Incident& other : log.arrivals()) {
            if (other.time == arrival.time && other.regiment.id.seat == arrival.regiment.id.seat)
                together.push_back(other.regiment.id);
        }
        if (together.front() != arrival.regiment.id) continue;
        candidates.push_back(incident_candidate(
            names, arrival, regiments_text(names, together) + " joined the battle as reinforcements."));
        candidates.back().weight = 0.03F;
    }
}

}  // namespace

std::vector<TurningPointCandidate> battle_candidates(const FightLog& log, const BattleNames& names) {
    std::vector<TurningPointCandidate> candidates = rout_candidates(log, names);
    for (const Clash& clash : log.clashes()) {
        if (!is_second_account(log, clash)) candidates.push_back(clash_candidate(log, names, clash));
    }
    add_shooting(candidates, log, names);
    add_arrivals(candidates, log, names);
    for (const GoalChange& change : log.goal_changes()) {
        if (auto candidate = goal_candidate(names, change)) candidates.push_back(std::move(*candidate));
    }
    for (const Incident& rally : log.rallies()) {
        candidates.push_back(
            incident_candidate(names, rally, names.regiment(rally.regiment.id) + " rallied, and could fight again."));
        TurningPoint& point = candidates.back().point;
        // A rally takes no order.
        point = {.time = point.time,
                 .play_from = point.play_from,
                 .text = point.text,
                 .seat = point.seat,
                 .place = point.place};
        candidates.back().share = 0.7F;
    }
    for (const Incident& wavering : log.waverings()) {
        const auto enemy = wavering.regiment.opponent;
        TurningPointCandidate& candidate = candidates.emplace_back(incident_candidate(
            names, wavering,
            fmt::format("{} began to waver{}, with only a quarter of full morale left.",
                        names.regiment(wavering.regiment.id), enemy ? " against " + names.regiment(*enemy) : "")));
        std::swap(candidate.gainer, candidate.loser);
        candidate.from = wavering.time - 10_s;
        candidate.share = 0.2F;
    }
    return candidates;
}

}  // namespace sandtable::app
