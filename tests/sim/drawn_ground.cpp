#include "tests/sim/drawn_ground.hpp"

#include <algorithm>

#include "sim/battle/content/map_generator.hpp"
#include "sim/core/random.hpp"

namespace sandtable::battle {
namespace {

Length metres_from(Random& random, int least, int most) {
    return {random.between(least * 1000, most * 1000)};
}

/// Corners in order round the origin, each at its own distance.
std::vector<Point> jagged_blob(Random& random) {
    const int corners = random.between(5, 12);
    const int size = random.between(8, 24);
    std::vector<Point> points;
    points.reserve(static_cast<std::size_t>(corners));
    for (int i = 0; i < corners; ++i)
        points.push_back(direction_of(Angle{} + i * 65536 / corners) * metres_from(random, size / 4, size));
    return points;
}

std::vector<Point> horseshoe(Random& random) {
    const Length x = metres_from(random, 9, 18);
    const Length y = metres_from(random, 6, 14);
    const Length wall = metres_from(random, 1, 5);
    return {{-x, -y},      {x, -y}, {x, y}, {x - wall, y}, {x - wall, wall - y}, {wall - x, wall - y},
            {wall - x, y}, {-x, y}};
}

std::vector<Point> long_belt(Random& random) {
    const Length x = metres_from(random, 10, 35);
    const Length y = metres_from(random, 1, 4);
    return {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
}

Area any_area(Random& random) {
    const Length x = metres_from(random, -75, 75);
    const Point centre{x, metres_from(random, -55, 55)};
    const int shape = random.between(0, 4);
    if (shape == 0) return {centre, metres_from(random, 1, 18)};
    std::vector<Point> points = shape == 1 ? horseshoe(random) : shape == 2 ? long_belt(random) : jagged_blob(random);
    const Direction turn = direction_of(Angle{} + random.between(0, 65535));
    for (Point& point : points) point = centre + turn * point.x + turn.left() * point.y;
    if (random.chance(50_percent)) std::ranges::reverse(points);
    return Area(points);
}

}  // namespace

Map map_with_drawn_ground(std::uint64_t seed) {
    Map map = content::generate_map(seed, 2);
    Terrain& terrain = map.terrain;
    Random random(seed, 5);
    for (const auto rocks = static_cast<std::size_t>(random.between(2, 10)); terrain.rocks.size() < rocks;) {
        const Area rock = any_area(random);
        if (rock.extent().low.y > -52_m && rock.extent().high.y < 52_m) terrain.rocks.push_back(rock);
    }
    for (int left = random.between(1, 4); left > 0; --left) terrain.marshes.push_back(any_area(random));
    for (int left = random.between(0, 2); left > 0; --left) terrain.woods.push_back(any_area(random));
    for (int left = random.between(1, 3); left > 0; --left)
        terrain.stakes.push_back({any_area(random), Angle{} + random.between(0, 65535)});
    return map;
}

}  // namespace sandtable::battle
