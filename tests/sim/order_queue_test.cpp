#include "tests/sim/room_fixture.hpp"

namespace sandtable::battle {
namespace {

OrderRequest queued_move(double x, double y) {
    return {.regiment = "red-1", .kind = OrderKind::move, .place = at(x, y), .queue = true};
}

OrderRequest attack_when(WaitCondition condition, const std::string& target) {
    return {.regiment = "red-1", .kind = OrderKind::attack, .target = target, .queue = true, .wait_until = condition};
}

std::string last_text(const BattleFixture& field, EventKind kind) {
    const std::vector<Event> events = field.events(kind);
    return events.empty() ? "" : event_text(events.back(), *field.battle.rules);
}

TEST(Queue, OrdersAreCarriedOutOneAfterAnother) {
    BattleFixture field({{{"knights"}}, {blue_reserve}});
    field.move("red-1", 0, 20);
    must(field.order(queued_move(-20, 20)));
    const OrderReceipt last = must(field.order(queued_move(-20, 0)));
    EXPECT_EQ(field.view(red).own[0].queued.size(), 2U);
    for (const Point stop : {at(0, 20), at(-20, 20), at(-20, 0)}) {
        ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
        EXPECT_LT(metres_between(field["red-1"].position(), stop), 0.5);
    }
    EXPECT_NEAR(field.battle.time.amount(), must(last.eta).amount(), 2) << "its time includes the orders before it";
    EXPECT_EQ(field.events(EventKind::order_started).size(), 2U);
    EXPECT_TRUE(field["red-1"].is_idle());
}

TEST(Queue, OnlyTheLastArrivalNeedsAttention) {
    BattleFixture field({{{"knights"}}, {blue_reserve}});
    field.move("red-1", 0, 10);
    must(field.order(queued_move(0, 20)));
    field.run(20_s);
    const std::vector<Event> arrivals = field.events(EventKind::arrived);
    ASSERT_EQ(arrivals.size(), 2U);
    EXPECT_EQ(importance_of(arrivals[0]), EventImportance::news);
    EXPECT_TRUE(mentions(event_text(arrivals[0], *field.battle.rules), "goes on to its next order"));
    EXPECT_EQ(importance_of(arrivals[1]), EventImportance::report);
}

TEST(Queue, AnIdleRegimentStartsAQueuedOrderAtOnce) {
    BattleFixture field({{{"knights"}}, {blue_reserve}});
    must(field.order(queued_move(0, 20)));
    EXPECT_TRUE(field["red-1"].has_order(OrderKind::move));
    EXPECT_TRUE(field["red-1"].queued.empty());
}

TEST(Queue, HoldsEightOrders) {
    BattleFixture field({{{"knights"}}, {blue_reserve}});
    field.move("red-1", 0, 20);
    for (int n = 0; n < 8; ++n) must(field.order(queued_move(n, 30)));
    EXPECT_TRUE(is_refused(field.order(queued_move(0, 40)), error::bad_argument, "8 orders queued"));
    EXPECT_EQ(field["red-1"].queued.size(), 8U);
}

TEST(Queue, AnOrderWithoutQueueReplacesThemAllAndSoDoesFlight) {
    BattleFixture field({{{"knights"}, red_reserve}, {blue_reserve}});
    field.move("red-1", 0, 20);
    must(field.order(queued_move(0, 40)));
    field.hold("red-1");
    EXPECT_TRUE(field["red-1"].queued.empty());

    field.move("red-1", 0, 20);
    must(field.order(queued_move(0, 40)));
    field["red-1"].morale = {};
    field.run(1_ticks);
    EXPECT_TRUE(field["red-1"].queued.empty());
}

TEST(Queue, AnOrderFollowsAFightAndHasNoTime) {
    BattleFixture field({{{"knights", 0, -20}}, {{"archers", 0, 0, south}, blue_reserve}});
    must(field.order({.regiment = "red-1", .kind = OrderKind::attack, .target = "blue-1", .pursue = false}));
    EXPECT_FALSE(must(field.order(queued_move(-30, -30))).eta);
    ASSERT_TRUE(field.run_until(EventKind::flee, "blue-1"));
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1", 40_s));
}

TEST(Queue, TheTimeOfASecondSpellIncludesTheCooldownOfTheFirst) {
    BattleFixture field({{{"mage", 0, -30}}, {{"knights"}}});
    field.cast("red-1", "ward", "red-1");
    const OrderReceipt receipt = must(field.order(
        {.regiment = "red-1", .kind = OrderKind::cast, .target = "blue-1", .spell = "fireball", .queue = true}));
    ASSERT_TRUE(field.run_until([&] { return field.events(EventKind::spell).size() == 2; }));
    EXPECT_NEAR(field.battle.time.amount(), must(receipt.eta).amount(), 0.5);
}

TEST(Queue, DefendGivesWayOnlyOnceItHasReachedItsPost) {
    BattleFixture field({{{"knights"}}, {blue_reserve}});
    must(field.order({.regiment = "red-1", .kind = OrderKind::defend, .place = at(0, 20)}));
    must(field.order(queued_move(20, 20)));
    ASSERT_TRUE(field.run_until(EventKind::order_started, "red-1"));
    EXPECT_LT(metres_between(field["red-1"].position(), at(0, 20)), 0.5);
}

TEST(Wait, AnOrderDoesNotStartBeforeItsTime) {
    BattleFixture field({{{"knights"}}, {blue_reserve}});
    field.hold("red-1");
    OrderRequest later = queued_move(0, 22);
    later.not_before = 30_s;
    EXPECT_NEAR(must(must(field.order(later)).eta).amount(), 40, 0.5);
    field.run(29_s);
    EXPECT_EQ(field.activity("red-1"), Activity::holding);
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    EXPECT_NEAR(field.battle.time.amount(), 40, 0.5);
}

TEST(Wait, ATimeThatHasPassedGetsANote) {
    BattleFixture field({{{"knights"}}, {blue_reserve}});
    field.run(60_s);
    OrderRequest late = queued_move(0, 22);
    late.not_before = 10_s;
    EXPECT_TRUE(mentions(must(field.order(late)).notes.at(0), "at 60 s already"));
}

TEST(Wait, AWaitingRegimentIsNotIdleForTheFortyFiveSecondRule) {
    BattleFixture field({{{"knights", 0, -60}}, {blue_reserve}}, {.red_is_an_agent = true});
    OrderRequest later = queued_move(0, 0);
    later.not_before = 90_s;
    must(field.order(later));
    field.run(89_s);
    EXPECT_EQ(field["red-1"].position(), at(0, -60));
    EXPECT_TRUE(field.events(EventKind::silence_warning).empty());
}

TEST(Wait, TargetEngagedStartsWhenTheTargetIsInMelee) {
    BattleFixture field({{{"knights", 25, 0, west}, {"spearmen", 0, -25}}, {{"swordsmen", 0, 0, south}}});
    EXPECT_FALSE(must(field.order(attack_when(WaitCondition::target_engaged, "blue-1"))).eta);
    field.attack("red-2", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-2"));
    EXPECT_EQ(field["red-1"].position(), at(25, 0));
    EXPECT_TRUE(field.run_until(EventKind::order_started, "red-1", 1_s));
    EXPECT_TRUE(field.run_until(EventKind::clash, "red-1", 15_s));
}

TEST(Wait, TargetNearStartsAtTwentyFiveMetres) {
    BattleFixture field({{{"knights"}}, {{"swordsmen", 0, 50, south}}});
    must(field.order(attack_when(WaitCondition::target_near, "blue-1")));
    field.move("blue-1", 0, -40);
    ASSERT_TRUE(field.run_until(EventKind::order_started, "red-1"));
    EXPECT_NEAR(metres_between(field["red-1"].position(), field["blue-1"].position()), 25, 0.7);
}

TEST(Wait, AnEnemyOverDeepWaterIsNearOnlyToArchers) {
    const BattleOptions river{R"({"kind": "river", "width": 6, "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}],
                                  "fords": [{"x": 60, "y": 0, "width": 14}]})"};
    for (const std::string_view type : {"knights", "archers"}) {
        BattleFixture field({{{type, 0, -8}}, {{"swordsmen", 0, 8, south}}}, river);
        must(field.order(attack_when(WaitCondition::target_near, "blue-1")));
        field.run(5_s);
        EXPECT_EQ(field["red-1"].has_order(OrderKind::attack), type == "archers") << type;
    }
}

TEST(Wait, AMoveCanWatchAnyKnownRegiment) {
    BattleFixture field({{{"archers", 30, -30}, {"spearmen", 0, -15}}, {{"swordsmen", 0, 0, south}}});
    OrderRequest fall_back = queued_move(30, -60);
    fall_back.wait_until = WaitCondition::target_engaged;
    EXPECT_TRUE(is_refused(field.order(fall_back), error::bad_argument, "needs target_regiment_id"));
    fall_back.target = "blue-7";
    EXPECT_TRUE(is_refused(field.order(fall_back), error::unknown_regiment));
    fall_back.target = "red-2";
    must(field.order(fall_back));
    field.run(10_s);
    EXPECT_FALSE(field["red-1"].order);
    field.attack("blue-1", "red-2");
    EXPECT_TRUE(field.run_until(EventKind::order_started, "red-1", 20_s));
}

TEST(Wait, AnOrderThatWaitsForADestroyedRegimentIsDroppedWithAnEvent) {
    BattleFixture field({{{"knights"}}, {{"mage", 0, 50}, blue_reserve}});
    must(field.order(attack_when(WaitCondition::target_near, "blue-1")));
    must(field.order(queued_move(-20, 0)));
    field["blue-1"].pending.harm = field["blue-1"].health;
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1", 20_s));
    EXPECT_TRUE(mentions(last_text(field, EventKind::wait_dropped), "blue-1 is gone"));
}

TEST(Wait, AFightThatTheArmyCannotSeeStartsNothing) {
    BattleFixture field({{{"knights", 0, -40}}, {{"light_cavalry", 0, 15}}, {{"spearmen", 0, 60, south}}});
    must(field.order(attack_when(WaitCondition::target_engaged, "blue-1")));
    field.attack("blue-1", "gold-1");
    ASSERT_TRUE(field.run_until(EventKind::flee, "blue-1"));
    EXPECT_TRUE(field.events(EventKind::order_started).empty());
    EXPECT_EQ(field["red-1"].queued.size(), 1U);
}

TEST(Wait, AnEnemyHiddenInWoodsIsNotNear) {
    BattleFixture field({{{"knights", 0, -16}}, {{"light_cavalry", 45, 10, west}}},
                        {R"({"kind": "woods", "x": 0, "y": 6, "radius": 18})"});
    must(field.order(attack_when(WaitCondition::target_near, "blue-1")));
    field["blue-1"].pose.position = at(0, 4);
    field["blue-1"].seen_by = SeatSet(blue);
    field.run(10_s);
    ASSERT_FALSE(field.sees(red, "blue-1"));
    EXPECT_TRUE(field.events(EventKind::order_started).empty());
}

TEST(Replacing, ASecondOrderSaysThatItReplacedTheFirst) {
    match::RoomFixture fixture(match::match_of({match::agent, match::idle_bot}));
    fixture.begin_battle();
    OrderRequest march{.regiment = "red-1", .kind = OrderKind::move, .place = at(0, -40)};
    EXPECT_TRUE(must(fixture.order(red, march)).notes.empty());
    EXPECT_TRUE(must(fixture.order(red, queued_move(10, -40))).notes.empty());
    march.place = at(5, -45);
    EXPECT_TRUE(mentions(must(fixture.order(red, march)).notes.at(0), "replaced the order \"move to (0, -40)\" and 1"));

    fixture.wait(2);
    const OrderReceipt later = must(fixture.order(red, {.regiment = "red-1"}));
    EXPECT_TRUE(mentions(later.routine_note, "replaced the order \"move to (5, -45)\""));
}

}  // namespace
}  // namespace sandtable::battle
