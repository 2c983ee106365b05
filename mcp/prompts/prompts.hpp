#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/match/role.hpp"
#include "sim/match/room_status.hpp"

// The prompts for agents, and the texts that tell users how to connect an agent.

namespace sandtable::mcp {

/// The server's instructions, which explain the game loop. Some clients show them to the model before the tool
/// descriptions.
[[nodiscard]] std::string_view instructions();

/// The prompt that makes an agent play a whole match. Any argument may be empty.
[[nodiscard]] std::string play_prompt(std::string_view game, std::string_view pairing_code, std::string_view url);

/// The same for the seat of `snapshot`, with its match's teams and goals.
[[nodiscard]] std::string play_prompt(const match::PlayerSnapshot& snapshot, std::string_view pairing_code,
                                      std::string_view url);
/// The prompt for an agent that holds no seat: a co-commander (the role `player`), an observer or a dev.
[[nodiscard]] std::string adviser_prompt(match::Role role, std::string_view pairing_code, std::string_view url);
/// Replaces `instructions` for a bridge that has the key, and so needs no pairing code.
[[nodiscard]] std::string bridge_instructions(match::Role role);

/// The same for a built-in model that holds no seat, with its task.
[[nodiscard]] std::string adviser_instructions(match::Role role);

/// The manual's page on the tools, generated from their declarations.
[[nodiscard]] std::string tool_reference();

/// How to add the server to one MCP client.
struct ClientSetup {
    std::string_view client;
    /// A shell command, or the JSON for a settings file.
    std::string text;
};

/// The set-up for each common client, for the server at `url`.
[[nodiscard]] std::vector<ClientSetup> client_setups(std::string_view url);
/// The server, as the JSON that `claude --mcp-config` takes.
[[nodiscard]] std::string client_config(std::string_view url);
/// A shell command that starts Claude Code with the server, permission to use its tools, and the prompt.
[[nodiscard]] std::string claude_code_command(std::string_view game, std::string_view pairing_code,
                                              std::string_view url);

}  // namespace sandtable::mcp
