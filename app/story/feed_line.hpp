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

/// The events that the feed shows only on request.
struct FeedFilter {
    /// A regiment is blocked or held up. An army's own view always has these.
    bool blocks = false;
    bool bot_orders = false;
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
