#include <algorithm>

#include "sim/core/hash.hpp"
#include "sim/hex/rules/rules.hpp"

namespace sandtable::hex {
namespace {

template <class Measure>
void keep_highest(std::vector<Seat>& seats, const Measure& measure) {
    const int best = measure(std::ranges::max(seats, {}, measure));
    std::erase_if(seats, [&](Seat seat) { return measure(seat) < best; });
}

}  // namespace

bool is_over(const Board& board) {
    return board.ticks_played >= ticks_in_a_game || std::ranges::count(board.held, false, &CellSet::empty) <= 1;
}

std::optional<HexResult> result_of(const Board& board) {
    if (!is_over(board)) return std::nullopt;
    std::vector<Seat> left;
    for (Seat seat; seat.index < board.seats; ++seat.index) {
        if (!board.is_out(seat)) left.push_back(seat);
    }
    if (left.size() <= 1) return HexResult{left, left.empty() ? "all_players_out" : "last_player_standing"};
    keep_highest(left, [&](Seat seat) { return board.hexes(seat); });
    if (left.size() == 1) return HexResult{left, "most_hexes"};
    keep_highest(left, [&](Seat seat) { return board.total_power(seat); });
    if (left.size() == 1) return HexResult{left, "most_power"};
    keep_highest(left, [&](Seat seat) { return board.energy[seat.index]; });
    return HexResult{left, left.size() == 1 ? "most_energy" : "shared"};
}

std::uint64_t state_hash(const Board& board) {
    Hasher hasher;
    hasher.add(board.ticks_played);
    for (const Cell cell : board.grid->all())
        hasher.add(board.owner(cell).value_or(Seat{max_seats}).index, board.power[cell]);
    for (const int energy : board.energy) hasher.add(energy);
    return hasher.value();
}

}  // namespace sandtable::hex
