#include "app/ui/table.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

namespace sandtable::app {
namespace {

std::vector<Rect> cells_of(Rect row, const std::vector<float>& widths) {
    row = row.grown(-10, 0);
    const float spare = row.size().x - std::accumulate(widths.begin(), widths.end(), 0.0F);
    std::vector<Rect> cells;
    cells.reserve(widths.size());
    for (const float width : widths) cells.push_back(row.cut_left(width > 0 ? width : spare));
    return cells;
}

}  // namespace

std::optional<std::size_t> draw_table(const ui::Panel& panel, Rect box, const TableLayout& layout,
                                      const std::function<void(std::size_t, std::span<const Rect>)>& draw_row) {
    const auto inside = [](const Rect& whole) {
        return Rect{whole.low + glm::vec2(4, 0), whole.high - glm::vec2(10, 0)};
    };
    const std::vector<Rect> heading_cells = cells_of(inside(box.cut_top(16, 4)), layout.widths);
    for (std::size_t column = 0; column < layout.heading.size(); ++column)
        panel.text(heading_cells[column], layout.heading[column],
                   column < layout.first_numeric_column ? ui::caption : ui::caption.right_aligned());
    panel.fill(box, ui::background, 4);

    Rect rest = inside(box.grown(0, -4));
    const auto shown = static_cast<std::size_t>(rest.size().y / table_row_height);
    rest.high.y = rest.low.y + static_cast<float>(shown) * table_row_height;
    const std::size_t first = panel.scroll_rows(layout.name, rest, table_row_height, layout.rows,
                                                layout.scrolls_to_chosen ? layout.chosen : std::nullopt);
    std::optional<std::size_t> clicked;
    for (std::size_t index = first; index < std::min(first + shown, layout.rows); ++index) {
        const Rect row = rest.cut_top(table_row_height);
        const std::vector<Rect> cells = cells_of(row, layout.widths);
        const Rect clickable{row.low, {layout.ends_in_button ? cells.back().low.x : row.high.x, row.high.y}};
        const ui::WidgetState widget = layout.has_clickable_rows
                                           ? panel.hit_area(clickable, fmt::format("{}.{}", layout.name, index))
                                           : ui::WidgetState{};
        if (widget.clicked) clicked = index;
        if (const bool chosen = index == layout.chosen; chosen || widget.hovered)
            panel.fill(row, chosen ? ui::raised_surface.mixed(ui::accent, 0.2F) : ui::raised_surface, 3);
        draw_row(index, cells);
    }
    return clicked;
}

}  // namespace sandtable::app
