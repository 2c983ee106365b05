#include <algorithm>
#include <cmath>
#include <numbers>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "sim/core/box_sweep.hpp"

namespace sandtable {
namespace {

int any_between(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

Box any_box() {
    return {{{any_between(-9000, 9000)}, {any_between(-9000, 9000)}},
            direction_of(Angle{} + any_between(0, 65535)),
            {any_between(500, 4500)},
            {any_between(500, 2600)}};
}

TEST(Geometry, IntegerTrigonometryAgreesWithFloatingPointAtEveryAngle) {
    double worst_component = 0;
    AngleDelta worst_turn = 0;
    for (AngleDelta turn = 0; turn < 65536; ++turn) {
        const Angle angle = Angle{} + turn;
        const Direction direction = direction_of(angle);
        const double radians = angle.degrees() * std::numbers::pi / 180;
        worst_component = std::max({worst_component, std::abs(direction.x - std::cos(radians) * Direction::one),
                                    std::abs(direction.y - std::sin(radians) * Direction::one)});
        worst_turn = std::max(worst_turn, angle_between(angle_of(direction.x, direction.y), angle));
    }
    EXPECT_LT(worst_component / Direction::one, 0.001);
    EXPECT_LT(worst_turn, delta_degrees(1) / 5);
}

TEST(Geometry, NothingOverflowsAcrossTheWidestMap) {
    const Segment diagonal{{-160_m, -160_m}, {160_m, 160_m}};
    EXPECT_EQ(distance(diagonal.from, diagonal.to).count, 452'548);
    EXPECT_NEAR(direction_to(diagonal.from, diagonal.to).x, Direction::one / std::numbers::sqrt2, 1);
    EXPECT_EQ(nearest_point(diagonal, {160_m, -160_m}), Point{});
}

TEST(Geometry, MovingABoxByItsSeparationMakesTheTwoTouch) {
    EXPECT_TRUE(rc::check([] {
        const Box a = any_box();
        Box b = any_box();
        const Separation between = separation(a, b);
        RC_ASSERT(separation(b, a).gap == between.gap);
        if (between.gap > 0_m) return;
        b.centre += between.normal * -between.gap;
        RC_ASSERT(abs(separation(a, b).gap) < 1_cm);
    }));
}

TEST(Geometry, ASweepFindsTheFirstTouchThatSmallStepsFind) {
    EXPECT_TRUE(rc::check([] {
        const Box start = any_box();
        const Box obstacle = any_box();
        const auto gap_after = [&](Length run) {
            Box moved = start;
            moved.centre += start.forward * run;
            return separation(moved, obstacle).gap;
        };
        const Length touch = distance_until_contact(start, obstacle, 0_m, 40_m);
        for (Length run; run < touch; run += 20_cm) RC_ASSERT(gap_after(run) > -5_cm);
        if (touch < 40_m) RC_ASSERT(gap_after(touch) < 5_cm);
    }));
}

}  // namespace
}  // namespace sandtable
