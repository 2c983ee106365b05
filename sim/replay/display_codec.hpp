#pragma once

#include <string>

#include "sim/match/agent_key.hpp"
#include "sim/match/thoughts.hpp"
#include "sim/replay/value_codec.hpp"

// Writes and reads the lines for what agents show on the screen. A writer's result ends with a newline. A reader may
// throw a `ParseError`.

namespace sandtable::replay {

[[nodiscard]] std::string thought_line(match::AgentKey agent, Ticks time, const match::ThoughtChange& change);

}  // namespace sandtable::replay
