#pragma once

#include <string>
#include <vector>

#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// One calculation that the numbers panel lists, such as a blow with its modifiers.
struct CombatBreakdown {
    enum class Tone : std::uint8_t { plain, more, less };
    struct Line {
        std::string label;
        std::string figure;
        Tone tone = Tone::plain;
        /// Shown in a second column.
        std::string recent_change = {};
    };

    std::string title;
    /// Shown beside the title.
    std::string remark;
    std::vector<Line> lines;
    Line total;
};

/// Breaks down the regiment's last blow, each enemy's last blow on it, and its morale, as far as the view has them.
[[nodiscard]] std::vector<CombatBreakdown> combat_breakdowns(const battle::View& view, battle::RegimentId regiment);

}  // namespace sandtable::app
