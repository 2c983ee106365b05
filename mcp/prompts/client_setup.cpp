// The commands and settings with which a user connects each common MCP client to the server.

#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/prompts/prompts.hpp"
#include "sim/core/json/json.hpp"
#include "sim/core/shell_quoting.hpp"
#include "sim/os/paths.hpp"

namespace sandtable::mcp {
namespace {

/// The settings for a client that only speaks stdio. The bridge gets no key, which would let a player see everything as
/// a dev.
std::string stdio_command(std::string_view url) {
    static const std::string program = os::executable_path().string();
    constexpr std::string_view loopback = "http://127.0.0.1:";
    const std::string_view rest = url.starts_with(loopback) ? url.substr(loopback.size()) : "";
    const std::string_view port = rest.substr(0, rest.find('/'));
    if (program.empty() || rest.substr(port.size()) != "/mcp") {
        // Without this flag, mcp-remote refuses plain HTTP to another machine.
        return fmt::format(R"("command": "npx", "args": ["-y", "mcp-remote", "{}"{}])", url,
                           url.starts_with("https://") ? "" : R"(, "--allow-http")");
    }
    return fmt::format(R"("command": {}, "args": ["bridge", "--no-key", "--port", "{}"])", to_text(program), port);
}

}  // namespace

std::vector<ClientSetup> client_setups(std::string_view url) {
    const auto command = [&](std::vector<std::string> words) {
        words.emplace_back(url);
        return shell_command(usual_shell, words);
    };
    return {{"Claude Code", command({"claude", "mcp", "add", "--transport", "http", "sandtable"})},
            {"Codex", command({"codex", "mcp", "add", "sandtable", "--url"})},
            {"Gemini CLI", command({"gemini", "mcp", "add", "--scope", "user", "--transport", "http", "sandtable"})},
            {"Cursor", fmt::format(R"({{"mcpServers": {{"sandtable": {{"url": "{}"}}}}}})", url)},
            {"Claude Desktop", fmt::format(R"({{"mcpServers": {{"sandtable": {{{}}}}}}})", stdio_command(url))}};
}

std::string client_config(std::string_view url) {
    return fmt::format(R"({{"mcpServers":{{"sandtable":{{"type":"http","url":{}}}}}}})", to_text(url));
}

std::string claude_code_command(std::string_view game, std::string_view pairing_code, std::string_view url) {
    // The prompt goes first, since both options take any number of values.
    return shell_command(usual_shell,
                         std::vector<std::string>{"claude", play_prompt(game, pairing_code, url), "--mcp-config",
                                                  client_config(url), "--allowedTools", "mcp__sandtable"});
}

}  // namespace sandtable::mcp
