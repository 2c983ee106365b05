#include "app/ui/painter.hpp"

#include <limits>
#include <string>
#include <vector>

#include <imgui.h>

#include "app/platform/imgui_backend.hpp"

namespace sandtable::app::ui {
namespace {

constexpr float unbounded = std::numeric_limits<float>::max();
constexpr float leading = 1.2F;

ImVec2 im(glm::vec2 point) {
    return {point.x, point.y};
}

ImU32 im(Colour colour) {
    return ImGui::ColorConvertFloat4ToU32({colour.red, colour.green, colour.blue, colour.alpha});
}

std::vector<ImVec2> im(std::span<const glm::vec2> points) {
    std::vector<ImVec2> converted;
    for (const glm::vec2 point : points) converted.push_back(im(point));
    return converted;
}

ImFont& font_of(const TextStyle& text_style) {
    return imgui_backend::font(text_style.bold, text_style.size);
}

/// The longest start of `words` that fits the width.
std::string_view fitting(std::string_view words, const TextStyle& text_style, float width) {
    if (words.empty()) return words;
    const char* rest = nullptr;
    font_of(text_style).CalcTextSizeA(text_style.size, width + 1, 0, words.begin(), words.end(), &rest);
    return {words.begin(), rest};
}

std::vector<std::string_view> wrapped(std::string_view words, const TextStyle& text_style, float width) {
    std::vector<std::string_view> lines;
    while (!words.empty()) {
        // Any one character fits in twice its height.
        std::string_view line = fitting(words, text_style, std::max(width, text_style.size * 2));
        if (const auto end = words.find('\n'); end <= line.size()) {
            lines.push_back(words.substr(0, end));
            words.remove_prefix(end + 1);
            continue;
        }
        if (const auto space = words.find_last_of(" ,", line.size());
            line.size() < words.size() && space > 0 && space <= line.size()) {
            line = words.substr(0, words[space] == ',' ? space + 1 : space);
        }
        // A pair of coordinates stays on one line.
        if (const auto bracket = line.rfind(" ("); line.size() < words.size() && line.ends_with(',') && bracket > 0 &&
                                                   bracket < line.size() && line.size() - bracket <= 5)
            line = line.substr(0, bracket);
        lines.push_back(line);
        words.remove_prefix(
            std::min(words.find_first_not_of(' ', std::max<std::size_t>(line.size(), 1)), words.size()));
    }
    return lines;
}

}  // namespace

Painter Painter::under_panels() {
    return Painter(ImGui::GetBackgroundDrawList());
}

Painter Painter::over_panels() {
    return Painter(ImGui::GetForegroundDrawList());
}

void Painter::fill(const Rect& box, Colour colour, float corner) const {
    list_->AddRectFilled(im(box.low), im(box.high), im(colour), corner);
}

void Painter::fill_opaque(const Rect& box, Colour colour, float corner) const {
    const Rect inner = box.grown(-corner / 2);
    imgui_backend::add_solid(*list_, im(inner.low), im(inner.high), im(colour));
    if (corner > 0) stroke_rect(inner, colour, corner / 2, corner);
}

void Painter::stroke_rect(const Rect& box, Colour colour, float corner, float thickness) const {
    imgui_backend::add_frame(*list_, im(box.low), im(box.high), im(colour), corner, thickness);
}

void Painter::fill_circle(glm::vec2 centre, float radius, Colour colour) const {
    list_->AddCircleFilled(im(centre), radius, im(colour));
}

void Painter::stroke_circle(glm::vec2 centre, float radius, Colour colour, float thickness) const {
    list_->AddCircle(im(centre), radius, im(colour), 0, thickness);
}

void Painter::polyline(std::span<const glm::vec2> points, Colour colour, float thickness, bool closed) const {
    imgui_backend::add_polyline(*list_, im(points), im(colour), thickness, closed);
}

void Painter::polygon(std::span<const glm::vec2> points, Colour colour) const {
    list_->AddConvexPolyFilled(im(points).data(), static_cast<int>(points.size()), im(colour));
}

void Painter::image(const Rect& box, unsigned texture) const {
    imgui_backend::add_image(*list_, texture, im(box.low), im(box.high));
}

void Painter::progress_bar(const Rect& box, float share, Colour colour) const {
    const float corner = box.size().y > 4 ? 2 : 0;
    fill(box, black.faded(0.45F), corner);
    if (share > 0)
        fill(Rect::at(box.low, {std::max(box.size().x * std::min(share, 1.0F), 1.0F), box.size().y}), colour, corner);
}

void Painter::text(const Rect& box, std::string_view words, const TextStyle& text_style) const {
    std::string line(words);
    if (fitting(words, text_style, box.size().x).size() < words.size()) {
        line = std::string(fitting(words, text_style, box.size().x - text_width("…", text_style))) + "…";
    }
    const float slack = box.size().x - text_width(line, text_style);
    const float indent = slack * static_cast<float>(std::to_underlying(text_style.align)) / 2;
    list_->AddText(&font_of(text_style), text_style.size,
                   {std::round(box.low.x + indent), std::round(box.centre().y - text_style.size / 2 - 0.25F)},
                   im(text_style.colour), line.c_str());
}

void Painter::paragraph(Rect& rest, std::string_view words, const TextStyle& text_style, float space_after) const {
    for (const std::string_view line : wrapped(words, text_style, rest.size().x)) {
        // A comma at the end of a line may hang over the edge.
        Rect box = rest.cut_top(std::round(text_style.size * leading));
        if (text_style.align == Align::left) box.high.x += text_style.size;
        text(box, line, text_style);
    }
    rest.low.y += space_after;
}

void Painter::clip(const Rect& box) const {
    list_->PushClipRect(im(box.low), im(box.high), true);
}

void Painter::unclip() const {
    list_->PopClipRect();
}

float text_width(std::string_view words, const TextStyle& text_style) {
    return words.empty()
               ? 0
               : std::ceil(
                     font_of(text_style).CalcTextSizeA(text_style.size, unbounded, 0, words.begin(), words.end()).x);
}

float text_height(std::string_view words, const TextStyle& text_style, float width) {
    return static_cast<float>(wrapped(words, text_style, width).size()) * std::round(text_style.size * leading);
}

Rect window_rect() {
    return {{}, {ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y}};
}

}  // namespace sandtable::app::ui
