#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/core/geometry.hpp"

namespace sandtable {

/// An axis-aligned bounding box.
struct Aabb {
    Point low;
    Point high;

    [[nodiscard]] static constexpr Aabb of(Point point, Length margin = 0_m) {
        return {point - Point{margin, margin}, point + Point{margin, margin}};
    }
    [[nodiscard]] static constexpr Aabb of(const Segment& line, Length margin = 0_m) {
        return {{std::min(line.from.x, line.to.x) - margin, std::min(line.from.y, line.to.y) - margin},
                {std::max(line.from.x, line.to.x) + margin, std::max(line.from.y, line.to.y) + margin}};
    }
    [[nodiscard]] constexpr bool overlaps(const Aabb& other) const {
        // One test of four sign bits, because four branches would be hard to predict.
        const Point above = other.high - low;
        const Point below = high - other.low;
        return (above.x.count | above.y.count | below.x.count | below.y.count) >= 0;
    }
};

/// A broad-phase index: finds the items whose bounds may overlap a query box, with four look-ups per 64 items.
class AabbIndex {
public:
    /// Items are numbered from 0, in the order in which they are added.
    void add(const Aabb& bounds);

    /// Whether `test` is true for any item near `bounds`. Items are tested in ascending order.
    template <class Test>
    [[nodiscard]] bool any_near(const Aabb& bounds, Test test) const {
        std::size_t first = 0;
        for (const Page& page : pages_) {
            ItemBits near = page.x.started_by[strip_of(bounds.high.x)] & page.x.not_ended_by[strip_of(bounds.low.x)] &
                            page.y.started_by[strip_of(bounds.high.y)] & page.y.not_ended_by[strip_of(bounds.low.y)];
            for (; near != 0; near &= near - 1) {
                if (test(first + static_cast<std::size_t>(std::countr_zero(near)))) return true;
            }
            first += page_size;
        }
        return false;
    }

    template <class Visit>
    void each_near(const Aabb& bounds, Visit visit) const {
        [[maybe_unused]] const bool stopped = any_near(bounds, [&](std::size_t item) {
            visit(item);
            return false;
        });
    }

private:
    /// One bit for each item on a page.
    using ItemBits = std::uint64_t;
    static constexpr std::size_t page_size = 64;
    /// Each axis is cut into strips about 2 m wide. The first and last strips extend to infinity.
    static constexpr int strips = 96;

    struct Axis {
        std::array<ItemBits, strips> started_by{};
        std::array<ItemBits, strips> not_ended_by{};
    };
    struct Page {
        Axis x;
        Axis y;
    };

    [[nodiscard]] static std::size_t strip_of(Length coordinate) {
        return static_cast<std::size_t>(std::clamp((coordinate.count >> 11) + strips / 2, 0, strips - 1));
    }

    std::vector<Page> pages_;
    std::size_t size_ = 0;
};

}  // namespace sandtable
