#pragma once

#include <span>

#include "app/session/connection/agent_thoughts.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// The bots' plans share one panel, with a row of `lines` lines for each. With 0 lines it is only its heading.
[[nodiscard]] float bot_plans_height(std::size_t bots, std::size_t lines);
/// Returns true when its heading is clicked.
[[nodiscard]] bool draw_bot_plans(Rect box, std::span<const AuthoredThoughts* const> bots, std::size_t lines);

}  // namespace sandtable::app
