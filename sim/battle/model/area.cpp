#include "sim/battle/model/area.hpp"

#include <algorithm>
#include <limits>

namespace sandtable::battle {
namespace {

bool lies_on(const Segment& segment, Point point) {
    return cross(segment.to - segment.from, point - segment.from) == 0 &&
           dot(segment.from - point, segment.to - point) <= 0;
}

std::optional<Point> meeting_point(const Segment& a, const Segment& b) {
    for (const Point end : {b.from, b.to}) {
        if (lies_on(a, end)) return end;
    }
    for (const Point end : {a.from, a.to}) {
        if (lies_on(b, end)) return end;
    }
    if (!intersect(a, b)) return std::nullopt;
    return point_along(a, cross(b.from - a.from, b.to - b.from), cross(a.to - a.from, b.to - b.from));
}

/// Appends the parts of `line` inside a polygon. A corner that lies exactly on the line counts as being on the side
/// whose sign is `tie`. Returns whether there was such a corner.
bool add_polygon_intervals(const std::vector<Point>& corners, const Segment& line, Length length, int tie,
                           std::vector<Interval>& intervals) {
    static thread_local std::vector<Length> crossings;
    crossings.clear();
    const Point way = line.to - line.from;
    bool had_tie = false;
    Point last = corners.back() - line.from;
    std::int64_t last_aside = cross(way, last);
    for (const Point corner : corners) {
        const Point next = corner - line.from;
        const std::int64_t aside = cross(way, next);
        had_tie = had_tie || aside == 0;
        if ((aside * 2 + tie > 0) != (last_aside * 2 + tie > 0)) {
            const Point crossing = point_along({last, next}, last_aside, last_aside - aside);
            crossings.push_back({static_cast<std::int32_t>(dot(way, crossing) / length.count)});
        }
        last = next;
        last_aside = aside;
    }
    // The endless line starts outside, so it enters at every other crossing.
    std::ranges::sort(crossings);
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
        const Interval part{std::max(crossings[i - 1], 0_m), std::min(crossings[i], length)};
        if (!part.is_empty()) intervals.push_back(part);
    }
    return had_tie;
}

}  // namespace

Length unite(std::vector<Interval>& intervals) {
    // The order of ties does not matter, because only the union is used.
    if (intervals.size() > 1) std::ranges::sort(intervals, {}, &Interval::begin);
    Length covered_to;
    Length total;
    for (Interval& interval : intervals) {
        interval = {std::max(interval.begin, covered_to), std::max(interval.end, covered_to)};
        covered_to = interval.end;
        total += interval.length();
    }
    return total;
}

std::int64_t Area::signed_double_size() const {
    std::int64_t size = 0;
    for (std::size_t i = 0; i < points.size(); ++i) size += cross(edge(i).from, edge(i).to);
    return size;
}

Aabb Area::extent() const {
    if (!is_polygon()) return Aabb::of(circle.centre, circle.radius);
    Aabb whole = Aabb::of(points.front());
    for (const Point point : points) {
        whole = {{std::min(whole.low.x, point.x), std::min(whole.low.y, point.y)},
                 {std::max(whole.high.x, point.x), std::max(whole.high.y, point.y)}};
    }
    return whole;
}

Point Area::centre() const {
    if (!is_polygon()) return circle.centre;
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t total = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point a = edge(i).from - points.front();
        const Point b = edge(i).to - points.front();
        // Scaled down, so that the sums cannot overflow.
        const std::int64_t weight = cross(a, b) / 64;
        x += (a.x + b.x).count * weight;
        y += (a.y + b.y).count * weight;
        total += weight * 3;
    }
    if (total == 0) return points.front();
    // Only a polygon that crosses itself can have its centre beyond its extent.
    const auto [low, high] = extent();
    const auto coordinate = [&](Length origin, std::int64_t sum, Length least, Length most) {
        return Length{
            static_cast<std::int32_t>(std::clamp<std::int64_t>(origin.count + sum / total, least.count, most.count))};
    };
    return {coordinate(points.front().x, x, low.x, high.x), coordinate(points.front().y, y, low.y, high.y)};
}

Point Area::inner_point() const {
    const auto [middle, radius] = bounding_circle();
    if (covers(middle)) return middle;
    const Point nearest = nearest_edge_point(middle);
    const Direction way = direction_to(middle, nearest);
    const std::vector<Interval> parts = intervals_inside({middle, middle + way * radius});
    return parts.empty() ? nearest : middle + way * ((parts.front().begin + parts.front().end) / 2);
}

Circle Area::bounding_circle() const {
    if (!is_polygon()) return circle;
    Circle bounds{centre(), {}};
    for (const Point point : points)
        bounds.radius = std::max(bounds.radius, distance(bounds.centre, point) + Length{1});
    return bounds;
}

bool Area::polygon_covers(Point point) const {
    bool is_inside = false;
    Point last = points.back();
    for (const Point next : points) {
        const Point first = std::exchange(last, next);
        if (point.y < std::min(first.y, next.y) || point.y > std::max(first.y, next.y)) continue;
        if (lies_on({first, next}, point)) return true;
        const bool rises = next.y > point.y;
        if (rises != (first.y > point.y) && rises == (cross(next - first, point - first) > 0)) is_inside = !is_inside;
    }
    return is_inside;
}

Point Area::nearest_edge_point(Point point) const {
    if (!is_polygon()) return circle.centre + direction_to(circle.centre, point) * circle.radius;
    Point nearest;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point foot = nearest_point(edge(i), point);
        if (distance_squared(foot, point) >= least) continue;
        least = distance_squared(foot, point);
        nearest = foot;
    }
    return nearest;
}

Length Area::signed_distance(Point point) const {
    if (!is_polygon()) return distance(circle.centre, point) - circle.radius;
    const Length to_edge = distance(nearest_edge_point(point), point);
    return polygon_covers(point) ? -to_edge : to_edge;
}

void Area::add_intervals_inside(const Segment& line, Length length, std::vector<Interval>& intervals) const {
    if (!is_polygon()) {
        if (const Interval part = interval_inside(line, length, circle); !part.is_empty()) intervals.push_back(part);
        return;
    }
    const auto first = static_cast<std::ptrdiff_t>(intervals.size());
    if (length == 0_m || !add_polygon_intervals(points, line, length, 1, intervals)) return;
    // A line along an edge is inside whichever way it runs, so ties are tried on both sides.
    std::vector<Interval> parts(intervals.begin() + first, intervals.end());
    intervals.erase(intervals.begin() + first, intervals.end());
    add_polygon_intervals(points, line, length, -1, parts);
    unite(parts);
    for (const Interval part : parts) {
        if (part.is_empty()) continue;
        if (std::ssize(intervals) > first && intervals.back().end == part.begin) {
            intervals.back().end = part.end;
        } else {
            intervals.push_back(part);
        }
    }
}

std::vector<Interval> Area::intervals_inside(const Segment& line) const {
    std::vector<Interval> intervals;
    add_intervals_inside(line, distance(line.from, line.to), intervals);
    return intervals;
}

std::optional<Point> Area::self_crossing() const {
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Segment one = edge(i);
        const Segment next = edge((i + 1) % points.size());
        if (lies_on(one, next.to) || lies_on(next, one.from)) return one.to;
        for (std::size_t other = i + 2; other < points.size() - (i == 0 ? 1 : 0); ++other) {
            if (const auto place = meeting_point(one, edge(other))) return place;
        }
    }
    return std::nullopt;
}

Area Area::moved_by(Point shift) const {
    Area moved = *this;
    if (!is_polygon()) moved.circle.centre += shift;
    for (Point& point : moved.points) point += shift;
    return moved;
}

}  // namespace sandtable::battle
