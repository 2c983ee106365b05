#include <cmath>
#include <fstream>
#include <set>

#include <nlohmann/json.hpp>

#include "sim/arena/result_pool.hpp"
#include "sim/arena/results_file.hpp"
#include "sim/arena/schedule.hpp"
#include "sim/arena/standings.hpp"
#include "sim/core/json/json.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::arena {
namespace {

TEST(Schedule, InARoundEveryEntrantHasEverySeatEquallyOftenAndNoGameComesTwice) {
    for (std::size_t entrants = 1; entrants <= 6; ++entrants) {
        for (std::size_t seats = min_seats; seats <= max_seats; ++seats) {
            const Schedule schedule(entrants, seats, 10);
            for (std::size_t round = 0; round < 7; ++round) {
                std::set<std::vector<std::size_t>> seatings;
                std::vector<int> times(entrants * seats);
                for (std::size_t game = 0; game < schedule.round_length(); ++game) {
                    const ScheduledMatch scheduled = schedule.match_at(round * schedule.round_length() + game);
                    EXPECT_EQ(scheduled.seed, 10 + round);
                    EXPECT_TRUE(seatings.insert(scheduled.entrants).second) << entrants << " in " << seats;
                    for (std::size_t seat = 0; seat < seats; ++seat)
                        ++times[scheduled.entrants.at(seat) * seats + seat];
                }
                EXPECT_GT(times.front(), 0);
                EXPECT_EQ(std::ranges::count(times, times.front()), std::ssize(times)) << entrants << " in " << seats;
            }
        }
    }
}

TEST(Schedule, OverSixRoundsFourEntrantsSitInEveryOrder) {
    const Schedule schedule(4, 4, 1);
    std::set<std::vector<std::size_t>> seatings;
    for (std::size_t game = 0; game < 24; ++game) seatings.insert(schedule.match_at(game).entrants);
    EXPECT_EQ(seatings.size(), 24U);
}

GameResult game_of(std::vector<std::string> seats, std::vector<Seat> winners, std::uint64_t seed = 1) {
    return {.conditions = {"battle", seats.size(), "test", "r", "random", "m", {}},
            .seed = seed,
            .seats = std::move(seats),
            .winners = std::move(winners)};
}

TEST(Ratings, ThreeWinsInFourAre191PointsWithTheTextbookMargin) {
    std::vector<GameResult> results(300, game_of({"a", "b"}, {red}));
    results.insert(results.end(), 100, game_of({"b", "a"}, {red}));
    const Standings standings = standings_of(results);
    const Rating best = must(standings.entrants.at(0).rating);
    EXPECT_NEAR(best.points - must(standings.entrants.at(1).rating).points, 400 * std::log10(3.0), 0.2);
    EXPECT_NEAR(best.margin, 1.96 * 400 / std::log(10.0) / std::sqrt(400 * 0.75 * 0.25) / 2, 0.1);
    EXPECT_EQ(standings.entrants[0].against[1].share(), 0.75);
}

TEST(Ratings, NineteenIntervalsInTwentyContainTheTrueRating) {
    const std::array<double, 4> truth{1350, 1450, 1550, 1650};
    for (const std::size_t seats : {2U, 3U}) {
        const Schedule schedule(truth.size(), seats, 0);
        Random random(7, seats);
        int held = 0;
        for (int trial = 0; trial < 150; ++trial) {
            std::vector<GameResult> results;
            for (std::size_t game = 0; game < 120; ++game) {
                std::vector<std::string> names;
                std::vector<double> up_to{0};
                for (const std::size_t entrant : schedule.match_at(game).entrants) {
                    names.push_back(std::to_string(entrant));
                    up_to.push_back(up_to.back() + std::pow(10, truth[entrant] / 400));
                }
                const double draw = up_to.back() * random.between(0, 999'999) / 1e6;
                results.push_back(game_of(
                    names, {{static_cast<std::size_t>(std::ranges::upper_bound(up_to, draw) - up_to.begin() - 1)}}));
            }
            for (const EntrantStanding& entrant : standings_of(results).entrants)
                held += std::abs(must(entrant.rating).points - truth[std::stoul(entrant.name)]) <=
                                must(entrant.rating).margin
                            ? 1
                            : 0;
        }
        EXPECT_NEAR(held / 600.0, 0.95, 0.03) << seats << " seats";
    }
}

TEST(Ratings, AnUnbeatenEntrantGetsAFiniteRatingAndADrawCountsHalf) {
    const Standings unbeaten = standings_of(std::vector(5000, game_of({"a", "b"}, {blue})));
    EXPECT_EQ(unbeaten.entrants[0].name, "b");
    EXPECT_LT(must(unbeaten.entrants[0].rating).points, 2500);
    const Standings drawn = standings_of(std::vector(10, game_of({"a", "b"}, {})));
    EXPECT_NEAR(must(drawn.entrants[0].rating).points, 1500, 1e-6);
    EXPECT_EQ(drawn.entrants[0].score.draws, 10);
}

TEST(Ratings, AVoidMatchCountsOnlyAgainstWhoeverCausedIt) {
    GameResult outage = game_of({"cmd:a", "cmd:b"}, {});
    outage.is_void = true;
    outage.agents = {{.seat = red, .calls = 9, .fault = "crashed"}, {.seat = blue}};
    const Standings standings = standings_of(std::vector{outage});
    EXPECT_EQ(standings.games, 0);
    EXPECT_FALSE(standings.entrants[0].rating);
    EXPECT_EQ(must(standings.entrants[0].agent_stats).void_matches, 1);
    EXPECT_EQ(must(standings.entrants[0].agent_stats).calls, 0);
    EXPECT_EQ(must(standings.entrants[1].agent_stats).void_matches, 0);
}

TEST(Ratings, EntrantsThatNoMatchesLinkAreFlagged) {
    std::vector results{game_of({"a", "b"}, {red}), game_of({"c", "d"}, {red})};
    EXPECT_FALSE(standings_of(results).is_connected);
    results.push_back(game_of({"b", "c"}, {red}));
    EXPECT_TRUE(standings_of(results).is_connected);
}

TEST(ResultsFile, CutAtAnyByteItResumesWithEveryWholeLine) {
    const ScratchFolder scratch;
    const std::filesystem::path path = scratch.path() / "results.jsonl";
    const auto line = [](std::uint64_t seed) { return result_line(game_of({"a", "b"}, {red}, seed)) + '\n'; };
    const std::string whole = line(1) + line(2);
    for (std::size_t size = 0; size <= whole.size(); ++size) {
        std::ofstream(path, std::ios::binary) << whole.substr(0, size);
        must(must(ResultsFile::open(path))->append(result_line(game_of({"a", "b"}, {red}, 3))));
        const std::size_t kept = (size + 1) / line(1).size();
        std::ifstream file(path);
        ASSERT_EQ(std::string(std::istreambuf_iterator(file), {}), whole.substr(0, kept * line(1).size()) + line(3))
            << size;
    }
}

TEST(ResultsFile, AFieldOfAnotherTypeIsReadOrRefusedByName) {
    std::ifstream file(SANDTABLE_ROOT "/tests/samples/results-format-1.jsonl");
    std::string line;
    std::getline(file, line);
    const Json game = Json::parse(line);
    const auto read_with = [&](const std::string& key, const Json& value) {
        Json changed = game;
        changed[key] = value;
        return read_result(to_text(changed));
    };
    for (const auto& field : game.items()) {
        for (const Json& value : {Json(1066), Json("x"), Json(true), Json::array({1}), Json::object()}) {
            const auto result = read_with(field.key(), value);
            EXPECT_TRUE(result || result.error().message.contains(field.key())) << result.error().message;
        }
    }
    // A spreadsheet saves a name of digits as a number.
    EXPECT_EQ(must(must(read_with("map", 1066))).conditions.map, "1066");
}

/// Also checks that each result is written back as the same line.
ResultPool sample_results(const std::string& name) {
    const std::filesystem::path path = SANDTABLE_ROOT "/tests/samples/" + name;
    ResultPool pool = must(pool_results(std::vector{path}));
    std::ifstream file(path);
    for (const GameResult& result : pool.results) {
        std::string line;
        std::getline(file, line);
        EXPECT_EQ(result_line(result), line);
    }
    return pool;
}

TEST(Samples, FormatOneResultsOpenWhole) {
    const Standings standings = standings_of(sample_results("results-format-1.jsonl").results);
    EXPECT_EQ(standings.games, 6);
    EXPECT_EQ(standings.void_games, 12);
}

TEST(Samples, FormatOneResultsOfHexWarOpenWhole) {
    const ResultPool pool = sample_results("results-format-1-hexwar.jsonl");
    ASSERT_EQ(pool.results.size(), 4U);
    EXPECT_TRUE(pool.results.front().conditions.tick_length);
}

TEST(Samples, FormatOneResultsWithScoresOpenWhole) {
    const ResultPool pool = sample_results("results-format-1-scores.jsonl");
    ASSERT_EQ(pool.results.size(), 4U);
    EXPECT_EQ(must(pool.results.front().scores).unit, "% strength");
}

}  // namespace
}  // namespace sandtable::arena
