// Codex's command line, and the output of `codex exec --json`.

#include <nlohmann/json.hpp>

#include "app/players/api/json_path.hpp"
#include "app/players/clients/coding_client.hpp"

namespace sandtable::players {
namespace {

/// Codex's default model calls tools from JavaScript, and is not shown those of an MCP server.
constexpr const char* codex_tools_hint =
    " If you call tools from JavaScript, they are tools.mcp__sandtable__connect_to_match and so on. Read their "
    "descriptions in ALL_TOOLS first, and read each reply before you choose your next move.";

ClientLaunch launch_codex(const ClientTask& task) {
    // The user's configuration may name other MCP servers, with tools for files or a shell.
    ClientLaunch launch{.arguments = {"exec", task.prompt + codex_tools_hint, "--json", "--skip-git-repo-check",
                                      "--ephemeral", "--ignore-user-config", "--sandbox=read-only"},
                        .environment = {{"SANDTABLE_TOKEN", task.token}}};
    launch.arguments.push_back("--config=mcp_servers.sandtable.url=" + to_text(task.url));
    for (const char* setting :
         {"mcp_servers.sandtable.bearer_token_env_var=SANDTABLE_TOKEN", "mcp_servers.sandtable.required=true",
          "mcp_servers.sandtable.default_tools_approval_mode=approve", "cli_auth_credentials_store=auto",
          "approval_policy=never", "model_reasoning_summary=auto", "web_search=disabled", "agents.enabled=false"})
        launch.arguments.push_back(std::string("--config=") + setting);
    // With no network it would otherwise try forever, and never say why.
    launch.arguments.emplace_back("--config=features.unbounded_connection_retries=false");
    for (const char* feature : {"shell_tool", "unified_exec", "view_image", "image_generation", "multi_agent",
                                "plugins", "apps", "browser_use", "computer_use"})
        launch.arguments.push_back(std::string("--disable=") + feature);
    return launch;
}

ClientEvent read_codex_event(const Json& line) {
    const std::string type = text_at(line, "type");
    if (type == "error") return {.error = text_at(line, "message")};
    if (type == "turn.failed") return {.error = text_at(line, "error/message")};
    if (type == "turn.completed") {
        return {.ends_reply = true,
                .total =
                    match::TokenUsage{count_at(line, "usage/input_tokens"), count_at(line, "usage/cached_input_tokens"),
                                      count_at(line, "usage/output_tokens")}};
    }
    const std::string item = text_at(line, "item/type");
    if (type == "item.completed" && (item == "reasoning" || item == "agent_message"))
        return {.text = text_at(line, "item/text") + '\n'};
    return {.ends_reply = item == "mcp_tool_call"};
}

}  // namespace

CodingClient codex_client() {
    return {.name = "codex",
            .title = "Codex",
            .npm_package = "@openai/codex",
            .login_variables = {"CODEX_API_KEY", "OPENAI_API_KEY"},
            .launch = launch_codex,
            .read_event = read_codex_event};
}

}  // namespace sandtable::players
