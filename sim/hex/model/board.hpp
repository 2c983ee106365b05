#pragma once

#include <array>
#include <optional>

#include "sim/core/quantity.hpp"
#include "sim/core/seat.hpp"
#include "sim/hex/model/grid.hpp"

namespace sandtable::hex {

inline constexpr std::string_view game_name = "hexwar";

inline constexpr int ticks_in_a_game = 25;
inline constexpr int max_power = 3;
inline constexpr int max_energy = 10;
inline constexpr int hexes_for_one_income = 5;
/// The length of one HexWar tick on the match's clock. A tick takes this long between bots and in a replay.
inline constexpr Ticks tick_length = 3_s;

/// The state of a HexWar game between two ticks. Nothing in it is hidden.
struct Board {
    const Grid* grid = nullptr;
    std::size_t seats = 0;
    int ticks_played = 0;
    std::array<CellSet, max_seats> held{};
    /// Zero for a neutral cell.
    std::array<std::int16_t, max_cells> power{};
    std::array<int, max_seats> energy{};

    [[nodiscard]] std::optional<Seat> owner(Cell cell) const;
    [[nodiscard]] CellSet occupied() const { return held[0] | held[1] | held[2] | held[3]; }
    [[nodiscard]] int hexes(Seat seat) const { return held[seat.index].count(); }
    [[nodiscard]] bool is_out(Seat seat) const { return held[seat.index].empty(); }
    [[nodiscard]] int total_power(Seat seat) const;
    [[nodiscard]] int income(Seat seat) const { return hexes(seat) / hexes_for_one_income; }
    /// The seat's hex that would attack `target`: its strongest adjacent hex, or on a tie the lowest cell. The seat
    /// must have an adjacent hex.
    [[nodiscard]] Cell attacker_of(Cell target, Seat seat) const;

    /// Sets a cell's owner and power. With no `seat`, the cell turns neutral.
    void give(Cell cell, std::optional<Seat> seat, int new_power);

    friend bool operator==(const Board&, const Board&) = default;
};

[[nodiscard]] Board opening_board(std::size_t seats);

}  // namespace sandtable::hex
