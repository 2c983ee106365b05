#pragma once

#include "app/players/api/conversation.hpp"

namespace sandtable::players {

[[nodiscard]] std::unique_ptr<Conversation> new_chat_conversation(const ModelProfile& profile, const Prompt& prompt);
[[nodiscard]] std::unique_ptr<Conversation> new_responses_conversation(const ModelProfile& profile,
                                                                       const Prompt& prompt);
[[nodiscard]] std::unique_ptr<Conversation> new_messages_conversation(const ModelProfile& profile,
                                                                      const Prompt& prompt);
[[nodiscard]] std::unique_ptr<Conversation> new_ollama_conversation(const ModelProfile& profile, const Prompt& prompt);

/// The headers that carry the profile's key, and any that its API requires.
[[nodiscard]] std::vector<std::string> request_headers(const ModelProfile& profile);

/// A tool's name and description, and its schema under `schema_key`.
[[nodiscard]] Json tool_json(const ToolSpec& tool, const std::string& schema_key);
/// The list of tools, as Chat Completions and Ollama take it.
[[nodiscard]] Json function_tools_json(const Prompt& prompt);
[[nodiscard]] Json message_json(std::string_view role, Json content);

}  // namespace sandtable::players
