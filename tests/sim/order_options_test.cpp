#include <algorithm>

#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

OrderReceipt attack_side(BattleFixture& field, AttackSide side) {
    return must(field.order({.regiment = "red-1", .kind = OrderKind::attack, .target = "blue-1", .side = side}));
}

OrderReceipt attack_pursuing(BattleFixture& field, std::optional<bool> pursue) {
    return must(field.order({.regiment = "red-1", .kind = OrderKind::attack, .target = "blue-1", .pursue = pursue}));
}

void cast_repeatedly(BattleFixture& field, const std::string& spell, const std::string& target) {
    must(field.order({.regiment = "red-1", .kind = OrderKind::cast, .target = target, .spell = spell, .repeat = true}));
}

TEST(AttackSide, EveryTypeStrikesTheSideThatItWasToldFromAnyDirection) {
    for (const std::string_view type : {"swordsmen", "knights", "light_cavalry"}) {
        for (const AttackSide side : {AttackSide::flank, AttackSide::rear}) {
            for (int degrees = 0; degrees < 360; degrees += 30) {
                SCOPED_TRACE(testing::Message() << type << ", side " << static_cast<int>(side) << ", " << degrees);
                BattleFixture field({{{type, 0, -35}}, {{"spearmen", 0, 0, static_cast<double>(degrees)}}});
                field.hold("blue-1");
                const double eta = must(attack_side(field, side).eta).amount();
                ASSERT_TRUE(field.run_until(EventKind::clash, "red-1"));
                const Arc struck = field.events(EventKind::clash, "red-1").front().arc;
                EXPECT_GE(struck, side == AttackSide::rear ? Arc::rear : Arc::flank);
                EXPECT_NEAR(field.battle.time.amount(), eta, eta / 4 + 2);
            }
        }
    }
}

TEST(AttackSide, GoesRoundAFriendThatPinsTheTarget) {
    BattleFixture field({{{"knights", 0, -30}, {"spearmen", 0, -3.2}}, {{"spearmen", 0, 0, south}}});
    field.run(1_s);
    EXPECT_TRUE(attack_side(field, AttackSide::rear).notes.empty());
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-1", 45_s));
    EXPECT_EQ(field.events(EventKind::clash, "red-1").front().arc, Arc::rear);
    EXPECT_TRUE(field.events(EventKind::clash, "red-1").front().charged);
}

TEST(AttackSide, HorseLeavesRoomToChargeAFlankFromWhereverItStarts) {
    for (int x = -12; x <= 12; x += 3) {
        BattleFixture field(
            {{{"knights", static_cast<double>(x), -25}, {"spearmen", 0, -3.2}}, {{"spearmen", 0, 0, south}}});
        attack_side(field, AttackSide::flank);
        ASSERT_TRUE(field.run_until(EventKind::clash, "red-1", 35_s)) << x;
        EXPECT_TRUE(field.events(EventKind::clash, "red-1").front().charged) << x;
    }
}

TEST(AttackSide, GoesRoundTheEndOfALine) {
    BattleFixture field({{{"light_cavalry", 0, -40}},
                         {{"archers", 0, 0, south}, {"spearmen", -11, 0, south}, {"spearmen", 11, 0, south}}});
    field.hold("blue-1", south);
    attack_side(field, AttackSide::rear);
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-1"));
    const Event clash = field.events(EventKind::clash, "red-1").front();
    EXPECT_EQ(clash.target, id_of("blue-1"));
    EXPECT_EQ(clash.arc, Arc::rear);
}

TEST(AttackSide, ASideWithNoRoomIsGivenUpWithANoteAndAnEvent) {
    BattleFixture field({{{"swordsmen", 0, 35}}, {{"spearmen", 0, 74, south}}});
    EXPECT_TRUE(mentions(attack_side(field, AttackSide::rear).notes.at(0), "no room on that side"));
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-1", 45_s));
    EXPECT_EQ(field.events(EventKind::side_given_up).size(), 1U);
}

TEST(AttackSide, ATargetThatKeepsFacingTheAttackerIsNotCircledForEver) {
    BattleFixture field({{{"knights", 0, -30}}, {{"spearmen", 0, 0, south}}});
    attack_side(field, AttackSide::rear);
    const auto has_met = [&] {
        field.hold("blue-1", bearing(field["blue-1"].position(), field["red-1"].position()).degrees());
        return field["red-1"].opponent.has_value();
    };
    EXPECT_TRUE(field.run_until(has_met, 80_s));
    EXPECT_EQ(field.events(EventKind::side_given_up).size(), 1U);
}

TEST(AttackSide, ArchersWhoTurnToShootAreChargedWithoutDelay) {
    BattleFixture field({{{"knights", 0, -30}}, {{"archers", 0, 0, south}}});
    attack_side(field, AttackSide::rear);
    EXPECT_TRUE(field.run_until(EventKind::clash, "red-1", 20_s));
    EXPECT_EQ(field.events(EventKind::side_given_up).size(), 1U);
}

TEST(AttackSide, ArchersIgnoreItWithANote) {
    BattleFixture field({{{"archers", 0, -30}}, {{"spearmen", 0, 0, south}}});
    EXPECT_TRUE(mentions(attack_side(field, AttackSide::rear).notes.at(0), "side is ignored"));
}

TEST(Pursue, FalseEndsTheAttackWhenTheTargetFlees) {
    BattleFixture field({{{"knights", 0, -20}}, {{"archers", 0, 0, south}, blue_reserve}});
    attack_pursuing(field, false);
    ASSERT_TRUE(field.run_until(EventKind::flee, "blue-1"));
    const Point there = field["red-1"].position();
    field.run(10_s);
    EXPECT_EQ(field.events(EventKind::target_fled, "red-1").size(), 1U);
    EXPECT_LT(metres_between(field["red-1"].position(), there), 1);
}

TEST(Pursue, AMeleeRegimentFollowsARunawayUnlessTold) {
    BattleFixture field({{{"knights", 0, -20}}, {{"archers", 0, 0, south}, blue_reserve}});
    attack_pursuing(field, std::nullopt);
    ASSERT_TRUE(field.run_until(EventKind::flee, "blue-1"));
    const Point there = field["red-1"].position();
    field.run(10_s);
    EXPECT_GT(metres_between(field["red-1"].position(), there), 5);
}

TEST(Pursue, ArchersKeepTheirHillUnlessToldToFollow) {
    for (const bool is_told : {false, true}) {
        BattleFixture field({{{"archers", 0, -40}}, {{"spearmen"}, blue_reserve}},
                            {R"({"kind": "hill", "x": 0, "y": -40, "radius": 10, "height": 4})"});
        attack_pursuing(field, is_told ? std::optional(true) : std::nullopt);
        field.run(1_s);
        field["blue-1"].morale = {};
        field.run(14_s);
        EXPECT_EQ(field["red-1"].position() != at(0, -40), is_told);
        EXPECT_EQ(field.events(EventKind::target_fled).size(), is_told ? 0U : 1U);
    }
}

TEST(Repeat, ASpellIsCastAgainWheneverItIsReady) {
    BattleFixture field({{{"mage", 0, -30}}, {{"knights"}}});
    cast_repeatedly(field, "fireball", "blue-1");
    field.run(100_s);
    EXPECT_EQ(field.events(EventKind::spell).size(), 3U);
    EXPECT_TRUE(field["red-1"].has_order(OrderKind::cast));
}

TEST(Repeat, EndsWhenItHasRoutedItsTarget) {
    BattleFixture field({{{"mage", 0, -30}}, {{"knights"}, blue_reserve}});
    field["blue-1"].morale = field["blue-1"].morale / 10;
    cast_repeatedly(field, "terror", "blue-1");
    EXPECT_TRUE(field.run_until(EventKind::target_fled, "red-1", 5_s));
    EXPECT_TRUE(field.events(EventKind::spell_withheld).empty());
}

TEST(Repeat, MendWaitsUntilItIsNeeded) {
    BattleFixture field({{{"mage", 0, -20}, {"spearmen"}}, {blue_reserve}});
    cast_repeatedly(field, "mend", "red-2");
    field.run(60_s);
    EXPECT_TRUE(field.events(EventKind::spell).empty());
    field["red-2"].health -= field["red-2"].health / 4;
    EXPECT_TRUE(field.run_until(EventKind::spell, "red-1", 5_s));
}

TEST(Repeat, GivesWayToAQueuedOrderAfterOneCast) {
    BattleFixture field({{{"mage", 0, -30}}, {{"knights"}}});
    cast_repeatedly(field, "terror", "blue-1");
    must(field.order({.regiment = "red-1", .kind = OrderKind::move, .place = at(0, -50), .queue = true}));
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1", 40_s));
    EXPECT_EQ(field.events(EventKind::spell).size(), 1U);
}

TEST(KeepDistance, ArchersStayOutOfReachOfInfantryAndShootWhenItHalts) {
    BattleFixture field({{{"archers", 0, 20}}, {{"spearmen", 0, 60, south}}});
    must(field.order({.regiment = "red-1", .kind = OrderKind::attack, .target = "blue-1", .keep_distance = true}));
    field.attack("blue-1", "red-1");
    field.run(70_s);
    EXPECT_TRUE(field.events(EventKind::clash).empty());
    EXPECT_EQ(field.events(EventKind::evasion).size(), 1U);
    EXPECT_TRUE(field.events(EventKind::target_outruns, "red-1").empty());
    field.hold("blue-1");
    EXPECT_TRUE(field.run_until(EventKind::volley, "red-1", 20_s));
}

TEST(KeepDistance, ArchersBehindTheirOwnInfantryGoOnShooting) {
    BattleFixture field({{{"archers", 0, -10}, {"spearmen"}}, {{"swordsmen", 0, 30, south}}});
    must(field.order({.regiment = "red-1", .kind = OrderKind::attack, .target = "blue-1", .keep_distance = true}));
    field.attack("blue-1", "red-2");
    ASSERT_TRUE(field.run_until(EventKind::clash, "blue-1"));
    EXPECT_EQ(field["red-1"].position(), at(0, -10));
}

TEST(KeepDistance, HorseIsNeverCaughtByInfantryEvenAtTheEdge) {
    BattleFixture field({{{"light_cavalry", 50, 50, south}}, {{"swordsmen", 30, 10}}});
    must(field.order({.regiment = "red-1", .keep_distance = true}));
    field.attack("blue-1", "red-1");
    field.run(200_s);
    EXPECT_TRUE(field.events(EventKind::clash).empty());
    EXPECT_TRUE(field["red-1"].has_order(OrderKind::hold));
}

TEST(KeepDistance, HorseStillStrikesItsOwnTarget) {
    BattleFixture field({{{"knights", 0, -30}}, {{"swordsmen", 0, 10, south}}});
    must(field.order({.regiment = "red-1", .kind = OrderKind::attack, .target = "blue-1", .keep_distance = true}));
    field.attack("blue-1", "red-1");
    EXPECT_TRUE(field.run_until(EventKind::clash, "", 15_s));
}

TEST(KeepDistance, InfantryIgnoresItWithANote) {
    BattleFixture field({{{"spearmen"}}, {blue_reserve}});
    const OrderReceipt receipt = must(field.order({.regiment = "red-1", .keep_distance = true}));
    EXPECT_FALSE(receipt.order.keep_distance);
    EXPECT_TRUE(mentions(receipt.notes.at(0), "for archers, casters and horse"));
}

TEST(Withdraw, ARegimentLeavesALosingFightBeforeItBreaks) {
    BattleFixture field({{{"light_cavalry", 0, -10}, red_reserve}, {{"spearmen", 0, 0, south}}});
    must(field.order(
        {.regiment = "red-1", .kind = OrderKind::attack, .target = "blue-1", .withdraw_below_morale = 60_percent}));
    must(field.order({.regiment = "red-1", .kind = OrderKind::move, .place = at(0, 40), .queue = true}));
    ASSERT_TRUE(field.run_until(EventKind::withdrawal, "red-1"));
    EXPECT_NEAR(field.view(red).own[0].morale.count, (58_percent).count, (2_percent).count);
    EXPECT_TRUE(field["red-1"].queued.empty());
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    EXPECT_LT(field["red-1"].position().y, -50_m);
    EXPECT_TRUE(field.events(EventKind::flee, "red-1").empty());
}

TEST(Withdraw, ALimitThatIsPassedAlreadyOrLooksLikeAFractionGetsANote) {
    BattleFixture field({{{"spearmen"}}, {blue_reserve}});
    field["red-1"].morale = field["red-1"].morale / 2;
    const auto note_for = [&](Ratio limit) {
        return must(field.order({.regiment = "red-1", .withdraw_below_morale = limit})).notes.at(0);
    };
    EXPECT_TRUE(mentions(note_for(70_percent), "will retreat instead"));
    EXPECT_TRUE(mentions(note_for(Ratio{3}), "a percentage"));
}

TEST(MaxSpeed, SlowsAMarchAndItsTime) {
    BattleFixture field({{{"knights"}}, {blue_reserve}});
    const OrderReceipt receipt =
        must(field.order({.regiment = "red-1", .kind = OrderKind::move, .place = at(0, 40), .max_speed = 1_m}));
    EXPECT_NEAR(field.speed_of("red-1"), 1, 0.01);
    EXPECT_EQ(receipt.eta, 40_s);
}

}  // namespace
}  // namespace sandtable::battle
