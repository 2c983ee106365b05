#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

/// Blue waits at the origin, and red's attack from the south has just made contact.
BattleFixture after_charge(std::string_view charger, Unit target, bool target_holds,
                           const BattleOptions& options = {}) {
    BattleFixture field({{{charger, 0, -35}, {"mage", 9, 0}}, {target}}, options);
    if (target_holds) field.hold("blue-1");
    field.attack("red-1", "blue-1");
    EXPECT_TRUE(field.run_until([&] { return !field["red-1"].contacts.empty(); }));
    return field;
}

constexpr Unit spears{"spearmen", 0, 0, south};
constexpr double knights_against_spears = 5 * 0.40 * 3.6 * 0.80 / 6;
constexpr double spears_against_knights = 1.5 * 8 * 0.35 * 2.0 * 0.55 / 6;

TEST(Charge, TheLastFifteenMetresAreRunAtOneAndAHalfTimesTheSpeed) {
    BattleFixture field({{{"knights", 0, -40}}, {spears}});
    field.attack("red-1", "blue-1");
    EXPECT_NEAR(field.speed_of("red-1"), 2.2, 0.01);
    ASSERT_TRUE(field.run_until(EventKind::charge, "red-1"));
    EXPECT_NEAR(separation(field["red-1"].formation, field["blue-1"].formation).gap.amount(), 15, 0.6);
    EXPECT_NEAR(field.speed_of("red-1"), 3.3, 0.01);
}

TEST(Charge, TheBonusFadesOverFifteenSeconds) {
    BattleFixture field = after_charge("knights", spears, false);
    EXPECT_TRUE(field.events(EventKind::clash).at(0).charged);
    EXPECT_NEAR(field.harm_to("blue-1", 1_s) / knights_against_spears, 2.45, 0.06);
    field.run(6_s);
    EXPECT_NEAR(field.harm_to("blue-1", 1_s) / knights_against_spears, 1.75, 0.06);
    field.run(7_s);
    EXPECT_NEAR(field.harm_to("blue-1", 1_s) / knights_against_spears, 1, 0.01);
}

TEST(Charge, NeedsARunUp) {
    BattleFixture field({{{"knights", 0, -6}}, {spears}});
    field.attack("red-1", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-1"));
    EXPECT_NEAR(field.harm_to("blue-1", 1_s), knights_against_spears, 0.01);
}

TEST(Charge, BracedSpearsStopKnightsFromTheFront) {
    BattleFixture field = after_charge("knights", spears, true);
    EXPECT_EQ(field.events(EventKind::charge_stopped, "red-1").size(), 1U);
    EXPECT_NEAR(field.harm_to("blue-1", 1_s), knights_against_spears, 0.01);
    EXPECT_NEAR(field.harm_to("red-1", 1_s), spears_against_knights * 1.5, 0.01);
}

TEST(Charge, BracedSpearsDoNotStopKnightsFromBehind) {
    BattleFixture field = after_charge("knights", {"spearmen", 0, 0, north}, true);
    EXPECT_NEAR(field.harm_to("blue-1", 1_s) / knights_against_spears, 2.45 * 1.75, 0.1);
}

TEST(Charge, BracedSpearsDoNotStopFoot) {
    const BattleFixture field = after_charge("great_weapons", spears, true);
    EXPECT_TRUE(field.events(EventKind::clash, "red-1").at(0).charged);
}

TEST(Charge, KnightsBeatUnbracedSpearsButPayDearlyAgainstBracedOnes) {
    const auto knights_left = [](bool braced) {
        BattleFixture field = after_charge("knights", spears, braced);
        EXPECT_TRUE(field.run_until(EventKind::flee, ""));
        return field["red-1"].morale.amount();
    };
    EXPECT_GT(knights_left(false), knights_left(true) + 10);
}

TEST(Woods, NobodyChargesInWoods) {
    const BattleFixture field =
        after_charge("knights", spears, false, {R"({"kind": "woods", "x": 0, "y": 0, "radius": 5})"});
    EXPECT_TRUE(field.events(EventKind::charge).empty());
    EXPECT_FALSE(field.events(EventKind::clash).at(0).charged);
}

}  // namespace
}  // namespace sandtable::battle
