#include "app/games/battle/editor/ui/property_rows.hpp"

#include <cmath>

#include <fmt/format.h>

#include "app/ui/test_dump.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {

Rect grid_cell(const Rect& row, std::size_t index, std::size_t parts) {
    const float pitch = (row.size().x + ui::narrow_gap) / static_cast<float>(parts);
    return Rect::at({std::round(row.low.x + pitch * static_cast<float>(index)), row.low.y},
                    {std::round(pitch - ui::narrow_gap), row.size().y});
}

Rect draw_property_label(ui::Panel& panel, std::string_view label) {
    Rect row = panel.rest.cut_top(property_height, ui::narrow_gap);
    panel.text(row.cut_left(72), label, ui::small_muted);
    return row;
}

int draw_property_stepper(ui::Panel& panel, std::string_view name, std::string_view value) {
    Rect row = draw_property_label(panel, capitalised(name));
    const bool less = panel.button(row.cut_left(property_height), fmt::format("piece.{}.less", name), "-");
    const bool more = panel.button(row.cut_right(property_height), fmt::format("piece.{}.more", name), "+");
    panel.text(row, value, ui::small.centred());
    ui::test_dump::record_fact(fmt::format("piece.{}", name), value);
    return static_cast<int>(more) - static_cast<int>(less);
}

std::optional<std::size_t> draw_choice_row(const ui::Panel& panel, const Rect& row, std::string_view prefix,
                                           const std::vector<RowChoice>& choices, std::size_t chosen) {
    std::optional<std::size_t> clicked;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const RowChoice& choice = choices[index];
        if (panel.button(grid_cell(row, index, choices.size()), fmt::format("{}.{}", prefix, choice.name), choice.label,
                         {.selected = index == chosen, .hint = choice.hint}))
            clicked = index;
    }
    return clicked;
}

bool draw_choosable_row(const ui::Panel& panel, const Rect& row, const std::string& name, bool is_chosen,
                        std::string_view hint) {
    const ui::WidgetState widget = panel.hit_area(row, name, hint);
    if (widget.hovered || is_chosen) panel.fill(row, ui::raised_surface, 4);
    if (is_chosen) panel.stroke_rect(row, ui::accent, 4);
    return widget.clicked;
}

}  // namespace sandtable::app
