#include "sim/battle/model/barriers.hpp"

namespace sandtable::battle {

std::optional<Point> Barriers::pushed_out(Point point) const {
    const std::optional<Point> ashore = rivers_.pushed_ashore(point);
    if (!ashore || rocks_.empty()) return ashore;
    const Point clear = rocks_.pushed_out(*ashore);
    return is_impassable(clear) ? std::nullopt : std::optional(clear);
}

}  // namespace sandtable::battle
