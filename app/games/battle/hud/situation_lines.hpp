#pragma once

#include <string>
#include <vector>

#include "app/ui/theme.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// A line of the regiment's panel.
struct RegimentLine {
    std::string text;
    Colour colour = ui::foreground;
};

/// How the regiment's melee stands, who charges it or shoots at it, and what has cost it morale.
[[nodiscard]] std::vector<RegimentLine> situation_lines(const battle::View& view, const battle::OwnRegiment& regiment);

}  // namespace sandtable::app
