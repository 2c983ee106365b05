#include "sim/battle/content/river_generator.hpp"

#include <algorithm>

#include "sim/battle/content/map_symmetry.hpp"
#include "sim/battle/model/battlefield.hpp"
#include "sim/battle/model/deployment_zone.hpp"

// Two random draws share an expression only inside braces, which fix their order for every compiler.

namespace sandtable::content {
namespace {

using namespace battle;

/// Between two rivers, and from a pond to the edge: wide enough for cavalry to pass.
constexpr Length min_river_gap = 14_m;

Length some_metres(Random& random, int least, int most) {
    return 1_m * random.between(least, most);
}

Angle some_angle(Random& random, int least_degrees, int most_degrees) {
    return Angle{} + delta_degrees(random.between(least_degrees, most_degrees));
}

/// A winding line from `start` in the direction `way`, until it leaves the field.
std::vector<Point> meander(Random& random, Point start, Angle way, Length stride, Length limit) {
    const Direction downstream = direction_of(way);
    const int side = random.chance(50_percent) ? 1 : -1;
    const Length swing = some_metres(random, 3, 9) * side;
    const Length wavelength = std::max(some_metres(random, 60, 110), stride * 4);
    std::vector<Point> points;
    for (Length run; points.empty() || inside(points.back(), limit - 1_m); run += stride) {
        const Angle phase = Angle{} + static_cast<AngleDelta>(std::int64_t{run.count} * 65536 / wavelength.count);
        points.push_back(
            to_whole_metres(start + downstream * run + downstream.left() * (direction_of(phase) * swing).y));
    }
    return points;
}

/// Adds a ford in the middle of a segment, where the banks are straight.
void add_ford(Random& random, River& river, std::size_t reach) {
    const Point middle = point_along({river.points[reach], river.points[reach + 1]}, 1, 2);
    river.fords.push_back({to_whole_metres(middle), some_metres(random, 14, 20)});
}

RiverLayout crossing(Random& random, std::size_t /*seats*/) {
    const std::vector<Point> east = meander(random, {}, some_angle(random, -24, 24), 12_m, field_half_size);
    River river{some_metres(random, 5, 8), {}, {}};
    for (std::size_t index = east.size() - 1; index > 0; --index) river.points.push_back(Point{} - east[index]);
    river.points.insert(river.points.end(), east.begin(), east.end());
    const bool has_middle_ford = random.chance(45_percent);
    if (has_middle_ford) river.fords.push_back({{}, some_metres(random, 12, 18)});
    const int reach = has_middle_ford ? random.between(3, 4) : random.between(1, 3);
    add_ford(random, river, east.size() - 1 + static_cast<std::size_t>(reach));
    return {"Crossing",
            has_middle_ford ? "A river with three fords parts the armies." : "A river with two fords parts the armies.",
            {river}};
}

/// Streams that each start inside the field and leave it between two zones.
RiverLayout springs(Random& random, std::size_t seats) {
    const int between_zones = -90 + 180 / static_cast<int>(seats);
    const int leeway = seats == 2 ? 25 : 3;
    const Angle way = some_angle(random, between_zones - leeway, between_zones + leeway);
    const Angle to_source = way + delta_degrees(random.between(-15, 15));
    const Point source = direction_of(to_source) * some_metres(random, 20, 36);
    const Length stride = std::array{12_m, 18_m, 27_m}[seats - min_seats];
    // After rotation for three seats, a stream must still reach the edge where the edge is furthest.
    const Length limit = seats == 3 ? 100_m : field_half_size;
    River river{some_metres(random, 4, 6), meander(random, source, way, stride, limit), {}};
    add_ford(random, river, static_cast<std::size_t>(seats == 2 ? random.between(1, 2) : 1));
    return {"Springs", "Streams guard the flanks, and leave the middle open.", {river}};
}

/// Arcs of water round the middle, with dry gaps between them.
RiverLayout moat(Random& random, std::size_t seats) {
    const int share = 360 / static_cast<int>(seats);
    const int span = share - random.between(46, 56) - (seats == 2 ? 30 : 0);
    const Length radius = some_metres(random, 30, 38);
    const Angle first = some_angle(random, 0, 359);
    const int reaches = seats == 2 ? 5 : 3;
    River river{some_metres(random, 4, 6), {}, {}};
    for (int bend = 0; bend <= reaches; ++bend)
        river.points.push_back(to_whole_metres(direction_of(first + delta_degrees(span) * bend / reaches) * radius));
    if (seats == 2) add_ford(random, river, 2);
    return {"Moat", "Water rings the middle, with narrow ways in.", {river}};
}

RiverLayout meres(Random& random, std::size_t seats) {
    const Angle to_middle = some_angle(random, 0, 359);
    const Point middle = direction_of(to_middle) * some_metres(random, 24, seats == 2 ? 50 : 42);
    const Angle lie = some_angle(random, 0, 359);
    const auto end = [&](Angle way) {
        return to_whole_metres(middle + direction_of(way) * some_metres(random, 4, seats == 2 ? 13 : 8));
    };
    River pond{some_metres(random, 10, seats == 2 ? 17 : 13), {}, {}};
    pond.points = {end(lie), to_whole_metres(middle), end(lie + delta_degrees(random.between(125, 235)))};
    return {"Meres", "Ponds break up the line, and cover a flank.", {pond}};
}

RiverLayout heath(Random& /*random*/, std::size_t /*seats*/) {
    return {"Heath", "Dry, open country, with woods to hide in.", {}};
}

/// Points every few metres along the river's centre line.
std::vector<Point> samples_along(const River& river) {
    constexpr int to_a_reach = 6;
    std::vector<Point> samples{river.points.back()};
    for (std::size_t index = 1; index < river.points.size(); ++index) {
        for (int part = 0; part < to_a_reach; ++part)
            samples.push_back(point_along({river.points[index - 1], river.points[index]}, part, to_a_reach));
    }
    return samples;
}

/// Rivers must keep out of the zones and apart from each other. Rivers that keep apart cannot enclose any ground.
bool is_valid_layout(const std::vector<River>& rivers, std::size_t seats) {
    for (const River& river : rivers) {
        const auto is_in_the_way = [&](Point point) {
            for (Seat seat; seat.index < seats; ++seat.index) {
                if (zone_of(seat, seats).area.contains(point, river.width / 2 + 2_m)) return true;
            }
            return std::ranges::any_of(rivers, [&](const River& other) {
                return &other != &river && distance_to_water(other, point) < river.width / 2 + min_river_gap;
            });
        };
        if (std::ranges::any_of(samples_along(river), is_in_the_way)) return false;
    }
    return true;
}

}  // namespace

RiverLayout generate_rivers(Random& random, std::size_t seats) {
    // A single river across the field is fair only for two seats, so `crossing` comes last, where only they can draw
    // it.
    constexpr std::array kinds{heath, springs, springs, moat, meres, crossing, crossing, crossing};
    const auto kind = kinds[static_cast<std::size_t>(random.between(0, seats == 2 ? 7 : 4))];
    for (int attempt = 0; attempt < 100; ++attempt) {
        RiverLayout plan = kind(random, seats);
        plan.rivers = mirrored({{}, {}, std::move(plan.rivers)}, seats).rivers;
        if (is_valid_layout(plan.rivers, seats)) return plan;
    }
    return heath(random, seats);
}

Length distance_to_water(const River& river, Point point) {
    std::int64_t least = distance_squared(river.points.front(), point);
    for (std::size_t index = 1; index < river.points.size(); ++index)
        least = std::min(least, distance_squared(Segment{river.points[index - 1], river.points[index]}, point));
    return sqrt_length(least) - river.width / 2;
}

Point to_whole_metres(Point point) {
    const auto whole = [](Length length) { return (length + (length < 0_m ? -50_cm : 50_cm)) / 1000 * 1000; };
    return {whole(point.x), whole(point.y)};
}

}  // namespace sandtable::content
