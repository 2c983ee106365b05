#include "app/platform/fonts/imgui_fonts.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

#include <imgui.h>

#include "app/platform/paths.hpp"

namespace sandtable::app::fonts {
namespace {

constexpr std::array sizes_in_use{11.0F, 13.0F, 15.0F, 19.0F, 34.0F};
/// Pairs of a first and a last character. The soft hyphen, U+00AD, is left out because it must not be drawn.
constexpr std::array<ImWchar, 13> imgui_ranges{0x20,  0x7E,   0xA0,   0xAC,   0xAE,   0x17F, 0x370,
                                               0x45F, 0x2010, 0x2022, 0x2026, 0x2026, 0};

#if IMGUI_VERSION_NUM >= 19200
constexpr bool bakes_glyphs_on_demand = true;
constexpr std::array font_sizes{15.0F};
#else
constexpr bool bakes_glyphs_on_demand = false;
constexpr std::array font_sizes = sizes_in_use;
#endif

/// Adds a regular and then a bold font for each size. `imgui_font` relies on that order.
void add_fonts(float density) {
    for (const float size : font_sizes) {
        for (const bool bold : {false, true}) {
            const std::filesystem::path file = own_font_file(bold);
            if (!std::filesystem::exists(file))
                throw std::runtime_error("The font " + file.string() +
                                         " is missing. Build or install Sandtable again.");
            ImFontConfig config;
            config.OversampleH = density < 1.5F && size < 30 ? 2 : 1;
            ImGui::GetIO().Fonts->AddFontFromFileTTF(file.string().c_str(), size * density, &config,
                                                     imgui_ranges.data());
        }
    }
}

/// A glyph's position in the atlas slightly changes the shading of its edges. Baking the glyphs in a fixed order, and
/// not on first use, makes the same state always give the same pixels.
void bake_common_glyphs([[maybe_unused]] ImFont& face) {
#if IMGUI_VERSION_NUM >= 19200
    for (const float size : sizes_in_use) {
        for (ImWchar character = ' '; character <= '~'; ++character) face.GetFontBaked(size)->FindGlyph(character);
        for (const char16_t character : std::u16string_view(u"·×…°–—‘’“”"))
            face.GetFontBaked(size)->FindGlyph(character);
    }
#endif
}

bool is_in_imgui_ranges(char32_t character) {
    for (std::size_t first = 0; imgui_ranges[first] != 0; first += 2) {
        if (character >= imgui_ranges[first] && character <= imgui_ranges[first + 1]) return true;
    }
    return false;
}

}  // namespace

std::filesystem::path own_font_file(bool bold) {
    return share_dir() / (bold ? "bold.font" : "regular.font");
}

bool load_imgui_fonts(float density) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (atlas.Fonts.empty()) add_fonts(bakes_glyphs_on_demand ? 1 : density);
#if IMGUI_VERSION_NUM < 19200
    // The fonts are loaded at their size in pixels, and ImGui's own widgets need it in layout units.
    ImGui::GetIO().FontGlobalScale = 1 / density;
    if (atlas.Fonts[0]->FontSize != font_sizes[0] * density) {
        atlas.Clear();
        add_fonts(density);
        return true;
    }
#endif
    return false;
}

void activate_imgui_fonts() {
    // A font picks up the screen's density only when it is made current.
    for (ImFont* each : ImGui::GetIO().Fonts->Fonts) {
        ImGui::PushFont(each);
        if (ImGui::GetFrameCount() == 1) bake_common_glyphs(*each);
        ImGui::PopFont();
    }
}

ImFont& imgui_font(bool bold, float size) {
    const auto fitting = std::lower_bound(font_sizes.begin(), font_sizes.end() - 1, size);
    return *ImGui::GetIO().Fonts->Fonts[static_cast<int>(fitting - font_sizes.begin()) * 2 + (bold ? 1 : 0)];
}

bool is_drawn_by_imgui(ImFont& font, char32_t character) {
    if (!is_in_imgui_ranges(character)) return false;
#if IMGUI_VERSION_NUM >= 19200
    return font.IsGlyphInFont(static_cast<ImWchar>(character));
#else
    return font.FindGlyphNoFallback(static_cast<ImWchar>(character)) != nullptr;
#endif
}

float ascent_of(ImFont& font, float size) {
#if IMGUI_VERSION_NUM >= 19200
    const ImFontBaked& baked = *font.GetFontBaked(size);
    return baked.Ascent * size / baked.Size;
#else
    return font.Ascent * size / font.FontSize;
#endif
}

}  // namespace sandtable::app::fonts
