#pragma once

#include <vector>

#include "app/ui/panel.hpp"
#include "sim/battle/model/rulebook.hpp"

namespace sandtable::app {

/// Draws one row with the army's regiments, which a click removes, and a button to add each unit type. True if `army`
/// changed. `added` is the number of regiments that evening out the points adds to it.
[[nodiscard]] bool draw_army_builder(const ui::Panel& panel, Rect row, Seat seat, const battle::Rulebook& rules,
                                     std::vector<battle::UnitIndex>& army, std::size_t added, std::size_t& first_type);

}  // namespace sandtable::app
