#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

const BattleOptions small_wood{R"({"kind": "woods", "x": 0, "y": 30, "radius": 12})"};

OrderReceipt defend(BattleFixture& field, Point place, std::optional<Length> radius = std::nullopt) {
    return must(field.order({.regiment = "red-1", .kind = OrderKind::defend, .place = place, .radius = radius}));
}

TEST(Orders, AnOrderStandsUntilItIsDone) {
    BattleFixture field({{{"spearmen", 0, -70}}, {blue_reserve}});
    field.move("red-1", 0, 70);
    field.run(120_s);
    EXPECT_TRUE(field["red-1"].has_order(OrderKind::move));
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    EXPECT_FALSE(field["red-1"].order);
    EXPECT_EQ(field.activity("red-1"), Activity::idle);
}

TEST(Orders, ANewOrderReplacesTheOld) {
    BattleFixture field({{{"knights"}}, {blue_reserve}});
    field.move("red-1", 0, 70);
    field.run(5_s);
    field.move("red-1", -30, 0);
    field.run(100_s);
    EXPECT_LE(metres_between(field["red-1"].position(), at(-30, 0)), 0.05);
    EXPECT_EQ(field.view(red).own[0].history->size(), 2U);
}

TEST(Orders, FlightMakesAnOrderVoid) {
    BattleFixture field({{{"spearmen"}, red_reserve}, {blue_reserve}});
    field.hold("red-1");
    field["red-1"].morale = {};
    field.run(1_ticks);
    EXPECT_FALSE(field["red-1"].order);
    EXPECT_TRUE(is_refused(field.order({.regiment = "red-1"}), error::bad_argument, "fleeing"));
}

TEST(Move, MarchesThereAndThenTurnsToItsFacing) {
    BattleFixture field({{{"spearmen"}}, {blue_reserve}});
    field.move("red-1", 0, 20, west);
    ASSERT_TRUE(field.run_until([&] { return within(field["red-1"].position(), at(0, 20), 10_cm); }));
    EXPECT_EQ(field["red-1"].pose.facing.degrees(), north);
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    EXPECT_EQ(field["red-1"].pose.facing.degrees(), west);
}

TEST(Move, WithEngageFightsWhatItMeetsAndThenGoesOn) {
    BattleFixture field({{{"knights", 0, -30}}, {{"archers", 14, 0, south}, blue_reserve}});
    must(field.order({.regiment = "red-1", .kind = OrderKind::move, .place = at(0, 40), .engage = true}));
    ASSERT_TRUE(field.run_until(EventKind::flee, "blue-1"));
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1"));
}

TEST(Attack, ClosesAndFights) {
    BattleFixture field({{{"swordsmen", 0, -40}}, {{"spearmen", 10, 0, south}}});
    const OrderReceipt receipt = field.attack("red-1", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-1"));
    EXPECT_NEAR(field.battle.time.amount(), must(receipt.eta).amount(), 2);
    EXPECT_GT(field.harm_to("blue-1", 5_s), 0);
}

TEST(Attack, MissileTroopsShootFromRange) {
    BattleFixture field({{{"archers", 0, -60}}, {{"spearmen"}}});
    field.attack("red-1", "blue-1");
    field.run(60_s);
    EXPECT_NEAR(field["red-1"].position().y.amount(), -45, 0.2);
    EXPECT_EQ(field.activity("red-1"), Activity::shooting);
}

TEST(Attack, MissileTroopsGoNearerIfWoodsHideTheTarget) {
    BattleFixture field({{{"archers"}, {"spearmen", 0, 60}}, {{"spearmen", 0, 36}}}, small_wood);
    field.attack("red-1", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::volley, "red-1"));
    EXPECT_NEAR(metres_between(field["red-1"].position(), field["blue-1"].position()), 10, 0.2);
}

TEST(Attack, ArchersFollowARetreatingTargetWithoutStoppingAtEveryStep) {
    BattleFixture field({{{"archers", 0, -44}}, {{"spearmen"}}});
    field.attack("red-1", "blue-1");
    field.move("blue-1", 0, 70);
    int halts = 0;
    for (bool was_moving = false; field.battle.time < 40_s; field.run(1_ticks)) {
        const bool moving = field["red-1"].velocity != Point{};
        halts += static_cast<int>(std::exchange(was_moving, moving) && !moving);
    }
    EXPECT_GE(field.events(EventKind::volley).size(), 4U);
    EXPECT_LE(halts, 4);
}

TEST(Attack, EndsWithAnEventWhenItsTargetIsGone) {
    BattleFixture field({{{"knights", 0, -10}}, {{"mage"}, blue_reserve}});
    field.attack("red-1", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::target_gone, "red-1"));
    EXPECT_FALSE(field["red-1"].order);
    EXPECT_TRUE(is_refused(field.order({.regiment = "red-1", .kind = OrderKind::attack, .target = "blue-1"}),
                           error::bad_argument, "destroyed"));
}

TEST(Attack, GoesToTheLastSightingOfALostTargetAndEndsThere) {
    BattleFixture field({{{"spearmen", 0, -70}}, {{"light_cavalry", 0, -10}}});
    field.attack("red-1", "blue-1");
    field.move("blue-1", 60, 70);
    ASSERT_TRUE(field.run_until(EventKind::target_lost, "red-1"));
    const Point last_seen = field.view(red).remembered.at(0).pose.position;
    EXPECT_LE(metres_between(field["red-1"].position(), last_seen), 5);
    EXPECT_GT(metres_between(field["blue-1"].position(), last_seen), 60);
    EXPECT_FALSE(field["red-1"].order);
}

TEST(Hold, StaysPutAndTurnsToItsFacing) {
    BattleFixture field({{{"swordsmen"}}, {{"spearmen", 0, 8, south}}});
    field.hold("red-1", east);
    field.run(60_s);
    EXPECT_EQ(field["red-1"].pose, (Pose{{}, Angle::from_degrees(east)}));
    EXPECT_EQ(field.activity("red-1"), Activity::holding);
}

TEST(Hold, BowsKeepFiringAtTargetsWithinReach) {
    BattleFixture field({{{"archers"}}, {{"spearmen", 0, 44}}});
    field.hold("red-1");
    field.run(35_s);
    EXPECT_EQ(field.events(EventKind::volley, "red-1").size(), 4U);
}

TEST(Hold, SpearsAreSetToReceiveHorseAfterThreeSeconds) {
    BattleFixture field({{{"spearmen"}, {"spearmen", 20}, {"swordsmen", 40}}, {blue_reserve}});
    field.hold("red-1");
    field.hold("red-3");
    field.run(29_ticks);
    EXPECT_FALSE(field.view(red).own[0].braced);
    field.run(1_ticks);
    EXPECT_TRUE(field.view(red).own[0].braced);
    EXPECT_FALSE(field.view(red).own[1].braced) << "idle spears";
    EXPECT_FALSE(field.view(red).own[2].braced) << "swords";
}

TEST(Defend, GoesThereAndEngagesEnemiesWithinEighteenMetres) {
    BattleFixture field({{{"swordsmen", 0, -20}}, {{"spearmen", 0, 19, south}}});
    EXPECT_EQ(std::get<DefendOrder>(defend(field, at(0, 0)).order.action).radius, 18_m);
    field.run(40_s);
    EXPECT_LE(metres_between(field["red-1"].position(), {}), 0.05);
    field.move("blue-1", 0, 17);
    EXPECT_TRUE(field.run_until(EventKind::clash, "red-1", 20_s));
}

TEST(Defend, TakesARadiusAndReturnsToItsPostAfterTheFight) {
    BattleFixture field({{{"knights"}}, {{"mage", 0, 28, south}, blue_reserve}});
    defend(field, at(0, 0), 30_m);
    ASSERT_TRUE(field.run_until(EventKind::flee, "blue-1"));
    EXPECT_TRUE(field.run_until([&] { return within(field["red-1"].position(), {}, 10_cm); }, 20_s));
    EXPECT_TRUE(field["red-1"].has_order(OrderKind::defend));
}

TEST(Retreat, MarchesToItsOwnZoneAndDoesNotFight) {
    BattleFixture field({{{"swordsmen"}}, {{"spearmen", 0, 3.2, south}}});
    must(field.order({.regiment = "red-1", .kind = OrderKind::retreat}));
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    for (const Point corner : field["red-1"].formation.corners()) EXPECT_TRUE(zone_of(red, 2).area.contains(corner));
    EXPECT_EQ(field["blue-1"].health_left(), 100_percent);
    EXPECT_LT(field["red-1"].health_left(), 100_percent);
}

TEST(Orders, ARefusalSaysWhatIsMissingOrWrong) {
    using enum OrderKind;
    BattleFixture field({{{"swordsmen"}, {"mage", 10}}, {{"spearmen", 0, 30}}});
    const std::vector<std::pair<OrderRequest, std::string>> faults{
        {{.regiment = "red-1", .kind = move}, "needs x and y"},
        {{.regiment = "red-1", .kind = attack}, "needs target_regiment_id"},
        {{.regiment = "red-1", .kind = attack, .target = "red-2"}, "red-2 is yours"},
        {{.regiment = "red-1", .kind = OrderKind::defend, .place = Point{}, .radius = 0_m}, "radius from 1 to 160"},
        {{.regiment = "red-1", .kind = cast, .target = "blue-1", .spell = "terror"}, "Give the order to red-2"},
        {{.regiment = "red-2", .kind = cast, .target = "blue-1", .spell = "frost"}, "Use fireball, terror"}};
    for (const auto& [request, words] : faults)
        EXPECT_TRUE(is_refused(field.order(request), error::bad_argument, words));
    EXPECT_TRUE(
        is_refused(check_order(field.view(red), {.regiment = "blue-1"}), error::unknown_regiment, "red-1 to red-2"));
}

TEST(Orders, AReceiptNamesTheArgumentsThatWereIgnored) {
    BattleFixture field({{{"swordsmen"}}, {blue_reserve}});
    EXPECT_TRUE(
        mentions(must(field.order({.regiment = "red-1", .place = at(5, 5)})).notes.at(0), "hold takes no x, y"));
}

}  // namespace
}  // namespace sandtable::battle
