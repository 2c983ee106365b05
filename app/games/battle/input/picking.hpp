#pragma once

#include <vector>

#include "app/games/battle/input/order_controls.hpp"
#include "app/games/battle/scene/banner_layout.hpp"

namespace sandtable::app {

/// What a pane shows where. It refers to both arguments.
[[nodiscard]] Picking picking_in(const Viewport& viewport, const std::vector<Banner>& banners);

}  // namespace sandtable::app
