#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "app/ui/panel.hpp"
#include "app/ui/text_field_layout.hpp"

struct ImGuiInputTextCallbackData;

namespace sandtable::app::ui {

/// A single-line text field: ImGui's `InputText` edits the text, and we draw it. It never holds control characters, and
/// it tells the user when it is full.
///
/// Typing and editing keys reach the field directly from the window. While it is focused, its owner decides what
/// Enter, Esc and Tab do, and must not treat any other key as a shortcut.
class TextField {
public:
    /// A secret is shown as stars, and cannot be copied. A value is selected when the field gets the focus, so that
    /// typing replaces it.
    enum class Content : std::uint8_t { plain, secret, value };

    explicit TextField(std::size_t max_characters, Content content = Content::plain);

    [[nodiscard]] const std::string& text() const { return text_; }
    /// Also moves the caret to the end and clears the undo history.
    void set_text(std::string_view text);

    /// A click on the field focuses it too. It then keeps the keyboard until `unfocus`, even if the user clicks
    /// elsewhere. Only one focused field may be drawn in a frame.
    void focus() { is_focused_ = true; }
    void unfocus();
    [[nodiscard]] bool is_focused() const { return is_focused_; }
    /// Whether the pixel is inside the box in which the field was last drawn.
    [[nodiscard]] bool contains(glm::vec2 pixel) const { return box_.contains(pixel); }

    /// Draws the field and applies this frame's input. `placeholder` is shown while the field is empty.
    void draw(const Panel& panel, const Rect& box, const std::string& name, std::string_view placeholder);

private:
    [[nodiscard]] std::string shown_text(std::string_view text) const;
    void run_input_text();
    /// Returns false if the character does not fit.
    bool accept_character();
    void track_caret(ImGuiInputTextCallbackData& state);
    /// Replaces ImGui's answer to a click or a drag, which rests on the wrong widths.
    void follow_pointer(const TextFieldLayout& layout, Caret& caret);
    void draw_edited_text(const Panel& panel, const Rect& line, const std::string& shown);
    /// Empty unless the field is full.
    [[nodiscard]] std::string limit_message() const;

    std::size_t max_characters_;
    Content content_;
    std::string text_;
    /// The text as ImGui edits it (see `to_imgui_text`), padded with zeros.
    std::string buffer_;
    /// A new id makes ImGui drop its own copy of the text and the undo history.
    int imgui_id_ = 0;
    Rect box_;
    Caret caret_;
    /// How far the text has moved to the left, to keep the caret in sight.
    float scroll_ = 0;
    /// Whether the last press of the button began a selection.
    bool is_dragging_ = false;
    bool is_focused_ = false;
    /// Whether ImGui had given the field the keyboard in the last frame.
    bool was_active_ = false;
    /// How many more characters this frame's input may add.
    std::size_t room_ = 0;
    /// How many characters were refused since the text last changed.
    std::size_t refused_ = 0;
};

}  // namespace sandtable::app::ui
