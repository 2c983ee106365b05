#pragma once

#include <string>
#include <vector>

#include "app/session/match_factory.hpp"

namespace sandtable::app {

/// A bot, a model or a program that takes part in an arena.
struct Entrant {
    /// The name in results, such as `bot:rush`, `bot:tactician@knights` or `cmd:claude`.
    std::string name;
    match::SeatSetup seat;
    /// A shell command. Empty unless the entrant is a program.
    std::string command = {};
    /// Empty for the standard army.
    std::vector<std::string> army = {};

    [[nodiscard]] bool is_agent() const { return seat.kind == match::SeatKind::agent; }
};

/// Reads `bot`, `bot:NAME`, a bot's bare name or `model:...`, any with `@ARMY`; or `cmd:NAME=COMMAND`.
[[nodiscard]] Result<Entrant> read_entrant(std::string_view text, const GameInfo& game, const MatchFactory& factory);

}  // namespace sandtable::app
