#pragma once

#include <vector>

#include "app/games/battle/input/order_controls.hpp"
#include "app/shell/viewports.hpp"

namespace sandtable::app {

/// A picker for the viewport under `pointer`. Valid until the next `Viewports::show`.
[[nodiscard]] RegimentPicker screen_picker_at(const Viewports& viewports, glm::vec2 pointer);

}  // namespace sandtable::app
