// Gemini CLI's command line, and its `stream-json` output.

#include <nlohmann/json.hpp>

#include "app/players/api/json_path.hpp"
#include "app/players/clients/coding_client.hpp"

namespace sandtable::players {
namespace {

constexpr const char* gemini_cli_policy = R"([[rule]]
toolName = "*"
decision = "deny"
priority = 100

[[rule]]
toolName = "*"
mcpName = "sandtable"
decision = "allow"
priority = 200
)";

ClientLaunch launch_gemini_cli(const ClientTask& task) {
    const Json server{
        {"type", "http"}, {"url", task.url}, {"headers", {{"Authorization", "Bearer " + task.token}}}, {"trust", true}};
    // It would take five equal calls in a row for a loop, and exit.
    const Json settings{{"mcpServers", {{"sandtable", server}}}, {"model", {{"disableLoopDetection", true}}}};
    return {{"-p", task.prompt, "--output-format=stream-json", "--policy=policy.toml",
             "--allowed-mcp-server-names=sandtable", "--extensions=none"},
            {{".gemini/settings.json", to_text(settings)}, {"policy.toml", gemini_cli_policy}},
            {{"GEMINI_CLI_TRUST_WORKSPACE", "true"}}};
}

ClientEvent read_gemini_cli_event(const Json& line) {
    const std::string type = text_at(line, "type");
    if (type == "init") return {.model = text_at(line, "model")};
    if (type == "error") return {.error = text_at(line, "message")};
    if (type == "message" && text_at(line, "role") == "assistant") return {.text = text_at(line, "content")};
    if (type != "result") return {.ends_reply = type == "tool_use"};
    const std::int64_t input = count_at(line, "stats/input_tokens");
    // Thinking is billed as output, but only the total counts it.
    const std::int64_t output =
        std::max(count_at(line, "stats/output_tokens"), count_at(line, "stats/total_tokens") - input);
    return {.ends_reply = true,
            .total = match::TokenUsage{input, count_at(line, "stats/cached"), output},
            .error = text_at(line, "error/message")};
}

}  // namespace

CodingClient gemini_cli_client() {
    return {.name = "gemini",
            .title = "Gemini CLI",
            .npm_package = "@google/gemini-cli",
            .login_variables = {"GEMINI_API_KEY", "GOOGLE_API_KEY"},
            .launch = launch_gemini_cli,
            .read_event = read_gemini_cli_event};
}

}  // namespace sandtable::players
