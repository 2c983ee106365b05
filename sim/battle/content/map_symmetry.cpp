#include "sim/battle/content/map_symmetry.hpp"

#include <algorithm>
#include <ranges>

namespace sandtable::content {
namespace {

using namespace battle;

bool is_same_circle(const Circle& a, const Circle& b) {
    return coincide(a.centre, b.centre) && a.radius == b.radius;
}

template <class Feature, class Same>
void add_rotated_copies(std::vector<Feature>& features, std::size_t seats, const Same& merge_if_same) {
    const std::size_t originals = features.size();
    for (std::size_t index = 0; index < originals; ++index) {
        for (std::size_t steps = 1; steps < seats; ++steps) {
            Feature copy = SeatRotation{steps, seats}(features[index]);
            if (std::ranges::none_of(features, [&](Feature& other) { return merge_if_same(other, copy); }))
                features.push_back(std::move(copy));
        }
    }
}

}  // namespace

Point SeatRotation::operator()(Point point) const {
    if (seats == 3) {
        // `direction_of` is too coarse: it would miss by centimetres at the edge.
        constexpr std::int64_t one = 1'000'000'000;
        constexpr std::int64_t sine_of_a_third = 866'025'404;
        if (steps % 3 == 0) return point;
        const std::int64_t sine = steps % 3 == 1 ? sine_of_a_third : -sine_of_a_third;
        return {-point.x / 2 - scaled(point.y, sine, one), scaled(point.x, sine, one) - point.y / 2};
    }
    for (std::size_t quarter = 0; quarter < 4 * steps / seats; ++quarter) point = {-point.y, point.x};
    return point;
}

River SeatRotation::operator()(River river) const {
    for (Point& point : river.points) point = (*this)(point);
    for (Ford& ford : river.fords) ford.position = (*this)(ford.position);
    return river;
}

Area SeatRotation::operator()(Area area) const {
    area.circle = (*this)(area.circle);
    for (Point& point : area.points) point = (*this)(point);
    return area;
}

bool coincide(const Area& a, const Area& b) {
    if (a.points.size() != b.points.size()) return false;
    if (!a.is_polygon()) return is_same_circle(a.circle, b.circle);
    const auto same = [](Point one, Point other) { return coincide(one, other); };
    std::vector<Point> corners = b.points;
    for (std::size_t start = 0; start < corners.size(); ++start) {
        if (std::ranges::equal(a.points, corners, same) ||
            std::ranges::equal(a.points, std::views::reverse(corners), same))
            return true;
        std::ranges::rotate(corners, corners.begin() + 1);
    }
    return false;
}

bool coincide(const River& a, const River& b) {
    const auto same = [](Point one, Point other) { return coincide(one, other); };
    return std::ranges::equal(a.points, b.points, same) ||
           std::ranges::equal(a.points, std::views::reverse(b.points), same);
}

Terrain mirrored(Terrain terrain, std::size_t seats) {
    add_rotated_copies(terrain.hills, seats,
                       [](const Hill& a, const Hill& b) { return is_same_circle(a.area, b.area); });
    for (std::vector<Area>* areas : {&terrain.woods, &terrain.marshes, &terrain.rocks})
        add_rotated_copies(*areas, seats, [](const Area& a, const Area& b) { return coincide(a, b); });
    add_rotated_copies(terrain.stakes, seats, [](const Stakes& a, const Stakes& b) {
        return coincide(a.area, b.area) && angle_between(a.facing, b.facing) <= delta_degrees(1);
    });
    add_rotated_copies(terrain.rivers, seats, [](River& river, const River& copy) {
        if (!coincide(river, copy)) return false;
        for (const Ford& ford : copy.fords) {
            const auto is_there = [&](const Ford& other) { return coincide(other.position, ford.position); };
            if (std::ranges::none_of(river.fords, is_there)) river.fords.push_back(ford);
        }
        return true;
    });
    return terrain;
}

}  // namespace sandtable::content
