#include "app/ui/panel.hpp"

#include <glm/common.hpp>
#include <imgui.h>

#include "app/platform/imgui_input.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app::ui {
namespace {

ImDrawList* begin_window(const char* name, const Rect& box, bool in_front) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {0, 0};
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = 0;
    ImGui::SetNextWindowPos({box.low.x, box.low.y});
    ImGui::SetNextWindowSize({box.size().x, box.size().y});
    constexpr ImGuiWindowFlags bare = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                                      ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                                      ImGuiWindowFlags_NoNav;
    // If a panel took the focus on appearing, it would cancel a click that is in progress on another panel.
    constexpr ImGuiWindowFlags behind = ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing;
    ImGui::Begin(name, nullptr, in_front ? bare : bare | behind);
    return ImGui::GetWindowDrawList();
}

float& scroll_of(const std::string& name) {
    return *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(name.c_str()));
}

}  // namespace

Panel::Panel(const char* name, const Rect& box, PanelKind kind)
    : Painter(begin_window(name, kind >= PanelKind::dialog ? window_rect() : box, kind >= PanelKind::dialog)),
      rest(box.grown(kind >= PanelKind::dialog ? -2 * padding : -padding)) {
    test_dump::record_widget(name, box);
    if (kind == PanelKind::bar) {
        fill_opaque(box, surface);
        rest = box.grown(-padding, -6);
        return;
    }
    if (kind == PanelKind::opaque_dialog) fill_opaque(window_rect(), background);
    if (kind == PanelKind::dialog) fill(window_rect(), background.faded(0.62F));
    fill_opaque(box, surface, rounding);
    stroke_rect(box, border, rounding);
}

Panel::~Panel() {
    ImGui::End();
}

WidgetState Panel::hit_area(const Rect& box, const std::string& name, std::string_view hint) const {
    test_dump::record_widget(name, box);
    ImGui::SetCursorScreenPos({box.low.x, box.low.y});
    const bool clicked =
        ImGui::InvisibleButton(name.c_str(), {std::max(box.size().x, 1.0F), std::max(box.size().y, 1.0F)});
    const WidgetState widget{ImGui::IsItemHovered(), ImGui::IsItemActive(), clicked,
                             ImGui::IsItemClicked(ImGuiMouseButton_Right)};
    if (widget.hovered && !widget.held && !hint.empty()) draw_tooltip(pointer(), hint, border);
    return widget;
}

bool Panel::button(const Rect& box, const std::string& name, std::string_view content, const ButtonStyle& style) const {
    const WidgetState state = hit_area(box, name, style.hint);
    Colour fill_colour = style.selected ? raised_surface.mixed(accent, 0.22F) : raised_surface;
    if (style.primary) fill_colour = accent;
    if (!style.enabled) {
        fill_colour = raised_surface.faded(0.45F);
    } else if (state.hovered) {
        fill_colour = fill_colour.mixed(state.held ? black : white, 0.12F);
    }
    fill(box, fill_colour, 4);
    if (style.selected) stroke_rect(box, accent, 4);
    text(box.grown(-3, 0), content, (style.primary ? strong : label).coloured(button_text_colour(style)).centred());
    return state.clicked && style.enabled;
}

bool Panel::title_bar(std::string_view content) {
    Rect head = rest.cut_top(28, 14);
    const bool closed = button(head.cut_right(96, gap), "close", "Close (Esc)");
    text(head, content, heading);
    return closed;
}

float Panel::scroll(const std::string& name, const Rect& window, float height) const {
    float scrolled = scroll_of(name);
    const float shown = window.size().y;
    if (height <= shown + 1) return scroll_of(name) = 0;
    if (ImGui::IsWindowHovered() && window.contains(pointer())) scrolled -= ImGui::GetIO().MouseWheel * 60;
    const float thumb = std::max(shown / height * shown, std::min(24.0F, shown / 2));
    const WidgetState bar = hit_area(Rect::at({window.high.x, window.low.y}, {8, shown}), name + ".bar");
    if (bar.held) scrolled = (pointer().y - window.low.y - thumb / 2) / (shown - thumb) * (height - shown);
    scrolled = std::clamp(scrolled, 0.0F, height - shown);
    const bool is_highlighted = bar.hovered || bar.held;
    fill(Rect::at({window.high.x + 2, window.low.y + scrolled / (height - shown) * (shown - thumb)},
                  {is_highlighted ? 5 : 3, thumb}),
         muted.faded(is_highlighted ? 0.8F : 0.4F), 1.5F);
    scroll_of(name) = scrolled;
    // The fraction is kept, so that a slow swipe adds up, but text is sharp only on whole pixels.
    return std::round(scrolled);
}

std::size_t Panel::scroll_rows(const std::string& name, const Rect& window, float row_height, std::size_t rows,
                               std::optional<std::size_t> scroll_to) const {
    const Rect whole_rows = Rect(window).cut_top(std::floor(window.size().y / row_height) * row_height);
    if (scroll_to) {
        const float top = static_cast<float>(*scroll_to) * row_height;
        scroll_of(name) = std::min(std::max(scroll_of(name), top + row_height - whole_rows.size().y), top);
    }
    return static_cast<std::size_t>(
        std::lround(scroll(name, whole_rows, row_height * static_cast<float>(rows)) / row_height));
}

Colour button_text_colour(const ButtonStyle& style) {
    if (!style.enabled) return muted.faded(0.55F);
    if (style.primary) return background;
    return style.selected ? accent.mixed(white, 0.45F) : foreground;
}

void draw_tooltip(glm::vec2 pixel, std::string_view content, Colour edge) {
    const float width = std::min(text_width(content, small) + 1, 320.0F);
    const glm::vec2 size = glm::vec2(width, text_height(content, small, width)) + glm::vec2(20, 14);
    const glm::vec2 window = window_rect().size();
    const glm::vec2 wanted = pixel + glm::vec2(14, pixel.y > window.y * 0.7F ? -size.y - 22 : 22);
    const Rect box = Rect::at(glm::round(glm::max(glm::min(wanted, window - size - 4.0F), 4.0F)), size);
    const Painter painter = Painter::over_panels();
    painter.fill(box, background.faded(0.97F), 4);
    painter.stroke_rect(box, edge, 4);
    Rect rest = box.grown(-10, -7);
    painter.paragraph(rest, content, small);
}

glm::vec2 pointer() {
    return {ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y};
}

bool is_shift_held() {
    return ImGui::GetIO().KeyShift;
}

bool is_double_click() {
    return imgui_backend::click_count() >= 2;
}

bool captures_pointer() {
    return ImGui::GetIO().WantCaptureMouse;
}

}  // namespace sandtable::app::ui
