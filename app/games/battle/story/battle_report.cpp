#include "app/games/battle/story/battle_report.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/scene/battle_stats.hpp"
#include "app/games/battle/story/battle_turning_points.hpp"
#include "app/games/battle/story/rout_causes.hpp"
#include "app/story/player_names.hpp"
#include "app/story/report_outline.hpp"

namespace sandtable::app {
namespace {

/// In the order of `DamageCause`, with each harmful spell in the place of `spell`.
std::vector<std::string> damage_cause_names(const battle::Rulebook& rules) {
    std::vector<std::string> names{"front", "flank", "rear", "charge", "arrows"};
    for (const battle::Spell& spell : rules.spells) {
        if (spell.health < battle::Health{} && std::ranges::count(names, spell.id) == 0) names.push_back(spell.id);
    }
    return names;
}

/// `side` is the member of a hit that must be this regiment.
std::vector<DamageByCause> damage_by_cause(const FightLog& log, std::span<const std::string> causes,
                                           battle::RegimentId Hit::* side, battle::RegimentId id) {
    std::vector<battle::Health> totals(causes.size());
    for (const Hit& hit : log.damage().hits()) {
        if (hit.*side != id) continue;
        std::size_t index = std::to_underlying(hit.cause);
        if (hit.cause == DamageCause::spell)
            index = static_cast<std::size_t>(std::ranges::find(causes, log.view().rules->spells[hit.spell].id) -
                                             causes.begin());
        if (index < totals.size()) totals[index] += hit.amount;
    }
    std::vector<DamageByCause> damage;
    for (std::size_t index = 0; index < totals.size(); ++index) {
        if (totals[index] > battle::Health{})
            damage.push_back({causes[index], static_cast<float>(totals[index].amount())});
    }
    return damage;
}

std::string fate_of(const FightLog& log, const battle::OwnRegiment& regiment, const HealthAccount& account) {
    if (!account.has_arrived) return "never arrived";
    if (regiment.on_field()) return regiment.steady() ? "standing" : "fleeing";
    switch (log.exit_of(regiment.id).value_or(battle::EventKind::fled_the_field)) {
        case battle::EventKind::slain: return "wiped out";
        case battle::EventKind::routed: return "routed";
        case battle::EventKind::cornered: return "scattered";
        case battle::EventKind::removed: return "removed";
        default: return "fled the field";
    }
}

RegimentReport regiment_report(const FightLog& log, const battle::OwnRegiment& regiment,
                               std::span<const std::string> causes) {
    const HealthAccount& account = *std::ranges::find(log.damage().accounts(), regiment.id, &HealthAccount::id);
    RegimentReport report{.id = regiment.id.text(),
                          .name = regiment.name.empty() ? log.view().type_of(regiment).name : regiment.name,
                          .seat = regiment.id.seat,
                          .soldiers = account.soldiers,
                          .fate = fate_of(log, regiment, account),
                          .dealt = damage_by_cause(log, causes, &Hit::striker, regiment.id),
                          .taken = damage_by_cause(log, causes, &Hit::target, regiment.id),
                          .health_at_start = static_cast<float>(account.at_start.amount()),
                          .health_mended = static_cast<float>(account.mended.amount())};
    const bool is_wiped_out = log.exit_of(regiment.id) == battle::EventKind::slain;
    const int alive = is_wiped_out ? 0 : account.alive;
    report.killed = account.soldiers - alive;
    report.fled = account.has_arrived && !regiment.steady() ? alive : 0;
    report.health_left = is_wiped_out ? 0 : static_cast<float>(account.left.amount());
    return report;
}

void add_regiment_reports(MatchReport& report, const FightLog& log) {
    if (log.damage().lacks_blows()) {
        report.notes.emplace_back(
            "This replay is from a version that did not record blows, so it has no figures for damage.");
    } else {
        report.damage_causes = damage_cause_names(*log.view().rules);
    }
    for (const battle::OwnRegiment& regiment : log.view().own)
        report.regiments.push_back(regiment_report(log, regiment, report.damage_causes));
    for (const Rout& rout : log.routs()) {
        if (const auto victor = cause_of_rout(log, rout).victor)
            ++std::ranges::find(report.regiments, victor->id.text(), &RegimentReport::id)->routs;
    }
    const auto best = std::ranges::max_element(
        report.regiments, {}, [](const RegimentReport& regiment) { return total_damage(regiment.dealt); });
    if (best != report.regiments.end() && !best->dealt.empty())
        report.best_regiment = static_cast<std::size_t>(best - report.regiments.begin());
}

std::string deciding_goal_text(const BattleNames& names) {
    const battle::View& view = names.view();
    for (const battle::GoalStatus& goal : view.goals) {
        if (goal.state != battle::GoalState::met) continue;
        const std::string regiment = goal.regiment ? names.regiment(*goal.regiment) : names.team(goal.seat);
        switch (goal.kind) {
            case battle::GoalKind::survive: return names.team(goal.seat) + " held out";
            case battle::GoalKind::hold: return names.team(goal.seat) + " held the circle";
            case battle::GoalKind::reach: return regiment + " reached the circle";
            case battle::GoalKind::destroy: return fmt::format("{} destroyed {}", names.team(goal.seat), regiment);
            case battle::GoalKind::protect: return regiment + " survived";
        }
    }
    for (const battle::GoalStatus& goal : view.goals) {
        if (goal.kind == battle::GoalKind::protect && goal.state == battle::GoalState::failed && goal.regiment)
            return fmt::format("{} failed to protect {}", names.team(goal.seat), names.regiment(*goal.regiment));
    }
    return "decided by a goal";
}

std::string battle_ending_text(const BattleNames& names) {
    const battle::View& view = names.view();
    if (!view.outcome) return {};
    switch (view.outcome->ending) {
        case battle::EndReason::last_army_standing:
            return view.teams.has_allies() ? "the last team standing" : "the last army standing";
        case battle::EndReason::all_armies_broken: return "the last armies broke together";
        case battle::EndReason::goal_reached: return deciding_goal_text(names);
        case battle::EndReason::time_limit:
        case battle::EndReason::ended_by_host: break;
    }
    return view.outcome->winners.empty() ? "level at the time limit" : "the strongest at the time limit";
}

/// Says who is who, if the turning points use a scenario's names for the armies. It has a leading space.
std::string army_names_text(const BattleNames& names, const match::RoomStatus& status) {
    std::vector<std::string> parts;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        if (const std::string player = player_name(status, seat); player != names.army(seat))
            parts.push_back(fmt::format("{} played {}", player, names.army(seat)));
    }
    return parts.empty() ? "" : fmt::format(" {}.", join_words(parts, "and"));
}

}  // namespace

MatchReport battle_report(replay::Playback& playback, const GameInfo& game) {
    FightLog log;
    BattleStats stats;
    MatchReport report = outline_report(playback, game.win_chances, [&](const match::PlayerSnapshot& snapshot) {
        log.add(snapshot);
        if (snapshot.status.time.count % ticks_per_second == 0 || snapshot.status.result) stats.add(log.view());
    });
    const match::PlayerSnapshot& end = log.snapshot();
    const BattleNames names(end);
    report.verdict = verdict_text(end.status, battle_ending_text(names)) + army_names_text(names, end.status);
    for (Seat seat; seat.index < report.team_names.size(); ++seat.index)
        report.team_names[seat.index] = names.team(seat);
    add_regiment_reports(report, log);
    report.headlines = game.headlines(end, &stats);
    choose_turning_points(report, battle_candidates(log, names), playback.replay());
    return report;
}

}  // namespace sandtable::app
