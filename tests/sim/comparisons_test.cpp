#include <algorithm>
#include <cmath>

#include "sim/arena/comparisons_report.hpp"
#include "sim/arena/paired_test.hpp"
#include "sim/arena/schedule.hpp"
#include "sim/core/random.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::arena {
namespace {

/// Makes up the results of an arena whose entrants have known skills. Each seed favours some seats and some entrants in
/// all its games, so those games are far from independent.
class SimulatedArena {
public:
    SimulatedArena(std::vector<double> skills, std::size_t seats, std::uint64_t seed)
        : skills_(std::move(skills)), seats_(seats), schedule_(skills_.size(), seats, 1), random_(seed, seats) {}

    void play_games(std::size_t games) {
        for (std::size_t game = 0; game < games; ++game) play_one();
    }
    void play_seeds(std::size_t seeds) { play_games(seeds * schedule_.round_length()); }

    [[nodiscard]] Comparisons compare() const {
        std::vector<const GameResult*> games;
        games.reserve(results.size());
        for (const GameResult& result : results) games.push_back(&result);
        std::vector<std::string> names;
        while (names.size() < skills_.size()) names.push_back(std::to_string(names.size()));
        return compare_entrants(games, names, RatingFit(games));
    }

    std::vector<GameResult> results;

private:
    /// Bell-shaped, with a standard deviation of 1.
    double noise() {
        return (random_.between(-999, 999) + random_.between(-999, 999) + random_.between(-999, 999)) / 1e3;
    }

    void play_one() {
        if (results.size() % schedule_.round_length() == 0) {
            form_ = skills_;
            for (double& form : form_) form += noise();
            for (double& ground : ground_) ground = noise();
        }
        const ScheduledMatch scheduled = schedule_.match_at(results.size());
        GameResult result{
            .conditions = {"battle", seats_, "test", "r", "random", "m", {}}, .seed = scheduled.seed, .seats = {}};
        std::vector<double> scores;
        for (const std::size_t entrant : scheduled.entrants) {
            result.seats.push_back(std::to_string(entrant));
            scores.push_back(50 + form_[entrant] + ground_[scores.size()] + noise() / 2);
        }
        result.winners = {{static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin())}};
        result.scores = {"points", scores};
        results.push_back(std::move(result));
    }

    std::vector<double> skills_;
    std::size_t seats_;
    Schedule schedule_;
    Random random_;
    std::vector<double> form_;
    std::array<double, max_seats> ground_{};
};

GameResult scored_game(std::vector<std::string> seats, std::vector<double> scores, std::uint64_t seed) {
    const Seat winner{static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin())};
    return {.conditions = {"battle", seats.size(), "test", "r", "random", "m", {}},
            .seed = seed,
            .seats = std::move(seats),
            .winners = {winner},
            .scores = match::FinalScores{"points", std::move(scores)}};
}

/// Adds a seed in which a beats b from both seats by `margin`, or loses if that is negative.
void add_swept_seed(std::vector<GameResult>& results, double margin) {
    const std::uint64_t seed = results.size() + 1;
    results.push_back(scored_game({"a", "b"}, {100 + margin, 100}, seed));
    results.push_back(scored_game({"b", "a"}, {100, 100 + margin}, seed));
}

Comparison only_pair(const std::vector<GameResult>& results) {
    return standings_of(results).comparisons.pairs.at(0);
}

bool is_any_pair_apart(const Comparisons& comparisons) {
    return std::ranges::count(comparisons.pairs, Separation::apart, &Comparison::separation) > 0;
}

TEST(Comparisons, EqualEntrantsAreCalledApartFiveTimesInAHundredAtMost) {
    struct Size {
        std::size_t entrants = 0;
        std::size_t seats = 0;
        std::size_t seeds = 0;
    };
    for (const Size size : {Size{2, 2, 8}, Size{2, 2, 40}, Size{4, 2, 14}, Size{3, 3, 20}, Size{2, 3, 12}}) {
        constexpr int trials = 400;
        int false_verdicts = 0;
        for (std::uint64_t trial = 0; trial < trials; ++trial) {
            SimulatedArena arena(std::vector<double>(size.entrants), size.seats, trial);
            arena.play_seeds(size.seeds);
            false_verdicts += is_any_pair_apart(arena.compare()) ? 1 : 0;
        }
        EXPECT_LE(false_verdicts, trials * 5 / 100) << size.entrants << " entrants in " << size.seats << " seats";
    }
}

TEST(Comparisons, TheGamesThatAreSaidToBeNeededPartAPairAboutFourTimesInFive) {
    int predictions = 0;
    int parted = 0;
    int parted_by_a_quarter = 0;
    for (std::uint64_t trial = 0; trial < 500; ++trial) {
        // Gaps of many sizes, since a prediction cannot know whether its own was flattered by luck.
        SimulatedArena arena({0.2 + 0.1 * static_cast<double>(trial % 5), 0}, 2, trial);
        arena.play_seeds(40);
        const Comparison before = arena.compare().pairs.at(0);
        if (before.separation != Separation::not_yet) continue;
        ++predictions;
        const std::size_t games = must(before.more_games);
        arena.play_games(games / 4);
        parted_by_a_quarter += is_any_pair_apart(arena.compare()) ? 1 : 0;
        arena.play_games(games - games / 4);
        parted += is_any_pair_apart(arena.compare()) ? 1 : 0;
    }
    ASSERT_GT(predictions, 150);
    EXPECT_NEAR(parted / static_cast<double>(predictions), 0.8, 0.1);
    EXPECT_LT(parted_by_a_quarter, predictions * 6 / 10);
}

TEST(Comparisons, NineteenIntervalsInTwentyContainTheTrueMargin) {
    int held = 0;
    for (std::uint64_t trial = 0; trial < 600; ++trial) {
        SimulatedArena arena({0.7, 0}, 2, trial);
        arena.play_seeds(10);
        held += arena.compare().pairs.at(0).margin.lead.covers(0.7) ? 1 : 0;
    }
    EXPECT_NEAR(held / 600.0, 0.95, 0.025);
}

TEST(PairedTest, ItsPValueIsNearThatOfTheExactSignTest) {
    std::vector<double> signs(15, 1);
    signs.insert(signs.end(), 5, -1);
    signs.insert(signs.end(), 30, 0);
    EXPECT_NEAR(PairedTest(signs).p_value(), 0.0414, 0.004);
    EXPECT_EQ(PairedTest(std::vector<double>(50, 0)).p_value(), 1);
    EXPECT_EQ(PairedTest::fewest_needed(0.05), 6U);
}

TEST(Comparisons, AFewCrushingWinsProveNothingAndTheLeastThatCouldIsExact) {
    std::vector<GameResult> results;
    add_swept_seed(results, 90);
    const Comparison first = only_pair(results);
    EXPECT_EQ(first.separation, Separation::too_few_seeds);
    EXPECT_FALSE(first.margin.has_interval);
    while (results.size() < 2 + must(first.more_games)) {
        EXPECT_EQ(only_pair(results).separation, Separation::too_few_seeds);
        add_swept_seed(results, 90);
    }
    EXPECT_EQ(only_pair(results).separation, Separation::apart);
}

TEST(Comparisons, ATinyGapGivesNoNumberOfGames) {
    std::vector<GameResult> results;
    for (int seed = 0; seed < 101; ++seed) add_swept_seed(results, seed % 2 == 0 ? 10 : -10);
    EXPECT_EQ(only_pair(results).separation, Separation::too_close);
    EXPECT_FALSE(only_pair(results).more_games);
    EXPECT_TRUE(mentions(standings_text(results), "no estimate"));
}

TEST(Comparisons, ASeatsAdvantageCancelsAndASeedThatLacksARotationIsLeftOut) {
    std::vector<GameResult> results;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        results.push_back(scored_game({"a", "b"}, {65, 0}, seed));
        if (seed <= 10) results.push_back(scored_game({"b", "a"}, {55, 0}, seed));
    }
    const Comparison pair = only_pair(results);
    EXPECT_EQ(pair.games, 20U);
    EXPECT_EQ(pair.wins.lead.value, 0);
    EXPECT_EQ(pair.margin.lead.value, 5);
    EXPECT_TRUE(mentions(standings_text(results), "1 leads by margin"));

    std::erase_if(results, [](const GameResult& result) { return result.seats.front() == "b"; });
    EXPECT_EQ(only_pair(results).separation, Separation::unpaired);
}

TEST(Comparisons, ATeamsScoreIsTheSumOfItsSeats) {
    std::vector results{scored_game({"a", "a", "b"}, {20, 30, 0}, 1), scored_game({"b", "b", "a"}, {0, 0, 40}, 1)};
    for (GameResult& result : results) result.conditions.teams = Teams(std::array{1, 1, 2});
    results.front().winners = {red, blue};
    EXPECT_EQ(only_pair(results).margin.lead.value, 45);
}

TEST(Comparisons, MeasuresThatDisagreeAreBothNamed) {
    std::vector<GameResult> results;
    for (int seed = 0; seed < 150; ++seed) add_swept_seed(results, seed % 3 == 0 ? -90 : 1);
    EXPECT_TRUE(mentions(standings_text(results), "1 on wins, 2 by margin"));
}

TEST(Comparisons, MoreGamesCostWhatEverySeatHasCostSoFarUnlessOneHasNoPrice) {
    std::vector<GameResult> results;
    for (int seed = 0; seed < 20; ++seed) add_swept_seed(results, seed < 14 ? 10 : -10);
    for (GameResult& result : results) {
        for (const Seat seat : {red, blue})
            result.agents.push_back({.seat = seat, .usage = match::ModelUsage{"m", "p", {1, 0, 1, 0.25}}});
    }
    const Comparison pair = only_pair(results);
    ASSERT_EQ(pair.separation, Separation::not_yet);
    EXPECT_EQ(pair.more_cost_usd(), 0.5 * static_cast<double>(must(pair.more_games)));
    results.back().agents.back().usage.reset();
    EXPECT_FALSE(only_pair(results).more_cost_usd());
    EXPECT_EQ(comparisons_table(standings_of(results)).back().back(), "no price");
}

TEST(Comparisons, ALongRankingListsOnlyNeighbours) {
    SimulatedArena arena(std::vector<double>(9), 2, 1);
    arena.play_seeds(1);
    const Standings standings = standings_of(arena.results);
    EXPECT_EQ(standings.comparisons.pairs.size(), 36U);
    EXPECT_EQ(listed_comparisons(standings).size(), 8U);
}

}  // namespace
}  // namespace sandtable::arena
