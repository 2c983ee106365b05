#pragma once

#include <string>
#include <string_view>

#include <glm/fwd.hpp>

#include "app/input/coordinates.hpp"

// If SANDTABLE_UI_PROBE names a file, every frame writes what it shows to that file as JSON. Test scripts use it to
// find widgets by name and to wait for a state. The file holds only what was drawn.

namespace sandtable::app::ui::test_dump {

[[nodiscard]] bool is_enabled();
/// While the dump is on, the field's resolution follows this time for a frame at full resolution, and not the clock.
/// It is SANDTABLE_UI_FRAME_MS, or 0.
[[nodiscard]] double pretended_frame_s();
void record_widget(std::string_view name, const Rect& box);
void record_fact(std::string_view name, std::string_view value);
void record_number(std::string_view name, double value);
void record_projection(const glm::mat4& world_to_clip);
/// Drops what was recorded. Call it after a frame that was drawn for a screenshot and not for the window.
void discard();
/// Writes the file, with the boxes converted to pixels, and starts a new record.
void end_frame(float density);

}  // namespace sandtable::app::ui::test_dump
