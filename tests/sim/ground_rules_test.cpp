#include <algorithm>

#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/ground_fixture.hpp"

namespace sandtable::battle {
namespace {

/// The event of red's knights meeting blue's swordsmen, who stand at the origin.
Event impact_from(double x, double y, const std::string& terrain) {
    const double facing = bearing(at(x, y), {}).degrees();
    BattleFixture field({{{"knights", x, y, facing}}, {{"swordsmen", 0, 0, south}}}, {terrain});
    field.attack("red-1", "blue-1");
    EXPECT_TRUE(field.run_until([&] { return !field["red-1"].contacts.empty(); }));
    const std::vector<Event> stopped = field.events(EventKind::charge_stopped, "red-1");
    const Event event = stopped.empty() ? field.events(EventKind::clash, "red-1").at(0) : stopped.front();
    EXPECT_EQ(field["red-1"].active_charge_bonus.has_value(), event.kind == EventKind::clash && event.charged);
    return event;
}

bool charge_lands(double x, double y, const std::string& terrain) {
    const Event event = impact_from(x, y, terrain);
    return event.kind == EventKind::clash && event.charged;
}

double knights_pace_in(const std::string& terrain) {
    BattleFixture field({{{"knights", 0, -10}}, {blue_reserve}}, {terrain});
    field.move("red-1", 0, 10);
    field.run(1_s);
    return field.speed_of("red-1") / 2.2;
}

bool has_note(const OrderReceipt& receipt, std::string_view words) {
    return std::ranges::any_of(receipt.notes, [&](const std::string& note) { return note.contains(words); });
}

TEST(SlowGround, TheSlowestKindUnderARegimentSetsItsPace) {
    const std::string marsh = patch("marsh", -70, -70, 70, 70);
    const std::string stakes = patch("stakes", -70, -70, 70, 70);
    EXPECT_NEAR(knights_pace_in(marsh), 0.5, 0.01);
    EXPECT_NEAR(knights_pace_in(stakes), 0.6, 0.01);
    EXPECT_NEAR(knights_pace_in(patch("woods", -70, -70, 70, 70)), 0.5, 0.01);
    EXPECT_NEAR(knights_pace_in(marsh + "," + stakes), 0.5, 0.01);
}

TEST(SlowGround, AFordInAMarshIsTimedOnce) {
    const std::string river = R"({"kind": "river", "width": 20, "points": [{"x": -90, "y": 0}, {"x": 90, "y": 0}],
                                  "fords": [{"x": 0, "y": 0, "width": 30}]})";
    BattleFixture field({{{"swordsmen", 0, -20}}, {blue_reserve}}, {river + "," + patch("marsh", -70, -30, 70, 30)});
    EXPECT_NEAR(field.battle.field->travel_cost_along({at(0, -20), at(0, 20)}, false).amount(), 80, 0.1);
}

TEST(Marsh, StopsAChargeFromIntoOrAcrossIt) {
    EXPECT_FALSE(charge_lands(0, -30, patch("marsh", -70, -3, 70, 10)));
    EXPECT_FALSE(charge_lands(0, -30, patch("marsh", -70, -40, 70, -4)));
    EXPECT_FALSE(charge_lands(0, -30, patch("marsh", -70, -7, 70, -5)));
    EXPECT_TRUE(charge_lands(0, -30, patch("marsh", -70, -25, 70, -15)));
}

TEST(Stakes, StopAChargeFromTheirFrontAtARegimentInOrJustBehindThem) {
    const auto stakes_at = [](double y) { return patch("stakes", -70, y - 2, 70, y + 2, R"(, "facing": -90)"); };
    for (const double y : {0.0, -5.0, -11.0}) {
        const Event event = impact_from(0, -35, stakes_at(y));
        EXPECT_EQ(event.kind, EventKind::charge_stopped) << y;
        EXPECT_TRUE(mentions(event_text(event, *shipped().rules()), "on the stakes before blue-1"));
    }
    EXPECT_TRUE(charge_lands(0, -35, stakes_at(-14)));
    EXPECT_TRUE(charge_lands(0, -35, stakes_at(5)));
}

TEST(Stakes, LeaveAChargeFromTheirSideOrRearAlone) {
    const std::string stakes = R"({"kind": "stakes", "x": 0, "y": 0, "radius": 6, "facing": -90})";
    EXPECT_FALSE(charge_lands(20, -25, stakes));
    EXPECT_TRUE(charge_lands(30, -5, stakes));
    EXPECT_TRUE(charge_lands(0, 30, stakes));
}

TEST(Stakes, AReceiptWarnsOfThemAndOfMarsh) {
    for (const std::string kind : {"stakes", "marsh"}) {
        BattleFixture field({{{"knights", 0, 30, south}}, {{"archers", 0, 0}}}, {patch(kind, -9, 3, 9, 6)});
        EXPECT_TRUE(has_note(field.attack("red-1", "blue-1"), kind + " will stop its charge on blue-1"));
    }
}

TEST(Rocks, TheThinnestBlockSightBowsAndSpellsAtAnyDistance) {
    for (const double y : {4.5, 15.0}) {
        BattleFixture field({{{"archers", 0, -y}, {"mage", 9, -y}, {"spearmen", 20, 20}}, {{"spearmen", 0, y, south}}},
                            {patch("rocks", -40, -0.1, 40, 0.1)});
        EXPECT_FALSE(field.sees(blue, "red-1")) << y;
        ASSERT_TRUE(field.sees(red, "blue-1"));
        field.cast("red-2", "fireball", "blue-1");
        EXPECT_EQ(field.harm_to("blue-1", 15_s), 0) << y;
    }
}

TEST(Rocks, ALineAlongAnEdgeIsBlockedBothWays) {
    BattleFixture field({{{"archers", 0, -20}}, {{"archers", 0, 20}}}, {patch("rocks", 0, -5, 10, 5)});
    EXPECT_FALSE(field.sees(red, "blue-1"));
    EXPECT_FALSE(field.sees(blue, "red-1"));
}

TEST(Rocks, ArchersGoRoundThemForAShot) {
    BattleFixture field({{{"archers", 0, -20}, {"spearmen", 50, 40}}, {{"spearmen", 0, 15, south}}},
                        {patch("rocks", -8, -4, 8, 4)});
    field.attack("red-1", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::volley, "red-1", 60_s));
    EXPECT_GT(std::abs(field["red-1"].position().x.amount()), 8);
}

TEST(Rocks, AGoalInThemIsMovedAndOneBeyondThemIsRefused) {
    BattleFixture field({{{"swordsmen", 0, -60}}, {blue_reserve}}, {patch("rocks", -90, -30, 90, 30)});
    EXPECT_TRUE(has_note(field.move("red-1", 0, 0), "(0, 0) is in the rocks"));
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    EXPECT_LT(metres_between(field["red-1"].position(), at(0, -32)), 0.6);
    EXPECT_TRUE(is_refused(field.order({.regiment = "red-1", .kind = OrderKind::move, .place = at(0, 50)}),
                           error::bad_argument, "rocks lie between"));
}

TEST(Rocks, AColumnFilesThroughAGapOfFourMetres) {
    BattleFixture field({{{"swordsmen", -20, -20}, {"spearmen", 0, -20}, {"knights", 20, -20}}, {blue_reserve}},
                        {patch("rocks", -90, -6, 8, 6) + "," + patch("rocks", 12, -6, 90, 6)});
    for (int number = 1; number <= 3; ++number) field.move(RegimentId{red, number}.text(), number * 20 - 40, 25);
    EXPECT_TRUE(field.run_until([&] { return field.events(EventKind::arrived).size() == 3; }, 150_s));
}

TEST(Rocks, ARegimentThatTheyStopSaysSo) {
    BattleFixture field({{{"swordsmen", 0, 20}}, {blue_reserve}}, {patch("rocks", -90, -5, 90, 5)});
    field.move("red-1", 0, 40);
    field["red-1"].pose.position = at(0, -12);
    ASSERT_TRUE(field.run_until(EventKind::blocked, "red-1", 60_s));
    EXPECT_TRUE(mentions(event_text(field.events(EventKind::blocked).at(0), *shipped().rules()), "rocks are in"));
}

TEST(Rocks, NoRegimentDeploysInThem) {
    Map map;
    map.terrain.rocks = {{at(0, -62), 9_m}};
    BattleFixture field(map, 2, 1);
    EXPECT_TRUE(mentions(field.place({.regiment = "red-1", .position = at(0, -62)}).error().message, "in the rocks"));
    begin(field.battle);
    for (const Regiment& regiment : field.battle.regiments)
        EXPECT_GT(metres_between(regiment.position(), at(0, -62)), 10.5);
}

TEST(Rocks, ARunawayFindsAnotherWayOffTheField) {
    BattleFixture field({{{"swordsmen", 0, -50}, {"spearmen", -70, 0}}, {blue_reserve}},
                        {patch("rocks", -30, -100, 30, -70)});
    field["red-1"].morale = {};
    ASSERT_TRUE(field.run_until(EventKind::flee, "red-1", 2_s));
    field.run(1_s);
    EXPECT_GT(std::abs(field["red-1"].route.goal.x.amount()), 30);
}

std::vector<OrderRequest> first_orders_of(std::string_view bot, const BattleFixture& field) {
    return make_bot(bot, 1, red)->decide(field.view(red));
}

TEST(BotsOnGround, HorsePrefersATargetThatItCanCharge) {
    for (const std::string_view bot : {"tactician", "rush"}) {
        for (const double x : {-12.0, 12.0}) {
            const BattleFixture field({{{"knights", 0, -12}}, {{"archers", -12, 0, south}, {"archers", 12, 0, south}}},
                                      {patch("marsh", x - 6, -6, x + 6, 6)});
            EXPECT_EQ(first_orders_of(bot, field).at(0).target, x < 0 ? "blue-2" : "blue-1") << bot;
        }
    }
}

TEST(BotsOnGround, TheTacticiansHorseRidesRoundStakes) {
    BattleFixture field({{{"knights", 0, -35}}, {{"mage", 0, 0, south}}},
                        {patch("stakes", -8, -7, 8, -4, R"(, "facing": -90)")});
    const std::unique_ptr<Bot> bot = make_bot("tactician", 1, red);
    for (int second = 0; second < 90 && field["red-1"].contacts.empty(); ++second) {
        for (const OrderRequest& order : bot->decide(field.view(red))) must(field.order(order));
        field.run(1_s);
    }
    EXPECT_TRUE(field.events(EventKind::charge_stopped).empty());
    EXPECT_TRUE(field.events(EventKind::clash, "red-1").at(0).charged);
}

TEST(BotsOnGround, TheTacticiansLineStandsOutOfMarsh) {
    BattleFixture field(
        {{{"spearmen", -5, -25}, {"spearmen", 5, -25}, {"archers", 0, -33}}, {{"swordsmen", 0, 15, south}}},
        {patch("marsh", -70, -36, 70, -10)});
    int moves = 0;
    for (const OrderRequest& order : first_orders_of("tactician", field)) {
        if (!order.place) continue;
        ++moves;
        EXPECT_FALSE(field.battle.field->marshes().covers(*order.place)) << order.regiment << ": " << order.reason;
    }
    EXPECT_GE(moves, 2);
}

}  // namespace
}  // namespace sandtable::battle
