// The spatial indexes must give exactly the same answers as plain geometry.

#include "sim/battle/content/map_generator.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

Point anywhere_within(Random& random, int metres) {
    return {{random.between(-metres * 1000, metres * 1000)}, {random.between(-metres * 1000, metres * 1000)}};
}

TEST(AabbIndex, FindsEveryItemThatOverlapsTheQueryOnOrOffTheField) {
    Random random(1, 1);
    const auto random_bounds = [&] {
        const Point corner = anywhere_within(random, 150);
        return Aabb::of({corner, corner + anywhere_within(random, 30)});
    };
    std::vector<Aabb> items;
    AabbIndex index;
    while (items.size() < 150) index.add(items.emplace_back(random_bounds()));
    std::size_t offered = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Aabb query = random_bounds();
        std::vector<bool> is_near(items.size());
        index.each_near(query, [&](std::size_t item) {
            is_near[item] = true;
            ++offered;
        });
        for (std::size_t item = 0; item < items.size(); ++item)
            ASSERT_TRUE(is_near[item] || !items[item].overlaps(query));
    }
    EXPECT_LT(offered, items.size() * 300 / 10);
}

TEST(TerrainGrid, AgreesWithTheTerrainAtEveryPoint) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Map map = content::generate_map(seed, min_seats + seed % 3);
        const Battlefield field(map.name, map.terrain, shipped().rules()->ground);
        Random random(seed, 2);
        for (int trial = 0; trial < 3000; ++trial) {
            const Point point = anywhere_within(random, 95);
            const GroundType ground_type = field.ground_type_at(point);
            ASSERT_EQ(ground_type.hill, map.terrain.on_hill(point)) << point;
            ASSERT_EQ(ground_type.woods, std::ranges::any_of(map.terrain.woods, [&](const Area& wood) {
                          return within(wood.circle.centre, point, wood.circle.radius);
                      }));
            ASSERT_EQ(ground_type.ford, field.rivers().ford_at(point)) << point;
            ASSERT_TRUE(ground_type.name() == "open" || !field.is_surely_open(point)) << point;
            ASSERT_EQ(field.is_impassable(point), std::ranges::any_of(field.rivers().barriers(),
                                                                      [&](const Capsule& band) {
                                                                          return distance_squared(band.axis, point) <
                                                                                 squared(band.radius);
                                                                      }))
                << point;
        }
    }
}

TEST(WoodsGeometry, BlocksALineByItsExactLengthInTheTreesEvenInCloseCases) {
    Random random(3, 1);
    int close_cases = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        const Circle wood{anywhere_within(random, 60), {random.between(3'000, 30'000)}};
        const WoodsGeometry woodland({Area(wood)});
        for (int line = 0; line < 25; ++line) {
            const Point eye = wood.centre + anywhere_within(random, 25);
            const Point target = wood.centre + anywhere_within(random, 60);
            const Length in_the_trees = woodland.along({eye, target});
            std::size_t suspect = 0;
            ASSERT_EQ(woodland.line_is_open(eye, target, suspect),
                      within(eye, target, always_visible_range) || in_the_trees <= woods_that_block_sight)
                << eye << " to " << target << " past " << wood.centre;
            close_cases += static_cast<int>(abs(in_the_trees - woods_that_block_sight) < 5_cm);
        }
    }
    EXPECT_GT(close_cases, 100);
}

}  // namespace
}  // namespace sandtable::battle
