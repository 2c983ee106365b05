#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "app/platform/imgui_input.hpp"

struct ImDrawCmd;
struct ImDrawList;
struct ImGuiContext;
struct ImVec2;

// Sets ImGui up, and hides how drawing differs between its versions 1.86 (Debian) and 1.92 (conda-forge).

namespace sandtable::app::imgui_backend {

void start();
void stop();
void begin_frame(const FrameInput& input);
void end_frame();
/// Ends the frame and draws nothing. Returns its draw lists from back to front, for `draw_list`.
[[nodiscard]] std::vector<ImDrawList*> end_frame_as_lists();
/// Draws into a render target of `size` pixels, whose top left corner lies at the window's pixel `corner`.
void draw_list(ImDrawList& list, glm::ivec2 corner, glm::ivec2 size);
/// Whether the list draws any texture but the fonts'.
[[nodiscard]] bool has_image(const ImDrawList& list);
/// The texture that the command draws, or 0 for ImGui's own.
[[nodiscard]] unsigned added_texture_of(const ImDrawCmd& command);

/// Switches to a new ImGui context for the lifetime of this object. Nothing from earlier frames affects what is drawn,
/// not even the font atlas, and the window's context is left unchanged.
class ScopedImGuiContext {
public:
    ScopedImGuiContext();
    ~ScopedImGuiContext();
    ScopedImGuiContext(const ScopedImGuiContext&) = delete;
    ScopedImGuiContext& operator=(const ScopedImGuiContext&) = delete;

private:
    ImGuiContext* previous_;
};

void add_polyline(ImDrawList& list, std::span<const ImVec2> points, std::uint32_t colour, float thickness, bool closed);
void add_rect_outline(ImDrawList& list, ImVec2 low, ImVec2 high, std::uint32_t colour, float rounding, float thickness);
/// Fills a rectangle with `glClear`, which a software renderer does several times faster than ImGui's own fill.
void add_opaque_rect(ImDrawList& list, ImVec2 low, ImVec2 high, std::uint32_t colour);
/// Flips the image vertically, because the rows of an OpenGL texture run from the bottom up. It is then turned
/// clockwise.
void add_image(ImDrawList& list, unsigned texture, ImVec2 low, ImVec2 high, int quarter_turns);

}  // namespace sandtable::app::imgui_backend
