#pragma once

#include <functional>
#include <span>

#include "app/ui/panel.hpp"

namespace sandtable::app {

inline constexpr float table_row_height = 30;

/// The height of a table that shows `rows` rows below its heading.
[[nodiscard]] constexpr float table_height(std::size_t rows) {
    return table_row_height * static_cast<float>(rows) + 28;
}

/// The columns, rows and behaviour of a table.
struct TableLayout {
    std::string name;
    std::size_t rows = 0;
    /// The width of each column. A column of width 0 takes the remaining space.
    std::vector<float> widths;
    std::span<const std::string> heading;
    /// Columns before this one are aligned left, and the rest right.
    std::size_t first_numeric_column = 1;
    std::optional<std::size_t> chosen = std::nullopt;
    bool scrolls_to_chosen = false;
    bool has_clickable_rows = true;
    /// Whether the last column holds a button, which handles its own clicks.
    bool ends_in_button = false;
};

/// Draws a table that scrolls below its heading. Calls `draw_row` with the index and cells of each visible row.
/// Returns the row that was clicked.
std::optional<std::size_t> draw_table(const ui::Panel& panel, Rect box, const TableLayout& layout,
                                      const std::function<void(std::size_t, std::span<const Rect>)>& draw_row);

}  // namespace sandtable::app
