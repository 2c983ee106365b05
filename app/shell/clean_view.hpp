#pragma once

#include "app/render/field_renderer.hpp"
#include "app/shell/match_controller.hpp"

namespace sandtable::app {

/// Lays out the whole window, and draws the field with only the score, the headlines and the agents' words over it.
/// Addresses, codes, keys and paths are masked in every text. Call it inside an ImGui frame. It needs no room, and
/// behind a hot seat's curtain it draws only the curtain. `kept_free` is a height at the bottom that is left for the
/// caller. Returns the field's number of draw calls.
int draw_clean_view(MatchController& controller, FieldRenderer& renderer, const RenderSurface& surface,
                    GraphicsQuality quality, float kept_free = 0);

/// Draws a line of the program's own over the clean view, such as how to leave it.
void draw_clean_view_hint(std::string_view text);

}  // namespace sandtable::app
