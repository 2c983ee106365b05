#pragma once

#include <array>
#include <cstdlib>

#include "sim/core/geometry.hpp"

namespace sandtable {

/// How far a side of this length reaches along an axis with which it has that `alignment`.
[[nodiscard]] inline Length projected_length(Length side, std::int32_t cosine) {
    return {static_cast<std::int32_t>(std::int64_t{side.count} * std::abs(cosine) >> 14)};
}
static_assert(Direction::one == 1 << 14);

/// A rectangle at any angle: a formation or a deployment zone. Its depth runs the way it faces.
struct Box {
    Point centre;
    Direction forward;
    Length half_width;
    Length half_depth;

    /// How far the box reaches from its centre in `direction`.
    [[nodiscard]] Length reach(Direction direction) const {
        return projected_length(half_depth, cos_between(forward, direction)) +
               projected_length(half_width, cos_between(forward.left(), direction));
    }
    /// From its centre to a corner, or a little more.
    [[nodiscard]] Length radius() const {
        return sqrt_length(squared(half_width) + squared(half_depth)) + rounding_error;
    }

    /// Anticlockwise, from the front right.
    [[nodiscard]] std::array<Point, 4> corners() const;
    [[nodiscard]] bool contains(Point point, Length tolerance = 0_m) const;

    friend bool operator==(const Box&, const Box&) = default;
};

/// How far two boxes reach together along each of their four axes. It is the sum of their `reach`, within a millimetre.
class AxisOverlap {
public:
    AxisOverlap(const Box& first, const Box& second)
        : first_(&first),
          second_(&second),
          cosine_(cos_between(first.forward, second.forward)),
          sine_(cos_between(first.forward.left(), second.forward)) {}

    [[nodiscard]] Length along_first() const { return along(*first_, *second_); }
    [[nodiscard]] Length along_second() const { return along(*second_, *first_); }
    [[nodiscard]] Length across_first() const { return across(*first_, *second_); }
    [[nodiscard]] Length across_second() const { return across(*second_, *first_); }

private:
    [[nodiscard]] Length along(const Box& own, const Box& other) const {
        return own.half_depth + projected_length(other.half_depth, cosine_) + projected_length(other.half_width, sine_);
    }
    [[nodiscard]] Length across(const Box& own, const Box& other) const {
        return own.half_width + projected_length(other.half_depth, sine_) + projected_length(other.half_width, cosine_);
    }

    const Box* first_;
    const Box* second_;
    std::int32_t cosine_;
    std::int32_t sine_;
};

struct Separation {
    /// Across the widest empty strip between two boxes, from the first to the second.
    Direction normal;
    /// The width of that strip. Negative where they overlap.
    Length gap;
};

[[nodiscard]] Separation separation(const Box& a, const Box& b);

}  // namespace sandtable
