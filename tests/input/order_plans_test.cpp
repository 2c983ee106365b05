// Lines, queues, options, groups and deployment, given by mouse and keyboard.

#include <gmock/gmock.h>

#include "app/shell/refusal_text.hpp"
#include "tests/input/controller_fixture.hpp"

namespace sandtable::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr KeyModifiers with_shift{.shift = true};
constexpr KeyModifiers with_ctrl{.control = true};
constexpr glm::vec2 enemy_place{0, -25};

/// At turn 1, with Blue's only regiment in sight on Red's bank.
class OrderPlans : public ControllerFixture {
protected:
    OrderPlans()
        : ControllerFixture(0, [](battle::Map& map) {
              map.armies = {{}, {.regiments = {{.type = 0, .position = to_point(enemy_place)}}}};
          }) {
        press(key::enter, with_ctrl);
    }

    [[nodiscard]] Box goal_of(int number) const {
        const battle::Order order = order_of(number);
        return input()
            .view()
            .type_of(regiment(number))
            .formation({order.place().value(), order.facing().value()}, regiment(number).models);
    }
    [[nodiscard]] std::string text_of(const battle::Order& order) const {
        return order_text(order, *input().view().rules);
    }
};

TEST_F(OrderPlans, ARightDragLaysTheFrontFromEndToEnd) {
    select({1, 2, 7});
    drag({-40, -42}, {10, -42}, MouseButton::right);
    // The knights stand on the right wing, and stay there.
    EXPECT_NEAR((goal_of(1).centre.x - goal_of(1).half_width).amount(), -40, 0.3);
    EXPECT_NEAR((goal_of(7).centre.x + goal_of(7).half_width).amount(), 10, 0.3);
    EXPECT_NEAR((goal_of(7).centre.y + goal_of(7).half_depth).amount(), -42, 0.3);
    for (const int number : {1, 2, 7}) EXPECT_NEAR(order_of(number).facing().value().degrees(), 90, 0.5);

    drag({10, -42}, {-40, -42}, MouseButton::right);
    EXPECT_NEAR(order_of(1).facing().value().degrees(), -90, 0.5);
}

TEST_F(OrderPlans, AShortDragMakesRanksWithTheArchersBehind) {
    select({1, 2, 5});
    drag({-30, -42}, {-12, -42}, MouseButton::right);
    EXPECT_NEAR(goal_of(1).centre.y.amount(), goal_of(2).centre.y.amount(), 0.3);
    EXPECT_LT(goal_of(5).centre.y, goal_of(1).centre.y - 4_m);
}

TEST_F(OrderPlans, AChosenOrderTakesALineByDragOrByKey) {
    select({1, 5});
    press('d');
    drag({-40, -42}, {-10, -42}, MouseButton::right);
    EXPECT_EQ(order_of(5).kind(), battle::OrderKind::defend);
    press('m');
    press('m', with_ctrl);
    press(key::enter);
    EXPECT_EQ(order_of(5).kind(), battle::OrderKind::move);
    EXPECT_EQ(goal_of(5).centre.y, goal_of(1).centre.y);
}

TEST_F(OrderPlans, AGroupKeepsItsSlowestPaceUnlessToldOtherwise) {
    select({1, 7});
    right_click({-20, -45});
    EXPECT_EQ(order_of(7).max_speed(), input().view().type_of(regiment(1)).speed);
    press('g', with_ctrl);
    right_click({-22, -45});
    EXPECT_FALSE(order_of(7).max_speed());
}

TEST_F(OrderPlans, ShiftQueuesEveryKindOfOrderAndAPlainOrderReplacesThem) {
    select({7});
    right_click({20, -45});
    right_click({20, -15}, with_shift);
    right_click(enemy_place, with_shift);
    press('r', with_shift);
    press('h', with_shift);
    std::vector<std::string_view> kinds;
    for (const battle::Order& order : regiment(7).queued) kinds.push_back(name_of(order.kind()));
    EXPECT_THAT(kinds, ElementsAre("move", "attack", "retreat", "hold"));
    EXPECT_EQ(text_of(order_of(7)), "move to (20, -45)");

    for (int more = 0; more < 5; ++more) right_click({-20, -45}, with_shift);
    EXPECT_EQ(regiment(7).queued.size(), battle::max_queued_orders);
    EXPECT_THAT(notice(), HasSubstr("without Shift"));
    right_click({-20, -45});
    EXPECT_TRUE(regiment(7).queued.empty());
}

TEST_F(OrderPlans, AQueuedMoveKeepsTheShapeInWhichThePlansEnd) {
    select({1, 5});
    drag({-60, -45}, {-20, -45}, MouseButton::right);
    right_click({0, -60}, with_shift);
    const Point in_line = order_of(5).place().value() - order_of(1).place().value();
    EXPECT_TRUE(
        within(regiment(5).queued.at(0).place().value() - regiment(1).queued.at(0).place().value(), in_line, 5_cm));
}

TEST_F(OrderPlans, EachOptionReachesOnlyTheOrdersThatTakeIt) {
    for (const Key option : std::array<Key, 6>{'f', 'f', 'p', 'r', 'k', 'w'}) press(option, with_ctrl);
    select({1, 5, 7});
    right_click(enemy_place);
    EXPECT_EQ(text_of(order_of(1)), "attack blue-1 in the rear without pursuing, withdrawing below 20% morale");
    EXPECT_EQ(text_of(order_of(5)),
              "attack blue-1 without pursuing, keeping its distance, withdrawing below 20% morale");
    EXPECT_THAT(notice(), testing::Not(HasSubstr("ignored")));

    // The side was for one order, and the rest stay.
    right_click(enemy_place);
    EXPECT_EQ(text_of(order_of(1)), "attack blue-1 without pursuing, withdrawing below 20% morale");
    select({8});
    press('z');
    drag(enemy_place, enemy_place, MouseButton::left);
    EXPECT_THAT(text_of(order_of(8)), HasSubstr("cast fireball on blue-1 repeatedly"));
}

TEST_F(OrderPlans, AnOrderWaitsForItsTargetForAPickedRegimentOrForATime) {
    select({7});
    press('u', with_ctrl);
    right_click(enemy_place);
    EXPECT_EQ(regiment(7).queued.at(0).wait_until, battle::WaitCondition::target_engaged);

    press('u', with_ctrl);
    right_click({30, -45}, with_shift);
    EXPECT_EQ(regiment(7).queued.size(), 1U);
    input().click_regiment(red_regiment(1), false);
    controller.advance(0);
    EXPECT_EQ(text_of(regiment(7).queued.at(1)), "move to (30, -45) once red-1 is engaged");
    EXPECT_THAT(selection(), ElementsAre(7));

    press('d', with_ctrl);
    press('h', with_shift);
    EXPECT_EQ(text_of(regiment(7).queued.at(2)), "hold at 5 s");
}

TEST_F(OrderPlans, ADoubleClickSelectsAType) {
    drag(place_of(1), place_of(1), MouseButton::left);
    drag(place_of(1), place_of(1), MouseButton::left, {}, 2);
    EXPECT_THAT(selection(), ElementsAre(1, 4));
    // Quick clicks on two neighbours are no double click.
    drag(place_of(3), place_of(3), MouseButton::left);
    drag(place_of(4), place_of(4), MouseButton::left, {}, 2);
    EXPECT_THAT(selection(), ElementsAre(4));
}

TEST_F(OrderPlans, ANumberWithNoGroupChangesNothing) {
    select({1, 2});
    press('3', with_ctrl);
    select({2});
    press('5', with_ctrl);
    press('d');
    press('4');
    EXPECT_THAT(selection(), ElementsAre(2));
    EXPECT_TRUE(input().controls().builder().pending_order());
    EXPECT_EQ(input().controls().groups_of(red_regiment(2)), "35");
    press('3');
    EXPECT_THAT(selection(), ElementsAre(1, 2));
}

TEST_F(OrderPlans, ARefusalGivesItsCauseWithoutTheAdviceForAnAgent) {
    select({7});
    press('a');
    input().click_regiment(red_regiment(1), false);
    EXPECT_EQ(notice(), "red-1 is yours, and attack needs an enemy.");

    select({7});
    press('a');
    drag({60, -45}, {60, -45}, MouseButton::left);
    EXPECT_EQ(notice(), "Point at a regiment, or press Tab to pick one.");
    EXPECT_EQ(cause_of(battle::unknown_regiment(input().view(), "target_regiment_id")),
              "Your army knows of no such regiment.");
}

TEST_F(OrderPlans, ANoteOnAGroupsOrderNamesItsRegiment) {
    select({1, 2});
    drag({-12, 0}, {12, 0}, MouseButton::right);
    EXPECT_THAT(notice(), testing::ContainsRegex("^red-[12]: .* is in the river"));
}

class ShakenRegiment : public ControllerFixture {
protected:
    ShakenRegiment()
        : ControllerFixture(
              0, [](battle::Map& map) { map.armies = {{.regiments = {{.type = 0, .morale = 10_percent}}}, {}}; }) {
        press(key::enter, with_ctrl);
    }
};

TEST_F(ShakenRegiment, ObeysThoughItsMoraleIsBelowTheWithdrawOption) {
    press('w', with_ctrl);
    select({1});
    right_click({20, -45});
    EXPECT_EQ(order_text(order_of(1), *input().view().rules), "move to (20, -45)");
}

using Deployment = ControllerFixture;

TEST_F(Deployment, AGroupThatPokesOutSnapsInWithItsShape) {
    const glm::vec2 before = place_of(7) - place_of(5);
    press('a', with_ctrl);
    right_click({55, -30});
    EXPECT_EQ(notice(), "");
    EXPECT_LT(glm::distance(place_of(7) - place_of(5), before), 0.05F);
    const Box knights = input().view().formation_of(regiment(7));
    EXPECT_NEAR((knights.centre.x + knights.half_width).amount(), 60, 0.1);
    EXPECT_NEAR((knights.centre.y + knights.half_depth).amount(), -55, 0.1);
}

TEST_F(Deployment, NoLineOrDropIsRefusedWhereverItIsAndHoweverItFaces) {
    for (int attempt = 0; attempt < 24; ++attempt) {
        attempt % 2 == 0 ? press('a', with_ctrl) : select({3, 7});
        const glm::vec2 from = heading(static_cast<float>(attempt) * 1.7F) * 60.0F;
        const glm::vec2 to = from * 0.3F + heading(static_cast<float>(attempt) * 2.9F) * 25.0F;
        drag(from, to, MouseButton::right);
        ASSERT_EQ(notice(), "") << attempt;
        EXPECT_LT(angle_between(regiment(7).pose.facing, bearing(to_point(from), to_point(to)) + quarter_turn),
                  delta_degrees(3))
            << attempt;
    }
}

}  // namespace
}  // namespace sandtable::app
