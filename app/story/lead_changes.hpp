#pragma once

#include <functional>
#include <span>

#include "app/story/headline.hpp"
#include "app/story/win_chances.hpp"

namespace sandtable::app {

/// A headline each time that a team gets clearly ahead, but none for a lead at the start or for the result. Chances
/// that waver round even change nothing. `name_of` names a seat's team.
[[nodiscard]] std::vector<Headline> lead_changes(std::span<const ChanceSample> samples, const Teams& teams,
                                                 bool is_estimate, const std::function<std::string(Seat)>& name_of);

/// The first seat of the team whose chance is well above every other team's, if there is one.
[[nodiscard]] std::optional<Seat> clear_leader(const WinChances& chances, const Teams& teams);

}  // namespace sandtable::app
