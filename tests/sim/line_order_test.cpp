#include "sim/battle/model/line_order.hpp"

#include <algorithm>

#include "sim/battle/rules/orders/order_queue.hpp"
#include "tests/sim/room_fixture.hpp"

namespace sandtable::battle {
namespace {

const std::vector<Unit> three_abreast{{"knights", 15, -40}, {"spearmen", -15, -40}, {"swordsmen", 0, -40}};

OrderRequest line_at(Point place, std::optional<double> facing, std::vector<std::string> regiments) {
    return {.regiment = {},
            .kind = OrderKind::move,
            .place = place,
            .facing = facing ? std::optional(Angle::from_degrees(*facing)) : std::nullopt,
            .regiments = std::move(regiments)};
}

OrderReceipt give_to_all(BattleFixture& field, const OrderRequest& request) {
    OrderReceipt receipt = must(check_group_order(field.view(red), request));
    for (const OrderReceipt& member : receipt.members) give_order(field.battle, member.regiment, member.order);
    return receipt;
}

bool all_have_arrived(const BattleFixture& field) {
    return std::ranges::all_of(field.view(red).own, [](const OwnRegiment& regiment) { return !regiment.order; });
}

TEST(Line, FormsOnTheSpotAtTheFacingWithoutCrossingPaths) {
    BattleFixture field({three_abreast, {blue_reserve}});
    const OrderReceipt receipt = give_to_all(field, line_at(at(0, 10), north, {"red-1", "red-2", "red-3"}));
    ASSERT_TRUE(field.run_until([&] { return all_have_arrived(field); }));
    EXPECT_NEAR(field.battle.time.amount(), must(receipt.eta).amount(), 2);
    for (const char* id : {"red-1", "red-2", "red-3"}) {
        EXPECT_NEAR(field[id].position().y.amount(), 10, 0.1) << id;
        EXPECT_EQ(field[id].pose.facing.degrees(), north) << id;
    }
    // Each is 8 m wide, with 2 m between them.
    EXPECT_NEAR(field["red-2"].position().x.amount(), -10, 0.1);
    EXPECT_NEAR(field["red-3"].position().x.amount(), 0, 0.1);
    EXPECT_NEAR(field["red-1"].position().x.amount(), 10, 0.1);
}

TEST(Line, KeepsTheSlowestRegimentsPace) {
    BattleFixture field({three_abreast, {blue_reserve}});
    give_to_all(field, line_at(at(0, 40), north, {"red-1", "red-2", "red-3"}));
    field.run(40_s);
    EXPECT_NEAR(field["red-1"].position().y.amount(), field["red-2"].position().y.amount(), 1);
    EXPECT_NEAR(field.speed_of("red-2"), 1.1, 0.01);
}

TEST(Line, FacesTheWayThatItMarchedUnlessTold) {
    BattleFixture field({three_abreast, {blue_reserve}});
    const OrderReceipt receipt = give_to_all(field, line_at(at(60, -40), std::nullopt, {"red-1", "red-2", "red-3"}));
    EXPECT_EQ(must(receipt.order.facing()).degrees(), east);
}

TEST(Line, SlidesAlongRatherThanLeaveTheField) {
    BattleFixture field({three_abreast, {blue_reserve}});
    give_to_all(field, line_at(at(79, 0), north, {"red-1", "red-2", "red-3"}));
    ASSERT_TRUE(field.run_until([&] { return all_have_arrived(field); }));
    EXPECT_NEAR(field["red-1"].position().x.amount(), 75, 0.1);
    EXPECT_NEAR(field["red-2"].position().x.amount(), 55, 0.1);
}

TEST(Line, OnARiverFormsOnOneBank) {
    BattleFixture field({three_abreast, {blue_reserve}},
                        {R"({"kind": "river", "width": 8, "points": [{"x": -80, "y": -8}, {"x": 80, "y": 8}],
                             "fords": [{"x": 60, "y": 6, "width": 14}]})"});
    for (const OrderReceipt& member : give_to_all(field, line_at(at(0, 0), north, {"red-1", "red-2", "red-3"})).members)
        EXPECT_TRUE(member.fords.empty()) << member.regiment.text();
}

TEST(Line, InSeveralRanksArchersAndMagesStandBehind) {
    const BattleFixture field({{{"mage", -20, -30}, {"archers", 20, -30}, {"spearmen", 0, -40}}, {blue_reserve}});
    const std::vector<RegimentId> ids{id_of("red-1"), id_of("red-2"), id_of("red-3")};
    for (const Placement& placement : line_up(field.view(red), ids, {{}, Angle::from_degrees(north)}, 16_m))
        EXPECT_EQ(placement.pose.position.y < -1_m, placement.regiment != id_of("red-3")) << placement.regiment.text();
}

TEST(Line, EachRegimentDefendsItsOwnPlace) {
    BattleFixture field({three_abreast, {blue_reserve}});
    OrderRequest request = line_at(at(0, -20), north, {"red-2", "red-3"});
    request.kind = OrderKind::defend;
    give_to_all(field, request);
    field.run(40_s);
    EXPECT_TRUE(field["red-2"].has_order(OrderKind::defend));
    EXPECT_NEAR(metres_between(field["red-2"].position(), field["red-3"].position()), 10, 0.2);
}

TEST(Line, LeavesOutAFleeingRegimentWithANoteAndRefusesAStranger) {
    BattleFixture field({three_abreast, {blue_reserve}});
    field["red-1"].morale = {};
    field.run(1_ticks);
    const OrderReceipt receipt = give_to_all(field, line_at(at(0, 0), north, {"red-1", "red-2", "red-2"}));
    EXPECT_EQ(receipt.members.size(), 1U);
    EXPECT_TRUE(mentions(receipt.notes.at(0), "red-1 is fleeing"));
    EXPECT_TRUE(is_refused(check_group_order(field.view(red), line_at(at(0, 0), north, {"red-2", "blue-1"})),
                           error::unknown_regiment, "regiment_ids"));
}

TEST(Line, EachRegimentCountsTowardsTheOrderLimitAndAllOrNoneAreOrdered) {
    match::RoomFixture fixture(match::match_of({match::agent, match::idle_bot}));
    fixture.begin_battle();
    const std::vector<std::string> six{"red-1", "red-2", "red-3", "red-4", "red-5", "red-6"};
    for (int n = 0; n < 3; ++n) must(fixture.order(red, line_at(at(0, -40), north, six)));
    EXPECT_TRUE(is_refused(fixture.order(red, line_at(at(0, -30), north, six)), error::rate_limited, "6 regiments"));
    EXPECT_EQ(fixture.event_texts(red, "order").size(), 18U);
    must(fixture.order(red, line_at(at(0, -30), north, {"red-1", "red-2"})));
}

}  // namespace
}  // namespace sandtable::battle
