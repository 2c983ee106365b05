#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "app/input/input_event.hpp"

namespace sandtable::app {

/// The row that an arrow key, a page key, Home or End moves to. Empty for any other key, or for an empty list.
[[nodiscard]] inline std::optional<std::size_t> row_after_key(Key pressed, std::size_t row, std::size_t rows) {
    constexpr std::size_t page = 10;
    if (rows == 0) return std::nullopt;
    switch (pressed) {
        case key::up: return row - std::min<std::size_t>(row, 1);
        case key::page_up: return row - std::min(row, page);
        case key::home: return 0;
        case key::down: return std::min(row + 1, rows - 1);
        case key::page_down: return std::min(row + page, rows - 1);
        case key::end: return rows - 1;
        default: return std::nullopt;
    }
}

}  // namespace sandtable::app
