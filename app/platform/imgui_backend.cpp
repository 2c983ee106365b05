#include "app/platform/imgui_backend.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "app/platform/fonts/glyph_atlas.hpp"
#include "app/platform/fonts/imgui_fonts.hpp"
#include "app/platform/fonts/text_layout.hpp"
#include "app/platform/gl.hpp"

namespace sandtable::app::imgui_backend {
namespace {

constexpr const char* glsl_version = "#version 330 core";

/// What the backend is drawing now. Its callbacks are not told.
const ImDrawData* data_in_progress = nullptr;

void render(ImDrawData& data) {
    data_in_progress = &data;
    ImGui_ImplOpenGL3_RenderDrawData(&data);
    data_in_progress = nullptr;
}

/// Recreating only the device objects is not enough: the backend would keep the old sizes of its vertex buffers, never
/// allocate the new ones, and draw nothing.
void restart_renderer() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplOpenGL3_Init(glsl_version);
}

}  // namespace

void start() {
    ImGui::SetCurrentContext(ImGui::CreateContext());
    ImGui::GetIO().IniFilename = nullptr;
    configure_input();
    fonts::create_glyph_atlas();
    ImGui_ImplOpenGL3_Init(glsl_version);
}

void stop() {
    fonts::destroy_glyph_atlas();
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

ScopedImGuiContext::ScopedImGuiContext() : previous_(ImGui::GetCurrentContext()) {
    start();
}

ScopedImGuiContext::~ScopedImGuiContext() {
    stop();
    ImGui::SetCurrentContext(previous_);
}

void begin_frame(const FrameInput& input) {
    if (fonts::load_imgui_fonts(input.density)) restart_renderer();
    fonts::trim_text_caches();
    ImGui_ImplOpenGL3_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {input.size.x, input.size.y};
    io.DisplayFramebufferScale = {input.density, input.density};
    feed_input(input);
    ImGui::NewFrame();
    fonts::activate_imgui_fonts();
}

void end_frame() {
    ImGui::Render();
    render(*ImGui::GetDrawData());
}

std::vector<ImDrawList*> end_frame_as_lists() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    std::vector<ImDrawList*> lists(static_cast<std::size_t>(data.CmdListsCount));
    for (int index = 0; ImDrawList * &list : lists) list = data.CmdLists[index++];
    return lists;
}

void draw_list(ImDrawList& list, glm::ivec2 corner, glm::ivec2 size) {
    ImDrawData data = *ImGui::GetDrawData();
#if IMGUI_VERSION_NUM >= 18980
    data.CmdLists.resize(0);
    data.CmdLists.push_back(&list);
#else
    ImDrawList* only = &list;
    data.CmdLists = &only;
#endif
    data.CmdListsCount = 1;
    const float density = data.FramebufferScale.x;
    // The backend multiplies by the density again and truncates, which must not lose a pixel.
    const glm::vec2 units = (glm::vec2(size) + 0.002F) / density;
    data.DisplayPos = {static_cast<float>(corner.x) / density, static_cast<float>(corner.y) / density};
    data.DisplaySize = {units.x, units.y};
    render(data);
}

bool has_image(const ImDrawList& list) {
    return std::ranges::any_of(list.CmdBuffer, [](const ImDrawCmd& command) {
        const unsigned texture = added_texture_of(command);
        return command.ElemCount > 0 && texture != 0 && !fonts::glyph_atlas().owns(texture);
    });
}

unsigned added_texture_of(const ImDrawCmd& command) {
#if IMGUI_VERSION_NUM >= 19200
    return command.TexRef._TexData != nullptr ? 0 : static_cast<unsigned>(command.TexRef._TexID);
#else
    if (command.TextureId == ImGui::GetIO().Fonts->TexID) return 0;
    return static_cast<unsigned>(std::bit_cast<std::uintptr_t>(command.TextureId));
#endif
}

void add_polyline(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, float thickness, bool closed) {
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
    list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, thickness, flags);
#else
    list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, flags, thickness);
#endif
}

void add_rect_outline(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour, float rounding, float thickness) {
#if IMGUI_VERSION_NUM >= 19280
    list.AddRect(low, high, colour, rounding, thickness);
#else
    list.AddRect(low, high, colour, rounding, ImDrawFlags_None, thickness);
#endif
}

void add_opaque_rect(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour) {
    // The draw command carries the rectangle as its clip rectangle, and the colour as its user data.
    const auto clear = [](const ImDrawList*, const ImDrawCmd* command) {
        const ImDrawData& target = *data_in_progress;
        const auto pixels = [&](float units) {
            return static_cast<int>(std::lround(units * target.FramebufferScale.x));
        };
        const ImVec4& box = command->ClipRect;
        const int bottom = pixels(target.DisplayPos.y) + pixels(target.DisplaySize.y);
        glScissor(pixels(box.x) - pixels(target.DisplayPos.x), bottom - pixels(box.w), pixels(box.z) - pixels(box.x),
                  pixels(box.w) - pixels(box.y));
        const ImVec4 clear_colour = ImGui::ColorConvertU32ToFloat4(
            static_cast<ImU32>(std::bit_cast<std::uintptr_t>(command->UserCallbackData)));
        glClearColor(clear_colour.x, clear_colour.y, clear_colour.z, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    };
    list.PushClipRect(low, high, true);
    list.AddCallback(clear, std::bit_cast<void*>(std::uintptr_t{colour}));
    list.PopClipRect();
}

void add_image(ImDrawList& list, unsigned texture, ImVec2 low, ImVec2 high, int quarter_turns) {
    // Clockwise from the top left.
    std::array<ImVec2, 4> corners{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
    std::ranges::rotate(corners, corners.end() - quarter_turns % 4);
    list.AddImageQuad(std::bit_cast<ImTextureID>(std::uintptr_t{texture}), low, {high.x, low.y}, high, {low.x, high.y},
                      corners[0], corners[1], corners[2], corners[3]);
}

}  // namespace sandtable::app::imgui_backend
