// Anthropic's Messages API.

#include <map>

#include <nlohmann/json.hpp>

#include "app/players/api/json_path.hpp"
#include "app/players/api/wire_formats.hpp"
#include "sim/core/text.hpp"

namespace sandtable::players {
namespace {

class MessagesConversation final : public Conversation {
public:
    MessagesConversation(const ModelProfile& profile, const Prompt& prompt) : profile_(&profile), prompt_(&prompt) {}

    void add_user_text(const std::string& text) override { messages_.push_back(message_json("user", text)); }

    void add_results(std::span<const CallResult> results) override {
        Json blocks = Json::array();
        for (const CallResult& result : results) {
            blocks.push_back({{"type", "tool_result"}, {"tool_use_id", result.call.id}, {"content", result.text}});
            if (result.is_error) blocks.back()["is_error"] = true;
        }
        messages_.push_back(message_json("user", std::move(blocks)));
    }

    [[nodiscard]] std::string_view path() const override { return "/v1/messages"; }

    [[nodiscard]] Json request_body(const RequestSettings& settings) const override {
        constexpr int min_thinking_budget = 1024;
        // At the top level this caches the whole request, and no message has to change to carry it.
        const Json cache{{"type", "ephemeral"}};
        Json body{{"model", profile_->model},
                  {"stream", true},
                  {"max_tokens", settings.max_output_tokens},
                  {"cache_control", cache}};
        const int budget = settings.max_output_tokens / 2;
        if (settings.thinking == ThinkingMode::adaptive) {
            body["thinking"] = {{"type", "adaptive"}, {"display", "summarized"}};
        } else if (settings.thinking == ThinkingMode::basic && budget >= min_thinking_budget) {
            body["thinking"] = {{"type", "enabled"}, {"budget_tokens", budget}};
        }
        if (!profile_->reasoning_effort.empty()) body["output_config"]["effort"] = profile_->reasoning_effort;
        for (const ToolSpec& tool : prompt_->tools) body["tools"].push_back(tool_json(tool, "input_schema"));
        // This mark lets a fresh conversation reuse the tools and the rules.
        body["system"].push_back({{"type", "text"}, {"text", prompt_->system}, {"cache_control", cache}});
        body["messages"] = messages_;
        return body;
    }

    void begin_reply() override {
        blocks_.clear();
        usage_ = Json::object();
    }

    void read_event(const Json& event, ModelReply& reply) override {
        const std::string type = text_at(event, "type");
        if (const Json& block = json_at(event, "content_block"); type == "content_block_start" && block.is_object())
            blocks_[count_at(event, "index")] = {block, ""};
        if (const auto block = blocks_.find(count_at(event, "index"));
            type == "content_block_delta" && block != blocks_.end())
            add_delta(json_at(event, "delta"), block->second);
        reply.unread_words += text_at(event, "delta/thinking") + text_at(event, "delta/text");
        if (type == "message_start") read_usage(json_at(event, "message/usage"), reply);
        if (type == "message_delta") {
            read_usage(json_at(event, "usage"), reply);
            const std::string reason = text_at(event, "delta/stop_reason");
            reply.was_cut_off = reason == "max_tokens" || reason == "model_context_window_exceeded";
        }
        if (type == "message_stop") reply.is_complete = true;
    }

    void keep_reply(ModelReply& reply) override {
        Json content = Json::array();
        for (auto& [index, block] : blocks_) {
            const std::string type = text_at(block.json, "type");
            // The server refuses blank text, and thinking that was cut off before its signature.
            if (type == "text" && trimmed(text_at(block.json, "text")).empty()) continue;
            if (type == "thinking" && text_at(block.json, "signature").empty()) continue;
            if (type == "text") reply.text += text_at(block.json, "text");
            if (type == "tool_use") {
                block.json["input"] = parse_call_arguments(block.arguments).value_or(Json::object());
                reply.calls.push_back({text_at(block.json, "id"), text_at(block.json, "name"), block.arguments});
            }
            content.push_back(std::move(block.json));
        }
        if (!reply.text.empty() || !reply.calls.empty())
            messages_.push_back(message_json("assistant", std::move(content)));
    }

private:
    struct Block {
        Json json;
        /// A call's input, which arrives as pieces of text.
        std::string arguments;
    };

    static void add_delta(const Json& delta, Block& block) {
        block.arguments += text_at(delta, "partial_json");
        for (const std::string key : {"text", "thinking", "signature"}) {
            if (json_at(delta, key).is_string()) append_text(block.json, key, text_at(delta, key));
        }
    }

    /// Each event gives totals so far, for some of the counts.
    void read_usage(const Json& usage, ModelReply& reply) {
        if (!usage.is_object()) return;
        for (const auto& [key, count] : usage.items()) {
            if (count.is_number()) usage_[key] = count;
        }
        const std::int64_t cached = count_at(usage_, "cache_read_input_tokens");
        reply.cache_write_tokens = count_at(usage_, "cache_creation_input_tokens");
        reply.usage = {count_at(usage_, "input_tokens") + cached + reply.cache_write_tokens, cached,
                       count_at(usage_, "output_tokens")};
    }

    const ModelProfile* profile_;
    const Prompt* prompt_;
    Json messages_ = Json::array();
    /// The reply that is being streamed, by index.
    std::map<std::int64_t, Block> blocks_;
    Json usage_;
};

}  // namespace

std::unique_ptr<Conversation> new_messages_conversation(const ModelProfile& profile, const Prompt& prompt) {
    return std::make_unique<MessagesConversation>(profile, prompt);
}

}  // namespace sandtable::players
