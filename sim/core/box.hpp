#pragma once

#include <array>

#include "sim/core/geometry.hpp"

namespace sandtable {

/// A rectangle at any angle: a formation or a deployment zone. Its depth runs the way it faces.
struct Box {
    Point centre;
    Direction forward;
    Length half_width;
    Length half_depth;

    /// How far the box reaches from its centre in `direction`.
    [[nodiscard]] Length reach(Direction direction) const;
    /// Anticlockwise, from the front right.
    [[nodiscard]] std::array<Point, 4> corners() const;
    [[nodiscard]] bool contains(Point point, Length tolerance = 0_m) const;

    friend bool operator==(const Box&, const Box&) = default;
};

struct Separation {
    /// The width of the widest empty strip between two boxes. Negative where they overlap.
    Length gap;
    /// Across that strip, from the first box to the second.
    Direction normal;
};

[[nodiscard]] Separation separation(const Box& a, const Box& b);

}  // namespace sandtable
