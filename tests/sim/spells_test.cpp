#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

/// A mage, a friend beside it, and an enemy within range.
BattleFixture mage_and_targets() {
    return BattleFixture({{{"mage"}, {"swordsmen", 20}}, {{"knights", 0, 30, south}}});
}

void cast_now(BattleFixture& field, const std::string& spell, const std::string& target) {
    field.cast("red-1", spell, target);
    EXPECT_TRUE(field.run_until(EventKind::spell, "red-1"));
}

TEST(Cast, ACasterClosesToRangeAndCastsOnce) {
    BattleFixture field({{{"mage", 0, -50}}, {{"spearmen"}}});
    const OrderReceipt receipt = field.cast("red-1", "fireball", "blue-1");
    field.run(120_s);
    ASSERT_EQ(field.events(EventKind::spell).size(), 1U);
    EXPECT_NEAR(field.events(EventKind::spell)[0].time.amount(), must(receipt.eta).amount(), 0.5);
    EXPECT_NEAR(field["red-1"].position().y.amount(), -35, 0.2);
    EXPECT_FALSE(field["red-1"].order);
}

TEST(Cast, WardHasteAndMendAreForItsOwnArmyAndFireballAndTerrorForEnemies) {
    BattleFixture field = mage_and_targets();
    const auto can_cast = [&](const char* spell, const char* target) {
        return field.order({.regiment = "red-1", .kind = OrderKind::cast, .target = target, .spell = spell})
            .has_value();
    };
    for (const char* spell : {"ward", "haste", "mend"}) {
        EXPECT_TRUE(can_cast(spell, "red-1") && can_cast(spell, "red-2")) << spell;
        EXPECT_FALSE(can_cast(spell, "blue-1")) << spell;
    }
    for (const char* spell : {"fireball", "terror"}) {
        EXPECT_TRUE(can_cast(spell, "blue-1")) << spell;
        EXPECT_FALSE(can_cast(spell, "red-2")) << spell;
    }
}

TEST(Cast, TakesThreeSecondsAndThenFortyFiveBeforeTheNextCanBegin) {
    BattleFixture field = mage_and_targets();
    cast_now(field, "terror", "blue-1");
    EXPECT_EQ(field.battle.time, 3_s);
    cast_now(field, "ward", "red-2");
    EXPECT_EQ(field.battle.time, 3_s + 45_s + 3_s);
}

TEST(Cast, RepeatingTheOrderDoesNotRestartIt) {
    BattleFixture field = mage_and_targets();
    field.cast("red-1", "terror", "blue-1");
    field.run(2_s);
    cast_now(field, "terror", "blue-1");
    EXPECT_EQ(field.battle.time, 3_s);
}

TEST(Cast, GoesToTheLastSightingOfALostTargetAndEndsThere) {
    BattleFixture field({{{"mage", 0, -70}}, {{"light_cavalry", 0, -10}}});
    field.cast("red-1", "fireball", "blue-1");
    field.move("blue-1", 60, 70);
    EXPECT_TRUE(field.run_until(EventKind::target_lost, "red-1"));
    EXPECT_TRUE(field.events(EventKind::spell).empty());
}

TEST(Spells, FireballDoesEighteenDamageThroughArmour) {
    BattleFixture field = mage_and_targets();
    cast_now(field, "fireball", "blue-1");
    EXPECT_EQ(field["blue-1"].health.amount(), 220 - 18);
}

TEST(Spells, TerrorCostsTwentyMorale) {
    BattleFixture field = mage_and_targets();
    cast_now(field, "terror", "blue-1");
    EXPECT_EQ(field["blue-1"].morale.amount(), 110 - 20);
    EXPECT_EQ(field["blue-1"].health_left(), 100_percent);
}

TEST(Spells, WardPreventsFortyPercentOfDamageForFortySeconds) {
    BattleFixture field({{{"mage", 0, -20}, {"swordsmen"}}, {{"spearmen", 0, 3.2, south}}});
    const double bare = field.harm_to("red-2", 1_s);
    cast_now(field, "ward", "red-2");
    EXPECT_NEAR(field.harm_to("red-2", 39_s) / 39 / bare, 0.6, 0.01);
    EXPECT_NEAR(field.harm_to("red-2", 1_s) / bare, 1, 0.01);
}

TEST(Spells, HasteAddsHalfToSpeedForFortySeconds) {
    BattleFixture field = mage_and_targets();
    cast_now(field, "haste", "red-2");
    field.move("red-2", 20, 75);
    field.run(39_s);
    EXPECT_NEAR(field.speed_of("red-2"), 1.8, 0.01);
    EXPECT_NEAR(field.speed_of("red-2"), 1.2, 0.01);
}

TEST(Spells, MendRestoresTwentyHealthAndTenMorale) {
    BattleFixture field = mage_and_targets();
    field["red-2"].health = Health::from(100);
    field["red-2"].morale = Morale::from(50);
    cast_now(field, "mend", "red-2");
    EXPECT_EQ(field["red-2"].health.amount(), 120);
    EXPECT_EQ(field["red-2"].morale.amount(), 60);
}

TEST(Spells, MendGoesNoHigherThanFullStrength) {
    BattleFixture field = mage_and_targets();
    field["red-2"].health = Health::from(235);
    field["red-2"].morale = Morale::from(95);
    cast_now(field, "mend", "red-2");
    EXPECT_EQ(field["red-2"].health.amount(), 240);
    EXPECT_EQ(field["red-2"].morale.amount(), 100);
}

TEST(Spells, TerrorIsNotSpentOnATargetThatFleesFirst) {
    BattleFixture field({{{"mage"}}, {{"spearmen", 0, 20, south}, blue_reserve}});
    field.cast("red-1", "terror", "blue-1");
    field.run(2_s);
    field["blue-1"].morale = {};
    ASSERT_TRUE(field.run_until(EventKind::spell_withheld, "red-1", 1_s));
    const Event event = field.events(EventKind::spell_withheld).front();
    EXPECT_EQ(event_text(event, *field.battle.rules),
              "red-1 mage did not cast terror and is idle: it would do nothing to blue-1 spearmen, which is fleeing");
    EXPECT_EQ(event.audience, SeatSet(red));
    EXPECT_FALSE(field["red-1"].order);

    field.cast("red-1", "fireball", "blue-1");
    EXPECT_TRUE(field.run_until(EventKind::spell, "red-1", 3_s)) << "the caster needs no rest, and fire still burns";
}

TEST(Spells, MendIsNotSpentOnAnUnhurtRegiment) {
    BattleFixture field = mage_and_targets();
    field.cast("red-1", "mend", "red-2");
    ASSERT_TRUE(field.run_until(EventKind::spell_withheld, "red-1", 3_s));
    EXPECT_TRUE(
        mentions(event_text(field.battle.events.back(), *field.battle.rules), "red-2 swordsmen, which is unhurt"));
    EXPECT_EQ(field.view(red).own[0].spell_ready_in, 0_s);
}

TEST(Spells, ARankThatMendBringsBackDoesNotStandInsideTheEnemy) {
    BattleFixture field({{{"mage", 0, -20}, {"knights"}}, {{"spearmen", 0, 20, south}}});
    field["red-2"].health = Health::from(110);
    field.attack("red-2", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-2"));
    field.cast("red-1", "mend", "red-2");
    const auto overlap = [&] { return separation(field["red-2"].formation, field["blue-1"].formation).gap < 0_m; };
    EXPECT_FALSE(field.run_until(overlap, 8_s));
    EXPECT_EQ(field["red-2"].models(), 6);
}

}  // namespace
}  // namespace sandtable::battle
