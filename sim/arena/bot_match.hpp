#pragma once

#include "sim/arena/game_result.hpp"
#include "sim/match/game.hpp"
#include "sim/replay/replay_buffer.hpp"

namespace sandtable::arena {

/// Plays a match of bots to its end on this thread, with no room, clock or replay. It fills in how `result` went.
[[nodiscard]] Result<> play_out(const match::MatchSetup& setup, GameResult& result);

/// Fills in how a match has gone so far.
void note_outcome(const match::Progress& progress, const match::Tally& tally, std::uint64_t state_hash,
                  GameResult& result);

/// Plays that match again, and records it in memory. Refused unless it ends just as it did.
[[nodiscard]] Result<std::shared_ptr<const replay::Tape>> record_again(match::MatchSetup setup,
                                                                       const GameResult& result);

}  // namespace sandtable::arena
