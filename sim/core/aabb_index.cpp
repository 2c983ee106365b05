#include "sim/core/aabb_index.hpp"

namespace sandtable {

void AabbIndex::add(const Aabb& bounds) {
    if (size_ % page_size == 0) pages_.emplace_back();
    const ItemBits item = ItemBits{1} << (size_++ % page_size);
    const auto mark = [&](Axis& axis, Length low, Length high) {
        for (std::size_t strip = strip_of(low); strip < strips; ++strip) axis.started_by[strip] |= item;
        for (std::size_t strip = 0; strip <= strip_of(high); ++strip) axis.not_ended_by[strip] |= item;
    };
    mark(pages_.back().x, bounds.low.x, bounds.high.x);
    mark(pages_.back().y, bounds.low.y, bounds.high.y);
}

}  // namespace sandtable
