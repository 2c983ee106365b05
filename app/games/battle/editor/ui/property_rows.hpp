#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/ui/panel.hpp"

namespace sandtable::app {

// The rows of which the editor's panels are made.

inline constexpr float property_height = 26;
inline constexpr float property_pitch = property_height + ui::narrow_gap;
/// The height of a panel's caption, with the space below it.
inline constexpr float caption_pitch = 20;

/// Cell number `index` of `row`, when it is divided into `parts` equal cells.
[[nodiscard]] Rect grid_cell(const Rect& row, std::size_t index, std::size_t parts);
/// Cuts a row from the top of the panel and draws its label. Returns the rest of the row.
[[nodiscard]] Rect draw_property_label(ui::Panel& panel, std::string_view label);
/// A row with a value between - and + buttons. Returns -1 or 1 for the button that was clicked, and otherwise 0.
[[nodiscard]] int draw_property_stepper(ui::Panel& panel, std::string_view name, std::string_view value);

/// One of a row of buttons.
struct RowChoice {
    /// The end of its widget's name.
    std::string name;
    std::string label;
    std::string hint = {};
};
/// Equal buttons of which `chosen` is lit. Returns the index of the one that was clicked.
[[nodiscard]] std::optional<std::size_t> draw_choice_row(const ui::Panel& panel, const Rect& row,
                                                         std::string_view prefix, const std::vector<RowChoice>& choices,
                                                         std::size_t chosen);
/// A row of a list, lit while it is hovered or chosen. Returns true when it is clicked.
[[nodiscard]] bool draw_choosable_row(const ui::Panel& panel, const Rect& row, const std::string& name, bool is_chosen,
                                      std::string_view hint = {});

}  // namespace sandtable::app
