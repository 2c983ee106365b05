#pragma once

#include <string>
#include <vector>

#include "app/session/match_factory.hpp"

namespace sandtable::app {

/// A bot or a program that takes part in an arena.
struct Entrant {
    /// The name in results, such as `bot:rush`, `bot:tactician@knights` or `cmd:claude`.
    std::string name;
    match::SeatSetup seat;
    /// A shell command. Empty for a bot.
    std::string command = {};
    /// Empty for the standard army.
    std::vector<std::string> army = {};
};

/// Reads `bot`, `bot:NAME` or a bot's bare name, any with `@ARMY`; or `cmd:NAME=COMMAND`.
[[nodiscard]] Result<Entrant> read_entrant(std::string_view text, const GameInfo& game, const MatchFactory& factory);

}  // namespace sandtable::app
