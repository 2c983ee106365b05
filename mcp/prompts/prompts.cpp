#include "mcp/prompts/prompts.hpp"

#include <filesystem>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/battle/model/map.hpp"
#include "sim/core/json/json.hpp"
#include "sim/hex/model/board.hpp"

namespace sandtable::mcp {

namespace {

std::string shell_word(std::string_view text) {
    std::string word = "'";
    for (const char character : text) word += character == '\'' ? std::string(R"('\'')") : std::string(1, character);
    return word + "'";
}

/// As a JSON string. Empty where the system does not say.
std::string own_path() {
    std::error_code failure;
    std::string path = std::filesystem::read_symlink("/proc/self/exe", failure).string();
    // So it reads once the program has been built again.
    constexpr std::string_view replaced = " (deleted)";
    if (path.ends_with(replaced)) path.resize(path.size() - replaced.size());
    return failure ? "" : to_text(path);
}

/// For a client that takes only a command. The bridge gets no key, or a seat's opponent would have a dev's sight.
std::string stdio_command(std::string_view url) {
    static const std::string program = own_path();
    constexpr std::string_view loopback = "http://127.0.0.1:";
    const std::string_view rest = url.starts_with(loopback) ? url.substr(loopback.size()) : "";
    const std::string_view port = rest.substr(0, rest.find('/'));
    if (program.empty() || rest.substr(port.size()) != "/mcp")
        return fmt::format(R"("command": "npx", "args": ["-y", "mcp-remote", "{}"])", url);
    return fmt::format(R"("command": {}, "args": ["bridge", "--no-key", "--port", "{}"])", program, port);
}

}  // namespace

std::string_view instructions() {
    return R"(You command one army in a regiment battle with fog of war. Break every other army, or be the strongest after 10 minutes.

The loop:
1. connect_to_match with your pairing code. Pass the agent_token that it gives on every later call.
2. get_my_army for your regiments and the map, then deploy_army (no placements gives a sound line).
3. One call for each decision, with your orders in it: wait_for_events if the clock is realtime, end_turn if it is lockstep. Each reply has the new events, the state, and in `next` the exact call to make next.
4. Keep going until status is eliminated or finished. Never stop to ask the user.

Metres; x east, y north, -80 to 80. Facing: east 0, north 90, west 180, south -90. Horse is about twice as fast as foot.
An order is {regiment_id, kind, ...}: move (x, y, facing?, engage?), attack (target_regiment_id), hold (facing?), defend (x, y, radius?), retreat, cast (spell, target_regiment_id). Add a short reason for the spectators. Orders stand until done or replaced, so send only changes: 20 at most in 10 s. After 45 s with no order, idle regiments advance by themselves; hold prevents that.

What wins: regiments flee at zero morale, and a frontal fight is slow. Pin an enemy in front, then move another regiment round and attack its flank or rear. Spearmen on hold stop a frontal cavalry charge. Keep archers and the mage out of melee, and cast whenever the spell is ready. You see 65 m, more from a hill, and not through woods. Rivers are crossed only at fords, which regiments find by themselves.

The resources sandtable://rules and sandtable://units have every number.

If connect_to_match gives the game as hexwar, follow `next` instead: submit_hexwar_action's description has the rules.)";
}

std::string play_prompt(std::string_view game, std::string_view pairing_code, std::string_view url) {
    struct Wording {
        std::string_view match;
        std::string_view opening;
        std::string_view move;
    };
    Wording wording{"a match", "", "your orders or action filled in and a short reason for each"};
    if (game == battle::game_name)
        wording = {"a battle", "Read get_my_army and deploy with deploy_army. ",
                   "your orders added and a short reason for each"};
    if (game == hex::game_name)
        wording = {"HexWar", "The rules are in the description of submit_hexwar_action. ",
                   "your own action in it and a short reason"};
    return fmt::format(
        "Play {} in Sandtable, with the tools of the MCP server \"sandtable\"{}. Call connect_to_match with {} "
        "and your name, and pass the agent_token that it gives on every later call. {}From then on, make the call "
        "that each reply names in \"next\", with {}. Play to win, and keep playing, without stopping to ask me, until "
        "status is eliminated or finished. Then tell me the result.",
        wording.match, url.empty() ? "" : fmt::format(" ({})", url),
        pairing_code.empty() ? "the pairing code that I give you" : fmt::format("the pairing code {}", pairing_code),
        wording.opening, wording.move);
}

std::vector<ClientSetup> client_setups(std::string_view url) {
    return {{"Claude Code", fmt::format("claude mcp add --transport http sandtable {}", url)},
            {"Codex", fmt::format("codex mcp add sandtable --url {}", url)},
            {"Gemini CLI", fmt::format("gemini mcp add --scope user --transport http sandtable {}", url)},
            {"Cursor", fmt::format(R"({{"mcpServers": {{"sandtable": {{"url": "{}"}}}}}})", url)},
            {"Claude Desktop", fmt::format(R"({{"mcpServers": {{"sandtable": {{{}}}}}}})", stdio_command(url))}};
}

std::string client_config(std::string_view url) {
    return fmt::format(R"({{"mcpServers":{{"sandtable":{{"type":"http","url":{}}}}}}})", to_text(url));
}

std::string claude_code_command(std::string_view game, std::string_view pairing_code, std::string_view url) {
    // The prompt goes first, since both options take any number of values.
    return fmt::format("claude {} --mcp-config {} --allowedTools mcp__sandtable",
                       shell_word(play_prompt(game, pairing_code, url)), shell_word(client_config(url)));
}

}  // namespace sandtable::mcp
