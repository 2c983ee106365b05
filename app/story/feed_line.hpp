#pragma once

#include <string>

#include "sim/match/game.hpp"

namespace sandtable::app {

/// How much a line of the feed stands out.
enum class FeedTone : std::uint8_t {
    /// The feed picks the colour from the event.
    usual,
    plain,
    loss,
    goal,
};

/// One line of the feed, for one event or for several that belong together.
struct FeedLine {
    /// Gives the line its time, seat and place.
    const match::Event* event = nullptr;
    std::string text;
    /// The player's own words.
    std::string reason = {};
    FeedTone tone = FeedTone::usual;
    /// The event is a turn's outcome, so it belongs to the turn that ended at its time.
    bool ends_a_turn = false;
};

}  // namespace sandtable::app
