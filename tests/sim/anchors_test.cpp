// Ratings on a fixed scale, and pairs that only their ratings part, in simulated arenas whose truth is known.

#include <cmath>
#include <iostream>

#include <gmock/gmock.h>

#include "sim/arena/comparisons_report.hpp"
#include "sim/arena/schedule.hpp"
#include "sim/core/random.hpp"

namespace sandtable::arena {
namespace {

struct SimulatedEntrant {
    std::string name;
    double rating = 1500;
    /// The standard deviation, in points, of how well a seed's map suits it.
    double form = 0;
};

const RatingScale test_scale{{{"bot:a", 930}, {"bot:b", 1120}, {"bot:c", 1310}, {"bot:d", 1500}, {"bot:e", 1690}},
                             "standard",
                             "0.2.0",
                             "0.10.0"};

GameResult duel_won_by(const std::string& winner, const std::string& loser, std::uint64_t seed = 1) {
    return {.conditions = {"battle", 2, "sandtable 0.2.0", "standard", "random", "m", {}},
            .seed = seed,
            .seats = {winner, loser},
            .winners = {Seat{0}}};
}

/// Plays the groups that have one of the first `placed` entrants.
std::vector<GameResult> simulated_duels(const std::vector<SimulatedEntrant>& entrants, std::size_t placed,
                                        std::size_t seeds, std::uint64_t luck) {
    Random random(luck, seeds);
    const auto noise = [&] {
        return (random.between(-999, 999) + random.between(-999, 999) + random.between(-999, 999)) / 1e3;
    };
    Schedule schedule(entrants.size(), 2, luck * seeds);
    schedule.keep_groups_with_first(placed);
    std::vector<double> today(entrants.size());
    std::vector<GameResult> results;
    for (std::size_t game = 0; game < seeds * schedule.round_length(); ++game) {
        for (std::size_t i = 0; game % schedule.round_length() == 0 && i < entrants.size(); ++i)
            today[i] = entrants[i].rating + entrants[i].form * noise();
        const auto [seed, seats] = schedule.match_at(game);
        const double chance = 1 / (1 + std::pow(10, (today[seats[1]] - today[seats[0]]) / 400));
        results.push_back(duel_won_by(entrants[seats[0]].name, entrants[seats[1]].name, seed));
        results.back().winners = {Seat{random.between(0, 99'999) < chance * 1e5 ? 0U : 1U}};
    }
    return results;
}

std::vector<SimulatedEntrant> with_the_ladder(std::vector<SimulatedEntrant> entrants) {
    for (const auto& [name, rating] : test_scale.ratings) entrants.push_back({name, rating});
    return entrants;
}

Rating placed_rating(const SimulatedEntrant& entrant, std::size_t seeds, std::uint64_t luck) {
    const std::vector<GameResult> results = simulated_duels(with_the_ladder({entrant}), 1, seeds, luck);
    std::vector<const GameResult*> games(results.size());
    std::ranges::transform(results, games.begin(), [](const GameResult& result) { return &result; });
    return RatingFit(games, test_scale.ratings).rating_of(entrant.name).value();
}

Standings anchored_standings(const std::vector<GameResult>& results) {
    return standings_of(results, anchors_for(results, test_scale).value());
}

std::string why_not_anchored(const std::vector<GameResult>& results) {
    const auto anchors = anchors_for(results, test_scale);
    return anchors ? "" : anchors.error().message;
}

std::ptrdiff_t pairs_apart_in(const std::vector<GameResult>& results) {
    const std::vector<Comparison> pairs = standings_of(results).comparisons.pairs;
    return std::ranges::count(pairs, Separation::apart, &Comparison::separation);
}

TEST(Anchors, AboutNineteenIntervalsInTwentyContainTheTrueRating) {
    struct Case {
        double rating = 0;
        double form = 0;
        std::size_t seeds = 0;
    };
    for (const Case each : {Case{1400, 0, 1}, Case{1400, 0, 5}, Case{1200, 0, 20}, Case{700, 0, 5}, Case{1900, 0, 10},
                            Case{1400, 250, 5}, Case{1200, 250, 20}}) {
        const SimulatedEntrant model{"model", each.rating, each.form};
        // Good and bad maps pull a rating towards the middle of the ladder, so the truth is that of a very long run.
        const double truth = each.form == 0 ? each.rating : placed_rating(model, 3000, 0).points;
        constexpr int trials = 400;
        int covered = 0;
        for (std::uint64_t luck = 1; luck <= trials; ++luck) {
            const Rating rating = placed_rating(model, each.seeds, luck);
            covered += std::abs(rating.points - truth) <= rating.margin ? 1 : 0;
        }
        std::cout << "rating " << each.rating << ", form " << each.form << ", " << each.seeds << " seeds: " << covered
                  << " of " << trials << " intervals hold the truth\n";
        EXPECT_GE(covered, trials * 0.925);
        EXPECT_LT(covered, trials);
    }
}

TEST(Anchors, RunsMadeApartAgainstOtherBotsAgree) {
    const SimulatedEntrant model{"model", 1380};
    const std::vector<GameResult> low = simulated_duels({model, {"bot:a", 930}, {"bot:b", 1120}}, 1, 1000, 1);
    const std::vector<GameResult> high = simulated_duels({model, {"bot:e", 1690}}, 1, 1000, 2);
    const Standings against_low = anchored_standings(low);
    const Standings against_high = anchored_standings(high);
    EXPECT_NEAR(against_low.entrants[0].rating.value().points, 1380, 30);
    EXPECT_NEAR(against_high.entrants[1].rating.value().points, 1380, 30);
    EXPECT_NEAR(against_low.entrants[2].rating.value().points, 930, 1e-6);
    EXPECT_EQ(ratings_table(against_low)[3][2], "anchor");
    EXPECT_EQ(against_low.comparisons.pairs.size(), 2U) << "two anchors are no pair";
    EXPECT_GT(standings_of(low).entrants[0].rating.value().points, 1700) << "without anchors the mean is 1500";
}

TEST(Anchors, AnEntrantIsRatedOnlyIfMatchesLeadToAnAnchor) {
    std::vector results{duel_won_by("near", "bot:a"), duel_won_by("far", "other"), duel_won_by("high", "bot:e")};
    const Standings apart = anchored_standings(results);
    EXPECT_FALSE(apart.is_connected);
    EXPECT_THAT(apart.scale_notes, testing::Contains(testing::EndsWith("leads to an anchor: far and other.")));
    EXPECT_FALSE(apart.entrants.back().rating);
    results.push_back(duel_won_by("other", "near"));
    const Standings linked = anchored_standings(results);
    EXPECT_TRUE(linked.is_connected);
    EXPECT_TRUE(linked.entrants.back().rating);
}

TEST(Anchors, ResultsThatTheScaleDoesNotHoldForAreRefused) {
    using testing::HasSubstr;
    EXPECT_THAT(why_not_anchored({duel_won_by("x", "y"), duel_won_by("bot:a", "bot:a")}),
                HasSubstr("No bot of the ladder"));
    EXPECT_THAT(why_not_anchored({duel_won_by("x", "bot:d@knights")}), HasSubstr("is no anchor: bot:d@knights."));
    const auto with_one = [](const std::string& loser, std::string MatchConditions::* field, const char* value) {
        std::vector results{duel_won_by("x", "bot:a"), duel_won_by("x", loser, 2)};
        results.back().conditions.*field = value;
        return why_not_anchored(results);
    };
    EXPECT_THAT(with_one("y", &MatchConditions::rules_fingerprint, "mine"), HasSubstr("other rules (mine)"));
    EXPECT_THAT(with_one("y", &MatchConditions::game, "hexwar"), HasSubstr("one game's results"));
    EXPECT_THAT(with_one("bot:a", &MatchConditions::program, "sandtable 0.1.0"), HasSubstr("played differently"));
    EXPECT_THAT(with_one("bot:a", &MatchConditions::program, ""), HasSubstr("an unnamed program"));
    EXPECT_THAT(with_one("bot:a", &MatchConditions::program, "sandtable 1.0.0"), HasSubstr("newer"));
    EXPECT_EQ(with_one("bot:a", &MatchConditions::program, "sandtable 0.9.1"), "");
    EXPECT_EQ(with_one("y", &MatchConditions::program, "sandtable 0.1.0"), "") << "no bot played that game";
}

TEST(Anchors, OtherSettingsAndChangedArmiesGetANote) {
    std::vector results{duel_won_by("x", "bot:a")};
    EXPECT_THAT(anchors_for(results, test_scale).value().notes, testing::IsEmpty());
    results.push_back(duel_won_by("x", "bot:a@archers"));
    results.back().conditions.map = "two-fords";
    const Anchors anchors = anchors_for(results, test_scale).value();
    EXPECT_EQ(anchors.ratings.size(), 1U);
    EXPECT_THAT(anchors.notes,
                testing::ElementsAre(testing::HasSubstr("bot:a@archers"), testing::HasSubstr("random maps")));
}

TEST(RatingGaps, SixSeedsOfSixEntrantsPartThoseThatPlainlyDiffer) {
    const std::vector<GameResult> results = simulated_duels(with_the_ladder({{"hopeless", -2000}}), 6, 6, 1);
    ASSERT_EQ(results.size(), 180U);
    EXPECT_GE(pairs_apart_in(results), 8);
    for (const Comparison& pair : standings_of(results).comparisons.pairs) {
        EXPECT_NE(pair.wins.separation, Separation::apart);
        if (pair.second == 5) {
            EXPECT_EQ(pair.separation, Separation::apart) << "an entrant that never wins is apart from " << pair.first;
        }
    }
    EXPECT_THAT(standings_text(results), testing::HasSubstr("1 leads by rating"));
}

TEST(RatingGaps, EntrantsThatNoMatchesLinkAreNeverApart) {
    std::vector<GameResult> results = simulated_duels({{"a", 2500}, {"b", 1000}}, 2, 50, 1);
    std::ranges::copy(simulated_duels({{"c", 2500}, {"d", 1000}}, 2, 50, 1), std::back_inserter(results));
    EXPECT_EQ(pairs_apart_in(results), 2);
}

TEST(RatingGaps, EqualEntrantsAreCalledApartFiveTimesInAHundredAtMostHoweverMapsSuitThem) {
    for (const std::vector<double>& forms :
         {std::vector<double>{0, 0, 0, 0}, {300, 300, 300}, {500, 0, 0, 0}, {200, 200, 200, 200, 200, 200}}) {
        std::vector<SimulatedEntrant> entrants;
        entrants.reserve(forms.size());
        for (const double form : forms) entrants.push_back({std::to_string(entrants.size()), 1500, form});
        constexpr int trials = 200;
        int false_verdicts = 0;
        for (std::uint64_t luck = 1; luck <= trials; ++luck)
            false_verdicts += pairs_apart_in(simulated_duels(entrants, entrants.size(), 6, luck)) > 0 ? 1 : 0;
        std::cout << forms.size() << " equal entrants: " << false_verdicts << " false verdicts in " << trials << '\n';
        EXPECT_LE(false_verdicts, trials * false_verdict_chance);
    }
}

}  // namespace
}  // namespace sandtable::arena
