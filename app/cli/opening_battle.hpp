#pragma once

#include "app/cli/match_flags.hpp"

namespace sandtable::app {

/// Whether the flags leave the match to the program, as a start from a desktop icon does.
[[nodiscard]] bool asks_for_no_match(const MatchFlags& flags);
/// Gives each of the four bots another army of about 1,000 points. Equal armies would mirror each other's moves.
void vary_opening_armies(MatchConfig& config);

}  // namespace sandtable::app
