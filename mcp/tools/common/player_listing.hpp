#pragma once

#include <string_view>
#include <vector>

#include "mcp/tools/common/tool.hpp"

// What a game's player endpoint lists. A model is sent all of it with every request, so each text is short.

namespace sandtable::mcp {

/// Part of every game's instructions, word for word. The built-in model player leaves it out.
inline constexpr std::string_view connect_instruction =
    "Call connect_to_match, and pass its agent_token on every later call. Keep going until status is eliminated or "
    "finished. Never stop to ask the user. ";

/// The instructions and the tools of one game's player endpoint.
struct PlayerListing {
    std::string_view instructions;
    /// Must include every tool that a player's `next` or `guidance` can name.
    std::vector<Tool> tools;
    /// The kinds of event whose outcome a brief state gives. The built-in model player leaves them out.
    Words events_in_state = {};
};

/// An argument that a player endpoint lists, with its short description.
struct ShortParameter {
    std::string_view name;
    std::string_view description;
    /// If set, replaces the fields of an array of objects.
    const std::vector<Parameter>* fields = nullptr;
};

/// The tool of that name with another description, and with only `agent_token` and the given arguments.
[[nodiscard]] Tool short_tool(std::string_view name, std::string_view description,
                              const std::vector<ShortParameter>& parameters);
/// Only the named `fields`, with the given descriptions.
[[nodiscard]] std::vector<Parameter> short_fields(std::vector<Parameter> fields,
                                                  const std::vector<ShortParameter>& descriptions);

[[nodiscard]] Tool short_connect_to_match_tool();

inline constexpr ShortParameter short_last_reply{"last_reply", "From next, if it is there."};
inline constexpr ShortParameter short_plan{"plan", "A line for spectators, when it changes."};
inline constexpr ShortParameter short_detail{"detail", "summary repeats the whole state, at several times the size."};

}  // namespace sandtable::mcp
