#include "sim/battle/model/barriers.hpp"

namespace sandtable::battle {

std::optional<BarrierKind> Barriers::kind_at(Point point, Length margin) const {
    if (rivers_.is_impassable(point, margin)) return BarrierKind::river;
    return rocks_.is_impassable(point, margin) ? std::optional(BarrierKind::rocks) : std::nullopt;
}

std::string_view Barriers::place_name(Point point) const {
    const bool is_rocky = !rivers_.is_impassable(point) && rocks_.is_impassable(point, 50_cm);
    return is_rocky ? "in the rocks" : "in the river";
}

std::optional<Point> Barriers::pushed_out(Point point) const {
    const std::optional<Point> ashore = rivers_.pushed_ashore(point);
    if (!ashore || rocks_.empty()) return ashore;
    const Point clear = rocks_.pushed_out(*ashore);
    return is_impassable(clear) ? std::nullopt : std::optional(clear);
}

}  // namespace sandtable::battle
