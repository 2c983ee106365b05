#include "mcp/stdio/bridge_backend.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/http/address.hpp"
#include "mcp/http/one_shot_request.hpp"
#include "mcp/stdio/bridge_tools.hpp"
#include "mcp/tools/common/bridge_token.hpp"
#include "sim/os/entropy.hpp"

namespace sandtable::mcp {
namespace {

/// Longer than any tool waits.
constexpr double call_timeout_s = 150;
constexpr double resource_timeout_s = 10;
constexpr double disconnect_timeout_s = 1;

OneShotRequest::ShouldAbort abort_after(double seconds, OneShotRequest::ShouldAbort is_abandoned = {}) {
    return [deadline = match::wall_now() + seconds, abandoned = std::move(is_abandoned)] {
        return match::wall_now() > deadline || (abandoned && abandoned());
    };
}

std::string request_text(std::string_view method, Json params) {
    return to_text({{"jsonrpc", "2.0"}, {"id", 1}, {"method", method}, {"params", std::move(params)}});
}

/// Null unless `text` is valid JSON.
Json parsed(const std::optional<std::string>& text) {
    return parse_json(text.value_or("")).value_or(Json());
}

/// Empty unless there is a string at `path`. Any program may be listening on the port, so no shape is assumed.
std::string text_at(const Json& json, const char* path) {
    const Json::json_pointer pointer(path);
    return json.contains(pointer) && json.at(pointer).is_string() ? json.at(pointer).get<std::string>() : "";
}

Json refusal_result(std::string_view code, std::string message) {
    return tool_result({to_text(refusal_json({code, std::move(message)})), true});
}

Json no_game(int port) {
    return refusal_result(
        error::not_connected,
        fmt::format("No game is running on port {0}. Ask the user to start one with `sandtable play{1}`, or with "
                    "`sandtable serve{1}` for no window, and call again. This server needs no restart.",
                    port, port == default_port ? "" : fmt::format(" --port {}", port)));
}

Json no_answer(int port) {
    return refusal_result(
        error::not_connected,
        fmt::format("The call got no answer from port {}: the game has closed or hangs, or another program has that "
                    "port. It may have taken effect, and was not sent again. Read the state before you repeat it.",
                    port));
}

Json input_ended() {
    return refusal_result(error::unavailable,
                          "The bridge's input ended while this call was waiting. Keep standard "
                          "input open until the reply has come.");
}

bool is_valid_header_value(std::string_view token) {
    return !token.empty() && std::ranges::all_of(token, [](unsigned char letter) { return std::isgraph(letter) != 0; });
}

}  // namespace

BridgeBackend::BridgeBackend(BridgeOptions options, std::vector<Resource> resources)
    : options_(std::move(options)),
      tools_(options_.assignment ? bridge_tools(options_.assignment->role) : all_tools()),
      resources_(std::move(resources)),
      claim_{options_.assignment.value_or(match::RoleAssignment{}), os::random_characters(16), "agent"} {}

std::string BridgeBackend::instructions() const {
    return options_.assignment ? bridge_instructions(options_.assignment->role) : std::string(mcp::instructions());
}

void BridgeBackend::set_client_name(const std::string& client_name) {
    const std::string name(trimmed(printable(client_name, max_name_length)));
    const std::scoped_lock lock(mutex_);
    if (!name.empty()) claim_.name = name;
}

std::optional<BridgeKey> BridgeBackend::current_key() const {
    return options_.assignment ? find_key(options_.port) : std::nullopt;
}

std::string BridgeBackend::url_of(const std::optional<BridgeKey>& key) const {
    return key ? key->url : local_url(ListenOptions{}.bind, options_.port);
}

std::optional<std::string> BridgeBackend::bearer_token(const std::optional<BridgeKey>& key) {
    const std::scoped_lock lock(mutex_);
    // A different key means that another game is running.
    if (sign_in_ && key && key->key != sign_in_->key) sign_in_.reset();
    if (sign_in_) return sign_in_->token;
    if (!options_.assignment) return std::nullopt;
    has_sent_key_ = has_sent_key_ || key;
    // A token without a key grants nothing, but makes the host explain why there is no key.
    return BridgeToken{key ? key->key : "none", claim_}.text();
}

std::expected<Json, RpcError> BridgeBackend::run(const Tool& tool, const Json& arguments, Connection& connection) {
    const auto key = current_key();
    const auto request = OneShotRequest::connect(url_of(key), abort_after(call_timeout_s, connection.is_abandoned));
    // If the host still runs after connecting, it has held the port throughout, so no other program will get the key.
    if (!request || (key && !key->host_is_running())) return no_game(options_.port);

    const auto bearer = bearer_token(key);
    Json reply = parsed(
        request->send("POST", bearer, request_text("tools/call", {{"name", tool.name}, {"arguments", arguments}})));
    if (!text_at(reply, "/result/content/0/type").empty()) {
        update_sign_in(tool, arguments, reply["result"], bearer, key);
        return std::move(reply["result"]);
    }
    if (std::string message = text_at(reply, "/error/message");
        !message.empty() && reply["error"]["code"].is_number_integer())
        return std::unexpected(RpcError{reply["error"]["code"].get<int>(), std::move(message)});
    return connection.is_abandoned() ? input_ended() : no_answer(options_.port);
}

void BridgeBackend::update_sign_in(const Tool& tool, const Json& arguments, const Json& result,
                                   const std::optional<std::string>& bearer, const std::optional<BridgeKey>& key) {
    const bool is_refusal = result.value("isError", Json()) == true;
    if (!is_refusal && tool.name != sign_in_tool) return;
    const Json reply = parsed(text_at(result, "/content/0/text"));
    const auto given = Arguments::read(tool.parameters, arguments);
    const auto offered = given.text("agent_token");

    if (is_refusal) {
        const std::scoped_lock lock(mutex_);
        // The refusal of a mistyped token says nothing about the token that is signed in.
        if (sign_in_ && text_at(reply, "/error") == error::not_connected &&
            normalize_key(offered.value_or(bearer.value_or(""))) == normalize_key(sign_in_->token))
            sign_in_.reset();
        return;
    }
    const std::string token = text_at(reply, "/agent_token");
    const bool has_paired = given.text("pairing_code").has_value();
    const bool has_resumed = offered && normalize_key(*offered) == normalize_key(token);
    if (!is_valid_header_value(token) || !(has_paired || has_resumed)) return;
    // If a token came with the code, the reply may be for the bridge's own agent, which must then stay connected.
    if (!offered) disconnect();
    const std::scoped_lock lock(mutex_);
    sign_in_ = SignIn{token, key ? key->key : ""};
}

std::string BridgeBackend::read(const Resource& resource, const Connection& connection) {
    const auto request =
        OneShotRequest::connect(url_of(current_key()), abort_after(resource_timeout_s, connection.is_abandoned));
    if (!request) return resource.markdown;
    const Json reply = parsed(request->send("POST", {}, request_text("resources/read", {{"uri", resource.uri}})));
    const std::string markdown = text_at(reply, "/result/contents/0/text");
    return markdown.empty() ? resource.markdown : markdown;
}

void BridgeBackend::disconnect() {
    std::unique_lock lock(mutex_);
    if (!std::exchange(has_sent_key_, false)) return;
    const match::BridgeClaim claim = claim_;
    lock.unlock();
    const auto key = current_key();
    const auto request = key ? OneShotRequest::connect(key->url, abort_after(disconnect_timeout_s)) : std::nullopt;
    if (!request || !key->host_is_running()) return;
    [[maybe_unused]] const auto reply = request->send("DELETE", BridgeToken{key->key, claim}.text(), "");
}

}  // namespace sandtable::mcp
