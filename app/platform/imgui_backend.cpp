#include "app/platform/imgui_backend.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <stdexcept>

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "app/platform/gl.hpp"
#include "app/platform/paths.hpp"

namespace sandtable::app::imgui_backend {
namespace {

constexpr const char* glsl_version = "#version 330 core";
constexpr std::array sizes_in_use{11.0F, 13.0F, 15.0F, 19.0F, 34.0F};

#if IMGUI_VERSION_NUM >= 19200
constexpr bool bakes_glyphs_on_demand = true;
constexpr std::array font_sizes{15.0F};
#else
constexpr bool bakes_glyphs_on_demand = false;
constexpr std::array font_sizes = sizes_in_use;
#endif

/// What the backend is drawing now. Its callbacks are not told.
const ImDrawData* data_in_progress = nullptr;

void render(ImDrawData& data) {
    data_in_progress = &data;
    ImGui_ImplOpenGL3_RenderDrawData(&data);
    data_in_progress = nullptr;
}

/// Loads a regular and then a bold font for each size. `font` relies on that order.
void load_fonts(float density) {
    // ImGui 1.86 bakes every glyph in advance, so it needs the ranges: Latin, Greek, Cyrillic and punctuation.
    static constexpr std::array<ImWchar, 7> ranges{0x20, 0x17F, 0x370, 0x45F, 0x2010, 0x2026, 0};
    for (const float size : font_sizes) {
        for (const char* name : {"regular.font", "bold.font"}) {
            const std::string file = (share_dir() / name).string();
            if (!std::filesystem::exists(file))
                throw std::runtime_error("The font " + file + " is missing. Build or install Sandtable again.");
            ImFontConfig config;
            config.OversampleH = density < 1.5F && size < 30 ? 2 : 1;
            ImGui::GetIO().Fonts->AddFontFromFileTTF(file.c_str(), size * density, &config, ranges.data());
        }
    }
}

void prepare_fonts(float density) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (atlas.Fonts.empty()) load_fonts(bakes_glyphs_on_demand ? 1 : density);
#if IMGUI_VERSION_NUM < 19200
    // The fonts are loaded at their size in pixels, and ImGui's own widgets need it in layout units.
    ImGui::GetIO().FontGlobalScale = 1 / density;
    if (atlas.Fonts[0]->FontSize == font_sizes[0] * density) return;
    atlas.Clear();
    load_fonts(density);
    // Recreating only the device objects is not enough: the backend would keep the old sizes of its vertex buffers,
    // never allocate the new ones, and draw nothing.
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplOpenGL3_Init(glsl_version);
#endif
}

/// A glyph's position in the atlas slightly changes the shading of its edges. Baking the glyphs in a fixed order, and
/// not on first use, makes the same state always give the same pixels.
void bake_common_glyphs([[maybe_unused]] ImFont& face) {
#if IMGUI_VERSION_NUM >= 19200
    for (const float size : sizes_in_use) {
        for (ImWchar character = ' '; character <= '~'; ++character) face.GetFontBaked(size)->FindGlyph(character);
        for (const char16_t character : {u'·', u'×', u'…'}) face.GetFontBaked(size)->FindGlyph(character);
    }
#endif
}

}  // namespace

void start() {
    ImGui::SetCurrentContext(ImGui::CreateContext());
    ImGui::GetIO().IniFilename = nullptr;
    configure_input();
    ImGui_ImplOpenGL3_Init(glsl_version);
}

void stop() {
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
    prepare_fonts(input.density);
    ImGui_ImplOpenGL3_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {input.size.x, input.size.y};
    io.DisplayFramebufferScale = {input.density, input.density};
    feed_input(input);
    ImGui::NewFrame();
    // A font picks up the screen's density only when it is made current.
    for (ImFont* each : io.Fonts->Fonts) {
        ImGui::PushFont(each);
        if (ImGui::GetFrameCount() == 1) bake_common_glyphs(*each);
        ImGui::PopFont();
    }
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
#if IMGUI_VERSION_NUM >= 19200
        return command.ElemCount > 0 && command.TexRef._TexData == nullptr;
#else
        return command.ElemCount > 0 && command.TextureId != ImGui::GetIO().Fonts->TexID;
#endif
    });
}

ImFont& font(bool bold, float size) {
    const auto* const fitting = std::lower_bound(font_sizes.begin(), font_sizes.end() - 1, size);
    return *ImGui::GetIO().Fonts->Fonts[static_cast<int>(fitting - font_sizes.begin()) * 2 + (bold ? 1 : 0)];
}

bool has_glyph(char32_t character) {
    if (character > IM_UNICODE_CODEPOINT_MAX) return false;
    ImFont& face = font(false, font_sizes.front());
#if IMGUI_VERSION_NUM >= 19200
    return face.IsGlyphInFont(static_cast<ImWchar>(character));
#else
    return face.FindGlyphNoFallback(static_cast<ImWchar>(character)) != nullptr;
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
