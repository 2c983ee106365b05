#pragma once

#include <cstdint>
#include <vector>

#include "sim/replay/playback.hpp"

// Verifying and branching. Both run the rules again on a replay's recorded inputs, with its recorded unit values.

namespace sandtable::replay {

/// Refused if this version's rules would play the match differently.
[[nodiscard]] Result<> check_rules_are_unchanged(const Playback& playback);

/// Returns the final state hash, if every frame and hash matches the recording.
[[nodiscard]] Result<std::uint64_t> verify(const Playback& playback);

/// Makes the quick checks of `branch`, which itself takes about a second.
[[nodiscard]] Result<> check_can_branch(const Playback& playback, std::size_t moment);
/// Returns a new match that continues from `moment`. A rematch of that match starts from the beginning.
[[nodiscard]] Result<match::MatchSetup> branch(const Playback& playback, std::size_t moment,
                                               std::vector<match::SeatSetup> seats, match::ClockSetup clock);
/// Who was giving each seat's orders at that moment.
[[nodiscard]] std::vector<match::SeatSetup> seats_at(const Replay& replay, std::size_t moment);

}  // namespace sandtable::replay
