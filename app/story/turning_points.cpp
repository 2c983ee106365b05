#include "app/story/turning_points.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <fmt/format.h>

#include "app/story/report_outline.hpp"

namespace sandtable::app {
namespace {

using Candidates = std::vector<TurningPointCandidate>;

/// A point after the first three must score this much.
constexpr float least_score_of_extra_point = 0.09F;
/// A smaller change in a chance is not worth a sentence.
constexpr float least_stated_swing = 0.03F;
/// Nor is one that the candidate has little to do with.
constexpr float least_stated_share = 0.35F;
/// Puts a candidate that repeats an incident behind every one that does not.
constexpr float repetition_penalty = 10;

float chance_at(const MatchReport& report, Seat seat, Ticks time) {
    const auto later = std::ranges::upper_bound(report.chances, time, {}, &ChanceSample::time);
    return (later == report.chances.begin() ? later : std::prev(later))->chances[seat.index];
}

float swing_of(const MatchReport& report, std::optional<Seat> seat, Ticks from, Ticks until) {
    return seat ? chance_at(report, *seat, until) - chance_at(report, *seat, from) : 0;
}

/// 1 while either side of the candidate has an even chance, and less as the match is decided for them.
float openness_of(const MatchReport& report, const TurningPointCandidate& candidate) {
    float doubt = 0;
    for (const std::optional<Seat> seat : {candidate.gainer, candidate.loser}) {
        const float chance = seat ? chance_at(report, *seat, candidate.from) : 0;
        doubt = std::max(doubt, 4 * chance * (1 - chance));
    }
    return 0.25F + 0.75F * doubt;
}

/// Only the part of a swing that no chosen candidate accounts for counts, so that the points spread over the match.
float candidate_score(const MatchReport& report, const TurningPointCandidate& candidate, const Candidates& chosen) {
    float gained = 0;
    float lost = 0;
    float seconds = 0;
    float free_seconds = 0;
    for (Ticks time = candidate.from; time < candidate.until; time += 1_s) {
        ++seconds;
        const auto covers = [&](const TurningPointCandidate& other) {
            return other.from <= time && time < other.until &&
                   (other.gainer == candidate.gainer || other.loser == candidate.loser);
        };
        if (std::ranges::any_of(chosen, covers)) continue;
        ++free_seconds;
        gained += swing_of(report, candidate.gainer, time, time + 1_s);
        lost -= swing_of(report, candidate.loser, time, time + 1_s);
    }
    const float swing = candidate.gainer && candidate.loser ? (gained + lost) / 2 : gained + lost;
    const float score = swing * candidate.share + candidate.weight * openness_of(report, candidate) *
                                                      (0.4F + 0.6F * free_seconds / std::max(seconds, 1.0F));
    const auto tells_the_same = [&](const TurningPointCandidate& other) {
        return std::ranges::find_first_of(other.incidents, candidate.incidents) != other.incidents.end();
    };
    return std::ranges::any_of(chosen, tells_the_same) ? score - repetition_penalty : score;
}

bool helps_a_winner(const MatchReport& report, const TurningPointCandidate& candidate) {
    if (candidate.gainer) return std::ranges::count(report.winners, candidate.gainer) > 0;
    // A loss that is no one side's gain helps the winner if most of the lost chance goes to the winner.
    const float lost = -swing_of(report, candidate.loser, candidate.from, candidate.until);
    return lost > 0 && std::ranges::any_of(report.winners, [&](Seat winner) {
               return swing_of(report, winner, candidate.from, candidate.until) > lost * 0.6F;
           });
}

/// The last time at which another side was clearly more likely to win than the winner.
Ticks winner_last_behind(const MatchReport& report) {
    constexpr float clear_gap = 0.1F;
    Ticks last;
    for (const auto& [time, chances] : report.chances) {
        if (!report.winners.empty() && std::ranges::max(chances) > chances[report.winners.front().index] + clear_gap)
            last = time;
    }
    return last;
}

/// The first is the one that did most for the winner, if any did. A lead that was lost again has decided nothing.
Candidates best_candidates(const MatchReport& report, Candidates candidates) {
    const Ticks last_behind = winner_last_behind(report);
    Candidates chosen;
    while (!candidates.empty() && chosen.size() < max_turning_points) {
        const auto best = std::ranges::max_element(candidates, {}, [&](const TurningPointCandidate& candidate) {
            const bool may_decide = chosen.empty() && helps_a_winner(report, candidate);
            return std::tuple(may_decide, may_decide && candidate.until >= last_behind,
                              candidate_score(report, candidate, chosen));
        });
        if (chosen.size() >= min_turning_points && candidate_score(report, *best, chosen) < least_score_of_extra_point)
            break;
        chosen.push_back(std::move(*best));
        candidates.erase(best);
    }
    return chosen;
}

/// A sentence with a leading space, or nothing if the chances hardly moved the candidate's way.
std::string swing_sentence(const MatchReport& report, const TurningPointCandidate& candidate) {
    const float gained = swing_of(report, candidate.gainer, candidate.from, candidate.until);
    const float lost = -swing_of(report, candidate.loser, candidate.from, candidate.until);
    // Between two sides the two are equal, and the sentence is about whoever gave the order.
    const bool is_rise = gained + (candidate.point.is_blunder ? -0.01F : 0.01F) > lost;
    const std::optional<Seat> seat = is_rise ? candidate.gainer : candidate.loser;
    if (!seat || std::max(gained, lost) < least_stated_swing || candidate.share < least_stated_share) return {};
    return fmt::format(" The chance of a win for {} {} from {} to {}.", report.team_names[seat->index],
                       is_rise ? "rose" : "fell", chance_text(chance_at(report, *seat, candidate.from)),
                       chance_text(chance_at(report, *seat, candidate.until)));
}

}  // namespace

void choose_turning_points(MatchReport& report, std::vector<TurningPointCandidate> candidates,
                           const replay::Replay& replay) {
    const Candidates chosen = best_candidates(report, std::move(candidates));
    std::vector<std::pair<Ticks, std::size_t>> by_time;
    by_time.reserve(chosen.size());
    for (const TurningPointCandidate& candidate : chosen) by_time.emplace_back(candidate.point.time, by_time.size());
    std::ranges::sort(by_time);

    Ticks told_until;
    for (const auto& [time, rank] : by_time) {
        TurningPointCandidate candidate = chosen[rank];
        // Each sentence takes up the chances where the last one left them.
        if (told_until < candidate.until) candidate.from = std::max(candidate.from, told_until);
        told_until = std::max(told_until, candidate.until);
        TurningPoint& point = candidate.point;
        point.text += swing_sentence(report, candidate);
        point.swing = swing_of(report, point.seat, candidate.from, candidate.until);
        point.play_from = std::clamp(point.play_from, 0_s, std::max(point.time, 0_s));
        add_stated_plan(point, replay);
        if (rank == 0 && helps_a_winner(report, candidate)) report.decisive_point = report.turning_points.size();
        report.turning_points.push_back(std::move(point));
    }
}

}  // namespace sandtable::app
