#include "app/ui/text_field.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <imgui.h>

#include "app/platform/imgui_backend.hpp"
#include "app/platform/imgui_input.hpp"
#include "app/platform/imgui_text.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app::ui {
namespace {

constexpr float field_rounding = 4;
/// The distance from the edge of the box to the text.
constexpr float field_text_inset = 10;
/// The distance from the edge of the box to where scrolled text is clipped.
constexpr float field_clip_inset = 5;

std::size_t count_characters(std::string_view utf8) {
    return static_cast<std::size_t>(
        std::ranges::count_if(utf8, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }));
}

/// Unique across all fields, so that a new field never inherits an old one's undo history.
int next_field_id() {
    static int last_id = 0;
    return ++last_id;
}

void set_style_colour(ImGuiCol index, Colour colour) {
    ImGui::GetStyle().Colors[index] = {colour.red, colour.green, colour.blue, colour.alpha};
}

/// ImGui draws only the text, the caret and the selection, and only while the field is active.
void set_field_style(float height, bool shows_text) {
    ImGui::GetStyle().FramePadding = {field_text_inset - field_clip_inset, std::floor((height - body.size) / 2)};
    set_style_colour(ImGuiCol_Text, shows_text ? foreground : foreground.faded(0));
    set_style_colour(ImGuiCol_TextSelectedBg, accent.faded(0.35F));
    set_style_colour(ImGuiCol_FrameBg, background.faded(0));
    set_style_colour(ImGuiCol_NavHighlight, background.faded(0));
}

/// Draws a note just above the field, so that it hides neither the text nor the buttons below.
void draw_limit_note(const Rect& field, std::string_view message, Colour colour) {
    const glm::vec2 size(text_width(message, small) + 16, 22);
    const Rect box = Rect::at({std::max(field.high.x - size.x, 4.0F), field.low.y - size.y - 3}, size);
    const Painter painter = Painter::over_panels();
    painter.fill(box, raised_surface, field_rounding);
    painter.stroke_rect(box, colour.faded(0.6F), field_rounding);
    painter.text(box, message, small.coloured(colour).centred());
}

}  // namespace

TextField::TextField(std::size_t max_characters, Content content) : max_characters_(max_characters), content_(content) {
    set_text("");
}

void TextField::set_text(std::string_view text) {
    text_ = without_controls(text, max_characters_);
    buffer_ = imgui_backend::to_imgui_text(text_);
    const auto end = static_cast<int>(buffer_.size());
    caret_ = {end, content_ == Content::value ? 0 : end, end};
    buffer_.resize(4 * max_characters_ + 1);
    imgui_id_ = next_field_id();
    was_active_ = false;
    refused_ = 0;
}

void TextField::unfocus() {
    is_focused_ = false;
    set_text(text_);
}

bool TextField::accept_character() {
    const bool fits = room_ > 0;
    fits ? --room_ : ++refused_;
    return fits;
}

void TextField::track_caret(ImGuiInputTextCallbackData& state) {
    // When the focus comes from code and not from a click, ImGui selects everything. Typing would then replace it.
    if (!was_active_ && !ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        state.CursorPos = caret_.position;
        state.SelectionStart = caret_.selection_start;
        state.SelectionEnd = caret_.selection_end;
    }
    caret_ = {state.CursorPos, state.SelectionStart, state.SelectionEnd};
}

void TextField::run_input_text() {
    // ImGui limits bytes, and the limit here is in characters. Selected text makes room, since input replaces it.
    const auto [from, to] = std::minmax(caret_.selection_start, caret_.selection_end);
    const std::string_view selected(buffer_.data() + from, buffer_.data() + to);
    room_ = max_characters_ - count_characters(text_) + count_characters(selected);
    const std::size_t refused_before = refused_;

    const auto callback = [](ImGuiInputTextCallbackData* state) {
        TextField& field = *static_cast<TextField*>(state->UserData);
        if (state->EventFlag == ImGuiInputTextFlags_CallbackCharFilter) return field.accept_character() ? 0 : 1;
        field.track_caret(*state);
        return 0;
    };
    ImGui::PushID(imgui_id_);
    ImGui::PushFont(&imgui_backend::font(body.bold, body.size));
    const ImGuiInputTextFlags flags =
        ImGuiInputTextFlags_CallbackCharFilter | ImGuiInputTextFlags_CallbackAlways |
        (content_ == Content::secret ? ImGuiInputTextFlags_Password : ImGuiInputTextFlags_None) |
        (content_ == Content::value ? ImGuiInputTextFlags_AutoSelectAll : ImGuiInputTextFlags_None);
    const bool changed = ImGui::InputText("##text", buffer_.data(), buffer_.size(), flags, callback, this);
    ImGui::PopFont();
    ImGui::PopID();
    if (!changed) return;
    text_ = without_controls(imgui_backend::from_imgui_text(buffer_.c_str()), max_characters_);
    refused_ -= refused_before;
}

std::string TextField::limit_message() const {
    if (refused_ > 0)
        return fmt::format("{} did not fit. The limit is {}", pluralize(refused_, "character", "characters"),
                           max_characters_);
    if (count_characters(text_) < max_characters_) return "";
    return fmt::format("Full. The limit is {} characters", max_characters_);
}

void TextField::draw(const Panel& panel, const Rect& box, const std::string& name, std::string_view placeholder) {
    box_ = box;
    panel.fill(box, background, field_rounding);
    // Taking the focus while a button is down would cancel a click on another widget.
    const bool can_take_focus = is_focused_ && !ImGui::IsAnyMouseDown();
    if (can_take_focus && !was_active_) ImGui::SetKeyboardFocusHere();
    const bool imgui_draws_text = was_active_;
    set_field_style(box.size().y, imgui_draws_text);
    ImGui::SetCursorScreenPos({box.low.x + field_clip_inset, box.low.y});
    ImGui::SetNextItemWidth(box.size().x - 2 * field_clip_inset);
    run_input_text();

    const bool is_active = ImGui::IsItemActive();
    const bool is_hovered = ImGui::IsItemHovered();
    if (is_active) is_focused_ = true;
    // ImGui 1.92 accepts shortcuts such as Ctrl+A only from the second frame after the one that activates the field.
    if (is_focused_) {
        const bool is_ready = is_active && was_active_;
        const bool must_wait = !is_ready && (is_active || can_take_focus);
        imgui_backend::report_text_focus(must_wait ? TextFocus::pending : TextFocus::active);
    }
    was_active_ = is_active;

    const Rect line = box.grown(-field_text_inset, 0);
    const std::string shown = content_ == Content::secret ? std::string(count_characters(text_), '*') : text_;
    if (!imgui_draws_text) panel.exact_text(line, shown, body);
    if (text_.empty()) panel.text(line.grown(is_focused_ ? -4 : 0, 0), placeholder, body.coloured(muted));
    test_dump::record_widget(name, box);
    test_dump::record_fact(name, shown);
    if (is_focused_) {
        const Colour colour = refused_ > 0 ? danger : accent;
        panel.stroke_rect(box, colour.faded(0.6F), field_rounding);
        const std::string message = limit_message();
        if (!message.empty()) draw_limit_note(box, message, colour);
        test_dump::record_fact(name + ".limit", message);
    } else if (is_hovered) {
        panel.stroke_rect(box, border, field_rounding);
        if (text_width(shown, body) > line.size().x) draw_tooltip(pointer(), shown, border);
    }
}

}  // namespace sandtable::app::ui
