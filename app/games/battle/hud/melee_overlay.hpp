#pragma once

#include <vector>

#include "app/scene/banner_layout.hpp"

namespace sandtable::app {

/// Draws who has the better of each melee, and why each wavering regiment wavers. Both keep clear of the banners, and
/// shrink or go from afar.
void draw_melee_overlay(const Viewport& viewport, const std::vector<UnitBanner>& banners);

}  // namespace sandtable::app
