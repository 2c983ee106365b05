#pragma once

#include <string_view>

#include "app/render/field_renderer.hpp"
#include "app/render/image.hpp"
#include "app/shell/match_controller.hpp"

namespace sandtable::app {

/// What the desk's viewer knows at its moment, with no controls and nothing of what comes later, at
/// 1280 × 720. It needs a `Window` for the context, between two of that window's frames, and draws nothing into it.
[[nodiscard]] Image draw_picture(MatchController& controller, FieldRenderer& renderer, std::string_view title);

}  // namespace sandtable::app
