#pragma once

#include <string>
#include <string_view>

#include <glm/fwd.hpp>

#include "app/input/coordinates.hpp"

// With SANDTABLE_UI_PROBE naming a file, each frame writes there what it shows, so that a script can find widgets by
// name and wait for a state. It holds only what was drawn.

namespace sandtable::app::ui::test_dump {

[[nodiscard]] bool is_enabled();
void record_widget(std::string_view name, const Rect& box);
void record_fact(std::string_view name, std::string_view value);
void record_number(std::string_view name, double value);
void record_projection(const glm::mat4& world_to_clip);
/// Forgets what was noted, for a frame that was not the window's.
void discard();
/// Writes what was noted, in pixels, and starts afresh.
void end_frame(float density);

}  // namespace sandtable::app::ui::test_dump
