// Claude Code's command line, and its `stream-json` output.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/players/api/json_path.hpp"
#include "app/players/clients/coding_client.hpp"

namespace sandtable::players {
namespace {

ClientLaunch launch_claude_code(const ClientTask& task) {
    const Json server{{"type", "http"}, {"url", task.url}, {"headers", {{"Authorization", "Bearer " + task.token}}}};
    ClientLaunch launch{
        {"-p", task.prompt, "--output-format=stream-json", "--verbose", "--include-partial-messages",
         "--thinking-display=summarized", "--no-session-persistence", "--mcp-config=mcp.json", "--strict-mcp-config",
         "--allowedTools=mcp__sandtable", "--permission-mode=dontAsk", "--disable-slash-commands", "--tools", ""},
        {{"mcp.json", to_text({{"mcpServers", {{"sandtable", server}}}})}}};
    if (task.max_dollars) launch.arguments.push_back(fmt::format("--max-budget-usd={}", *task.max_dollars));
    return launch;
}

match::TokenUsage claude_code_input(const Json& usage) {
    const std::int64_t cached = count_at(usage, "cache_read_input_tokens");
    return {count_at(usage, "input_tokens") + count_at(usage, "cache_creation_input_tokens") + cached, cached};
}

/// An event of the Messages API, which Claude Code passes on.
ClientEvent read_claude_code_stream(const Json& event) {
    const std::string type = text_at(event, "type");
    if (type == "message_start") return {.used = claude_code_input(json_at(event, "message/usage"))};
    if (type == "message_delta")
        return {.ends_reply = true, .used = match::TokenUsage{.output_tokens = count_at(event, "usage/output_tokens")}};
    if (type == "content_block_start" && text_at(event, "content_block/type") == "text" && count_at(event, "index") > 0)
        return {.text = "\n"};
    return {.text = text_at(event, "delta/thinking") + text_at(event, "delta/text")};
}

ClientEvent read_claude_code_event(const Json& line) {
    const std::string type = text_at(line, "type");
    if (type == "stream_event") return read_claude_code_stream(json_at(line, "event"));
    if (type == "system") return {.model = text_at(line, "model")};
    if (type != "result") return {};
    match::TokenUsage total = claude_code_input(json_at(line, "usage"));
    total.output_tokens = count_at(line, "usage/output_tokens");
    total.cost_usd = dollars_at(line, "total_cost_usd");
    const bool has_failed = json_at(line, "is_error") == true;
    return {.ends_reply = true,
            .total = total,
            .error = has_failed ? text_at(line, "result") + text_at(line, "errors/0") : ""};
}

}  // namespace

CodingClient claude_code_client() {
    return {.name = "claude",
            .title = "Claude Code",
            .npm_package = "@anthropic-ai/claude-code",
            .login_variables = {"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"},
            .reports_cost = true,
            .launch = launch_claude_code,
            .read_event = read_claude_code_event};
}

}  // namespace sandtable::players
