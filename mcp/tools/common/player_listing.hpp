#pragma once

#include <string_view>
#include <vector>

#include "mcp/tools/common/tool.hpp"

// What a game's player endpoint lists. A model is sent all of it with every request, so each text is short.

namespace sandtable::mcp {

/// A sentence of every game's instructions, word for word. The built-in model player leaves it out.
inline constexpr std::string_view connect_instruction =
    "Call connect_to_match, and pass its agent_token on every later call. ";

/// The instructions and the tools of one game's player endpoint.
struct PlayerListing {
    std::string_view instructions;
    /// Must include every tool that a player's `next` or `guidance` can name.
    std::vector<Tool> tools;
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
/// All of `fields`, with the given descriptions in place of theirs.
[[nodiscard]] std::vector<Parameter> short_fields(std::vector<Parameter> fields,
                                                  const std::vector<ShortParameter>& descriptions);

[[nodiscard]] Tool short_connect_to_match_tool();

inline constexpr ShortParameter short_last_reply{"last_reply", "From next, if it is there."};
inline constexpr ShortParameter short_plan{"plan", "A line for spectators, when it changes."};
inline constexpr ShortParameter short_detail{"detail", "summary gives the whole state again."};

}  // namespace sandtable::mcp
