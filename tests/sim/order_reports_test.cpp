// Receipts tell the truth, and no order ends or lingers without an event.

#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

TEST(Receipt, APinnedRegimentIsGivenNoTimeUnlessItIsLeavingTheFight) {
    BattleFixture field({{{"swordsmen", 0, -3.2}}, {{"spearmen", 0, 0, south}, {"archers", 0, 30, south}}});
    field.run(2_s);
    for (const OrderReceipt& receipt : {field.move("red-1", 0, 20), field.attack("red-1", "blue-2")}) {
        EXPECT_FALSE(receipt.eta);
        EXPECT_TRUE(mentions(receipt.notes.back(), "pinned by blue-1"));
    }
    const Ticks eta = must(field.move("red-1", 0, -30).eta);
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1", eta + eta / 2 + 10_s));
}

TEST(Receipt, TheFriendThatPinsTheTargetIsNotInTheWay) {
    BattleFixture field({{{"knights", 0, -30}, {"spearmen", 0, -3.2}}, {{"spearmen", 0, 0, south}}});
    field.run(1_s);
    EXPECT_TRUE(field.attack("red-1", "blue-1").notes.empty());
}

TEST(Receipt, SaysThatARunawayIsTooFastToCatch) {
    BattleFixture field({{{"swordsmen", 0, -20}, {"knights", 20, -20}}, {{"spearmen"}, blue_reserve}});
    field["blue-1"].morale = {};
    field.run(1_s);
    EXPECT_TRUE(mentions(field.attack("red-1", "blue-1").notes.at(0), "fleeing faster"));
    EXPECT_TRUE(field.attack("red-2", "blue-1").notes.empty());
}

TEST(Silence, ASpellWhoseTargetFleesOutOfRangeEndsWithAnEvent) {
    for (const char* spell : {"fireball", "terror"}) {
        BattleFixture field({{{"mage", 0, -50}}, {{"knights"}, blue_reserve}});
        field.cast("red-1", spell, "blue-1");
        field.run(2_s);
        field["blue-1"].morale = {};
        field.run(2_s);
        EXPECT_FALSE(field["red-1"].order) << spell;
        EXPECT_EQ(field.events(EventKind::target_fled).size() + field.events(EventKind::spell_withheld).size(), 1U);
    }
}

TEST(Silence, AnAttackWhoseTargetLeavesTheFieldEndsWithAnEvent) {
    BattleFixture field({{{"spearmen", 0, 40}}, {{"light_cavalry", 0, 65}, blue_reserve}});
    field.attack("red-1", "blue-1");
    field["blue-1"].morale = {};
    ASSERT_TRUE(field.run_until(EventKind::fled_the_field, "blue-1"));
    field.run(1_s);
    EXPECT_FALSE(field["red-1"].order);
    EXPECT_EQ(field.events(EventKind::target_gone, "red-1").size(), 1U);
}

TEST(Silence, AnAttackWhoseTargetLeavesTheFieldUnseenEndsAtItsLastSighting) {
    BattleFixture field({{{"spearmen", 0, -20}}, {{"light_cavalry", 0, 40}, blue_reserve}});
    field.attack("red-1", "blue-1");
    field["blue-1"].morale = {};
    ASSERT_TRUE(field.run_until(EventKind::target_lost, "red-1", 80_s));
    EXPECT_FALSE(field["red-1"].order);
}

TEST(Silence, AChaseThatOutlastsItsReceiptIsReportedOnce) {
    BattleFixture field({{{"swordsmen", 0, -70}}, {{"spearmen", 0, -50}}});
    const Ticks eta = must(field.attack("red-1", "blue-1").eta);
    field.move("blue-1", 0, 70);
    ASSERT_TRUE(field.run_until(EventKind::target_outruns, "red-1", eta + eta / 2 + 10_s));
    field.run(60_s);
    EXPECT_EQ(field.events(EventKind::target_outruns).size(), 1U);
    EXPECT_TRUE(field["red-1"].has_order(OrderKind::attack));
}

TEST(Silence, TheFortyFiveSecondWarningComesOnlyIfARegimentWouldMove) {
    const auto warnings = [](const Unit& own, const Unit& enemy) {
        BattleFixture field({{own}, {enemy}}, {.red_is_an_agent = true});
        field.run(46_s);
        return field.events(EventKind::silence_warning).size() + field.events(EventKind::auto_advance).size();
    };
    EXPECT_EQ(warnings({"spearmen", 0, -30}, {"spearmen"}), 2U);
    EXPECT_EQ(warnings({"spearmen", 0, -3.2}, {"spearmen", 0, 0, south}), 0U) << "it is fighting";
    EXPECT_EQ(warnings({"archers", 0, -30}, {"knights"}), 0U) << "it is shooting";
    EXPECT_EQ(warnings({"spearmen"}, blue_reserve), 0U) << "it is at the centre";
}

}  // namespace
}  // namespace sandtable::battle
