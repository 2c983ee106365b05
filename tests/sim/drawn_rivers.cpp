#include "tests/sim/drawn_rivers.hpp"

#include "sim/core/random.hpp"

namespace sandtable::battle {
namespace {

Point spot_within(Random& random, int metres) {
    const Length x = 1_m * random.between(-metres, metres);
    return {x, 1_m * random.between(-metres, metres)};
}

/// A river that bends at `bend` and once more in each arm, and has a ford at or near `bend`.
River river_bent_at(Random& random, Point bend) {
    const Angle upstream = Angle{} + random.between(0, 65535);
    const Angle downstream = upstream + delta_degrees(180 + random.between(-130, 130));
    const auto arm = [&](Angle way) {
        const Point elbow = bend + direction_of(way) * (1_m * random.between(8, 40));
        const Point end = elbow + direction_of(way + delta_degrees(random.between(-40, 40))) * 240_m;
        return Segment{elbow, end};
    };
    const Segment first = arm(upstream);
    const Segment second = arm(downstream);
    const Length width = 1_m * random.between(2, random.chance(30_percent) ? 30 : 10);
    const Point ford = bend + direction_of(upstream) * (random.chance(50_percent) ? 0_m : 1_m * random.between(1, 8));
    return {width, {first.to, first.from, bend, second.from, second.to}, {{ford, 1_m * random.between(2, 16)}}};
}

}  // namespace

Map map_with_drawn_rivers(std::uint64_t seed) {
    Random random(seed, 3);
    Point bend = spot_within(random, 45);
    if (seed % 4 == 1) bend.x = 1_m * random.between(66, 80);
    Map map;
    map.terrain.rivers.push_back(river_bent_at(random, bend));
    if (seed % 4 == 2) map.terrain.rivers.push_back(river_bent_at(random, bend + spot_within(random, 25)));
    return map;
}

}  // namespace sandtable::battle
