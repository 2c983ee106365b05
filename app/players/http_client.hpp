#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/result.hpp"

namespace sandtable::players {

/// Says whether the caller has given up. It is polled several times a second while a request runs.
using CancelCheck = std::function<bool()>;

/// A request to a model's server.
struct HttpRequest {
    std::string url;
    /// Each as `Name: value`.
    std::vector<std::string> headers = {};
    /// JSON to POST. Empty for a GET.
    std::string body = {};
    /// The request fails if the server sends nothing for this long.
    double silence_timeout_s = 10;
};

/// How a request ended.
enum class TransferOutcome : std::uint8_t { complete, cancelled, unreachable, untrusted, stalled, cut, too_long };

/// A server's answer, or the reason why there is none.
struct HttpResponse {
    TransferOutcome transfer = TransferOutcome::complete;
    /// libcurl's words, unless the transfer is complete.
    std::string cause = {};
    /// 0 if no header arrived.
    int status = 0;
    /// Only its beginning, if the lines were passed on as they came.
    std::string body = {};
    std::optional<double> retry_after_s = std::nullopt;

    [[nodiscard]] bool is_ok() const { return transfer == TransferOutcome::complete && status == 200; }
};

/// Makes requests with libcurl, one at a time, and keeps its connection open between them. It verifies TLS, follows no
/// redirect, and uses no proxy for this machine, so that a key reaches only the server that it is meant for.
class HttpClient {
public:
    using LineHandler = std::function<void(std::string_view line)>;

    HttpClient();
    ~HttpClient();
    HttpClient(const HttpClient&) = delete;
    HttpClient& operator=(const HttpClient&) = delete;

    /// If the status is 200, `on_line` gets each line of the body as it arrives.
    [[nodiscard]] HttpResponse send(const HttpRequest& request, const CancelCheck& is_cancelled,
                                    const LineHandler& on_line = {});

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

/// The address with no slash at its end. One that is sent a key must be https, or on this machine. A refusal continues
/// a sentence whose subject is the address.
[[nodiscard]] Result<std::string> checked_base_url(std::string_view url, bool is_sent_a_key);

/// Whether a connection to that address succeeds. Nothing is sent.
[[nodiscard]] bool is_listening(const std::string& url);

}  // namespace sandtable::players
