#pragma once

#include <string>

#include "sim/core/json/json.hpp"
#include "sim/core/text.hpp"

namespace sandtable::players {

/// Takes out of a player's tool results what tells the model nothing new, since every later request repeats them. A
/// result stays JSON, and keeps its `status`, `turn`, `state` and `next`.
class ResultTrimmer {
public:
    /// `events_in_state` are the game's kinds of event whose outcome the state gives.
    explicit ResultTrimmer(Words events_in_state) : events_in_state_(std::move(events_in_state)) {}

    void trim(Json& reply);
    /// For a conversation that begins afresh.
    void forget() { last_guidance_.clear(); }

private:
    void trim_events(Json& events) const;

    Words events_in_state_;
    std::string last_guidance_;
};

}  // namespace sandtable::players
