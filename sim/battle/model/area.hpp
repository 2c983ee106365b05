#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "sim/core/aabb_index.hpp"

namespace sandtable::battle {

/// A patch of ground: a circle, or a polygon that may be concave. Its edge belongs to it.
struct Area {
    Area() = default;
    Area(Circle its_circle) : circle(its_circle) {}
    Area(Point its_centre, Length radius) : circle{its_centre, radius} {}
    explicit Area(std::vector<Point> corners) : points(std::move(corners)) {}

    /// Unused in a polygon.
    Circle circle;
    /// A polygon's corners in either winding. The last is joined to the first. Empty in a circle.
    std::vector<Point> points;

    [[nodiscard]] bool is_polygon() const { return !points.empty(); }
    /// The polygon's edge from the corner with this index to the next.
    [[nodiscard]] Segment edge(std::size_t index) const {
        return {points[index], points[index + 1 == points.size() ? 0 : index + 1]};
    }
    /// Twice a polygon's size in square millimetres. Negative if its corners run clockwise.
    [[nodiscard]] std::int64_t signed_double_size() const;

    [[nodiscard]] Aabb extent() const;
    /// The centre of mass, which may lie outside a concave polygon.
    [[nodiscard]] Point centre() const;
    /// `centre`, or a point inside the area near it.
    [[nodiscard]] Point inner_point() const;
    /// The smallest circle round `centre` that contains the area.
    [[nodiscard]] Circle bounding_circle() const;

    [[nodiscard]] bool covers(Point point) const {
        return is_polygon() ? polygon_covers(point) : within(circle.centre, point, circle.radius);
    }
    [[nodiscard]] Point nearest_edge_point(Point point) const;
    /// The distance to the edge. Negative inside the area.
    [[nodiscard]] Length signed_distance(Point point) const;
    /// Appends the parts of `line` that lie inside, in order. `length` is the line's length.
    void add_intervals_inside(const Segment& line, Length length, std::vector<Interval>& intervals) const;
    [[nodiscard]] std::vector<Interval> intervals_inside(const Segment& line) const;
    /// A place where two of a polygon's edges cross, touch or double back. Empty if there is none.
    [[nodiscard]] std::optional<Point> self_crossing() const;

    [[nodiscard]] Area moved_by(Point shift) const;

    friend bool operator==(const Area&, const Area&) = default;

private:
    [[nodiscard]] bool polygon_covers(Point point) const;
};

/// Sorts the intervals, trims them so that none overlap, and returns their total length. Some may end up empty.
Length unite(std::vector<Interval>& intervals);

}  // namespace sandtable::battle
