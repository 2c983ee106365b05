#include "sim/core/aabb_index.hpp"

namespace sandtable {

void AabbIndex::add(const Aabb& extent) {
    if (size_ % page_size == 0) pages_.emplace_back();
    const Things thing = Things{1} << (size_++ % page_size);
    const auto mark = [&](Axis& axis, Length low, Length high) {
        for (std::size_t strip = strip_of(low); strip < strips; ++strip) axis.begun_by[strip] |= thing;
        for (std::size_t strip = 0; strip <= strip_of(high); ++strip) axis.not_ended_by[strip] |= thing;
    };
    mark(pages_.back().x, extent.low.x, extent.high.x);
    mark(pages_.back().y, extent.low.y, extent.high.y);
}

}  // namespace sandtable
