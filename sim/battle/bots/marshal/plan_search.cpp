#include "sim/battle/bots/marshal/plan_search.hpp"

#include <algorithm>

#include "sim/battle/bots/marshal/candidate_plans.hpp"
#include "sim/battle/bots/marshal/evaluation.hpp"
#include "sim/battle/bots/marshal/guessed_battle.hpp"
#include "sim/battle/bots/marshal/rollout.hpp"

namespace sandtable::battle::marshal {
namespace {

/// In regiment updates. No new plan is tried once this is spent. The finalists' second rollouts take about a quarter
/// more.
constexpr std::int64_t search_budget = 75'000;
/// Large armies get shorter rollouts, so that several plans still fit in the budget.
constexpr std::int64_t rollout_budget = search_budget / 6;
// Longer rollouts cost more than they tell, since small chances soon make two of them differ.
constexpr Ticks longest_rollout = 55_s;
constexpr Ticks after_first_melee = 30_s;
constexpr std::size_t finalists = 2;

// How often a new plan is a new posture, and not a new assignment.
constexpr Ratio postures_in_a_fight = 8_percent;
constexpr Ratio postures_before_a_fight = 55_percent;

// In army points. A new posture disorders the whole line, so it must gain more than an assignment.
constexpr int least_gain_of_an_assignment = 3;
constexpr int least_gain_of_a_posture = 18;
constexpr int clear_lead = 40;

/// A plan, with its total gain over the present plan in the guessed battles so far.
struct ScoredPlan {
    BattlePlan plan;
    int gain = 0;
};

bool has_melee(const Battle& battle, Seat seat) {
    return std::ranges::any_of(battle.active(),
                               [&](const Regiment& regiment) { return regiment.id.seat == seat && regiment.opponent; });
}

/// One search. It tries changes to the present plan in one guessed battle, and the best of them again in another.
class PlanSearch {
public:
    explicit PlanSearch(SearchInput input) : input_(std::move(input)), seat_(input_.view.viewer.value_or(Seat{})) {}

    BattlePlan best_plan() {
        Rollout first = start_rollout();
        present_ = first.commander(seat_).plan();
        // An army that is ahead would win at the time limit, so it is in less of a hurry.
        if (evaluate(first.battle(), seat_) > clear_lead) input_.cost_of_waiting /= 3;
        std::vector<ScoredPlan> best_few = try_changes(first);
        if (best_few.empty()) return present_;

        // The best of several plans has had luck on its side, so it has to prove itself again. That result counts
        // double.
        const Rollout second = start_rollout();
        const int present_score = score_of(present_, second);
        ScoredPlan best{present_};
        for (ScoredPlan& scored : best_few) {
            scored.gain += 2 * gain_of(scored.plan, second, present_score);
            if (scored.gain > best.gain) best = scored;
        }
        return best.plan;
    }

private:
    /// The `finalists`, best first. Each new assignment is added to the best plan so far.
    std::vector<ScoredPlan> try_changes(Rollout& start) {
        tactics::WorldModel world;
        world.update(input_.view);
        Random& random = input_.random;
        auto postures = other_postures(world, present_, start.commander(seat_).army_plan().objective, random);
        auto assignments = possible_assignments(world, random);
        const Ratio posture_share = has_melee(start.battle(), seat_) ? postures_in_a_fight : postures_before_a_fight;
        const int present_score = score_of(present_, start);

        std::vector<ScoredPlan> best;
        while (spent_ < search_budget && !(postures.empty() && assignments.empty())) {
            ScoredPlan scored{best.empty() ? present_ : best.front().plan};
            if (assignments.empty() || (!postures.empty() && random.chance(posture_share))) {
                scored.plan = postures.back();
                postures.pop_back();
            } else {
                scored.plan.assign(assignments.back());
                assignments.pop_back();
            }
            scored.gain = gain_of(scored.plan, start, present_score);
            // An equal gain means that the assignment changed nothing.
            if (scored.gain <= 0 || std::ranges::count(best, scored.gain, &ScoredPlan::gain) > 0) continue;
            best.insert(std::ranges::find_if(best, [&](const ScoredPlan& other) { return other.gain < scored.gain; }),
                        scored);
            best.resize(std::min(best.size(), finalists));
        }
        return best;
    }

    /// A newly guessed battle, played on to the moment at which a new plan could start.
    Rollout start_rollout() {
        const View& view = input_.view;
        std::vector<Commander> commanders;
        for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
            commanders.push_back(seat == seat_ ? input_.commander : Commander(Random(input_.random.next(), 0), false));
            if (input_.memory.is_waiting(view, seat)) commanders.back().adopt({.posture = Posture::keep_ground});
        }
        Rollout rollout(guess_battle(view, input_.memory, input_.random), std::move(commanders));
        for (Ticks played; played < thinking_time; played += 1_s) spent_ += rollout.play_a_second();
        return rollout;
    }

    int gain_of(const BattlePlan& plan, const Rollout& start, int present_score) {
        const bool is_new_posture = plan.posture != present_.posture || plan.ground != present_.ground;
        return score_of(plan, start) - present_score -
               (is_new_posture ? least_gain_of_a_posture : least_gain_of_an_assignment);
    }

    int score_of(const BattlePlan& plan, Rollout rollout) {
        Commander& commander = rollout.commander(seat_);
        commander.adopt(plan);
        const Battle& battle = rollout.battle();
        const auto regiments = std::max<std::int64_t>(std::ssize(battle.active_regiments), 1);
        Ticks end =
            battle.time + std::min(longest_rollout, Ticks{static_cast<std::int32_t>(rollout_budget / regiments)});
        do {
            spent_ += rollout.play_a_second();
            if (has_melee(battle, seat_)) end = std::min(end, battle.time + after_first_melee);
        } while (battle.time < end && !battle.outcome);
        const bool still_waits = commander.army_plan().stance == tactics::Stance::stand && !battle.outcome;
        return evaluate(battle, seat_) - (still_waits ? input_.cost_of_waiting : 0);
    }

    SearchInput input_;
    Seat seat_;
    BattlePlan present_;
    std::int64_t spent_ = 0;
};

}  // namespace

BattlePlan search_for_plan(SearchInput input) {
    return PlanSearch(std::move(input)).best_plan();
}

}  // namespace sandtable::battle::marshal
