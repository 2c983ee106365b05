#include "app/games/battle/scene/battle_chance_model.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "app/games/battle/scene/regiment_estimates.hpp"

namespace sandtable::app {

namespace {

// Printed by `fit_chances fit battle`, in the order of `team_features`.
constexpr std::array spectator_weights{1.168F, 4.375F, 7.783F, 1.485F, 2.502F, 2.711F,  6.362F, 0.807F,
                                       0.210F, 6.959F, 2.065F, 2.908F, 3.931F, -2.564F, 0.000F, 0.000F};
constexpr std::array player_weights{1.102F, 4.040F, 7.480F, 2.069F, 1.167F, 1.341F,  3.921F,  0.574F,
                                    0.223F, 6.715F, 2.036F, 2.170F, 3.645F, -2.545F, -2.549F, -4.030F};

/// A team's regiments, added up. All are in points.
struct TeamTotals {
    Seat seat;
    float points = 0;
    /// As the rules count it at the time limit.
    float strength = 0;
    /// The steady regiments' points, each times its share of morale.
    float morale = 0;
    /// The same with the share squared, which prefers a few fresh regiments to many that waver.
    float fresh_morale = 0;
    float out_of_sight = 0;
};

TeamTotals team_totals(const battle::View& view, std::span<const RegimentEstimate> regiments, Seat first) {
    TeamTotals team{first};
    for (const RegimentEstimate& regiment : regiments) {
        if (!view.teams.same_team(regiment.id.seat, first)) continue;
        team.points += regiment.points;
        team.strength += regiment.points * regiment.health * (regiment.is_steady ? 1 : 0.5F);
        if (!regiment.is_steady) continue;
        team.morale += regiment.points * regiment.morale;
        team.fresh_morale += regiment.points * regiment.morale * regiment.morale;
        if (!regiment.is_in_sight) team.out_of_sight += regiment.points * regiment.health;
    }
    return team;
}

/// How near a team is to winning or losing by its goals. Each is from 0 to 1.
struct GoalProgress {
    /// Both rise as a countdown runs out, the second only near its end.
    float countdown = 0;
    float countdown_ending = 0;
    float place_nearness = 0;
    float target_weakness = 0;
    float protected_weakness = 0;
    /// One of its goals is met by the time limit, unless it fails first.
    bool wins_by_lasting = false;
};

float weakness_of(std::span<const RegimentEstimate> regiments, std::optional<battle::RegimentId> id) {
    const auto found = std::ranges::find(regiments, id, &RegimentEstimate::id);
    if (found == regiments.end()) return 0;
    return found->is_steady ? 1 - found->morale : 1;
}

float nearness_to_place(const battle::View& view, std::span<const RegimentEstimate> regiments,
                        const battle::Goal& goal) {
    float nearness = 0;
    for (const RegimentEstimate& regiment : regiments) {
        const bool counts =
            goal.regiment ? regiment.id == goal.regiment : view.teams.same_team(regiment.id.seat, goal.seat);
        if (!counts || !regiment.is_steady || !regiment.place) continue;
        const float gap = glm::distance(*regiment.place, to_metres(goal.place.centre)) - to_float(goal.place.radius);
        nearness = std::max(nearness, std::exp(-std::max(gap, 0.0F) / 15));
    }
    return nearness;
}

GoalProgress goal_progress(const battle::View& view, std::span<const RegimentEstimate> regiments, Seat first) {
    using enum battle::GoalKind;
    GoalProgress progress;
    const auto raise = [](float& value, float to) { value = std::max(value, to); };
    for (const battle::GoalStatus& goal : view.goals) {
        if (!view.teams.same_team(goal.seat, first) || goal.state == battle::GoalState::failed) continue;
        if (goal.kind == reach) raise(progress.place_nearness, nearness_to_place(view, regiments, goal));
        if (goal.kind == destroy) raise(progress.target_weakness, weakness_of(regiments, goal.regiment));
        if (goal.kind == protect) raise(progress.protected_weakness, weakness_of(regiments, goal.regiment));
        const auto to_go = time_to_go(goal, view.time, view.time_limit);
        if (!to_go || view.time + *to_go > view.time_limit) continue;
        if (goal.kind == hold && goal.state != battle::GoalState::holding) continue;
        progress.wins_by_lasting = progress.wins_by_lasting || goal.kind != hold;
        // A hold can be interrupted without beating the holder.
        const float certainty = goal.kind == hold ? 0.5F : 1;

        raise(progress.countdown, certainty * std::exp(-to_float(*to_go) / 120));
        raise(progress.countdown_ending, std::exp(-to_float(*to_go) / 20));
    }
    return progress;
}

constexpr float no_limit_s = 1e6F;

/// What is the same for every team at one moment.
struct BattleContext {
    /// The mean of the teams' points.
    float scale = 1;
    bool is_duel = true;
    /// `no_limit_s` if a goal will decide the battle by then.
    float seconds_to_limit = no_limit_s;
    /// How much fighting an enemy may have had out of sight: from 0 at the start to 1 after five minutes.
    float age = 0;
};

/// `lead` is the team's strength less that of the strongest other team, as a share of the scale.
std::vector<float> team_features(const TeamTotals& team, float lead, const GoalProgress& goals,
                                 const BattleContext& context) {
    const std::array army{std::log(team.morale / context.scale + 0.02F), team.fresh_morale / context.scale,
                          team.strength / std::max(team.points, 1.0F)};
    std::vector<float> features;
    // A lead counts for less while a third team can still profit from the fight, so that case has its own weights.
    for (const bool is_duel : {true, false}) {
        for (const float value : army) features.push_back(is_duel == context.is_duel ? value : 0);
    }
    // The strongest team wins at the time limit, however small its lead.
    const float left = context.seconds_to_limit;
    features.push_back(std::log(team.strength / context.scale + 0.02F) * std::exp(-left / 120));
    features.push_back(std::tanh(lead * 100 / std::sqrt(left + 1)) * std::exp(-left / 20));
    features.push_back(std::tanh(lead * 15));
    // Enemies out of sight have probably been hurt since, above all if they have each other to fight.
    const float unseen = team.out_of_sight / std::max(team.strength, 1.0F) * context.age;
    features.insert(features.end(),
                    {goals.countdown, goals.countdown_ending, goals.place_nearness, goals.target_weakness,
                     goals.protected_weakness, context.is_duel ? unseen : 0, context.is_duel ? 0 : unseen});
    return features;
}

}  // namespace

std::vector<Contender> battle_contenders(const battle::View& view) {
    const std::vector<RegimentEstimate> regiments = estimate_regiments(view);
    std::vector<std::pair<TeamTotals, GoalProgress>> teams;
    BattleContext context{.scale = 0,
                          .seconds_to_limit = to_float(std::max(view.time_limit - view.time, 0_s)),
                          .age = std::min(to_float(view.time) / 300, 1.0F)};
    for (const Seat first : view.teams.first_seats(view.armies.size())) {
        const auto is_broken = [&](Seat member) { return view.armies[member.index].broken; };
        if (std::ranges::all_of(view.teams.members_of(first), is_broken)) continue;
        teams.emplace_back(team_totals(view, regiments, first), goal_progress(view, regiments, first));
        context.scale += teams.back().first.points;
        if (teams.back().second.wins_by_lasting) context.seconds_to_limit = no_limit_s;
    }
    context.scale = std::max(context.scale, 1.0F) / std::max(static_cast<float>(teams.size()), 1.0F);
    context.is_duel = teams.size() <= 2;
    if (context.is_duel) {
        // Two sides can only hurt each other, so time in which neither is known to have lost anything does not count.
        float lost = 0;
        for (const auto& [team, goals] : teams) lost += team.points - team.strength;
        context.age = std::min(context.age, 2 * lost / context.scale);
    }
    std::vector<Contender> contenders;
    for (const auto& [team, goals] : teams) {
        float strongest_other = 0;
        for (const auto& other : teams) {
            if (other.first.seat != team.seat) strongest_other = std::max(strongest_other, other.first.strength);
        }
        const float lead = (team.strength - strongest_other) / context.scale;
        contenders.push_back({team.seat, team_features(team, lead, goals, context)});
    }
    return contenders;
}

WinChances battle_chances(const battle::View& view) {
    if (view.outcome) return final_chances(view.outcome->winners);
    return softmax_chances(battle_contenders(view), view.viewer ? player_weights : spectator_weights, view.teams);
}

}  // namespace sandtable::app
