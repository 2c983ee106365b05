// How the director and the user share the camera.

#include "tests/input/controller_fixture.hpp"

namespace sandtable::app {
namespace {

class DirectorHandoverTest : public ControllerFixture {
protected:
    /// The user orbits, and then starts the director in the battle.
    DirectorHandoverTest() {
        press(key::enter, {.control = true});
        press(',');
        own_yaw = camera().yaw();
        press('f');
    }

    [[nodiscard]] const Camera& camera() const { return controller.viewports().all().front().camera; }
    void expect_own_camera() const {
        EXPECT_FALSE(controller.viewports().is_directing());
        EXPECT_FLOAT_EQ(camera().yaw(), own_yaw);
        EXPECT_GT(camera().eye().z, 60);
        EXPECT_TRUE(field.contains(pixel_of(place_of(2))));
    }

    float own_yaw = 0;
};

TEST_F(DirectorHandoverTest, TurningItOffGivesBackTheUsersOwnAngle) {
    EXPECT_GT(std::abs(camera().yaw() - own_yaw), 0.5F);
    press('f');
    expect_own_camera();
}

TEST_F(DirectorHandoverTest, TheWheelTakesTheCameraButAMovingPointerDoesNot) {
    send({.kind = Kind::motion, .pointer = {600, 300}});
    EXPECT_TRUE(controller.viewports().is_directing());
    send({.kind = Kind::wheel, .pointer = {600, 300}, .notches = 1});
    expect_own_camera();
}

TEST_F(DirectorHandoverTest, APlayerWhoIsGivingOrdersHasAStillCameraAndNoReplay) {
    ASSERT_EQ(controller.status().phase, match::Phase::battle);
    for (int second = 0; second < 20; ++second) controller.advance(1);
    EXPECT_TRUE(controller.viewports().is_directing());
    EXPECT_FALSE(controller.shows_instant_replay());
    EXPECT_TRUE(controller.is_at_rest());
}

}  // namespace
}  // namespace sandtable::app
