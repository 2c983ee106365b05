#include <numeric>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "sim/battle/content/map_file.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/battle/playtest/difference.hpp"
#include "sim/battle/playtest/game_recorder.hpp"
#include "sim/battle/playtest/playtest_run.hpp"
#include "sim/battle/playtest/record_codec.hpp"
#include "sim/battle/playtest/sweep.hpp"
#include "sim/battle/playtest/verdict.hpp"
#include "sim/os/files.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::playtest {
namespace {

using battle::BattleFixture;
using battle::shipped;
using testing::HasSubstr;

Variant variant_of(const std::string& json, const std::string& bot = "tactician") {
    const battle::Map map = must(content::parse_map("lab.json", json, *shipped().rules()));
    const std::vector seats(2, match::SeatSetup{match::SeatKind::bot, bot});
    const auto setup = battle::battle_match({{}, seats, {}, 0, {}}, shipped().rules(), map);
    return {"lab", map.rules_or(shipped().rules()), map, {bot, bot}, {}, json, [setup](std::uint64_t seed) {
                match::MatchSetup seeded = setup;
                seeded.seed = seed;
                return seeded;
            }};
}

/// Two regiments in contact, whose fight is decided by luck within seconds.
Variant duel_with_red_health(int health, bool has_other_luck = false) {
    // Each regiment's number has its own random stream.
    const char* lost_regiment = has_other_luck ? R"({"unit_type": "mage", "health": 0},)" : "";
    return variant_of(
        fmt::format(R"({{"rules": {{"melee": {{"luck": 0.9}}, "units": {{"swordsmen": {{"damage": 25}}}}}},
        "armies": [{{"regiments": [{}{{"unit_type": "swordsmen", "x": 0, "y": -2.5, "facing": 90, "health": {}}}]}},
                   {{"regiments": [{{"unit_type": "swordsmen", "x": 0, "y": 2.5, "facing": -90}}]}}]}})",
                    lost_regiment, health),
        "rush");
}

std::vector<VariantStats> play_all(std::vector<Variant> variants, std::uint64_t first_seed, std::size_t games,
                                   std::size_t jobs = 1) {
    PlaytestPlan plan{std::move(variants), std::vector<std::uint64_t>(games), jobs};
    std::iota(plan.seeds.begin(), plan.seeds.end(), first_seed);
    const PlaytestRun run(std::move(plan));
    while (!run.is_over()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    must(run.outcome());
    std::vector<VariantStats> all_stats;
    run.read([&](std::span<const VariantStats> played) { all_stats.assign(played.begin(), played.end()); });
    return all_stats;
}

double total_heat(const VariantStats& stats, HeatKind kind, SeatSet seats) {
    const std::vector<float> heat = stats.heat().per_game(kind, seats);
    return std::accumulate(heat.begin(), heat.end(), 0.0);
}

TEST(PlaytestLab, IntervalsCoverTheTruthAbout95TimesIn100) {
    constexpr std::size_t runs = 100;
    constexpr std::size_t games = 40;
    const Variant even = duel_with_red_health(100);
    const Variant uneven = duel_with_red_health(70, true);
    std::vector<arena::Estimate> even_shares;
    std::vector<arena::Estimate> uneven_shares;
    std::vector<arena::Estimate> changes;
    std::vector<arena::Estimate> lengths;
    int false_verdicts = 0;
    for (std::size_t run = 0; run < runs; ++run) {
        const std::vector<VariantStats> all_stats = play_all({uneven, even}, 1 + run * games, games);
        const Report report = report_of(even, all_stats[1]);
        even_shares.push_back(report.seats[0].share);
        lengths.push_back(report.lengths.mean);
        false_verdicts += is_uneven(even, report) ? 1 : 0;
        uneven_shares.push_back(report_of(uneven, all_stats[0]).seats[0].share);
        changes.push_back(difference_of(uneven, all_stats[0], even, all_stats[1]).shares[0]);
    }
    // The even duel is symmetric. For the rest, the truth is the mean of all 4,000 games.
    const auto mean_of = [](const std::vector<arena::Estimate>& estimates) {
        double sum = 0;
        for (const arena::Estimate& estimate : estimates) sum += estimate.value;
        return sum / runs;
    };
    const auto expect_coverage = [](const char* name, const std::vector<arena::Estimate>& estimates, double truth) {
        const auto covered = std::ranges::count_if(estimates, [&](const auto& each) { return each.covers(truth); });
        fmt::print("{}: {} of {} intervals cover {:.3f}\n", name, covered, estimates.size(), truth);
        EXPECT_THAT(covered, testing::AllOf(testing::Ge(90), testing::Le(99))) << name;
    };
    expect_coverage("even share", even_shares, 0.5);
    expect_coverage("uneven share", uneven_shares, mean_of(uneven_shares));
    expect_coverage("difference", changes, mean_of(changes));
    expect_coverage("length", lengths, mean_of(lengths));
    EXPECT_LT(mean_of(changes), -0.05);
    EXPECT_LE(false_verdicts, 10);
}

TEST(PlaytestLab, TheFiguresOfAGameAddUp) {
    const Variant variant = variant_of("{}");
    const VariantStats stats = play_all({variant}, 1, 1)[0];
    std::array<UnitRecord, 2> sums;
    for (const UnitRecord& unit : stats.units()) {
        UnitRecord& sum = sums[unit.seat.index];
        sum.regiments += unit.regiments;
        sum.routs += unit.routs;
        sum.damage_dealt += unit.damage_dealt;
        sum.damage_taken += unit.damage_taken;
        sum.points_destroyed += unit.points_destroyed;
        sum.points_lost += unit.points_lost;
    }
    for (const auto& [seat, enemy] : {std::pair(red, blue), std::pair(blue, red)}) {
        const UnitRecord& sum = sums[seat.index];
        EXPECT_EQ(sum.regiments, std::ssize(variant.rules->standard_army));
        EXPECT_GT(sum.damage_dealt, 200);
        // Each type's figures are rounded.
        EXPECT_LE(std::abs(sum.damage_dealt - sums[enemy.index].damage_taken), 7);
        EXPECT_LE(std::abs(sum.points_destroyed - sums[enemy.index].points_lost), 7);
        EXPECT_EQ(total_heat(stats, HeatKind::routs, SeatSet(seat)), sum.routs);
    }
    EXPECT_EQ(total_heat(stats, HeatKind::jams, SeatSet::everyone()), stats.outcomes().at(1).jam_seconds);
}

TEST(PlaytestLab, DeathsAreWhereSoldiersFellAndLeaveOutThoseWhoRan) {
    const Variant duel = duel_with_red_health(100);
    const VariantStats stats = play_all({duel}, 1, 1)[0];
    const battle::UnitType& type = duel.rules->units[stats.units()[0].type];
    for (const UnitRecord& unit : stats.units()) {
        const double lost_models = static_cast<double>(unit.damage_taken) / type.model_health.amount();
        const double deaths = total_heat(stats, HeatKind::deaths, SeatSet(unit.seat));
        EXPECT_LE(deaths, lost_models + 0.1);
        EXPECT_GT(deaths, lost_models - 1.1);
    }
    EXPECT_EQ(stats.heat().moments_near(HeatKind::deaths, SeatSet::everyone(), at(0, 0), 6_m).size(), 1);
    EXPECT_EQ(stats.heat().moments_near(HeatKind::deaths, SeatSet::everyone(), at(40, 0), 6_m).size(), 0);
}

TEST(PlaytestLab, ThreadsChangeNoFigureAndNoMoment) {
    const auto summary_with = [](std::size_t jobs) {
        const VariantStats stats = play_all({duel_with_red_health(90)}, 1, 60, jobs)[0];
        std::vector<std::uint64_t> seeds;
        for (const HeatMoment& moment : stats.heat().moments_near(HeatKind::deaths, SeatSet(red), at(0, 0), 6_m))
            seeds.push_back(moment.seed);
        EXPECT_GE(seeds.size(), 4);
        return std::tuple(stats.outcomes(), stats.units(), stats.heat().per_game(HeatKind::deaths, SeatSet(red)),
                          seeds);
    };
    EXPECT_EQ(summary_with(1), summary_with(4));
}

TEST(PlaytestLab, ARecordReadsBackWhole) {
    const Variant variant = variant_of("{}");
    const StoredGame game{"abc", must(must(play_recorded_game(variant.set_up(~std::uint64_t{0}))))};
    EXPECT_EQ(must(read_record_line(record_line(game.variant, game.record))), game);
}

TEST(PlaytestLab, TheSampleOfFormat1IsRead) {
    const std::string text = must(os::read_file(SANDTABLE_ROOT "/tests/samples/playtest-format-1.jsonl"));
    const std::string_view line = split(text, '\n')[0];
    const StoredGame game = must(read_record_line(line));
    EXPECT_EQ(game.record.outcome.seed, 1);
    EXPECT_EQ(game.record.outcome.result, (battle::BattleResult{{red}, battle::EndReason::last_army_standing}));
    EXPECT_EQ(record_line(game.variant, game.record), line);
}

SweepPoint point_with(double value, double wins) {
    Report report{.games = 100, .fair_share = 0.5};
    report.seats.push_back({red, "", 0, arena::estimate_share(wins, 100)});
    return {value, report};
}

TEST(PlaytestLab, ASweepFindsWhereItsCurveIsEven) {
    const Sweep sweep = sweep_of("price", {point_with(100, 90), point_with(120, 65), point_with(140, 20)});
    const arena::Estimate fair = must(sweep.fair_value);
    EXPECT_EQ((std::array{fair.value, fair.low, fair.high}), (std::array{127.0, 120.0, 140.0}));

    EXPECT_THAT(sweep_of("price", {point_with(100, 0), point_with(120, 0)}).verdict, HasSubstr("red wins less"));
    EXPECT_THAT(sweep_of("price", {point_with(100, 90), point_with(120, 48)}).verdict, HasSubstr("past the end"));
    const Sweep stepped =
        sweep_of("price", {point_with(1, 90), point_with(2, 51), point_with(3, 51), point_with(4, 10)});
    EXPECT_NEAR(must(stepped.fair_value).value, 2.5, 0.1);
    // A flat curve crosses the even share by chance.
    EXPECT_FALSE(sweep_of("price", {point_with(100, 53), point_with(120, 48)}).fair_value);
}

// Otherwise a playtest would repeat one opening, and a symmetric map could seem to favour a seat.
TEST(PlaytestLab, TheTacticiansOpeningVariesWithTheSeed) {
    std::vector<Point> places;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        BattleFixture match(must(shipped().load_map("two-fords")), 2, seed);
        std::vector<std::unique_ptr<battle::Bot>> bots;
        for (const Seat seat : {red, blue}) bots.push_back(battle::make_bot("tactician", seed, seat));
        match.battle.time_limit = 40_s;
        match.play_out(bots);
        const Point knights = match.battle[battle::RegimentId{red, 6}].position();
        EXPECT_EQ(std::ranges::count(places, knights), 0);
        places.push_back(knights);
    }
}

}  // namespace
}  // namespace sandtable::playtest
