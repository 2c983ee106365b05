#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include "sim/battle/model/rulebook.hpp"
#include "sim/core/geometry.hpp"
#include "sim/core/seat.hpp"

// What heat maps measure, and the square cells that they measure it in.

namespace sandtable::playtest {

enum class HeatKind : std::uint8_t { marching, fighting, deaths, routs, jams };
inline constexpr std::array<std::string_view, 5> heat_kind_names{"marching", "fighting", "deaths", "routs", "jams"};
/// What each kind counts. Seconds are those of one regiment.
inline constexpr std::array<std::string_view, 5> heat_kind_units{"seconds", "seconds", "soldiers", "routs", "seconds"};

inline constexpr std::size_t heat_cells_across = 64;
inline constexpr std::size_t heat_cell_count = heat_cells_across * heat_cells_across;

/// Cells are numbered row by row, from the south-west corner.
using HeatCell = std::uint16_t;

/// Numbers every cell of every heat map, in order of kind, seat and cell.
using HeatIndex = std::uint32_t;
inline constexpr std::size_t heat_index_count = heat_kind_names.size() * max_seats * heat_cell_count;

[[nodiscard]] constexpr HeatIndex heat_index_of(HeatKind kind, Seat seat, HeatCell cell) {
    return static_cast<HeatIndex>((std::to_underlying(kind) * max_seats + seat.index) * heat_cell_count + cell);
}

/// The nearest cell, for a place off the field.
[[nodiscard]] HeatCell heat_cell_at(Point place);
[[nodiscard]] Point centre_of(HeatCell cell);

}  // namespace sandtable::playtest
