#pragma once

#include <vector>

#include "sim/battle/model/barriers.hpp"

namespace sandtable::battle {

/// A place where two barriers, or one and the edge of the field, leave too little room for a route's usual clearance.
struct NarrowGap {
    Point middle;
    /// The way through, in either sense.
    Direction through;
    Length width;
};

/// The narrow gaps between barriers that a regiment's centre fits through. A ford's own opening is left out, because
/// its lane leads through it.
[[nodiscard]] std::vector<NarrowGap> narrow_gaps(const Barriers& barriers);

}  // namespace sandtable::battle
