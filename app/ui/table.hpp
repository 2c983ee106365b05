#pragma once

#include <functional>
#include <span>

#include "app/ui/panel.hpp"

namespace sandtable::app {

inline constexpr float table_row_height = 30;

/// What a table needs to show so many rows under its heading.
[[nodiscard]] constexpr float table_height(std::size_t rows) {
    return table_row_height * static_cast<float>(rows) + 28;
}

struct TableLayout {
    std::string name;
    std::size_t rows = 0;
    /// Of each column. One of 0 takes what the others leave.
    std::vector<float> widths;
    std::span<const std::string> heading;
    /// The columns before this are set to the left, and the rest to the right.
    std::size_t first_numeric_column = 1;
    std::optional<std::size_t> chosen = std::nullopt;
    bool scrolls_to_chosen = false;
    /// Whether a row as a whole can be clicked.
    bool has_clickable_rows = true;
    /// Whether the last column holds a button, which takes its own clicks.
    bool ends_in_button = false;
};

/// A table that scrolls under its heading. `draw_row` gets each row that shows, with its cells. Gives the row that was
/// clicked.
std::optional<std::size_t> draw_table(const ui::Panel& panel, Rect box, const TableLayout& layout,
                                      const std::function<void(std::size_t, std::span<const Rect>)>& draw_row);

}  // namespace sandtable::app
