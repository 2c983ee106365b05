// Ways of moving and fighting that look wrong. Each is tried from many starts, since it turns on centimetres.

#include "tests/sim/scenario.hpp"

namespace sandtable::battle {
namespace {

TEST(Oddities, ARunawayThatIsHeadedOffTurnsAwayAndIsNotHerdedAcrossTheField) {
    Ticks longest;
    for (int x = -6; x <= 6; x += 2) {
        Scenario field({{{"swordsmen", 0, 20, south}, red_reserve},
                        {{"spearmen", 1.0 * x, 6}, {"knights", 30, -30}, blue_reserve}});
        field["red-1"].morale = {};
        for (const char* pursuer : {"blue-1", "blue-2"}) field.attack(pursuer, "red-1");
        field.run(1_s);
        Ticks herded;
        std::ignore = field.run_until([&] {
            if (std::abs(field["red-1"].course.steering.swerve) >= turn_of(75)) herded += 1_ticks;
            return !field["red-1"].fleeing();
        });
        longest = std::max(longest, herded);
    }
    EXPECT_LT(longest, 1_s);
}

TEST(Oddities, ARegimentBetweenTwoEnemiesDoesNotRockFromOneToTheOther) {
    int most = 0;
    for (int degrees = -150; degrees <= -90; degrees += 15) {
        for (int x = 0; x <= 6; ++x) {
            Scenario field(
                {{{"swordsmen", 1.0 * x, 14, south}}, {{"spearmen", -4, 0, degrees + 180.0}, {"knights", 6, -4}}});
            for (const char* id : {"blue-1", "blue-2"}) field.hold(id);
            field.attack("red-1", "blue-2");
            int changes = 0;
            for (auto last = field["red-1"].opponent; field.battle.time < 50_s; field.run(1_ticks))
                changes += static_cast<int>(std::exchange(last, field["red-1"].opponent) != field["red-1"].opponent);
            most = std::max(most, changes);
        }
    }
    EXPECT_LE(most, 4);
}

TEST(Oddities, FriendsDoNotFightFromInsideEachOther) {
    Ticks stacked;
    for (int x = 9; x <= 21; x += 3) {
        for (int y = -20; y <= -8; y += 4) {
            Scenario field(
                {{{"spearmen", 0, -15}, {"swordsmen", 1.0 * x, 1.0 * y}, {"great_weapons", -1.0 * x, y - 2.0}},
                 {{"knights", 0, 0, south}}});
            for (const char* id : {"red-1", "red-2", "red-3"}) field.attack(id, "blue-1");
            for (; field.battle.time < 40_s && !field.battle.outcome; field.run(1_ticks)) {
                const Regiment& middle = field["red-1"];
                for (const Neighbour& other : middle.neighbours) {
                    if (middle.opponent && field.battle.regiments[other.index].opponent &&
                        other.separation.gap < -50_cm)
                        stacked += 1_ticks;
                }
            }
        }
    }
    EXPECT_LT(stacked, 20_s);
}

TEST(Oddities, ARouteCrossesAtTheNearEdgeOfAFordThatLiesJustPastABend) {
    Scenario field({{{"knights", -18, 55}}, {blue_reserve}},
                   {R"({"kind": "river", "width": 4, "fords": [{"x": -49, "y": 47, "width": 19}],
                        "points": [{"x": -22, "y": 16}, {"x": -36, "y": 41}, {"x": -62, "y": 52}, {"x": -88, "y": 64}]})"});
    // By the ford's middle it is 61 m.
    EXPECT_LT(must(field.battle.field->route(at(-18, 55), at(-38, 27), true)).effort, 53_m);
}

}  // namespace
}  // namespace sandtable::battle
