// Ollama's own API. Unlike its Chat Completions, it can raise the size of the context.

#include <nlohmann/json.hpp>

#include "app/players/api/json_path.hpp"
#include "app/players/api/wire_formats.hpp"

namespace sandtable::players {
namespace {

class OllamaConversation final : public Conversation {
public:
    OllamaConversation(const ModelProfile& profile, const Prompt& prompt) : profile_(&profile), prompt_(&prompt) {
        messages_.push_back(message_json("system", prompt.system));
    }

    void add_user_text(const std::string& text) override { messages_.push_back(message_json("user", text)); }

    void add_results(std::span<const CallResult> results) override {
        for (const CallResult& result : results) {
            messages_.push_back({{"role", "tool"}, {"tool_name", result.call.name}, {"content", result.text}});
            if (!result.call.id.empty()) messages_.back()["tool_call_id"] = result.call.id;
        }
    }

    [[nodiscard]] std::string_view path() const override { return "/api/chat"; }

    [[nodiscard]] Json request_body(const RequestSettings& settings) const override {
        Json body{{"model", profile_->model},
                  {"stream", true},
                  {"options",
                   {{"num_ctx", profile_->context_tokens.value_or(min_context_tokens)},
                    {"num_predict", settings.max_output_tokens}}}};
        // A model that can think does so unless it is told not to.
        if (const std::string& effort = profile_->reasoning_effort; !effort.empty())
            body["think"] = effort == "none" ? Json(false) : Json(effort);
        body["tools"] = function_tools_json(*prompt_);
        body["messages"] = messages_;
        return body;
    }

    void begin_reply() override { message_ = message_json("assistant", ""); }

    void read_event(const Json& event, ModelReply& reply) override {
        reply.unread_words += text_at(event, "message/thinking") + text_at(event, "message/content");
        reply.text += text_at(event, "message/content");
        if (const std::string piece = text_at(event, "message/thinking"); !piece.empty())
            append_text(message_, "thinking", piece);
        for (const Json& call : array_at(event, "message/tool_calls")) message_["tool_calls"].push_back(call);
        if (json_at(event, "done") != true) return;
        reply.is_complete = true;
        reply.was_cut_off = text_at(event, "done_reason") == "length";
        reply.usage = {count_at(event, "prompt_eval_count"), count_at(event, "prompt_eval_cached_count"),
                       count_at(event, "eval_count")};
    }

    void keep_reply(ModelReply& reply) override {
        for (const Json& call : array_at(message_, "tool_calls")) {
            const Json& arguments = json_at(call, "function/arguments");
            reply.calls.push_back(
                {text_at(call, "id"), text_at(call, "function/name"), arguments.is_null() ? "" : to_text(arguments)});
        }
        message_["content"] = reply.text;
        messages_.push_back(std::move(message_));
    }

private:
    const ModelProfile* profile_;
    const Prompt* prompt_;
    Json messages_ = Json::array();
    /// The reply that is being streamed.
    Json message_;
};

}  // namespace

std::unique_ptr<Conversation> new_ollama_conversation(const ModelProfile& profile, const Prompt& prompt) {
    return std::make_unique<OllamaConversation>(profile, prompt);
}

}  // namespace sandtable::players
