#include "app/players/api/model_check.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/players/api/json_path.hpp"
#include "app/players/api/model_request.hpp"
#include "app/players/api/wire_formats.hpp"
#include "sim/core/text.hpp"

namespace sandtable::players {
namespace {

/// A longer history costs more on every turn, and plays no better.
constexpr int default_context_tokens = 100'000;
/// Ollama reserves memory for the whole context.
constexpr int default_ollama_context_tokens = 16'384;

ModelResult<Json> fetch_json(const ModelProfile& profile, std::string url, std::string body,
                             const CancelCheck& is_cancelled) {
    const HttpResponse response =
        HttpClient().send({std::move(url), request_headers(profile), std::move(body)}, is_cancelled);
    if (!response.is_ok()) return std::unexpected(failure_of(response, profile));
    return parse_json(response.body).value_or(Json());
}

std::optional<int> size_at(const Json& json, std::initializer_list<std::string_view> paths) {
    for (const std::string_view path : paths) {
        if (const std::int64_t size = count_at(json, path); size > 0) return static_cast<int>(size);
    }
    return std::nullopt;
}

bool may_list_tools(const Json& abilities) {
    return abilities.empty() || std::find(abilities.begin(), abilities.end(), "tools") != abilities.end();
}

ModelResult<ListedModel> describe_at_ollama(const ModelProfile& profile, const CancelCheck& is_cancelled) {
    const auto shown =
        fetch_json(profile, profile.url + "/api/show", to_text({{"model", profile.model}}), is_cancelled);
    if (!shown) return std::unexpected(shown.error());
    const std::string size_path =
        "model_info/" + text_at(*shown, "model_info/general.architecture") + ".context_length";
    return ListedModel{profile.model, size_at(*shown, {size_path}), may_list_tools(array_at(*shown, "capabilities"))};
}

ModelResult<ModelReply> ask_for_a_call(const ModelProfile& profile, int max_output_tokens,
                                       const CancelCheck& is_cancelled) {
    // A local server may have to load the model first.
    constexpr double silence_timeout_s = 120;
    const Prompt prompt{"You are being tested.",
                        {{"report_ready", "Reports that you are ready.",
                          R"({"type":"object","properties":{"word":{"type":"string"}}})"}}};
    const auto conversation = new_conversation(profile, prompt);
    conversation->add_user_text(
        "Make the call that next names.\n"
        R"({"next":{"tool":"report_ready","arguments":{}}})");
    HttpClient http;
    HttpRequest request = next_request(*conversation, profile, {max_output_tokens, ThinkingMode::none});
    request.silence_timeout_s = profile.timeout_s.value_or(silence_timeout_s);
    return attempt_request(http, request, *conversation, profile, is_cancelled, [](std::string_view) {}).reply;
}

ModelResult<> check_tool_call(const ModelProfile& profile, const CancelCheck& is_cancelled) {
    constexpr int tokens_to_think_first = 1024;
    const auto reply = ask_for_a_call(profile, tokens_to_think_first, is_cancelled);
    if (!reply) return std::unexpected(reply.error());
    if (!reply->calls.empty()) return {};
    return std::unexpected(ModelFailure{FailureKind::no_tools,
                                        "It answered, but not with the tool call that it was asked for. It can take a "
                                        "seat, and will probably lose its turns."});
}

/// A server may know a model by more names than it lists.
ModelResult<> try_unlisted_model(const ModelProfile& profile, const std::vector<ListedModel>& listed,
                                 const CancelCheck& is_cancelled) {
    constexpr int least_output_tokens = 16;
    auto reply = ask_for_a_call(profile, least_output_tokens, is_cancelled);
    if (reply) return {};
    if (reply.error().kind == FailureKind::unknown_model) {
        Words names;
        for (const ListedModel& model : listed) names.push_back(model.name);
        reply.error().message += fmt::format(" The nearest is {}.", nearest_word(profile.model, names));
    }
    return std::unexpected(reply.error());
}

ModelResult<ListedModel> describe_model(const ModelProfile& profile, CheckDepth depth,
                                        const CancelCheck& is_cancelled) {
    if (profile.api == ModelApi::ollama) return describe_at_ollama(profile, is_cancelled);
    const auto listed = list_models(profile, is_cancelled);
    // A server that has no list at all answers with a 404.
    if (!listed && listed.error().kind == FailureKind::unknown_model) return ListedModel{profile.model};
    if (!listed) return std::unexpected(listed.error());
    const auto found = std::ranges::find(*listed, profile.model, &ListedModel::name);
    if (found != listed->end()) return *found;
    if (depth == CheckDepth::name && !listed->empty()) {
        if (auto tried = try_unlisted_model(profile, *listed, is_cancelled); !tried)
            return std::unexpected(tried.error());
    }
    // A server with one model answers to any name.
    return listed->size() == 1 ? listed->front() : ListedModel{profile.model};
}

ModelResult<int> usable_context(const ModelProfile& profile, CheckDepth depth, const CancelCheck& is_cancelled) {
    const auto described = describe_model(profile, depth, is_cancelled);
    if (!described && described.error().rules_out_play()) return std::unexpected(described.error());
    const ListedModel model = described.value_or(ListedModel{});
    if (!model.may_have_tools) return std::unexpected(failure_of(FailureKind::no_tools, profile, ""));
    const int wanted = profile.context_tokens.value_or(profile.api == ModelApi::ollama ? default_ollama_context_tokens
                                                                                       : default_context_tokens);
    const int size = std::min(wanted, model.context_tokens.value_or(wanted));
    if (size >= min_context_tokens) return size;
    return std::unexpected(ModelFailure{
        FailureKind::context_full,
        fmt::format("The model's context is too small (it has {} tokens). Give it at least {} tokens in its server.",
                    size, min_context_tokens)});
}

/// llama.cpp lists the size that a model was trained for. The size that it runs with is in its properties.
std::optional<int> llama_cpp_context(const ModelProfile& profile, const CancelCheck& is_cancelled) {
    const auto properties =
        fetch_json(profile, profile.url.substr(0, profile.url.rfind("/v1")) + "/props", "", is_cancelled);
    return size_at(properties.value_or(Json()), {"default_generation_settings/n_ctx"});
}

}  // namespace

ModelResult<std::vector<ListedModel>> list_models(const ModelProfile& profile, const CancelCheck& is_cancelled) {
    const bool is_ollama = profile.api == ModelApi::ollama;
    const char* const path = is_ollama                           ? "/api/tags"
                             : profile.api == ModelApi::messages ? "/v1/models?limit=1000"
                                                                 : "/models";
    const auto list = fetch_json(profile, profile.url + path, "", is_cancelled);
    if (!list) return std::unexpected(list.error());
    const bool is_llama_cpp = text_at(*list, "data/0/owned_by") == "llamacpp" || profile.name.starts_with("llamacpp/");
    const auto running_context = is_llama_cpp ? llama_cpp_context(profile, is_cancelled) : std::nullopt;
    std::vector<ListedModel> models;
    for (const Json& entry : array_at(*list, is_ollama ? "models" : "data")) {
        std::string name = printable(without_key(text_at(entry, is_ollama ? "name" : "id"), profile), 150);
        // Gemini lists each name with a prefix that its requests do not need.
        if (constexpr std::string_view prefix = "models/"; name.starts_with(prefix) && !is_llama_cpp)
            name.erase(0, prefix.size());
        if (name.empty()) continue;
        models.push_back({std::move(name),
                          running_context ? running_context
                                          : size_at(entry, {"context_length", "max_model_len", "max_input_tokens"}),
                          may_list_tools(array_at(entry, "supported_parameters"))});
    }
    return models;
}

Result<ModelProfile> check_model(ModelProfile profile, CheckDepth depth, const CancelCheck& is_cancelled) {
    const auto refusal_of = [&](const ModelFailure& failure) {
        return refuse(error::unavailable, fmt::format("model:{}: {}", profile.name, failure.message));
    };
    const auto context = usable_context(profile, depth, is_cancelled);
    if (!context) return refusal_of(context.error());
    profile.context_tokens = *context;
    if (depth != CheckDepth::tool_call) return profile;
    if (const auto called = check_tool_call(profile, is_cancelled); !called) return refusal_of(called.error());
    return profile;
}

}  // namespace sandtable::players
