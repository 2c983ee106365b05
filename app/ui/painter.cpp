#include "app/ui/painter.hpp"

#include <string>
#include <vector>

#include <imgui.h>

#include "app/platform/fonts/text_layout.hpp"
#include "app/platform/fonts/unicode.hpp"
#include "app/platform/imgui_backend.hpp"
#include "app/ui/drawable_text.hpp"

namespace sandtable::app::ui {
namespace {

constexpr float line_spacing = 1.2F;

ImVec2 to_imgui(glm::vec2 point) {
    return {point.x, point.y};
}

ImU32 to_imgui(Colour colour) {
    return ImGui::ColorConvertFloat4ToU32({colour.red, colour.green, colour.blue, colour.alpha});
}

std::vector<ImVec2> to_imgui(std::span<const glm::vec2> points) {
    std::vector<ImVec2> converted;
    for (const glm::vec2 point : points) converted.push_back(to_imgui(point));
    return converted;
}

fonts::TextFont font_of(const TextStyle& style) {
    return {style.size, style.bold};
}

float exact_width(std::string_view content, const TextStyle& style) {
    return std::ceil(fonts::width_of(content, font_of(style)));
}

/// The longest prefix of `content` that fits in `width`.
std::string_view longest_fitting_prefix(std::string_view content, const TextStyle& style, float width) {
    return fonts::fitting_prefix(content, font_of(style), width + 1);
}

/// The first line of a text of which only `fitting` bytes fit. It is never empty.
std::string_view first_wrapped_line(std::string_view content, std::size_t fitting) {
    std::size_t length = fonts::last_break_without_space(content, fitting);
    if (const auto space = content.find_last_of(" ,", fitting); space > 0 && space <= fitting)
        length = std::max(length, content[space] == ',' ? space + 1 : space);
    if (length == 0 && fitting == 0) return fonts::pop_shaping_unit(content);
    const std::string_view line = content.substr(0, length > 0 ? length : fitting);
    // A pair of coordinates stays on one line.
    const auto bracket = line.rfind(" (");
    const bool splits_pair = line.size() < content.size() && line.ends_with(',') && bracket > 0 &&
                             bracket < line.size() && line.size() - bracket <= 5;
    return splits_pair ? line.substr(0, bracket) : line;
}

}  // namespace

std::vector<std::string_view> wrap_lines(std::string_view content, const TextStyle& style, float width) {
    std::vector<std::string_view> lines;
    while (!content.empty()) {
        const std::string_view paragraph = content.substr(0, content.find('\n'));
        const std::size_t fitting = longest_fitting_prefix(paragraph, style, std::max(width, style.size * 2)).size();
        if (fitting == paragraph.size()) {
            lines.push_back(paragraph);
            content.remove_prefix(std::min(fitting + 1, content.size()));
        } else {
            lines.push_back(first_wrapped_line(content, fitting));
            content.remove_prefix(std::min(content.find_first_not_of(' ', lines.back().size()), content.size()));
        }
    }
    return lines;
}

Painter Painter::under_panels() {
    return Painter(ImGui::GetBackgroundDrawList());
}

Painter Painter::over_panels() {
    return Painter(ImGui::GetForegroundDrawList());
}

void Painter::fill(const Rect& box, Colour colour, float corner) const {
    list_->AddRectFilled(to_imgui(box.low), to_imgui(box.high), to_imgui(colour), corner);
}

void Painter::fill_opaque(const Rect& box, Colour colour, float corner) const {
    const Rect inner = box.grown(-corner / 2);
    imgui_backend::add_opaque_rect(*list_, to_imgui(inner.low), to_imgui(inner.high), to_imgui(colour));
    if (corner > 0) stroke_rect(inner, colour, corner / 2, corner);
}

void Painter::stroke_rect(const Rect& box, Colour colour, float corner, float thickness) const {
    imgui_backend::add_rect_outline(*list_, to_imgui(box.low), to_imgui(box.high), to_imgui(colour), corner, thickness);
}

void Painter::fill_circle(glm::vec2 centre, float radius, Colour colour) const {
    list_->AddCircleFilled(to_imgui(centre), radius, to_imgui(colour));
}

void Painter::stroke_circle(glm::vec2 centre, float radius, Colour colour, float thickness) const {
    list_->AddCircle(to_imgui(centre), radius, to_imgui(colour), 0, thickness);
}

void Painter::polyline(std::span<const glm::vec2> points, Colour colour, float thickness, bool closed) const {
    imgui_backend::add_polyline(*list_, to_imgui(points), to_imgui(colour), thickness, closed);
}

void Painter::polygon(std::span<const glm::vec2> points, Colour colour) const {
    list_->AddConvexPolyFilled(to_imgui(points).data(), static_cast<int>(points.size()), to_imgui(colour));
}

void Painter::image(const Rect& box, unsigned texture, int quarter_turns) const {
    imgui_backend::add_image(*list_, texture, to_imgui(box.low), to_imgui(box.high), quarter_turns);
}

void Painter::progress_bar(const Rect& box, float share, Colour colour) const {
    const float corner = box.size().y > 4 ? 2 : 0;
    fill(box, black.faded(0.45F), corner);
    if (share > 0)
        fill(Rect::at(box.low, {std::max(box.size().x * std::min(share, 1.0F), 1.0F), box.size().y}), colour, corner);
}

void Painter::text(const Rect& box, std::string_view content, const TextStyle& style) const {
    exact_text(box, drawable_text(content), style);
}

void Painter::exact_text(const Rect& box, std::string_view content, const TextStyle& style) const {
    std::string line(content);
    if (longest_fitting_prefix(content, style, box.size().x).size() < content.size()) {
        line = std::string(longest_fitting_prefix(content, style, box.size().x - exact_width("…", style))) + "…";
    }
    const float slack = box.size().x - exact_width(line, style);
    const float indent = slack * static_cast<float>(std::to_underlying(style.align)) / 2;
    fonts::draw_text(*list_, line, font_of(style),
                     {std::round(box.low.x + indent), std::round(box.centre().y - style.size / 2 - 0.25F)},
                     to_imgui(style.colour));
}

void Painter::paragraph(Rect& rest, std::string_view content, const TextStyle& style, float space_after) const {
    const std::string drawable = drawable_text(content);
    for (const std::string_view line : wrap_lines(drawable, style, rest.size().x)) {
        // A comma at the end of a line may hang over the edge.
        Rect box = rest.cut_top(std::round(style.size * line_spacing));
        if (style.align == Align::left) box.high.x += style.size;
        exact_text(box, line, style);
    }
    rest.low.y += space_after;
}

void Painter::clip(const Rect& box) const {
    list_->PushClipRect(to_imgui(box.low), to_imgui(box.high), true);
}

void Painter::unclip() const {
    list_->PopClipRect();
}

float text_width(std::string_view content, const TextStyle& style) {
    return exact_width(drawable_text(content), style);
}

float text_height(std::string_view content, const TextStyle& style, float width) {
    return static_cast<float>(wrap_lines(drawable_text(content), style, width).size()) *
           std::round(style.size * line_spacing);
}

Rect window_rect() {
    return {{}, {ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y}};
}

}  // namespace sandtable::app::ui
