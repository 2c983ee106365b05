#pragma once

#include <cstdint>
#include <span>

#include "app/platform/imgui_input.hpp"

struct ImDrawList;
struct ImFont;
struct ImGuiContext;
struct ImVec2;

// All that differs between ImGui 1.86, which Debian has, and 1.92.

namespace sandtable::app::imgui_backend {

void start();
void stop();
void begin_frame(const FrameInput& input);
void end_frame();

/// While it lives, frames are drawn by an ImGui of their own, which knows nothing of any earlier frame, not even which
/// letters it had. The window's is left as it was.
class ScopedImGuiContext {
public:
    ScopedImGuiContext();
    ~ScopedImGuiContext();
    ScopedImGuiContext(const ScopedImGuiContext&) = delete;
    ScopedImGuiContext& operator=(const ScopedImGuiContext&) = delete;

private:
    ImGuiContext* previous_;
};

/// A font that is sharp at about this size. Valid for the frame.
[[nodiscard]] ImFont& font(bool bold, float size);

void add_polyline(ImDrawList& list, std::span<const ImVec2> points, std::uint32_t colour, float thickness, bool closed);
void add_rect_outline(ImDrawList& list, ImVec2 low, ImVec2 high, std::uint32_t colour, float rounding, float thickness);
/// An opaque rectangle, made by clearing. A software renderer does that several times faster than ImGui's own fill.
void add_opaque_rect(ImDrawList& list, ImVec2 low, ImVec2 high, std::uint32_t colour);
/// OpenGL's textures run from the bottom up, and this draws them so.
void add_image(ImDrawList& list, unsigned texture, ImVec2 low, ImVec2 high);

}  // namespace sandtable::app::imgui_backend
