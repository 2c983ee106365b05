#pragma once

#include <string_view>

#include "sim/core/random.hpp"
#include "sim/core/text.hpp"
#include "sim/hex/model/view.hpp"

namespace sandtable::hex {

/// A player like any other, with no memory: its action follows from its view and its chances.
using Bot = Action (*)(const View& view, Random& random);

inline constexpr std::string_view default_bot = "tactician";

[[nodiscard]] Words bot_names();
/// Null for a name that is not among `bot_names`.
[[nodiscard]] Bot find_bot(std::string_view name);
/// A seat's chances in the view's tick. They follow from the seed alone, so a branch plays on as the match did.
[[nodiscard]] Random bot_random(std::uint64_t seed, const View& view);

[[nodiscard]] Action tactician(const View& view, Random& random);

/// There must be one.
[[nodiscard]] Cell pick_random(CellSet cells, Random& random);
/// The enemy hexes that the seat's attack would take if their owners did nothing, whatever its energy.
[[nodiscard]] CellSet weaker_neighbours(const Board& board, Seat seat);

}  // namespace sandtable::hex
