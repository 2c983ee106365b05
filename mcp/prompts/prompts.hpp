#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/match/role.hpp"

// What agents and their users are given to read.

namespace sandtable::mcp {

/// The game loop. Some clients show a model this before any tool's description.
[[nodiscard]] std::string_view instructions();

/// What to tell an agent so that it plays a whole match. Any argument may be empty.
[[nodiscard]] std::string play_prompt(std::string_view game, std::string_view pairing_code, std::string_view url);

/// What to tell an agent that holds no seat: a co-commander (the role `player`), an observer or a dev.
[[nodiscard]] std::string adviser_prompt(match::Role role, std::string_view pairing_code, std::string_view url);
/// In place of `instructions`, for a bridge that has the key and so needs no pairing code.
[[nodiscard]] std::string bridge_instructions(match::Role role);

/// The manual's page on the tools, written from their declarations.
[[nodiscard]] std::string tool_reference();

struct ClientSetup {
    std::string_view client;
    /// A shell command, or the JSON for a settings file.
    std::string text;
};

/// How each common client is told of the server at `url`.
[[nodiscard]] std::vector<ClientSetup> client_setups(std::string_view url);
/// The server, as the JSON that `claude --mcp-config` takes.
[[nodiscard]] std::string client_config(std::string_view url);
/// One shell command that starts Claude Code with the server, leave to use its tools, and the prompt.
[[nodiscard]] std::string claude_code_command(std::string_view game, std::string_view pairing_code,
                                              std::string_view url);

}  // namespace sandtable::mcp
