#include <algorithm>
#include <iostream>

#include <fmt/format.h>

#include "sim/battle/content/map_generator.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/crowd_meter.hpp"
#include "tests/sim/random_player.hpp"

namespace sandtable::battle {
namespace {

/// A river along the x axis, with a narrow ford in the middle and perhaps more.
BattleOptions river_with_a_narrow_ford(const std::string& other_fords = {}) {
    return {R"({"kind": "river", "width": 6, "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}],
                "fords": [{"x": 0, "y": 0, "width": 6})" +
            other_fords + "]}"};
}

/// How far the two steady friends that overlap most are inside each other.
Length deepest_overlap(const Battle& battle) {
    Length deepest;
    for (const Regiment& regiment : battle.regiments) {
        for (const Neighbour& other : regiment.neighbours) {
            if (regiment.steady() && battle.regiments[other.index].steady())
                deepest = std::max(deepest, -other.separation.gap);
        }
    }
    return deepest;
}

Length deepest_overlap_over(BattleFixture& field, Ticks duration) {
    Length deepest;
    for (; duration > 0_s; duration -= 1_ticks) {
        field.run(1_ticks);
        deepest = std::max(deepest, deepest_overlap(field.battle));
    }
    return deepest;
}

TEST(Crowds, AttackersAtAFordFormAQueueAndNotAHeap) {
    BattleFixture field({{{"spearmen", -10, -14}, {"swordsmen", 0, -14}, {"spearmen", 10, -14}, {"knights", 0, -24}},
                         {{"spearmen", 0, 2, south}}},
                        river_with_a_narrow_ford());
    for (const char* id : {"red-1", "red-2", "red-3", "red-4"}) field.attack(id, "blue-1");
    EXPECT_LT(deepest_overlap_over(field, 60_s), 1_m);
    EXPECT_FALSE(field.events(EventKind::clash).empty());
}

TEST(Crowds, FriendsWhosePathsCrossStayOutOfEachOther) {
    BattleFixture field({{{"swordsmen", -15, -15, 45}, {"swordsmen", 15, -15, 135}}, {blue_reserve}});
    field.move("red-1", 15, 15);
    field.move("red-2", -15, 15);
    EXPECT_LT(deepest_overlap_over(field, 55_s), 10_cm);
    EXPECT_EQ(field.events(EventKind::arrived).size(), 2U);
}

TEST(Crowds, ARegimentRightBehindAFriendEdgesRoundIt) {
    BattleFixture field({{{"swordsmen", 0, -3.5}, {"spearmen"}}, {blue_reserve}});
    field.hold("red-2");
    field.move("red-1", 0, 15);
    EXPECT_LT(deepest_overlap_over(field, 35_s), 10_cm);
    EXPECT_LE(metres_between(field["red-1"].position(), at(0, 15)), 0.05);
    EXPECT_EQ(field["red-2"].position(), at(0, 0));
}

TEST(Crowds, ARegimentFilesThroughAFriendThatFillsTheFord) {
    BattleFixture field({{{"swordsmen", 0, -15}, {"spearmen"}}, {blue_reserve}}, river_with_a_narrow_ford());
    field.hold("red-2");
    const OrderReceipt receipt = field.move("red-1", 0, 15);
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1", must(receipt.eta) + 4_s));
    EXPECT_EQ(field["red-2"].position(), at(0, 0));
}

TEST(Crowds, FriendsWhoMeetInANarrowFordBothGetAcross) {
    BattleFixture field({{{"swordsmen", 0, -15}, {"spearmen", 0, 15, south}}, {blue_reserve}},
                        river_with_a_narrow_ford());
    field.move("red-1", 0, 20);
    field.move("red-2", 0, -20);
    field.run(55_s);
    EXPECT_EQ(field.events(EventKind::arrived).size(), 2U);
}

TEST(Crowds, ARegimentCanTurnAboutInATightRank) {
    BattleFixture field({{{"spearmen", -8}, {"spearmen"}, {"spearmen", 8}}, {blue_reserve}});
    for (const char* id : {"red-1", "red-3"}) field.hold(id);
    field.move("red-2", 0, 0, south);
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-2", 15_s));
    EXPECT_EQ(field["red-1"].position(), at(-8, 0));
}

TEST(Crowds, ARegimentThatIsOrderedOutOfAFightGetsPastTheFriendsBehindIt) {
    BattleFixture field(
        {{{"swordsmen", 0, -3.2}, {"spearmen", -4, -6.4}, {"spearmen", 4, -6.4}}, {{"spearmen", 0, 0, south}}});
    for (const char* id : {"red-2", "red-3"}) field.hold(id);
    field.run(2_s);
    field.move("red-1", 0, -20);
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1", 40_s));
}

TEST(Crowds, CavalryOvertakesInfantryThatItStartsRightBehind) {
    BattleFixture field({{{"knights", 0, -4.5}, {"spearmen"}}, {blue_reserve}});
    field.move("red-2", 0, 70);
    const OrderReceipt receipt = field.move("red-1", 0, 60);
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1", must(receipt.eta) + 12_s));
}

TEST(Crowds, ARegimentThatOthersMakeLateSaysSoOnce) {
    BattleFixture field({{{"swordsmen", 0, -3.5}, {"spearmen"}}, {blue_reserve}});
    field.hold("red-2");
    field.move("red-1", 0, 4);
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    ASSERT_EQ(field.events(EventKind::rerouted, "red-1").size(), 1U) << field.battle.time;
    EXPECT_TRUE(mentions(event_text(field.events(EventKind::rerouted).front(), *field.battle.rules), "is late"));
}

TEST(MakingRoom, AnIdleFriendStepsOutOfThePlaceThatARegimentIsSentTo) {
    BattleFixture field({{{"spearmen", 0, -25}, {"swordsmen", 1, -1}}, {blue_reserve}});
    const OrderReceipt receipt = field.move("red-1", 0, 0);
    EXPECT_LT(deepest_overlap_over(field, must(receipt.eta) + 2_s), 10_cm);
    EXPECT_LE(metres_between(field["red-1"].position(), {}), 0.05);
    EXPECT_LT(metres_between(field["red-2"].position(), at(1, -1)), 5);
}

TEST(MakingRoom, AFriendThatOnlyCrossesTheGoalDoesNotEndAMove) {
    for (const double start : {-4.0, -8.0, -12.0, -16.0}) {
        BattleFixture field({{{"spearmen", 0, -12}, {"swordsmen", start, 0, east}}, {blue_reserve}});
        field.move("red-1", 0, 0);
        field.move("red-2", 30, 0);
        ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1", 35_s)) << start;
        EXPECT_LE(metres_between(field["red-1"].position(), {}), 0.5) << start;
    }
}

TEST(MakingRoom, TwoRegimentsSwapPlaces) {
    for (const Point other : {at(0, 4), at(9, 0), at(5, 5)}) {
        BattleFixture field({{{"spearmen"}, {"swordsmen", other.x.amount(), other.y.amount()}}, {blue_reserve}});
        field.move("red-1", other.x.amount(), other.y.amount(), north);
        field.move("red-2", 0, 0, north);
        field.run(30_s);
        EXPECT_EQ(field.events(EventKind::arrived).size(), 2U) << other;
        EXPECT_LE(metres_between(field["red-1"].position(), other), 1) << other;
        EXPECT_LE(metres_between(field["red-2"].position(), {}), 1) << other;
    }
}

TEST(MakingRoom, AStackOfRegimentsSpreadsOutAndComesToRest) {
    for (const Point spot : {at(0, -30), at(-75, -75), at(20, -5)}) {
        for (const bool holds : {false, true}) {
            std::vector<Unit> army;
            for (const char* type : {"spearmen", "knights", "archers", "swordsmen", "mage", "light_cavalry"})
                army.push_back({type, spot.x.amount(), spot.y.amount(), 25.0 * static_cast<double>(army.size())});
            BattleFixture field({army, {blue_reserve}}, river_with_a_narrow_ford());
            for (int number = 1; holds && number <= 6; ++number) field.hold(RegimentId{red, number}.text());
            field.run(40_s);
            EXPECT_LE(deepest_overlap(field.battle), 0_m) << spot;
            for (const Regiment& regiment : field.battle.regiments) EXPECT_EQ(regiment.velocity, Point{}) << spot;
        }
    }
}

TEST(Diversion, AnAttackerShutOutOfAFordGoesRoundByAnother) {
    BattleFixture field({{{"spearmen", 0, -1.6}, {"knights", 0, -15}}, {{"spearmen", 0, 1.6, south}}},
                        river_with_a_narrow_ford(R"(, {"x": 35, "y": 0, "width": 12})"));
    field.attack("red-2", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-2", 70_s));
    EXPECT_NE(field.events(EventKind::clash, "red-2").front().arc, Arc::front);
    EXPECT_EQ(field.events(EventKind::rerouted, "red-2").size(), 1U);
    EXPECT_TRUE(field.events(EventKind::blocked).empty());
}

TEST(Diversion, AnAttackerShutOutOfAFordGoesRoundTheEndOfTheRiver) {
    BattleFixture field({{{"spearmen", 0, -1.6}, {"knights", 0, -15}}, {{"spearmen", 0, 1.6, south}}},
                        {R"({"kind": "river", "width": 6, "points": [{"x": -80, "y": 0}, {"x": 30, "y": 0}],
                             "fords": [{"x": 0, "y": 0, "width": 6}]})"});
    field.attack("red-2", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-2", 70_s));
    EXPECT_NE(field.events(EventKind::clash, "red-2").front().arc, Arc::front);
}

TEST(Diversion, AnAttackerShutOutOfTheOnlyFordTakesOnAnEnemyOnItsOwnBankAndKeepsItsOrder) {
    BattleFixture field(
        {{{"spearmen", 0, -1.6}, {"swordsmen", 0, -15}}, {{"spearmen", 0, 1.6, south}, {"spearmen", 15, -12, west}}},
        river_with_a_narrow_ford());
    field.attack("red-2", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-2", 30_s));
    EXPECT_EQ(field.events(EventKind::clash, "red-2").front().target, id_of("blue-2"));
    EXPECT_EQ(target_of(field["red-2"].order), id_of("blue-1"));
    EXPECT_TRUE(mentions(event_text(field.events(EventKind::rerouted).at(0), *field.battle.rules),
                         "takes on blue-2 spearmen first"));
}

TEST(Diversion, AnAttackerThatIsGoingRoundAFightTurnsToMeetACharge) {
    for (const double x : {-24.0, -20.0, 20.0, 24.0}) {
        BattleFixture field({{{"spearmen", 0, -3.2}, {"swordsmen", 0, -9}},
                             {{"spearmen", 0, 0, south}, {"knights", x, -16, x < 0 ? east : west}}});
        field.attack("red-2", "blue-1");
        field.attack("blue-2", "red-2");
        ASSERT_TRUE(field.run_until([&] { return field["blue-2"].opponent.has_value(); }, 20_s)) << x;
        EXPECT_EQ(arc_struck(field["red-2"].pose, field["blue-2"].position()), Arc::front) << x;
    }
}

/// 100 battles of two armies on random maps.
CrowdTotals crowds_in_battles_of(std::string_view bot) {
    CrowdTotals totals;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        BattleFixture match(content::generate_map(seed, 2), 2, seed);
        std::vector<std::unique_ptr<Bot>> bots;
        for (const Seat seat : {red, blue}) bots.push_back(make_bot(bot, seed, seat));
        CrowdMeter meter(match.battle, totals);
        match.play_out(bots, [&] { meter.inspect(); });
    }
    std::cout << fmt::format(
        "{}: overlapping {} s, deeply {} s, standing {} s, stacked {} s, stalled {} s, blocked {} s\n", bot,
        totals.overlapping, totals.deeply_overlapping, totals.standing_overlapping, totals.stacked,
        totals.attacker_stalled, totals.attacker_blocked);
    return totals;
}

void expect_far_less_crowding(const CrowdTotals& now, const CrowdTotals& release) {
    EXPECT_LE(now.overlapping * 5, release.overlapping);
    EXPECT_LE(now.deeply_overlapping * 5, release.deeply_overlapping);
    EXPECT_LE(now.standing_overlapping * 5, release.standing_overlapping);
    EXPECT_LE(now.stacked * 5, release.stacked);
    // A short wait behind a marching friend counts as a stall too, and is the price of not walking through it.
    EXPECT_LE(now.attacker_stalled * 4, release.attacker_stalled * 3);
    EXPECT_LE(now.attacker_blocked * 2, release.attacker_blocked);
}

// The totals to beat are those of the same battles under the rules of release 675fc2a.
TEST(CrowdFigures, TacticiansOverlapAFifthAndWaitHalfAsLongAsInTheLastRelease) {
    expect_far_less_crowding(crowds_in_battles_of("tactician"), {5840, 2710, 1290, 681, 2340, 991});
}

TEST(CrowdFigures, RushersOverlapAFifthAndWaitHalfAsLongAsInTheLastRelease) {
    expect_far_less_crowding(crowds_in_battles_of("rush"), {9180, 3830, 2170, 953, 11500, 9350});
}

TEST(Spinning, NoRegimentTurnsAboutOnTheSpotOnRandomMapsWithRivers) {
    int battles = 0;
    for (std::uint64_t seed = 0; battles < 60; ++seed) {
        const Map map = content::generate_map(seed, 2);
        if (map.terrain.rivers.empty()) continue;
        BattleFixture match(map, 2, seed);
        std::vector<std::unique_ptr<Bot>> bots;
        bots.push_back(random_player(seed, red));
        bots.push_back(battles % 3 == 0 ? random_player(seed, blue)
                                        : make_bot(battles % 3 == 1 ? "rush" : "tactician", seed, blue));
        ++battles;
        CrowdTotals totals;
        CrowdMeter meter(match.battle, totals);
        match.play_out(bots, [&] { meter.inspect(); });
        EXPECT_EQ(totals.spins, "") << "seed " << seed;
    }
}

TEST(Spinning, TheMeterNoticesARegimentThatTurnsToAndFro) {
    BattleFixture field({{{"spearmen"}}, {blue_reserve}});
    CrowdTotals totals;
    CrowdMeter meter(field.battle, totals);
    for (int second = 0; second < 25; ++second) {
        field["red-1"].pose.facing = Angle::from_degrees(second % 2 == 0 ? 0 : 40);
        field.run(1_s);
        meter.inspect();
    }
    EXPECT_TRUE(mentions(totals.spins, "red-1 at (0, 0)"));
}

}  // namespace
}  // namespace sandtable::battle
