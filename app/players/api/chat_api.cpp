// Chat Completions, as Gemini, OpenRouter and local servers speak it.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/players/api/json_path.hpp"
#include "app/players/api/wire_formats.hpp"

namespace sandtable::players {
namespace {

class ChatConversation final : public Conversation {
public:
    ChatConversation(const ModelProfile& profile, const Prompt& prompt) : profile_(&profile), prompt_(&prompt) {
        messages_.push_back(message_json("system", prompt.system));
    }

    void add_user_text(const std::string& text) override { messages_.push_back(message_json("user", text)); }

    void add_results(std::span<const CallResult> results) override {
        for (const CallResult& result : results)
            messages_.push_back({{"role", "tool"}, {"tool_call_id", result.call.id}, {"content", result.text}});
    }

    [[nodiscard]] std::string_view path() const override { return "/chat/completions"; }

    [[nodiscard]] Json request_body(const RequestSettings& settings) const override {
        Json body{{"model", profile_->model}, {"stream", true}, {"stream_options", {{"include_usage", true}}}};
        // OpenAI's newer models refuse the older name, and some other servers know only that one.
        const bool is_openai = profile_->url.contains("openai.com/") || profile_->url.contains(".azure.com/");
        body[is_openai ? "max_completion_tokens" : "max_tokens"] = settings.max_output_tokens;
        if (!profile_->reasoning_effort.empty()) body["reasoning_effort"] = profile_->reasoning_effort;
        body["tools"] = function_tools_json(*prompt_);
        body["messages"] = messages_;
        return body;
    }

    void begin_reply() override {
        message_ = message_json("assistant", "");
        calls_.clear();
        last_call_index_.reset();
    }

    void read_event(const Json& event, ModelReply& reply) override {
        const Json& delta = json_at(event, "choices/0/delta");
        // Some servers send the same piece under both names.
        const std::string reasoning = text_at(delta, "reasoning");
        reply.unread_words +=
            (reasoning.empty() ? text_at(delta, "reasoning_content") : reasoning) + text_at(delta, "content");
        reply.text += text_at(delta, "content");
        for (const std::string key : {"reasoning", "reasoning_content"}) {
            if (const std::string piece = text_at(delta, key); !piece.empty()) append_text(message_, key, piece);
        }
        if (const Json& extra = json_at(delta, "extra_content"); !extra.is_null()) message_["extra_content"] = extra;
        for (const Json& piece : array_at(delta, "reasoning_details")) add_reasoning_detail(piece);
        for (const Json& piece : array_at(delta, "tool_calls")) add_call_piece(piece);

        const std::string finish_reason = text_at(event, "choices/0/finish_reason");
        reply.is_complete = reply.is_complete || !finish_reason.empty();
        reply.was_cut_off = reply.was_cut_off || finish_reason == "length";
        if (const Json& usage = json_at(event, "usage"); usage.is_object()) read_usage(usage, reply.usage);
    }

    void keep_reply(ModelReply& reply) override {
        for (Json& call : calls_) {
            if (text_at(call, "id").empty())
                call["id"] = fmt::format("call_{}_{}", messages_.size(), reply.calls.size());
            reply.calls.push_back(
                {text_at(call, "id"), text_at(call, "function/name"), text_at(call, "function/arguments")});
            // llama.cpp and vLLM parse the history's arguments, and would refuse every later request.
            const std::string& arguments = reply.calls.back().arguments;
            if (arguments.empty() || !parse_call_arguments(arguments)) call["function"]["arguments"] = "{}";
            message_["tool_calls"].push_back(std::move(call));
        }
        // Some servers refuse a message with nothing in it, and others two user messages in a row.
        message_["content"] = reply.text.empty() && reply.calls.empty() ? "(no reply)" : reply.text;
        messages_.push_back(std::move(message_));
    }

private:
    static void read_usage(const Json& usage, match::TokenUsage& tokens) {
        tokens.input_tokens = count_at(usage, "prompt_tokens");
        tokens.cached_tokens = count_at(usage, "prompt_tokens_details/cached_tokens");
        // Gemini counts its thinking only in the total.
        tokens.output_tokens =
            std::max(count_at(usage, "completion_tokens"), count_at(usage, "total_tokens") - tokens.input_tokens);
        if (const auto cost = dollars_at(usage, "cost")) tokens.cost_usd = cost;
    }

    /// OpenRouter streams a block of reasoning in pieces, and wants it back whole.
    void add_reasoning_detail(const Json& piece) {
        if (!piece.is_object()) return;
        Json& details = message_["reasoning_details"];
        const bool continues = !details.empty() && !piece.contains("data") &&
                               json_at(details.back(), "type") == json_at(piece, "type") &&
                               json_at(details.back(), "index") == json_at(piece, "index");
        if (!continues) return details.push_back(piece);
        for (const auto& [key, value] : piece.items()) {
            if (key == "text" || key == "summary") {
                append_text(details.back(), key, text_at(piece, key));
            } else if (!value.is_null()) {
                details.back()[key] = value;
            }
        }
    }

    /// The call that a streamed piece belongs to. Gemini leaves out `index`, so a new id also begins a new call.
    Json& call_for(const Json& piece) {
        const std::string id = text_at(piece, "id");
        const auto index = static_cast<std::size_t>(count_at(piece, "index"));
        const bool has_index = json_at(piece, "index").is_number();
        if (id.empty() && has_index && last_call_index_ && index < *last_call_index_ && index < calls_.size())
            return calls_[index];
        const bool names_another = !calls_.empty() && !id.empty() && id != text_at(calls_.back(), "id");
        const bool begins =
            has_index ? index != last_call_index_ : id.empty() && !text_at(piece, "function/name").empty();
        if (calls_.empty() || names_another || begins)
            calls_.push_back({{"id", id}, {"type", "function"}, {"function", {{"name", ""}, {"arguments", ""}}}});
        last_call_index_ = index;
        return calls_.back();
    }

    void add_call_piece(const Json& piece) {
        Json& call = call_for(piece);
        if (const std::string name = text_at(piece, "function/name"); !name.empty()) call["function"]["name"] = name;
        const Json& arguments = json_at(piece, "function/arguments");
        append_text(call["function"], "arguments",
                    arguments.is_object() ? to_text(arguments) : text_at(piece, "function/arguments"));
        // Gemini's signature of its thinking.
        if (const Json& extra = json_at(piece, "extra_content"); !extra.is_null()) call["extra_content"] = extra;
    }

    const ModelProfile* profile_;
    const Prompt* prompt_;
    Json messages_ = Json::array();
    /// The reply that is being streamed.
    Json message_;
    std::vector<Json> calls_;
    std::optional<std::size_t> last_call_index_;
};

}  // namespace

std::unique_ptr<Conversation> new_chat_conversation(const ModelProfile& profile, const Prompt& prompt) {
    return std::make_unique<ChatConversation>(profile, prompt);
}

}  // namespace sandtable::players
