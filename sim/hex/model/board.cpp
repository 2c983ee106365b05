#include "sim/hex/model/board.hpp"

namespace sandtable::hex {

std::optional<Seat> Board::owner(Cell cell) const {
    for (Seat seat; seat.index < seats; ++seat.index) {
        if (held[seat.index].has(cell)) return seat;
    }
    return std::nullopt;
}

int Board::total_power(Seat seat) const {
    int total = 0;
    for (const Cell cell : held[seat.index]) total += power[cell];
    return total;
}

Cell Board::attacker_of(Cell target, Seat seat) const {
    const CellSet near = grid->neighbours(target) & held[seat.index];
    Cell strongest = *near;
    for (const Cell cell : near) {
        if (power[cell] > power[strongest]) strongest = cell;
    }
    return strongest;
}

void Board::give(Cell cell, std::optional<Seat> seat, int new_power) {
    for (CellSet& cells : held) cells.remove(cell);
    if (seat) held[seat->index].add(cell);
    power[cell] = static_cast<std::int16_t>(seat ? new_power : 0);
}

Board opening_board(std::size_t seats) {
    constexpr int first_power = 2;
    constexpr int first_energy = 3;
    constexpr std::array<std::array<Hex, max_seats>, 3> homes{
        {{{{3, 0}, {-3, 0}}}, {{{4, 0}, {-4, 4}, {0, -4}}}, {{{4, -1}, {-1, 4}, {-4, 1}, {1, -4}}}}};
    Board board{&Grid::of_radius(seats == 2 ? 3 : 4), seats};
    for (Seat seat; seat.index < seats; ++seat.index) {
        board.give(board.grid->cell(homes.at(seats - min_seats)[seat.index]).value(), seat, first_power);
        board.energy[seat.index] = first_energy;
    }
    return board;
}

}  // namespace sandtable::hex
