#pragma once

#include <vector>

#include "sim/replay/replay.hpp"

namespace sandtable::app {

/// A time at which a video stops the match, so that a thought can be read.
struct ReadingPause {
    Ticks time;
    Ticks length;
};

/// The pauses, in order, for the thoughts that would be replaced too soon between `from` and `until`. Thoughts that
/// the viewer may not read count for nothing, or the pauses would give them away. Nor does a bot's plan.
[[nodiscard]] std::vector<ReadingPause> reading_pauses(const replay::Replay& replay, Viewer viewer, Ticks from,
                                                       Ticks until);

}  // namespace sandtable::app
