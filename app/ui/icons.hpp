#pragma once

#include "app/scene/unit_style.hpp"
#include "app/ui/painter.hpp"

// Icons are drawn as shapes and not taken from a font, so they look the same on every system. Each fills a square box.

namespace sandtable::app::ui {

/// Draws a seat's own shape, for people who cannot tell the colours apart.
void draw_emblem(const Painter& painter, const Rect& box, Seat seat, Colour colour);
void draw_unit_icon(const Painter& painter, const Rect& box, UnitShape shape, Colour colour);
void draw_spell_icon(const Painter& painter, const Rect& box, SpellStyle style, Colour colour);

/// A round badge that shows what a unit is doing.
enum class Badge : std::uint8_t { fighting, fleeing, shooting, charging, casting, guarding };
void draw_badge(const Painter& painter, const Rect& box, Badge badge);

/// The icon on a playback button.
enum class PlaybackIcon : std::uint8_t { play, pause, step_back, step_forward, to_start, to_end };
/// Draws the icon at a fixed size, centred in the box.
void draw_playback_icon(const Painter& painter, const Rect& box, PlaybackIcon icon, Colour colour);

}  // namespace sandtable::app::ui
