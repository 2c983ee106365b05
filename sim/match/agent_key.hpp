#pragma once

#include <compare>

namespace sandtable::match {

/// Names an agent or a bot in a replay: a seat's holder by the seat's number, and an attached agent by its id.
struct AgentKey {
    bool is_attached = false;
    int number = 0;

    friend auto operator<=>(const AgentKey&, const AgentKey&) = default;
};

}  // namespace sandtable::match
