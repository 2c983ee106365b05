// OpenAI's Responses API, with nothing stored on the server.

#include <nlohmann/json.hpp>

#include "app/players/api/json_path.hpp"
#include "app/players/api/wire_formats.hpp"

namespace sandtable::players {
namespace {

class ResponsesConversation final : public Conversation {
public:
    ResponsesConversation(const ModelProfile& profile, const Prompt& prompt) : profile_(&profile), prompt_(&prompt) {}

    void add_user_text(const std::string& text) override { input_.push_back(message_json("user", text)); }

    void add_results(std::span<const CallResult> results) override {
        for (const CallResult& result : results)
            input_.push_back({{"type", "function_call_output"}, {"call_id", result.call.id}, {"output", result.text}});
    }

    [[nodiscard]] std::string_view path() const override { return "/responses"; }

    [[nodiscard]] Json request_body(const RequestSettings& settings) const override {
        Json body{{"model", profile_->model},
                  {"stream", true},
                  {"store", false},
                  {"max_output_tokens", settings.max_output_tokens},
                  {"prompt_cache_key", "sandtable"}};
        if (settings.thinking != ThinkingMode::none) body["include"].push_back("reasoning.encrypted_content");
        if (settings.thinking == ThinkingMode::adaptive) body["reasoning"]["summary"] = "auto";
        if (!profile_->reasoning_effort.empty()) body["reasoning"]["effort"] = profile_->reasoning_effort;
        body["instructions"] = prompt_->system;
        for (const ToolSpec& tool : prompt_->tools) {
            Json function{{"type", "function"}, {"strict", false}};
            function.update(tool_json(tool, "parameters"));
            body["tools"].push_back(std::move(function));
        }
        body["input"] = input_;
        return body;
    }

    void begin_reply() override { items_.clear(); }

    void read_event(const Json& event, ModelReply& reply) override {
        const std::string type = text_at(event, "type");
        if (type == "response.output_text.delta") reply.text += text_at(event, "delta");
        if (type.ends_with("_text.delta")) reply.unread_words += text_at(event, "delta");
        if (type == "response.reasoning_summary_text.done") reply.unread_words += '\n';
        if (const Json& item = json_at(event, "item"); type == "response.output_item.done" && item.is_object())
            items_.push_back(item);
        if (type != "response.completed" && type != "response.incomplete") return;
        reply.is_complete = true;
        reply.was_cut_off = type == "response.incomplete";
        const Json& usage = json_at(event, "response/usage");
        reply.usage = {count_at(usage, "input_tokens"), count_at(usage, "input_tokens_details/cached_tokens"),
                       count_at(usage, "output_tokens")};
    }

    void keep_reply(ModelReply& reply) override {
        // The server refuses reasoning that no other item follows.
        while (!items_.empty() && text_at(items_.back(), "type") == "reasoning") items_.pop_back();
        for (Json& item : items_) {
            if (text_at(item, "type") == "function_call")
                reply.calls.push_back({text_at(item, "call_id"), text_at(item, "name"), text_at(item, "arguments")});
            input_.push_back(std::move(item));
        }
    }

private:
    const ModelProfile* profile_;
    const Prompt* prompt_;
    Json input_ = Json::array();
    /// The finished items of the reply that is being streamed.
    std::vector<Json> items_;
};

}  // namespace

std::unique_ptr<Conversation> new_responses_conversation(const ModelProfile& profile, const Prompt& prompt) {
    return std::make_unique<ResponsesConversation>(profile, prompt);
}

}  // namespace sandtable::players
