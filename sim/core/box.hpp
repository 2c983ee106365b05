#pragma once

#include <array>

#include "sim/core/geometry.hpp"

namespace sandtable {

/// The length of a side when projected onto an axis. `cosine` is from `abs_cos_between`.
[[nodiscard]] inline Length projected_length(Length side, std::int32_t cosine) {
    return {static_cast<std::int32_t>(std::int64_t{side.count} * cosine >> 14)};
}
static_assert(Direction::one == 1 << 14);

/// An oriented rectangle, such as a formation or a deployment zone. Its depth runs along `forward`.
struct Box {
    Point centre;
    Direction forward;
    Length half_width;
    Length half_depth;

    /// How far the box reaches from its centre in `direction`.
    [[nodiscard]] Length reach(Direction direction) const {
        return projected_length(half_depth, abs_cos_between(forward, direction)) +
               projected_length(half_width, abs_cos_between(forward.left(), direction));
    }
    /// The distance from the centre to a corner, or slightly more.
    [[nodiscard]] Length radius() const {
        return sqrt_length(squared(half_width) + squared(half_depth)) + rounding_error;
    }

    /// Anticlockwise, from the front right.
    [[nodiscard]] std::array<Point, 4> corners() const;
    [[nodiscard]] bool contains(Point point, Length tolerance = 0_m) const;

    friend bool operator==(const Box&, const Box&) = default;
};

/// The centre distance below which two boxes overlap, on each of their four separating axes. Each value is the sum of
/// their `reach` on that axis, to within a millimetre.
class AxisOverlap {
public:
    AxisOverlap(const Box& first, const Box& second)
        : first_(&first),
          second_(&second),
          cosine_(abs_cos_between(first.forward, second.forward)),
          sine_(abs_cos_between(first.forward.left(), second.forward)) {}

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

/// The widest gap between two boxes, found by the separating axis test.
struct Separation {
    /// Points across the gap, from the first box to the second.
    Direction normal;
    /// The width of the gap. Negative if the boxes overlap.
    Length gap;
};

[[nodiscard]] Separation separation(const Box& a, const Box& b);

}  // namespace sandtable
