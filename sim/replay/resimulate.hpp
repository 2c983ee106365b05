#pragma once

#include <cstdint>
#include <vector>

#include "sim/replay/playback.hpp"

// The two uses of a replay that run the rules again, on its recorded orders and under its own unit values.

namespace sandtable::replay {

/// Refused if this version's rules would play the match differently.
[[nodiscard]] Result<> check_rules_are_unchanged(const Playback& playback);

/// Gives the last state hash, if every frame and hash comes out as it was recorded.
[[nodiscard]] Result<std::uint64_t> verify(const Playback& playback);

/// Whether `branch` can work, without its second or so of work.
[[nodiscard]] Result<> check_can_branch(const Playback& playback, std::size_t moment);
/// A new match that goes on from `moment`. A rematch of it starts from the beginning.
[[nodiscard]] Result<match::MatchSetup> branch(const Playback& playback, std::size_t moment,
                                               std::vector<match::SeatSetup> seats, match::ClockSetup clock);
/// Who was giving each seat's orders at that moment.
[[nodiscard]] std::vector<match::SeatSetup> seats_at(const Replay& replay, std::size_t moment);

}  // namespace sandtable::replay
