#include <gtest/gtest.h>

#include "sim/battle/model/route_graph.hpp"
#include "sim/core/box_sweep.hpp"
#include "sim/core/random.hpp"

// Each shortcut must give exactly what the plain way gives, or the state hashes would change.

namespace sandtable {
namespace {

Point any_point_within(Random& random, Length range) {
    return {{random.between(-range.count, range.count)}, {random.between(-range.count, range.count)}};
}

Box any_formation_box(Random& random) {
    return {any_point_within(random, 30_m),
            direction_of(Angle{} + random.between(0, 65535)),
            {random.between(500, 20'000)},
            {random.between(500, 8'000)}};
}

TEST(QuickGeometry, AQuotientEqualsIntegerDivisionEvenBesideAMultiple) {
    Random random(1, 0);
    for (int trial = 0; trial < 20'000; ++trial) {
        const std::int64_t denominator = random.between(1, 1 << 24);
        const std::int64_t numerator = denominator * random.between(-(1 << 28), 1 << 28) + random.between(-1, 1);
        ASSERT_EQ(quotient(numerator, denominator), numerator / denominator) << numerator << " / " << denominator;
    }
}

TEST(QuickGeometry, UnsignedProjectionsEqualTheSignedOnes) {
    Random random(2, 0);
    for (int trial = 0; trial < 20'000; ++trial) {
        const Box a = any_formation_box(random);
        const Box b = any_formation_box(random);
        ASSERT_EQ(abs_along(a.centre, b.forward), abs(along(a.centre, b.forward)));
        ASSERT_EQ(abs_cos_between(a.forward, b.forward), std::abs(cos_between(a.forward, b.forward)));
    }
}

TEST(QuickGeometry, TheQuickTestOfASweepMissesNoContact) {
    Random random(3, 0);
    int contacts = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        const Box mover = any_formation_box(random);
        const Box obstacle = any_formation_box(random);
        const Length margin{random.between(-300, 2'500)};
        const Length run = sweep_box(mover, obstacle, margin, 40_m);
        ASSERT_EQ(distance_until_contact(mover, obstacle, margin, 40_m), run);
        contacts += run < 40_m ? 1 : 0;
    }
    EXPECT_GT(contacts, 1'000);
}

TEST(QuickGeometry, SearchesThatShareTheirEndLegsFindTheSamePaths) {
    using battle::RouteGraph;
    constexpr Segment wall{{0_m, -20_m}, {0_m, 20_m}};
    const RouteGraph graph({{1_m, 22_m}, {-1_m, 22_m}, {1_m, -22_m}, {-1_m, -22_m}}, [&](const Segment& leg) {
        return intersect(wall, leg) ? RouteGraph::impassable : distance(leg.from, leg.to);
    });
    Random random(4, 0);
    RouteGraph::EndLegs known;
    Segment trip{{-5_m, 0_m}, {5_m, 0_m}};
    for (int trial = 0; trial < 200; ++trial) {
        (trial % 3 == 0 ? trip.from : trip.to) = any_point_within(random, 30_m);
        const auto alone = graph.cheapest_detour(trip.from, trip.to, 200_m).value_or(RouteGraph::Path{});
        const auto shared = graph.cheapest_detour(trip.from, trip.to, 200_m, known).value_or(RouteGraph::Path{});
        ASSERT_FALSE(alone.waypoints.empty());
        ASSERT_EQ(shared.waypoints, alone.waypoints);
        ASSERT_EQ(shared.cost, alone.cost);
    }
}

}  // namespace
}  // namespace sandtable
