#pragma once

#include <string>

#include "sim/match/agent_key.hpp"
#include "sim/match/overlay.hpp"
#include "sim/match/thoughts.hpp"
#include "sim/replay/value_codec.hpp"

// Writes and reads the lines for what agents show on the screen. A writer's result ends with a newline. A reader may
// throw a `ParseError`.

namespace sandtable::replay {

[[nodiscard]] std::string thought_line(match::AgentKey agent, Ticks time, const match::ThoughtChange& change);
[[nodiscard]] match::ThoughtChange read_thought(const JsonCursor& record);

[[nodiscard]] std::string overlay_line(match::AgentKey agent, Ticks time, const match::OverlayChange& change);
/// Empty for a kind of item that a later version has added. The item's times are game seconds.
[[nodiscard]] std::optional<match::OverlayChange> read_overlay(const JsonCursor& record);

[[nodiscard]] match::AgentKey read_agent_key(const JsonCursor& record, std::size_t seats);

}  // namespace sandtable::replay
