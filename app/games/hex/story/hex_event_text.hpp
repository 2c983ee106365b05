#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/story/feed_line.hpp"
#include "sim/hex/model/resolved_action.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

/// Empty for an event that is not an action.
[[nodiscard]] std::optional<hex::ActionOutcome> outcome_in(const match::Event& event);

/// The event as a plain sentence with no coordinates: "Claude took a hex from Blue".
[[nodiscard]] std::string plain_hex_text(const match::Event& event, const match::PlayerSnapshot& snapshot);

/// At most `most` lines for the events. Both lists have the newest first. An action shares a line with its reason.
[[nodiscard]] std::vector<FeedLine> hex_feed(std::span<const match::Event* const> events,
                                             const match::PlayerSnapshot& snapshot, std::size_t most);

}  // namespace sandtable::app
