#pragma once

#include <memory>
#include <string>

#include "sim/core/end_match_command.hpp"
#include "sim/hex/model/view.hpp"
#include "sim/replay/game_format.hpp"

// HexWar as a replay spells it. Each reader throws a `content::ParseError`.

namespace sandtable::hex {

/// The parts of `frame` that differ from `before`, or with none all of it.
[[nodiscard]] std::string state_text(const Frame& frame, const Frame* before);
[[nodiscard]] std::unique_ptr<replay::StateDecoder> hex_state_decoder(const Grid& grid, std::size_t seats);

[[nodiscard]] std::string input_text(const Grid& grid, Ticks time, Seat seat, const ChosenAction& choice);
[[nodiscard]] ChosenAction read_choice(const JsonCursor& node, const Grid& grid);
[[nodiscard]] std::string input_text(Ticks time, const EndMatch& ending);
/// Empty if the input is a player's choice.
[[nodiscard]] std::optional<EndMatch> read_ending(const JsonCursor& input, std::size_t seats);

}  // namespace sandtable::hex
