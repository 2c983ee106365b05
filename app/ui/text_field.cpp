#include "app/ui/text_field.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <imgui.h>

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
    const std::size_t end = count_characters(text_);
    caret_ = {end, content_ == Content::value ? 0 : end};
    scroll_ = 0;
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

std::string TextField::shown_text(std::string_view text) const {
    return content_ == Content::secret ? std::string(count_characters(text), '*') : std::string(text);
}

void TextField::follow_pointer(const TextFieldLayout& layout, Caret& caret) {
    const std::size_t place = layout.place_at(pointer().x - box_.low.x - field_text_inset + scroll_);
    const ImVec2 moved = ImGui::GetIO().MouseDelta;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        // ImGui has selected all of a value.
        is_dragging_ = box_.contains(pointer()) && (was_active_ || content_ != Content::value);
        if (!is_dragging_) return;
        caret = {place, was_active_ && is_shift_held() ? caret_.anchor : place};
        const int clicks = imgui_backend::click_count();
        if (clicks < 2) return;
        caret = clicks == 2 && content_ == Content::plain ? layout.word_at(place) : Caret{layout.end(), 0};
        is_dragging_ = false;
    } else if (is_dragging_ && ImGui::IsMouseDown(ImGuiMouseButton_Left) && (moved.x != 0 || moved.y != 0)) {
        caret = {place, caret_.anchor};
    } else if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && (moved.x != 0 || moved.y != 0)) {
        caret = caret_;
    }
}

void TextField::track_caret(ImGuiInputTextCallbackData& state) {
    const std::string_view edited(state.Buf, static_cast<std::size_t>(state.BufTextLen));
    const auto place_of = [&](int offset) {
        return count_characters(edited.substr(0, static_cast<std::size_t>(offset)));
    };
    const bool has_selection = state.SelectionStart != state.SelectionEnd;
    const Caret reported{place_of(has_selection ? state.SelectionEnd : state.CursorPos),
                         place_of(has_selection ? state.SelectionStart : state.CursorPos)};
    // When the focus comes from code and not from a click, ImGui selects everything. Typing would then replace it.
    Caret caret = !was_active_ && !ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? caret_ : reported;
    const TextFieldLayout layout(shown_text(imgui_backend::from_imgui_text(edited)));
    follow_pointer(layout, caret);
    // ImGui steps by characters, and so into the middle of an emoji.
    const bool has_moved_right = caret.position > caret_.position;
    caret_ = {layout.whole_place(caret.position, has_moved_right), layout.whole_place(caret.anchor, has_moved_right)};
    if (caret_ == reported) return;
    const auto offset_of = [&](std::size_t place) { return static_cast<int>(without_controls(edited, place).size()); };
    state.CursorPos = state.SelectionEnd = offset_of(caret_.position);
    state.SelectionStart = offset_of(caret_.anchor);
}

void TextField::run_input_text() {
    // ImGui limits bytes, and the limit here is in characters. Selected text makes room, since input replaces it.
    const auto [from, to] = std::minmax(caret_.position, caret_.anchor);
    room_ = max_characters_ - count_characters(text_) + (to - from);
    const std::size_t refused_before = refused_;

    const auto callback = [](ImGuiInputTextCallbackData* state) {
        TextField& field = *static_cast<TextField*>(state->UserData);
        if (state->EventFlag == ImGuiInputTextFlags_CallbackCharFilter) return field.accept_character() ? 0 : 1;
        field.track_caret(*state);
        return 0;
    };
    ImGui::PushID(imgui_id_);
    // ImGui only edits. It cannot draw the fallback fonts, and does not know their widths.
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 0.0F);
    const ImGuiInputTextFlags flags =
        ImGuiInputTextFlags_CallbackCharFilter | ImGuiInputTextFlags_CallbackAlways |
        (content_ == Content::secret ? ImGuiInputTextFlags_Password : ImGuiInputTextFlags_None) |
        (content_ == Content::value ? ImGuiInputTextFlags_AutoSelectAll : ImGuiInputTextFlags_None);
    const bool changed = ImGui::InputText("##text", buffer_.data(), buffer_.size(), flags, callback, this);
    ImGui::PopStyleVar();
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

void TextField::draw_edited_text(const Panel& panel, const Rect& line, const std::string& shown) {
    const TextFieldLayout layout(shown);
    const float caret_x = layout.x_of(caret_.position);
    const float room = std::max(line.size().x, 0.0F);
    scroll_ = std::clamp(scroll_, caret_x - room, caret_x);
    scroll_ = std::round(std::clamp(scroll_, 0.0F, std::max(layout.width() - room, 0.0F)));
    const float top = std::round(line.centre().y - body.size / 2 - 0.25F);
    const auto span = [&](float from, float to) {
        return Rect{{line.low.x - scroll_ + std::min(from, to), top},
                    {line.low.x - scroll_ + std::max(from, to), top + body.size}};
    };
    panel.clip(box_.grown(-field_clip_inset, 0));
    if (caret_.anchor != caret_.position)
        panel.fill(span(layout.x_of(caret_.anchor), caret_x).grown(0, 1), accent.faded(0.35F));
    panel.exact_text(span(0, layout.width() + body.size), shown, body);
    panel.fill(span(caret_x, caret_x + 1), foreground);
    panel.unclip();
}

void TextField::draw(const Panel& panel, const Rect& box, const std::string& name, std::string_view placeholder) {
    box_ = box;
    panel.fill(box, background, field_rounding);
    // Taking the focus while a button is down would cancel a click on another widget.
    const bool can_take_focus = is_focused_ && !ImGui::IsAnyMouseDown();
    if (can_take_focus && !was_active_) ImGui::SetKeyboardFocusHere();
    ImGui::GetStyle().FramePadding = {field_text_inset - field_clip_inset, (box.size().y - ImGui::GetFontSize()) / 2};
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
    const std::string shown = shown_text(text_);
    is_focused_ ? draw_edited_text(panel, line, shown) : panel.exact_text(line, shown, body);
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
