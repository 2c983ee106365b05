// The targets that read what a model's server or a coding client streams. An input's first line names the format.

#include <algorithm>

#include <nlohmann/json.hpp>

#include "app/players/api/model_request.hpp"
#include "app/players/clients/coding_client.hpp"
#include "tests/fuzz/support.hpp"
#include "tests/fuzz/targets.hpp"

namespace sandtable::fuzz {
namespace {

void require_sound(const match::TokenUsage& usage) {
    require(usage.input_tokens >= 0 && usage.cached_tokens >= 0 && usage.output_tokens >= 0 &&
                usage.cost_usd.value_or(0) >= 0,
            "no reply pays money or tokens back into a budget");
}

bool feed_stream(std::string_view bytes) {
    using namespace players;
    const Words lines = split(bytes, '\n');
    const auto* const api = std::ranges::find(model_api_names, lines.front());
    if (api == model_api_names.end()) return false;
    const ModelProfile profile{.name = "mine",
                               .api = static_cast<ModelApi>(api - model_api_names.begin()),
                               .key = "dummy-key",
                               .context_tokens = min_context_tokens,
                               .price = ModelPrice{1, 0.1, 1.25, 5}};
    const Prompt prompt{"Play.", {}};
    const auto conversation = new_conversation(profile, prompt);
    conversation->add_user_text("Go.");

    std::string shown;
    ReplyReader reader(*conversation, profile, [&](std::string_view piece) { shown += piece; });
    for (const std::string_view line : lines) reader.read_line(line);
    const RequestAttempt attempt = reader.finish(next_request(*conversation, profile, {100}), {.status = 200});
    require(!shown.contains(profile.key), "thinking never shows the key");
    require_sound(attempt.usage);
    if (!attempt.reply) {
        const std::string& message = attempt.reply.error().message;
        require(is_plain_text(message) && !message.contains(profile.key), "a failure is plain text, with no key");
        return false;
    }
    std::vector<CallResult> results;
    for (const ModelCall& call : attempt.reply->calls) results.push_back({call, "{}"});
    conversation->add_results(results);
    require(Json::accept(next_request(*conversation, profile, {100}).body), "the next request is JSON");
    return true;
}

std::vector<std::string> stream_seeds() {
    return {R"(chat
data: {"choices":[{"delta":{"reasoning":"My key is dummy-","reasoning_details":[{"type":"reasoning.text","text":"a","index":0}]}}]}
data: {"choices":[{"delta":{"content":"key.","tool_calls":[{"index":0,"id":"c","function":{"name":"end_turn","arguments":"{"}}]}}]}
data: {"choices":[{"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"finish_reason":"tool_calls"}]}
data: {"error":null,"usage":{"prompt_tokens":90,"prompt_tokens_details":{"cached_tokens":40},"completion_tokens":9,"cost":0.1}}
data: [DONE])",
            R"(responses
data: {"type":"response.output_text.delta","delta":"Hold."}
data: {"type":"response.output_item.done","item":{"type":"reasoning","encrypted_content":"x"}}
data: {"type":"response.output_item.done","item":{"type":"function_call","call_id":"c","name":"end_turn","arguments":"{}"}}
data: {"type":"response.completed","response":{"usage":{"input_tokens":90,"output_tokens":9}}})",
            R"(messages
event: message_start
data: {"type":"message_start","message":{"usage":{"input_tokens":9,"cache_read_input_tokens":40,"cache_creation_input_tokens":5}}}
data: {"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":""}}
data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"Hold."}}
data: {"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":"s"}}
data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"c","name":"end_turn","input":{}}}
data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{}"}}
data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"output_tokens":9}}
data: {"type":"message_stop"})",
            R"(ollama
{"message":{"thinking":"Hold.","content":"","tool_calls":[{"function":{"name":"end_turn","arguments":{}}}]},"done":false}
{"message":{"content":"Done."},"done":true,"done_reason":"stop","prompt_eval_count":90,"eval_count":9})"};
}

bool feed_client(std::string_view bytes) {
    const Words lines = split(bytes, '\n');
    const auto clients = players::all_coding_clients();
    const auto client = std::ranges::find(clients, lines.front(), &players::CodingClient::name);
    if (client == clients.end()) return false;
    bool has_total = false;
    for (const std::string_view line : lines) {
        const auto json = parse_json(line);
        if (!json) continue;
        const players::ClientEvent event = client->read_event(*json);
        for (const auto& usage : {event.used, event.total}) require_sound(usage.value_or(match::TokenUsage()));
        has_total = has_total || event.total;
    }
    return has_total;
}

std::vector<std::string> client_seeds() {
    return {R"(claude
{"type":"system","model":"scripted"}
{"type":"stream_event","event":{"type":"message_start","message":{"usage":{"input_tokens":9}}}}
{"type":"stream_event","event":{"type":"content_block_delta","index":0,"delta":{"thinking":"Hold."}}}
{"type":"result","is_error":false,"total_cost_usd":0.1,"usage":{"input_tokens":9,"output_tokens":9}})",
            R"(claude
{"type":"result","total_cost_usd":-5})",
            R"(codex
{"type":"item.completed","item":{"type":"reasoning","text":"Hold."}}
{"type":"turn.completed","usage":{"input_tokens":90,"cached_input_tokens":40,"output_tokens":9}})",
            R"(gemini
{"type":"message","role":"assistant","content":"Hold."}
{"type":"result","stats":{"input_tokens":90,"cached":40,"output_tokens":9,"total_tokens":120}})"};
}

}  // namespace

std::vector<Target> model_stream_targets() {
    return {{"stream", feed_stream, stream_seeds}, {"client", feed_client, client_seeds}};
}

}  // namespace sandtable::fuzz
