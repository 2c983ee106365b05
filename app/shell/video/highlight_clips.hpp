#pragma once

#include <vector>

#include "app/story/match_report.hpp"

namespace sandtable::app {

/// A stretch of a match that shows one turning point, or the finish.
struct HighlightClip {
    Ticks from;
    Ticks until;
    /// Null for the finish.
    const TurningPoint* point = nullptr;
};

/// `point` is one of the report's own.
[[nodiscard]] inline bool is_decisive_point(const MatchReport& report, const TurningPoint& point) {
    return report.decisive_point && &report.turning_points[*report.decisive_point] == &point;
}

/// Picks clips round the greatest turning points and the finish of a match that runs from `start` to `end`. They are
/// in order, never overlap, and last as near to `budget` as they can. They point into `report`.
[[nodiscard]] std::vector<HighlightClip> pick_highlight_clips(const MatchReport& report, Ticks start, Ticks end,
                                                              Ticks budget);

}  // namespace sandtable::app
