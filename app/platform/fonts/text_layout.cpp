#include "app/platform/fonts/text_layout.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <optional>
#include <span>
#include <string>

#include <glm/common.hpp>
#include <imgui.h>

#include "app/platform/fonts/font_fallback.hpp"
#include "app/platform/fonts/glyph_atlas.hpp"
#include "app/platform/fonts/imgui_fonts.hpp"
#include "sim/core/code_point.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app::fonts {
namespace {

constexpr float unlimited_width = std::numeric_limits<float>::max();
/// Ideographs have many more strokes than letters, and need a larger em to be read at the panels' sizes.
constexpr float cjk_em_per_size = 0.94F;
/// How far into a text we look for kana. Wrapping passes the whole rest of a paragraph for each line.
constexpr std::size_t bytes_searched_for_kana = 150;

FontFallback& font_fallback() {
    static FontFallback fallback(own_font_file(false), own_font_file(true), system_fonts);
    return fallback;
}

bool is_cjk(const ShapedText& shaped) {
    return shaped.use != FontUse::general && shaped.use != FontUse::emoji;
}

float em_of(const ShapedText& shaped, float size) {
    return is_cjk(shaped) ? std::round(size * cjk_em_per_size) : size * font_fallback().em_per_size();
}

float imgui_width(std::string_view text, TextFont font) {
    return imgui_font(font.bold, font.size)
        .CalcTextSizeA(font.size, unlimited_width, 0, text.data(), text.data() + text.size())
        .x;
}

/// A part of a line that one font draws.
struct TextRun {
    std::string_view text;
    /// Null if ImGui draws it.
    const ShapedText* shaped = nullptr;
    glm::vec2 corner{};
    float width = 0;

    [[nodiscard]] float right() const { return corner.x + width; }
    [[nodiscard]] bool is_right_to_left() const { return shaped != nullptr && shaped->is_right_to_left; }
};

/// Divides a text into runs, and places each to the right of the one before.
class TextRunReader {
public:
    /// ImGui's runs end after about `max_run_bytes`, so that a reader who stops early never scans the whole text.
    TextRunReader(std::string_view text, TextFont font, std::size_t max_run_bytes = std::string_view::npos)
        : whole_(text), rest_(text), font_(font), max_run_bytes_(max_run_bytes) {}

    /// Empty at the end of the text.
    std::optional<TextRun> next() {
        for (; rest_.starts_with('\n'); rest_.remove_prefix(1)) pen_ = {0, pen_.y + font_.size};
        if (rest_.empty()) return std::nullopt;
        const std::string_view plain = pop_imgui_text();
        const TextRun run =
            plain.empty() ? pop_fallback_run() : TextRun{plain, nullptr, pen_, imgui_width(plain, font_)};
        pen_.x = run.right();
        return run;
    }

private:
    std::string_view pop_imgui_text() {
        const std::string_view start = rest_;
        const char* const end = start.data() + start.size();
        const char* at = start.data();
        while (at != end && static_cast<std::size_t>(at - start.data()) < max_run_bytes_) {
            // Nearly all text is ASCII. Only a character outside it can be an accent on the one before.
            if (*at >= ' ' && *at <= '~' && (at + 1 == end || static_cast<unsigned char>(at[1]) < 0x80)) {
                ++at;
                continue;
            }
            std::string_view after(at, end);
            std::string_view grapheme = pop_grapheme(after);
            const char32_t first = pop_code_point(grapheme);
            if (!grapheme.empty() || (first != '\t' && !is_drawn_by_imgui(imgui_font(font_.bold, font_.size), first)))
                break;
            at = after.data();
        }
        rest_ = {at, end};
        return start.substr(0, start.size() - rest_.size());
    }

    TextRun pop_fallback_run() {
        const std::string_view unit = pop_shaping_unit(rest_);
        FontUse use = font_use_of(unit);
        if (use == FontUse::chinese) {
            if (!is_japanese_) is_japanese_ = has_kana(whole_.substr(0, bytes_searched_for_kana));
            if (*is_japanese_) use = FontUse::japanese;
        }
        const ShapedText& shaped = font_fallback().shape(unit, use, font_.bold);
        // ImGui begins its runs on whole units.
        return {unit, &shaped, glm::round(pen_), std::round(shaped.width * em_of(shaped, font_.size))};
    }

    std::string_view whole_;
    std::string_view rest_;
    TextFont font_;
    std::size_t max_run_bytes_;
    glm::vec2 pen_{};
    std::optional<bool> is_japanese_;
};

/// Whether the run can stand between two words of a phrase that is written from right to left.
bool is_without_direction(const TextRun& run) {
    const auto is_letter = [](unsigned char byte) {
        return byte >= 0x80 || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
    };
    return run.shaped == nullptr && std::ranges::none_of(run.text, is_letter);
}

/// Reverses the order of the words in each phrase of Arabic or Hebrew.
void mirror_right_to_left_phrases(std::span<TextRun> runs) {
    for (auto first = runs.begin(); first != runs.end(); ++first) {
        if (!first->is_right_to_left()) continue;
        auto last = first;
        for (auto run = first; run != runs.end() && run->corner.y == first->corner.y; ++run) {
            if (run->is_right_to_left()) last = run;
            if (run != last && !is_without_direction(*run)) break;
        }
        const float both_edges = first->corner.x + last->right();
        for (TextRun& run : std::span(first, last + 1)) run.corner.x = std::round(both_edges - run.right());
        first = last;
    }
}

std::vector<TextRun> laid_out(std::string_view text, TextFont font) {
    std::vector<TextRun> runs;
    TextRunReader reader(text, font);
    while (const std::optional<TextRun> run = reader.next()) runs.push_back(*run);
    mirror_right_to_left_phrases(runs);
    return runs;
}

void draw_fallback_run(ImDrawList& list, const ShapedText& shaped, float size, glm::vec2 pen, ImU32 colour) {
    const float density = ImGui::GetIO().DisplayFramebufferScale.x;
    const float em = em_of(shaped, size);
    // Hinting needs an em of whole pixels.
    const GlyphStyle style{is_cjk(shaped) ? std::round(em * density) : em * density, shaped.is_emboldened,
                           is_cjk(shaped)};
    for (const ShapedGlyph& glyph : shaped.glyphs) {
        const AtlasGlyph& picture = glyph_atlas().glyph(shaped.face, glyph.id, style);
        const glm::vec2 pixel = glm::round((pen + glyph.offset * em) * density) + glm::vec2(picture.offset);
        const glm::vec2 low = pixel / density;
        const glm::vec2 high = (pixel + glm::vec2(picture.size)) / density;
        pen.x += glyph.advance * em;
        if (picture.texture == 0) continue;
        list.AddImage(std::bit_cast<ImTextureID>(std::uintptr_t{picture.texture}), {low.x, low.y}, {high.x, high.y},
                      {picture.uv_low.x, picture.uv_low.y}, {picture.uv_high.x, picture.uv_high.y},
                      picture.is_coloured ? colour | ~IM_COL32_A_MASK : colour);
    }
}

}  // namespace

void trim_text_caches() {
    font_fallback().trim_cache();
    glyph_atlas().begin_frame();
}

bool has_glyph(char32_t character) {
    std::string text;
    append_utf8(text, character);
    return font_fallback().shape(text, font_use_of(text), false).face != nullptr;
}

float width_of(std::string_view text, TextFont font) {
    float width = 0;
    TextRunReader reader(text, font);
    while (const std::optional<TextRun> run = reader.next()) width = std::max(width, run->right());
    return width;
}

std::string_view fitting_prefix(std::string_view text, TextFont font, float width) {
    constexpr std::size_t about_a_line = 128;
    TextRunReader reader(text, font, about_a_line);
    while (const std::optional<TextRun> run = reader.next()) {
        if (run->right() < width) continue;
        const char* end = run->text.data();
        if (run->shaped == nullptr) {
            imgui_font(font.bold, font.size)
                .CalcTextSizeA(font.size, width - run->corner.x, 0, end, end + run->text.size(), &end);
        }
        return text.substr(0, static_cast<std::size_t>(end - text.data()));
    }
    return text;
}

std::vector<CaretStop> caret_stops(std::string_view text, TextFont font) {
    std::vector<CaretStop> stops{{}};
    for (const TextRun& run : laid_out(text, font)) {
        float covered = 0;
        for (std::string_view rest = run.text; !rest.empty();) {
            const std::string_view grapheme = pop_grapheme(rest);
            // The letters of a shaped word share its width evenly.
            covered += run.shaped == nullptr
                           ? imgui_width(grapheme, font)
                           : run.width * static_cast<float>(grapheme.size()) / static_cast<float>(run.text.size());
            stops.push_back({static_cast<std::size_t>(rest.data() - text.data()),
                             run.is_right_to_left() ? run.right() - covered : run.corner.x + covered});
        }
    }
    return stops;
}

void draw_text(ImDrawList& list, std::string_view text, TextFont font, glm::vec2 corner, ImU32 colour) {
    ImFont& own = imgui_font(font.bold, font.size);
    for (const TextRun& run : laid_out(text, font)) {
        const glm::vec2 low = corner + run.corner;
        if (run.shaped == nullptr) {
            list.AddText(&own, font.size, {low.x, low.y}, colour, run.text.data(), run.text.data() + run.text.size());
            continue;
        }
        // What is scrolled out of sight must not fill the atlas.
        const glm::vec2 high = low + glm::vec2(run.width, font.size);
        const ImVec2 clip_low = list.GetClipRectMin();
        const ImVec2 clip_high = list.GetClipRectMax();
        if (high.x >= clip_low.x && high.y >= clip_low.y && low.x <= clip_high.x && low.y <= clip_high.y)
            draw_fallback_run(list, *run.shaped, font.size, {low.x, low.y + ascent_of(own, font.size)}, colour);
    }
}

}  // namespace sandtable::app::fonts
