#pragma once

#include <memory>
#include <string>

#include "sim/core/end_match_command.hpp"
#include "sim/hex/model/view.hpp"
#include "sim/replay/game_format.hpp"

// Writes and reads HexWar's states and inputs as replay text. A reader may throw a `ParseError`.

namespace sandtable::hex {

/// The parts of `frame` that differ from `before`, or all of `frame` if `before` is null.
[[nodiscard]] std::string state_text(const Frame& frame, const Frame* before);
[[nodiscard]] std::unique_ptr<replay::StateDecoder> hex_state_decoder(const Grid& grid, std::size_t seats);

[[nodiscard]] std::string input_text(const Grid& grid, Ticks time, Seat seat, const ChosenAction& choice);
[[nodiscard]] ChosenAction read_choice(const JsonCursor& node, const Grid& grid);
[[nodiscard]] std::string input_text(Ticks time, const EndMatch& ending);
/// Empty if the input is a player's action.
[[nodiscard]] std::optional<EndMatch> read_ending(const JsonCursor& input, std::size_t seats);

}  // namespace sandtable::hex
