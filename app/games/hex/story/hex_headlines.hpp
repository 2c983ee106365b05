#pragma once

#include "app/session/match_stats.hpp"
#include "app/story/headline.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

[[nodiscard]] std::vector<Headline> hex_headlines(const match::PlayerSnapshot& snapshot, const MatchStats* stats);

}  // namespace sandtable::app
