#pragma once

#include <string>
#include <vector>

#include "sim/battle/model/situation.hpp"

// A regiment's situation and the armies' strength, as words.

namespace sandtable::mcp {

/// For example, "blue-2 (its flank) and blue-4 (my rear)". A front is not named.
[[nodiscard]] std::string opponents_text(const std::vector<battle::MeleeOpponent>& opponents);
/// For example, "charged by blue-6 (my flank) in 3 s". Before the charge begins, it is "threatened by".
[[nodiscard]] std::string threat_text(const battle::Threat& threat);
/// For example, "shot by blue-5 and blue-9".
[[nodiscard]] std::string shooters_text(const std::vector<battle::RegimentId>& shooters);
/// For example, "flank and losses". Empty unless a cause other than losses matters, since health tells of those.
[[nodiscard]] std::string morale_causes_text(const std::vector<battle::MoraleLoss>& losses);

/// In points, as far as the view knows it.
[[nodiscard]] int strength_points(const battle::View& view, Seat army);
/// For example, "red 870, blue 640 + 2 never seen".
[[nodiscard]] std::string strength_text(const battle::View& view);

}  // namespace sandtable::mcp
