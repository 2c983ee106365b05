#pragma once

#include <expected>

#include "app/players/http_client.hpp"
#include "app/players/profiles/model_profile.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable::players {

/// Why a request to a model gave no reply.
enum class FailureKind : std::uint8_t {
    cancelled,
    over_budget,
    /// These three may pass, so the request is tried again.
    unreachable,
    rate_limited,
    server_error,
    wrong_key,
    no_credit,
    unknown_model,
    no_such_path,
    no_tools,
    context_full,
    /// The model does not think in the way that was asked for.
    thinking_refused,
    /// The server could not parse the call that the model wrote.
    unreadable_call,
    other,
};

/// A failed request.
struct ModelFailure {
    FailureKind kind = FailureKind::other;
    /// The cause and the remedy, in whole sentences. It never holds the key.
    std::string message = {};
    std::optional<double> retry_after_s = std::nullopt;

    [[nodiscard]] bool may_pass() const {
        return kind == FailureKind::unreachable || kind == FailureKind::rate_limited ||
               kind == FailureKind::server_error;
    }
    /// For a request before a match. A busy server may be well again soon, and one with no list of models may play.
    [[nodiscard]] bool rules_out_play() const {
        return kind != FailureKind::rate_limited && kind != FailureKind::server_error &&
               kind != FailureKind::no_such_path;
    }
};

/// A value, or the failure of the request for it.
template <class Value = void>
using ModelResult = std::expected<Value, ModelFailure>;

/// The error that a body or a stream's event holds, in any API's form. Null if it holds none.
[[nodiscard]] const Json& error_in(const Json& json);

/// Explains a response that failed, or whose body is an error or no whole reply.
[[nodiscard]] ModelFailure failure_of(const HttpResponse& response, const ModelProfile& profile);
/// The failure's message, with its remedy. `server_text` is quoted unless it is empty.
[[nodiscard]] ModelFailure failure_of(FailureKind kind, const ModelProfile& profile, const std::string& server_text);

/// `text` with `***` in place of the profile's key, since a server may repeat what it was sent.
[[nodiscard]] std::string without_key(std::string text, const ModelProfile& profile);

}  // namespace sandtable::players
