// Tests how input becomes orders, with no window: a MatchController on a real host is fed with events.

#include "tests/input/controller_fixture.hpp"

namespace sandtable::app {
namespace {

/// A human against an idle bot on the default map, at turn 1 of lockstep.
class MatchControllerTest : public ControllerFixture {
protected:
    MatchControllerTest() { press(key::enter, {.control = true}); }
};

TEST_F(MatchControllerTest, AClickOnAHillAimsAtTheSlopeAndNotAtThePlainBehindIt) {
    battle_input(controller).click_regiment(red_regiment(1), false);
    drag({36, -30}, {36, -30}, MouseButton::right);
    EXPECT_LT(glm::distance(to_metres(order_of(1).place().value()), glm::vec2(36, -30)), 0.3F);
}

TEST_F(MatchControllerTest, AGroupKeepsItsShape) {
    press('a', {.control = true});
    drag({0, -40}, {0, -40}, MouseButton::right);
    for (int number = 2; number <= 8; ++number) {
        const glm::vec2 wanted = place_of(number) - place_of(1);
        EXPECT_LT(glm::distance(to_metres(order_of(number).place().value() - order_of(1).place().value()), wanted),
                  0.01F);
    }
}

TEST_F(MatchControllerTest, AGroupWheelsAsOneToTheFacingOfTheKeys) {
    battle_input(controller).click_regiment(red_regiment(1), false);
    battle_input(controller).click_regiment(red_regiment(4), true);
    for (int step = 0; step < 6; ++step) press('e');
    press(key::enter);
    const glm::vec2 before = place_of(4) - place_of(1);
    EXPECT_LT(glm::distance(to_metres(order_of(4).place().value() - order_of(1).place().value()), -left_of(before)),
              0.2F);
    EXPECT_NEAR(order_of(4).facing().value().degrees(), 0, 0.5);
}

TEST_F(MatchControllerTest, ARightClickOrEscapeForgetsAHalfGivenOrder) {
    battle_input(controller).click_regiment(red_regiment(1), false);
    press('d');
    drag({0, -40}, {0, -40}, MouseButton::right);
    EXPECT_FALSE(battle_input(controller).controls().builder().pending_order());
    press('a');
    press(key::escape);
    EXPECT_FALSE(battle_input(controller).controls().builder().pending_order());
    EXPECT_TRUE(battle_input(controller).is_highlighted(red_regiment(1)));
    EXPECT_FALSE(battle_input(controller).view().find_own(red_regiment(1))->order);
}

TEST_F(MatchControllerTest, AGoalInTheRiverIsMovedAndThePlayerIsToldAtThePointer) {
    battle_input(controller).click_regiment(red_regiment(1), false);
    drag({0, 0}, {0, 0}, MouseButton::right);
    ASSERT_TRUE(controller.notice());
    EXPECT_EQ(controller.notice()->pixel, pixel_of({0, 0}));
    EXPECT_GT(glm::length(to_metres(order_of(1).place().value())), 3);
}

TEST_F(MatchControllerTest, ZoomingKeepsWhatIsUnderThePointerThere) {
    const glm::vec2 pointer = pixel_of({-20, -20});
    const float span = glm::distance(pointer, pixel_of({0, -20}));
    send({.kind = Kind::wheel, .pointer = pointer, .notches = 4});
    EXPECT_LT(glm::distance(pixel_of({-20, -20}), pointer), 1);
    EXPECT_GT(glm::distance(pointer, pixel_of({0, -20})), span * 1.5F);
}

TEST_F(MatchControllerTest, BannersHideNeitherEachOtherNorTheMiddleOfAnyRegiment) {
    const std::vector<UnitBanner>& banners = controller.viewports().banners_of(0);
    ASSERT_EQ(banners.size(), 8U);
    for (const UnitBanner& one : banners) {
        for (const UnitBanner& other : banners) {
            EXPECT_TRUE(&one == &other || !one.box.grown(-1).overlaps(other.box));
            EXPECT_FALSE(one.box.contains(pixel_of(place_of(other.unit.number))));
        }
    }
}

TEST_F(MatchControllerTest, EachKeyChangesTheSpeedHoweverManyComeInOneFrame) {
    for (const Key key : std::array<Key, 7>{']', ']', ']', ']', ']', ']', '['})
        controller.handle({.kind = Kind::keystroke, .key = key});
    controller.advance(0);
    EXPECT_EQ(controller.status().clock.speed, 8);
}

TEST_F(MatchControllerTest, WithNothingNewThereIsNothingToDraw) {
    EXPECT_FALSE(controller.advance(0.1F));
    battle_input(controller).click_regiment(red_regiment(1), false);
    battle_input(controller).choose({battle::OrderKind::hold});
    EXPECT_TRUE(controller.advance(0.1F));
}

}  // namespace
}  // namespace sandtable::app
