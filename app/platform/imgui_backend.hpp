#pragma once

#include <span>

#include <imgui.h>

union SDL_Event;
struct SDL_Window;

// All that differs between ImGui 1.86, which Debian has, and 1.92.

namespace sandtable::app::imgui_backend {

void start(SDL_Window* window, void* gl_context);
void stop();
void take_event(const SDL_Event& event);
/// The pointer is given here, as the events left it. Left to itself, 1.86 would ask where it is by now.
void begin_frame(ImVec2 pointer, bool left_down, bool right_down);
void end_frame();

/// Null if the file is no font.
[[nodiscard]] ImFont* add_font(const char* file, float size);
void push_font(ImFont* font, float size);
void add_polyline(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, float thickness, bool closed);
void add_frame(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour, float rounding, float thickness);

}  // namespace sandtable::app::imgui_backend
