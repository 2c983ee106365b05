#pragma once

#include <string>
#include <vector>

#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// One sum of the inspector's, such as a blow with its modifiers.
struct CombatBreakdown {
    enum class Tone : std::uint8_t { plain, more, less };
    struct Line {
        std::string label;
        std::string figure;
        Tone tone = Tone::plain;
        /// In a second column.
        std::string recent_change = {};
    };

    std::string title;
    /// Beside the title.
    std::string remark;
    std::vector<Line> lines;
    Line total;
};

/// Its last blow, the last that each enemy struck it, and its morale: as much of that as the view holds.
[[nodiscard]] std::vector<CombatBreakdown> combat_breakdowns(const battle::View& view, battle::RegimentId regiment);

}  // namespace sandtable::app
