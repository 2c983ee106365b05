#pragma once

#include <string_view>

#include "sim/core/random.hpp"
#include "sim/core/text.hpp"
#include "sim/hex/model/view.hpp"

namespace sandtable::hex {

/// A HexWar bot. It has no memory: its action depends only on its view and on `random`.
using Bot = Action (*)(const View& view, Random& random);

inline constexpr std::string_view default_bot = "tactician";

[[nodiscard]] Words bot_names();
/// Null for a name that is not among `bot_names`.
[[nodiscard]] Bot find_bot(std::string_view name);
/// A seat's random stream for the view's tick. It depends only on the seed, so a branch plays as the original match
/// did.
[[nodiscard]] Random bot_random(std::uint64_t seed, const View& view);

/// What the bot means to do, for spectators. Empty for `idle`, for a null bot, and for a seat that is out.
[[nodiscard]] std::string_view plan_of(Bot bot, const Board& board, Seat seat);

[[nodiscard]] Action tactician(const View& view, Random& random);

/// Picks a random cell. `cells` must not be empty.
[[nodiscard]] Cell pick_random(CellSet cells, Random& random);
/// The enemy hexes that the seat's attack would take if their owners did nothing. The seat's energy is ignored.
[[nodiscard]] CellSet weaker_neighbours(const Board& board, Seat seat);

}  // namespace sandtable::hex
