#include "tests/sim/reference_pathfinder.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <limits>
#include <numeric>
#include <queue>

namespace sandtable::battle {
namespace {

using Place = std::complex<double>;

/// A regiment's centre keeps 5 m inside the edge, and 1.5 m from deep water and rocks.
constexpr int reach = 75;
constexpr double bank = 1.5;
constexpr int side = 2 * reach + 1;
constexpr int fine = 4;
constexpr std::size_t fine_side = 2 * reach * fine + 1;
constexpr float never = std::numeric_limits<float>::infinity();

Place place_of(Point point) {
    return {point.x.amount(), point.y.amount()};
}

std::size_t spot_at(int x, int y) {
    return static_cast<std::size_t>(y + reach) * side + static_cast<std::size_t>(x + reach);
}

std::size_t spot_at(Point point) {
    return spot_at(point.x.count / 1000, point.y.count / 1000);
}

struct RiverDistance {
    double from_midstream = never;
    double downstream = 0;
};

RiverDistance river_distance(const River& river, Place place) {
    double least = never;
    double downstream = 0;
    double passed = 0;
    for (std::size_t index = 1; index < river.points.size(); ++index) {
        const Place from = place_of(river.points[index - 1]);
        const Place way = place_of(river.points[index]) - from;
        const Place offset = place - from;
        const double square = std::norm(way);
        const double share = std::clamp((offset.real() * way.real() + offset.imag() * way.imag()) / square, 0.0, 1.0);
        if (const double off = std::norm(offset - way * share); off < least) {
            least = off;
            downstream = passed + std::sqrt(square) * share;
        }
        passed += std::sqrt(square);
    }
    return {std::sqrt(least), downstream};
}

/// By the winding number, where the rules count crossings.
bool is_inside(const Area& area, Place place) {
    if (area.points.empty())
        return std::norm(place - place_of(area.circle.centre)) <= std::pow(area.circle.radius.amount(), 2);
    int winding = 0;
    Place from = place_of(area.points.back()) - place;
    for (const Point corner : area.points) {
        const Place to = place_of(corner) - place;
        const double turn = from.real() * to.imag() - from.imag() * to.real();
        if (from.imag() <= 0 && to.imag() > 0 && turn > 0) ++winding;
        if (from.imag() > 0 && to.imag() <= 0 && turn < 0) --winding;
        from = to;
    }
    return winding != 0;
}

double distance_outside(const Area& area, Place place) {
    if (area.points.empty())
        return std::sqrt(std::norm(place - place_of(area.circle.centre))) - area.circle.radius.amount();
    double least = never;
    Place from = place_of(area.points.back());
    for (const Point corner : area.points) {
        const Place way = place_of(corner) - from;
        const Place offset = place - from;
        const double share =
            std::clamp((offset.real() * way.real() + offset.imag() * way.imag()) / std::norm(way), 0.0, 1.0);
        least = std::min(least, std::norm(offset - way * share));
        from = place_of(corner);
    }
    return is_inside(area, place) ? -std::sqrt(least) : std::sqrt(least);
}

std::size_t fine_spot_at(int x, int y) {
    return static_cast<std::size_t>(y + reach * fine) * fine_side + static_cast<std::size_t>(x + reach * fine);
}

void mark_rock(const Area& rock, std::vector<char>& rocky) {
    for (int y = -reach * fine; y <= reach * fine; ++y) {
        for (int x = -reach * fine; x <= reach * fine;) {
            const double gap = distance_outside(rock, Place(x, y) / double{fine}) - bank;
            // Nothing changes for as far as the edge is.
            const int same = std::min(std::max(static_cast<int>(std::abs(gap) * fine), 1), reach * fine + 1 - x);
            if (gap < 0) std::fill_n(&rocky[fine_spot_at(x, y)], same, 1);
            x += same;
        }
    }
}

double slowness_at(const Terrain& terrain, const GroundRules& ground, bool mounted, Place place) {
    for (const River& river : terrain.rivers) {
        const RiverDistance here = river_distance(river, place);
        if (here.from_midstream >= river.width.amount() / 2 + bank) continue;
        const auto is_in = [&](const Ford& ford) {
            return std::abs(river_distance(river, place_of(ford.position)).downstream - here.downstream) <=
                   ford.width.amount() / 2 - bank;
        };
        if (std::ranges::none_of(river.fords, is_in)) return never;
        if (here.from_midstream < river.width.amount() / 2) return 1 / ground.ford_speed.amount();
    }
    const auto covers = [&](const Area& area) { return is_inside(area, place); };
    double pace = 1;
    if (std::ranges::any_of(terrain.woods, covers))
        pace = (mounted ? ground.woods_speed_mounted : ground.woods_speed_on_foot).amount();
    if (std::ranges::any_of(terrain.marshes, covers)) pace = std::min(pace, ground.marsh_speed.amount());
    if (std::ranges::any_of(terrain.stakes, covers, &Stakes::area)) pace = std::min(pace, ground.stakes_speed.amount());
    return 1 / pace;
}

struct Stride {
    int x;
    int y;
    float length;
};

/// 32 directions, so that no path is more than 1.4% longer than a straight line. No stride can jump a river and its
/// banks.
std::vector<Stride> all_strides() {
    std::vector<Stride> strides;
    for (int x = -3; x <= 3; ++x) {
        for (int y = -3; y <= 3; ++y) {
            if (std::gcd(x, y) == 1) strides.push_back({x, y, static_cast<float>(std::hypot(x, y))});
        }
    }
    return strides;
}

}  // namespace

double metres_outside(const Area& area, Point point) {
    return distance_outside(area, place_of(point));
}

ReferencePathfinder::ReferencePathfinder(const Terrain& terrain, const GroundRules& ground, bool mounted)
    : rocky_(terrain.rocks.empty() ? 0 : fine_side * fine_side) {
    for (const Area& rock : terrain.rocks) mark_rock(rock, rocky_);
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            slowness_.push_back(meets_rocks(x, y, 0, 0)
                                    ? never
                                    : static_cast<float>(slowness_at(terrain, ground, mounted, Place(x, y))));
        }
    }
}

bool ReferencePathfinder::meets_rocks(int x, int y, int east, int north) const {
    for (int part = 1; part < fine && !rocky_.empty(); ++part) {
        if (rocky_[fine_spot_at(x * fine + east * part, y * fine + north * part)] != 0) return true;
    }
    return false;
}

bool ReferencePathfinder::is_dry(Point place, int clearance) const {
    for (int y = place.y.count / 1000 - clearance; y <= place.y.count / 1000 + clearance; ++y) {
        for (int x = place.x.count / 1000 - clearance; x <= place.x.count / 1000 + clearance; ++x) {
            if (std::max(std::abs(x), std::abs(y)) <= reach && slowness_[spot_at(x, y)] == never) return false;
        }
    }
    return true;
}

std::vector<float> ReferencePathfinder::search(Point from, std::optional<Point> goal) const {
    static const std::vector<Stride> strides = all_strides();
    using Visit = std::pair<float, int>;
    std::vector<float> spent(slowness_.size(), never);
    std::priority_queue<Visit, std::vector<Visit>, std::greater<>> open;
    open.emplace(spent[spot_at(from)] = 0, static_cast<int>(spot_at(from)));
    while (!open.empty()) {
        const auto [so_far, number] = open.top();
        open.pop();
        const auto spot = static_cast<std::size_t>(number);
        if (so_far > spent[spot]) continue;
        if (goal && spot == spot_at(*goal)) break;
        for (const Stride& stride : strides) {
            const int x = number % side - reach + stride.x;
            const int y = number / side - reach + stride.y;
            if (std::max(std::abs(x), std::abs(y)) > reach) continue;
            const std::size_t next = spot_at(x, y);
            const float total = so_far + stride.length * (slowness_[spot] + slowness_[next]) / 2;
            if (total < spent[next] && !meets_rocks(x, y, -stride.x, -stride.y))
                open.emplace(spent[next] = total, static_cast<int>(next));
        }
    }
    return spent;
}

std::optional<double> ReferencePathfinder::travel_cost(Point from, Point to) const {
    const float least = search(from, to)[spot_at(to)];
    return least == never ? std::nullopt : std::optional<double>(least);
}

int ReferencePathfinder::spots_cut_off(Point from) const {
    return static_cast<int>(std::ranges::count(search(from, std::nullopt), never) -
                            std::ranges::count(slowness_, never));
}

}  // namespace sandtable::battle
