#include <algorithm>

#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/invariant_checker.hpp"
#include "tests/sim/random_player.hpp"

namespace sandtable::battle {
namespace {

constexpr std::uint64_t shards = 10;
constexpr std::uint64_t battles_in_a_shard = 20;

std::vector<std::unique_ptr<Bot>> bots_named(const Words& names, std::uint64_t seed) {
    std::vector<std::unique_ptr<Bot>> bots;
    for (const std::string_view name : names) bots.push_back(make_bot(name, seed, {bots.size()}));
    return bots;
}

class SeededBattles : public testing::TestWithParam<std::uint64_t> {};

TEST_P(SeededBattles, NoRegimentEntersDeepWaterLeavesTheFieldOverlapsAnEnemyOrStallsUnreported) {
    const std::vector<std::string> maps = shipped().map_names();
    for (std::uint64_t n = 0; n < battles_in_a_shard; ++n) {
        // The seed cycles through the maps, then the numbers of armies, then the kinds of bot.
        const std::uint64_t seed = GetParam() * battles_in_a_shard + n;
        const std::string& map = maps[seed % maps.size()];
        const std::size_t armies = min_seats + seed / maps.size() % 3;
        const std::uint64_t players = seed / maps.size() / 3 % 3;

        BattleFixture match(map, armies, seed);
        std::vector<std::unique_ptr<Bot>> bots = bots_named(Words(armies, "rush"), seed);
        if (players > 0) scatter_armies(match, seed);
        for (Seat seat; seat.index < armies; ++seat.index) {
            const bool by_chance = players == 2 || (players == 1 && seat.index % 2 == 0);
            if (by_chance) bots[seat.index] = random_player(seed, seat);
        }
        InvariantChecker checker(match.battle);
        match.play_out(bots, [&] { checker.inspect(); });
        EXPECT_EQ(checker.violations(), "") << map << ", " << armies << " armies, seed " << seed;
        EXPECT_FALSE(match.events(EventKind::clash).empty()) << "seed " << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(Shard, SeededBattles, testing::Range(std::uint64_t{0}, shards));

TEST(InvariantChecker, ReportsEachKindOfViolation) {
    const auto violations_after = [](Point from, Point to) {
        BattleFixture field({{{"spearmen", from.x.amount(), from.y.amount()}}, {{"spearmen", 0, 30}}},
                            {R"({"kind": "river", "width": 6, "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}]})"});
        field["red-1"].pose.position = from;
        InvariantChecker checker(field.battle);
        field["red-1"].pose.position = field["red-1"].formation.centre = to;
        checker.inspect();
        return checker.violations();
    };
    EXPECT_EQ(violations_after(at(0, 20), at(0, 20.5)), "");
    EXPECT_TRUE(mentions(violations_after(at(0, 20), at(0, 40)), "leaps"));
    EXPECT_TRUE(mentions(violations_after(at(0, 3.2), at(0, 2.8)), "stands in a river"));
    EXPECT_TRUE(mentions(violations_after(at(75.8, 20), at(76.2, 20)), "leaves the field"));
    EXPECT_TRUE(mentions(violations_after(at(0, 26.8), at(0, 27.2)), "overlaps"));
}

TEST(InvariantChecker, ReportsARegimentThatIsStuckWithNoEvent) {
    BattleFixture field({{{"spearmen"}}, {blue_reserve}});
    InvariantChecker checker(field.battle);
    field["red-1"].intent.goal = at(0, 50);
    field.battle.time = 60_s;
    checker.inspect();
    EXPECT_TRUE(mentions(checker.violations(), "stuck in silence"));
}

TEST(Balance, RushBeatsIdleFromEitherSeatOnEveryMap) {
    for (const std::string& map : shipped().map_names()) {
        for (const Seat rusher : {red, blue}) {
            BattleFixture match(map, 2, 1);
            match.play_out(bots_named(rusher == red ? Words{"rush", "idle"} : Words{"idle", "rush"}, 1));
            EXPECT_EQ(must(match.battle.outcome).winners, std::vector{rusher}) << map;
        }
    }
}

TEST(Balance, RushAgainstRushIsEvenAndTakesFourToSevenMinutes) {
    std::vector<Ticks> lengths;
    int red_wins = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        BattleFixture match(std::array{"two-fords", "kings-hill", "blackwood", "mill-streams"}[seed % 4], 2, seed);
        match.play_out(bots_named({"rush", "rush"}, seed));
        lengths.push_back(match.battle.time);
        red_wins += static_cast<int>(must(match.battle.outcome).winners == std::vector{red});
    }
    std::ranges::sort(lengths);
    EXPECT_GE(lengths[20], 240_s);
    EXPECT_LE(lengths[20], 420_s);
    // Three standard deviations of a fair coin.
    EXPECT_NEAR(red_wins, 20, 9.5);
}

}  // namespace
}  // namespace sandtable::battle
