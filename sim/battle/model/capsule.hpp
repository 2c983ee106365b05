#pragma once

#include "sim/core/aabb_index.hpp"

namespace sandtable::battle {

/// All the points within `radius` of a segment.
struct Capsule {
    Capsule(Segment its_axis, Length its_radius)
        : axis(its_axis), radius(its_radius), length(distance(axis.from, axis.to)) {}

    Segment axis;
    Length radius;
    Length length;

    [[nodiscard]] Aabb extent() const { return Aabb::of(axis, radius); }
    [[nodiscard]] bool covers(Point point, Length margin = 0_m) const;
    /// A quick, conservative test: false only if `line` stays further than `margin` from the capsule.
    [[nodiscard]] bool may_touch(const Segment& line, Length line_length, Length margin) const;
    /// Whether `line` passes within `clearance` of the capsule. A line that starts or ends closer may stay that close.
    [[nodiscard]] bool obstructs(const Segment& line, Length line_length, Length clearance) const;
};

}  // namespace sandtable::battle
