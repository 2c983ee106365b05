#include "app/players/api/wire_formats.hpp"

#include <utility>

#include <nlohmann/json.hpp>

namespace sandtable::players {

std::unique_ptr<Conversation> new_conversation(const ModelProfile& profile, const Prompt& prompt) {
    constexpr std::array makers{new_chat_conversation, new_responses_conversation, new_messages_conversation,
                                new_ollama_conversation};
    return makers[std::to_underlying(profile.api)](profile, prompt);
}

std::vector<std::string> request_headers(const ModelProfile& profile) {
    std::vector<std::string> headers;
    const bool is_messages = profile.api == ModelApi::messages;
    if (is_messages) headers.emplace_back("anthropic-version: 2023-06-01");
    if (!profile.key.empty()) headers.push_back((is_messages ? "x-api-key: " : "Authorization: Bearer ") + profile.key);
    return headers;
}

Json tool_json(const ToolSpec& tool, const std::string& schema_key) {
    return {{"name", tool.name}, {"description", tool.description}, {schema_key, parse_json(tool.schema).value()}};
}

Json function_tools_json(const Prompt& prompt) {
    Json tools = Json::array();
    for (const ToolSpec& tool : prompt.tools)
        tools.push_back({{"type", "function"}, {"function", tool_json(tool, "parameters")}});
    return tools;
}

Json message_json(std::string_view role, Json content) {
    return {{"role", role}, {"content", std::move(content)}};
}

}  // namespace sandtable::players
