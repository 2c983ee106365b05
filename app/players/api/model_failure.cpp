#include "app/players/api/model_failure.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/players/api/json_path.hpp"
#include "sim/core/text.hpp"

namespace sandtable::players {
namespace {

/// Servers give few errors a status of their own, so the rest are known by their words.
FailureKind kind_of_error(int status, const std::string& error_text) {
    const std::string words = normalize_key(error_text);
    const auto has_any = [&](std::initializer_list<std::string_view> phrases) {
        return std::ranges::any_of(phrases, [&](auto phrase) { return words.contains(normalize_key(phrase)); });
    };
    if (status == 402 || has_any({"insufficient quota", "spend limit", "credit balance", "per day"}))
        return FailureKind::no_credit;
    if (status == 429) return FailureKind::rate_limited;
    if (status == 401 || has_any({"valid api key", "api key not valid"})) return FailureKind::wrong_key;
    if (has_any({"parsing tool call", "parse tool call", "parse input at", "tool use failed"}))
        return FailureKind::unreadable_call;
    if (has_any({"support tool", "support function", "tools is not supported", "tools are not supported",
                 "enable auto tool choice", "requires jinja"}))
        return FailureKind::no_tools;
    if (status == 413 ||
        has_any({"context length", "context size", "context window", "prompt is too long", "input token count"}))
        return FailureKind::context_full;
    if (status == 200 || status == 408 || status == 409 || status >= 500) return FailureKind::server_error;
    if (status == 403) return FailureKind::wrong_key;
    if (has_any({"model not found", "not a valid model"}) || (status == 404 && has_any({"model"})))
        return FailureKind::unknown_model;
    if (status == 404 || status == 405) return FailureKind::no_such_path;
    return status == 400 && has_any({"thinking", "reasoning", "encrypted content"}) ? FailureKind::thinking_refused
                                                                                    : FailureKind::other;
}

/// The cause, and then the remedy.
std::pair<std::string, std::string> explanation_of(FailureKind kind, const ModelProfile& profile) {
    const std::string model = in_quotes(profile.model);
    switch (kind) {
        case FailureKind::unreachable:
            return {fmt::format("The server at {} cannot be reached", profile.url),
                    std::string(profile.remedy_if_down)};
        case FailureKind::rate_limited:
            return {"The provider's rate limit was reached", "Wait a while, or play fewer matches at once."};
        case FailureKind::server_error: return {"The server failed", "Try again later."};
        case FailureKind::wrong_key:
            if (profile.key_env.empty()) return {"The server wants a key", "Name its variable in a profile's key_env."};
            return {"The key was refused", fmt::format("Set {} to a valid key.", profile.key_env)};
        case FailureKind::no_credit:
            return {"The account has no credit left", "Add credit or raise its limit at the provider."};
        case FailureKind::unknown_model:
            return {fmt::format("The model {} is unknown to the server", model),
                    "`sandtable models` lists its models."};
        case FailureKind::no_tools:
            return {fmt::format("The model {} cannot call tools", model),
                    "Pick one that can, or turn on tool calls in its server."};
        case FailureKind::context_full:
            return {"The model's context is too small",
                    fmt::format("Give it {} tokens or more in its server, and raise any context_tokens in its profile.",
                                std::max(2 * profile.context_tokens.value_or(0), min_context_tokens))};
        default:
            return {fmt::format("The server at {} refused the request", profile.url),
                    "Check the profile's api, url and extra fields."};
    }
}

ModelFailure failure_of_transfer(const HttpResponse& response, const ModelProfile& profile) {
    switch (response.transfer) {
        case TransferOutcome::cancelled: return {FailureKind::cancelled, "The request was cancelled."};
        case TransferOutcome::unreachable: return failure_of(FailureKind::unreachable, profile, response.cause);
        case TransferOutcome::untrusted:
            return {FailureKind::other,
                    fmt::format("The certificate of {} cannot be verified, so nothing was sent. If you trust its "
                                "issuer, set SSL_CERT_FILE to the issuer's certificate.",
                                profile.url)};
        case TransferOutcome::stalled:
            return {FailureKind::server_error,
                    "The server stopped answering. If the model is only slow, raise --turn-timeout, or timeout_s in "
                    "its profile."};
        case TransferOutcome::too_long: return failure_of(FailureKind::server_error, profile, "its reply had no end");
        default: return failure_of(FailureKind::server_error, profile, "its reply broke off");
    }
}

}  // namespace

const Json& error_in(const Json& json) {
    // Gemini wraps an error in an array.
    for (const std::string_view path : {"error", "0/error", "response/error", "choices/0/error"}) {
        if (const Json& error = json_at(json, path); !error.is_null()) return error;
    }
    return text_at(json, "type") == "error" || text_at(json, "object") == "error" ? json : json_at(json, "error");
}

ModelFailure failure_of(const HttpResponse& response, const ModelProfile& profile) {
    const Json body = parse_json(response.body).value_or(Json());
    const Json& error = error_in(body);
    if (error.is_null() && (response.status == 0 || response.status == 200))
        return failure_of_transfer(response, profile);

    std::string text = error.is_string() ? error.get<std::string>() : text_at(error, "message");
    if (text.empty()) text = fmt::format("HTTP {}", response.status);
    // An error inside a 200 may carry the status that it would have had.
    const auto code = static_cast<int>(count_at(error, "code"));
    const int status = response.status == 200 && code >= 400 && code < 600 ? code : response.status;
    ModelFailure failure = failure_of(kind_of_error(status, error.is_null() ? "" : to_text(error)), profile, text);
    failure.retry_after_s = response.retry_after_s;
    return failure;
}

ModelFailure failure_of(FailureKind kind, const ModelProfile& profile, const std::string& server_text) {
    const auto [cause, remedy] = explanation_of(kind, profile);
    std::string quoted = printable(without_key(server_text, profile), 240);
    if (quoted.ends_with('.')) quoted.pop_back();
    return {kind, fmt::format("{}{}. {}", cause, quoted.empty() ? "" : " (" + quoted + ")", remedy)};
}

std::string without_key(std::string text, const ModelProfile& profile) {
    // A placeholder such as "x", for a server that takes any key, is no secret and is part of many words.
    constexpr std::size_t min_secret_length = 6;
    const std::string& key = profile.key;
    if (key.size() < min_secret_length) return text;
    for (std::size_t at = text.find(key); at != std::string::npos; at = text.find(key, at + 1))
        text.replace(at, key.size(), "***");
    return text;
}

}  // namespace sandtable::players
