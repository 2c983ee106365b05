#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/ui/painter.hpp"

namespace sandtable::app::ui {

/// What the pointer is doing to a widget.
struct WidgetState {
    bool hovered = false;
    bool held = false;
    bool clicked = false;
    bool right_clicked = false;
};

/// The look, state and tooltip of a button.
struct ButtonStyle {
    bool selected = false;
    /// Highlights the button that the user most likely wants next.
    bool primary = false;
    bool enabled = true;
    std::string_view hint = {};
};

/// A panel's background, and whether the panel is modal.
enum class PanelKind : std::uint8_t {
    card,
    /// A strip along an edge of the window.
    bar,
    /// A card in front of everything. It dims the rest of the window and blocks the pointer there.
    dialog,
    /// A dialog that hides the rest of the window completely.
    opaque_dialog,
};

/// An ImGui window that holds widgets, open for the lifetime of this object. Widget names are ids, so they must come
/// from the program and never from a player's text.
class Panel : public Painter {
public:
    Panel(const char* name, const Rect& box, PanelKind kind = PanelKind::card);
    ~Panel();
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;

    /// An invisible widget. `hint` is its tooltip.
    [[nodiscard]] WidgetState hit_area(const Rect& box, const std::string& name, std::string_view hint = {}) const;
    /// Returns true when clicked.
    [[nodiscard]] bool button(const Rect& box, const std::string& name, std::string_view content,
                              const ButtonStyle& style = {}) const;
    /// Draws a dialog's heading and its Close button. Returns true when the button is clicked.
    [[nodiscard]] bool title_bar(std::string_view content);
    /// Returns the scroll offset for contents of this height in `window`. Draws a scroll bar if they do not fit.
    [[nodiscard]] float scroll(const std::string& name, const Rect& window, float height) const;

    /// Like `scroll`, but in whole rows. Brings the row `scroll_to` into view, and returns the first visible row.
    [[nodiscard]] std::size_t scroll_rows(const std::string& name, const Rect& window, float row_height,
                                          std::size_t rows, std::optional<std::size_t> scroll_to) const;

    /// The area that is still free, inside the padding.
    Rect rest;
};

/// The colour for text and icons on a button.
[[nodiscard]] Colour button_text_colour(const ButtonStyle& style);
/// Draws a short text in a box beside `pixel`, kept inside the window.
void draw_tooltip(glm::vec2 pixel, std::string_view content, Colour edge);

[[nodiscard]] glm::vec2 pointer();
[[nodiscard]] bool is_shift_held();
/// Whether this frame's click is the second of a double click.
[[nodiscard]] bool is_double_click();
/// Whether mouse input goes to a panel and not to the field.
[[nodiscard]] bool captures_pointer();

}  // namespace sandtable::app::ui
