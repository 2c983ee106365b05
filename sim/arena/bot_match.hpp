#pragma once

#include "sim/arena/game_result.hpp"
#include "sim/match/game.hpp"
#include "sim/replay/replay_buffer.hpp"

namespace sandtable::arena {

/// Plays a match of bots to its end on this thread, with no room, clock or replay, and fills in its outcome.
[[nodiscard]] Result<> play_bot_match(const match::MatchSetup& setup, GameResult& result);

/// Copies the match's outcome so far into `result`.
void fill_outcome(const match::GameProgress& progress, const match::SimStats& stats, std::uint64_t state_hash,
                  GameResult& result);

/// A match of bots that was recorded in memory.
struct RecordedBotMatch {
    std::shared_ptr<const replay::ReplayBuffer> replay;
    std::uint64_t final_hash = 0;
};

/// Plays the match to its end on this thread. `program` is the name that the replay gives its maker.
[[nodiscard]] Result<RecordedBotMatch> record_bot_match(match::MatchSetup setup, const std::string& program);

/// Plays the match of `result` again and records it in memory. Refused unless it ends in the same state.
[[nodiscard]] Result<std::shared_ptr<const replay::ReplayBuffer>> rerecord_match(match::MatchSetup setup,
                                                                                 const GameResult& result);

}  // namespace sandtable::arena
