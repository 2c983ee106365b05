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

struct ButtonStyle {
    bool selected = false;
    /// The one thing that the player most likely wants next.
    bool primary = false;
    bool enabled = true;
    std::string_view hint = {};
};

enum class PanelKind : std::uint8_t {
    card,
    /// Runs along an edge of the window.
    bar,
    /// A card in front of everything, which dims the rest and keeps the pointer from it.
    dialog,
    /// A dialog that hides the rest altogether.
    opaque_dialog,
};

/// A part of the window that holds widgets, for as long as the object lives. Widgets are named by the program and
/// never by a player's text.
class Panel : public Painter {
public:
    Panel(const char* name, const Rect& box, PanelKind kind = PanelKind::card);
    ~Panel();
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;

    [[nodiscard]] WidgetState hit_area(const Rect& box, const std::string& name, std::string_view hint = {}) const;
    /// True when clicked.
    [[nodiscard]] bool button(const Rect& box, const std::string& name, std::string_view content,
                              const ButtonStyle& style = {}) const;
    /// A dialog's heading, with its Close button. True when that is clicked.
    [[nodiscard]] bool title_bar(std::string_view content);
    /// How far contents of this height are scrolled in `window`. If they do not fit, it draws a bar that can be
    /// dragged.
    [[nodiscard]] float scroll(const std::string& name, const Rect& window, float height) const;

    /// As `scroll`, by whole rows, and so that the row `revealed` is in view. Gives the first row to show.
    [[nodiscard]] std::size_t scroll_rows(const std::string& name, const Rect& window, float row_height,
                                          std::size_t rows, std::optional<std::size_t> scroll_to) const;

    /// The room that is still free, inside the padding.
    Rect rest;
};

/// The colour of whatever is drawn on a button.
[[nodiscard]] Colour button_text_colour(const ButtonStyle& style);
/// A short text in a box beside `pixel`, kept inside the window.
void draw_tooltip(glm::vec2 pixel, std::string_view content, Colour edge);

[[nodiscard]] glm::vec2 pointer();
[[nodiscard]] bool is_shift_held();
/// Whether the pointer's doings belong to a panel and not to the field.
[[nodiscard]] bool captures_pointer();

}  // namespace sandtable::app::ui
