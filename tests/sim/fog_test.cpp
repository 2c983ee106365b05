#include <fmt/format.h>

#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

bool is_seen_at(double range, const std::string& terrain = {}) {
    return BattleFixture({{{"spearmen", 0, -40}}, {{"spearmen", 0, range - 40}}}, {terrain}).sees(red, "blue-1");
}

std::string wood_at(double y, double radius) {
    return fmt::format(R"({{"kind": "woods", "x": 0, "y": {}, "radius": {}}})", y, radius);
}

/// All that red is shown, and all that it has been told.
std::string known_to_red(const BattleFixture& field) {
    const View view = field.view(red);
    std::string known = fmt::format("{} effects, {} unseen\n", view.effects.size(), view.never_seen(blue));
    const auto add = [&](const VisibleRegiment& regiment) {
        known += fmt::format("{} {} {} {} {} {} {}\n", regiment.id.text(), regiment.pose.position.x.count,
                             regiment.pose.position.y.count, regiment.pose.facing.raw, regiment.health.count,
                             regiment.morale.count, name_of(regiment.activity));
    };
    for (const OwnRegiment& regiment : view.own) add(regiment);
    for (const VisibleRegiment& regiment : view.seen) add(regiment);
    for (const Sighting& last : view.remembered) known += fmt::format("{} {}\n", last.id.text(), last.time.count);
    for (const Event& event : field.battle.events) {
        if (event.audience.has(red)) known += event_text(event, *view.rules) + "\n";
    }
    return known;
}

TEST(Fog, AnArmySeesSixtyFiveMetres) {
    EXPECT_TRUE(is_seen_at(65));
    EXPECT_FALSE(is_seen_at(65.1));
}

TEST(Fog, AnArmySeesEightyFiveMetresFromAHill) {
    const std::string hill = R"({"kind": "hill", "x": 0, "y": -40, "radius": 10, "height": 4})";
    EXPECT_TRUE(is_seen_at(85, hill));
    EXPECT_FALSE(is_seen_at(85.1, hill));
    EXPECT_FALSE(BattleFixture({{{"spearmen", 0, -40}}, {{"spearmen", 0, 40}}}, {hill}).sees(blue, "red-1"));
}

TEST(Fog, AnArmyDoesNotSeeThroughMoreThanEightMetresOfWoods) {
    EXPECT_TRUE(is_seen_at(40, wood_at(-20, 4)));
    EXPECT_FALSE(is_seen_at(40, wood_at(-20, 4.1)));
    EXPECT_FALSE(is_seen_at(40, wood_at(-30, 2.5) + "," + wood_at(-10, 2.5))) << "two woods add up";
    EXPECT_TRUE(is_seen_at(40, wood_at(-20, 3) + "," + wood_at(-21, 3))) << "an overlap counts once";
}

TEST(Fog, RegimentsWithinTenMetresSeeEachOtherEvenInWoods) {
    EXPECT_TRUE(is_seen_at(10, wood_at(-40, 50)));
    EXPECT_FALSE(is_seen_at(10.1, wood_at(-40, 50)));
}

TEST(Fog, RegimentsInContactSeeEachOtherHoweverWideTheyAre) {
    BattleFixture field({{{"archers"}}, {{"archers", 10.3, 0}}}, {wood_at(0, 50)});
    EXPECT_TRUE(field.sees(red, "blue-1"));
}

TEST(Fog, AnOpponentIsNamedOnlyToThoseWhoSeeIt) {
    BattleFixture field({{{"spearmen", 0, -64}}, {{"spearmen"}}, {{"spearmen", 0, 3.2, south}}});
    field.run(1_s);
    ASSERT_FALSE(field.sees(red, "gold-1"));
    EXPECT_EQ(field.view(red).seen.at(0).activity, Activity::fighting);
    EXPECT_FALSE(field.view(red).seen.at(0).opponent);
    EXPECT_EQ(field.view(blue).own.at(0).opponent, id_of("gold-1"));
    EXPECT_EQ(field.view(gold).seen.at(0).opponent, id_of("gold-1"));

    field.move("red-1", 0, -55);
    field.run(5_s);
    EXPECT_EQ(field.view(red).seen.at(0).opponent, id_of("gold-1"));
}

TEST(Fog, SightIsSharedAcrossAnArmy) {
    BattleFixture field({{{"knights", 0, -70}, {"light_cavalry"}}, {{"spearmen", 0, 60}}});
    EXPECT_TRUE(field.attack("red-1", "blue-1").notes.empty());
    EXPECT_FALSE(field.sees(blue, "red-1"));
}

TEST(Fog, AnArmyRemembersWhereItLastSawEachEnemy) {
    BattleFixture field({{{"spearmen", 0, -40}}, {{"knights", 0, 14}}});
    field.move("blue-1", 0, 70);
    field.run(40_s);
    const View view = field.view(red);
    EXPECT_TRUE(view.seen.empty());
    // The knights pass 65 m just after 5 s, and are lost at the next sight test, half a second later.
    EXPECT_EQ(view.remembered.at(0).time, 54_ticks);
    EXPECT_NEAR(view.remembered.at(0).pose.position.y.amount(), 14 + 5.4 * 2.2, 0.01);
}

TEST(Fog, AnArmyIsToldHowManyRegimentsItHasNeverSeen) {
    BattleFixture field({{{"spearmen", 0, -40}}, {{"knights", 0, 14}, {"mage", 0, 60}, blue_reserve}});
    EXPECT_EQ(field.view(red).never_seen(blue), 2);
    field.move("blue-1", 30, 70);
    field.run(40_s);
    EXPECT_EQ(field.view(red).never_seen(blue), 2);
    EXPECT_EQ(field.view(red).armies[blue.index].regiments, 3);
}

TEST(Fog, SpectatorsSeeEverythingOrThroughOneArmysEyes) {
    const BattleFixture field({{red_reserve}, {blue_reserve}});
    EXPECT_EQ(field.view(spectator).own.size(), 2U);
    EXPECT_EQ(field.view(blue).own.size(), 1U);
    EXPECT_TRUE(field.view(blue).seen.empty());
}

TEST(Fog, AnEnemyNeverSeenIsRefusedLikeOneThatDoesNotExist) {
    BattleFixture field({{red_reserve}, {blue_reserve}});
    const auto refusal = [&](const char* target) {
        const auto result = field.order({.regiment = "red-1", .kind = OrderKind::attack, .target = target});
        EXPECT_TRUE(is_refused(result, error::unknown_regiment));
        return result ? "" : result.error().message;
    };
    EXPECT_EQ(refusal("blue-1"), refusal("blue-9"));
}

TEST(Fog, AnEnemyLostOutOfSightIsStillRemembered) {
    BattleFixture field({{{"spearmen", 0, -40}}, {{"knights", 0, 20}, blue_reserve}});
    field.run(4_ticks);
    field["blue-1"].morale = {};
    field["blue-1"].pose.position = at(0, 60);
    ASSERT_TRUE(field.run_until(EventKind::fled_the_field, "blue-1"));
    EXPECT_EQ(field.view(red).known_position(id_of("blue-1")), at(0, 20));
}

TEST(Fog, AHiddenFightChangesNothingThatAnArmyKnows) {
    const auto play = [](bool hidden_fight) {
        BattleFixture field({{{"swordsmen", -60, -60}, {"archers", -50, -70}},
                             {{"spearmen", -60, -40, south}, {"knights", 60, 30}, {"mage", 70, 20}},
                             {{"archers", 60, 60, south}, {"spearmen", 20, 74}}},
                            {.with_luck = true});
        field.attack("red-1", "blue-1");
        if (hidden_fight) field.attack("blue-2", "gold-1");
        if (hidden_fight) field.cast("blue-3", "fireball", "gold-1");
        field.run(60_s);
        EXPECT_EQ(field.events(EventKind::flee, "gold-1").empty(), !hidden_fight);
        return known_to_red(field);
    };
    EXPECT_EQ(play(true), play(false));
}

TEST(Fog, AMarchDoesNotBendRoundAnEnemyThatItCannotSee) {
    const auto play = [](double hidden_x) {
        BattleFixture field({{{"swordsmen", 0, -30}}, {{"spearmen", hidden_x, 0}}}, {wood_at(0, 120)});
        field.move("red-1", 0, 30);
        field.run(20_s);
        EXPECT_LT(metres_between(field["red-1"].position(), {}), 11);
        return known_to_red(field);
    };
    EXPECT_EQ(play(0), play(60));
}

}  // namespace
}  // namespace sandtable::battle
