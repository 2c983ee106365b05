#include "mcp/protocol/endpoint.hpp"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/protocol/header_value.hpp"
#include "mcp/protocol/revisions.hpp"
#include "sim/core/json/json_writer.hpp"

namespace sandtable::mcp {
namespace {

constexpr const char* version_key = "io.modelcontextprotocol/protocolVersion";
constexpr const char* capabilities_key = "io.modelcontextprotocol/clientCapabilities";
constexpr const char* client_key = "io.modelcontextprotocol/clientInfo";
constexpr std::size_t max_batch_size = 32;
/// Short, since the next program on this port may be another version.
constexpr int cache_lifetime_ms = 60'000;

bool is_request_id(const Json& id) {
    return id.is_string() || (id.is_number() && id.get<double>() == std::round(id.get<double>()));
}

Response success(const Json& id, const Json& result) {
    Response response;
    JsonWriter out(response.body);
    out.object([&] {
        out.key("jsonrpc").text("2.0");
        out.key("id").tree(id);
        out.key("result").tree(result);
    });
    return response;
}

/// Null if `json` is no object or lacks the member. Unlike `Json::value`, it copies nothing.
const Json& member_of(const Json& json, std::string_view key) {
    static const Json absent;
    const auto found = json.find(key);
    return found == json.end() ? absent : *found;
}

Response failure_with(Json data, int status, const Json& id, const RpcError& error) {
    Json details{{"code", error.code}, {"message", error.message}};
    if (error.uri) data["uri"] = *error.uri;
    if (!data.is_null()) details["data"] = std::move(data);
    Json reply{{"jsonrpc", "2.0"}, {"id", id}, {"error", std::move(details)}};
    // MCP forbids the null id that JSON-RPC gives to an error whose request is unknown.
    if (!is_request_id(id)) reply.erase("id");
    return {status, to_text(reply)};
}

Response unknown_session(const Json& id) {
    return failure(404, id,
                   {rpc::invalid_request,
                    "Unknown MCP session. Send initialize again. An agent_token outlives its session, but not a "
                    "restart of the host: after that, ask for a new pairing code."});
}

Json supported_revisions() {
    Json revisions = Json::array({stateless_revision});
    for (const std::string_view revision : session_revisions) revisions.push_back(revision);
    return revisions;
}

const Json& meta_of(const RpcRequest& message) {
    return member_of(message.params, "_meta");
}

bool is_stateless(const Request& request, const RpcRequest& message) {
    const bool names_no_old_revision = request.protocol_version && !is_session_revision(*request.protocol_version);
    return meta_of(message).contains(version_key) || message.method == "server/discover" ||
           (message.method != "initialize" && names_no_old_revision);
}

/// Makes the stateless revision's checks, in the order that it specifies.
std::optional<Response> check_stateless_request(const Request& request, const RpcRequest& message) {
    const Json& meta = meta_of(message);
    const Json& version = member_of(meta, version_key);
    if (!version.is_string() || !member_of(meta, capabilities_key).is_object()) {
        return failure(400, message.id,
                       {rpc::invalid_params,
                        fmt::format("params._meta needs {} and {}. Revisions before {} open with initialize instead.",
                                    version_key, capabilities_key, stateless_revision)});
    }
    const auto mismatch = [&](std::string_view header) {
        return failure(
            400, message.id,
            {rpc::header_mismatch, fmt::format("The {} header is missing, or differs from the body.", header)});
    };
    if (request.has_headers && request.protocol_version != version.get<std::string>())
        return mismatch("MCP-Protocol-Version");
    if (version.get<std::string>() != stateless_revision) {
        return failure_with({{"supported", supported_revisions()}, {"requested", version}}, 400, message.id,
                            {rpc::unsupported_version, "Unsupported protocol version."});
    }
    if (!request.has_headers) return std::nullopt;
    if (request.method != message.method) return mismatch("Mcp-Method");
    const bool by_uri = message.method == "resources/read";
    if (by_uri || message.method == "tools/call" || message.method == "prompts/get") {
        const auto named = request.name ? decoded_header_value(*request.name) : std::nullopt;
        if (!named || named != message.text(by_uri ? "uri" : "name")) return mismatch("Mcp-Name");
    }
    return std::nullopt;
}

}  // namespace

Response failure(int status, const Json& id, const RpcError& error) {
    return failure_with(nullptr, status, id, error);
}

Response transport_error(int status, const std::string& message) {
    return failure(status, nullptr, {rpc::invalid_request, message});
}

Response Endpoint::post(const Request& request) {
    const auto body = parse_json(request.body);
    if (!body)
        return failure(400, nullptr,
                       {rpc::parse_error, fmt::format("The {} is not JSON that can be read: {}.",
                                                      request.has_headers ? "body" : "line", body.error().message)});
    return body->is_array() ? answer_batch(request, *body) : answer(request, *body);
}

Response Endpoint::handle_delete(const std::optional<std::string>& session_id,
                                 const std::optional<std::string>& bearer_token) {
    Connection connection{bearer_token, std::nullopt, [] { return false; }};
    if (!session_id && backend_->disconnect_bridge(connection)) return {};
    if (!session_id) return transport_error(405, "DELETE ends an MCP session, and needs its Mcp-Session-Id.");
    return sessions_.close(*session_id) ? Response{} : unknown_session(nullptr);
}

Response Endpoint::answer_batch(const Request& request, const Json& messages) {
    const auto session = request.session_id ? sessions_.find(*request.session_id) : std::nullopt;
    if (request.session_id && !session) return unknown_session(nullptr);
    if (request.protocol_version.value_or(session ? session->revision : std::string(batching_revision)) !=
        batching_revision) {
        return transport_error(
            400, fmt::format("Only revision {} has batches. Send one message in each request.", batching_revision));
    }
    if (messages.empty() || messages.size() > max_batch_size) {
        return transport_error(400, fmt::format("A batch holds 1 to {} messages.", max_batch_size));
    }
    Response batch{202};
    for (const Json& message : messages) {
        Response response = answer(request, message);
        if (response.new_session_id) batch.new_session_id = std::move(response.new_session_id);
        if (!response.body.empty()) batch.body += (batch.body.empty() ? "[" : ",") + response.body;
    }
    if (batch.body.empty()) return batch;
    return {200, batch.body + "]", batch.new_session_id};
}

Response Endpoint::answer(const Request& request, const Json& message) {
    const Json& id = member_of(message, "id");
    const Json& method = member_of(message, "method");
    const bool has_id = is_request_id(id);
    const bool is_response = message.contains("result") || message.contains("error");
    if (member_of(message, "jsonrpc") != "2.0" || !(method.is_string() || is_response) ||
        (!has_id && !is_response && message.contains("id"))) {
        return failure(
            400, id,
            {rpc::invalid_request,
             R"(A request is an object with "jsonrpc": "2.0", a method, and a string or a whole number as its id.)"});
    }
    if (!has_id || !method.is_string()) return handle_notification(request, message);
    static const Json no_params = Json::object();
    const Json& params = member_of(message, "params").is_null() ? no_params : message["params"];
    if (!params.is_object()) return failure(400, id, {rpc::invalid_params, "params must be an object."});
    const RpcRequest parts{id, method.get<std::string>(), params};
    return is_stateless(request, parts) ? answer_statelessly(request, parts) : answer_in_session(request, parts);
}

Response Endpoint::handle_notification(const Request& request, const Json& notification) {
    if (!request.session_id) return {202};
    if (!sessions_.find(*request.session_id)) return unknown_session(nullptr);
    const Json params = notification.value("params", Json());
    if (notification.value("method", Json()) == "notifications/cancelled" && params.contains("requestId"))
        running_calls_.cancel(*request.session_id, to_text(params.at("requestId")));
    return {202};
}

void Endpoint::set_client_name(const Json& client_info) const {
    if (client_info.contains("name") && client_info.at("name").is_string())
        backend_->set_client_name(client_info.at("name").get<std::string>());
}

Response Endpoint::answer_in_session(const Request& request, const RpcRequest& message) {
    if (message.method == "initialize") {
        const std::string wanted = message.text("protocolVersion").value_or("");
        const std::string revision = is_session_revision(wanted) ? wanted : std::string(session_revisions.front());
        Json result{{"protocolVersion", revision}, {"serverInfo", RpcMethods::server_info()}};
        result.update(methods_.capabilities_and_instructions());
        set_client_name(message.params.value("clientInfo", Json()));
        Response response = success(message.id, result);
        response.new_session_id = sessions_.open(revision);
        return response;
    }
    // A request with no session is served too, since its token identifies the agent as well as a session would.
    const auto session = request.session_id ? sessions_.find(*request.session_id) : McpSession{};
    if (!session) return unknown_session(message.id);
    if (message.method == "ping") return success(message.id, Json::object());

    const RunningCalls::Call call(running_calls_, request.session_id.value_or(""), to_text(message.id));
    Connection connection{request.bearer_token, session->token,
                          [&] { return call.is_cancelled() || request.has_hung_up(); }};
    auto result = methods_.call(message, connection);
    if (request.session_id && connection.session_token && connection.session_token != session->token) {
        sessions_.sign_in(*request.session_id, *connection.session_token);
    }
    return result ? success(message.id, *result) : failure(200, message.id, result.error());
}

Response Endpoint::answer_statelessly(const Request& request, const RpcRequest& message) const {
    if (auto fault = check_stateless_request(request, message)) return std::move(*fault);
    set_client_name(member_of(meta_of(message), client_key));

    const bool discovers = message.method == "server/discover";
    Connection connection{request.bearer_token, std::nullopt, request.has_hung_up};
    auto result = discovers ? std::expected<Json, RpcError>(methods_.capabilities_and_instructions())
                            : methods_.call(message, connection);
    if (!result) {
        RpcError& error = result.error();
        if (error.code == rpc::resource_not_found) error.code = rpc::invalid_params;
        return failure(error.code == rpc::method_not_found ? 404 : 200, message.id, error);
    }
    Json& complete = *result;
    if (discovers) complete["supportedVersions"] = supported_revisions();
    if (discovers || message.method.ends_with("/list") || message.method == "resources/read") {
        // A bridge's answers depend on its role, and on which game is running.
        complete["ttlMs"] = request.has_headers ? cache_lifetime_ms : 0;
        complete["cacheScope"] = request.has_headers ? "public" : "private";
    }
    complete["resultType"] = "complete";
    complete["_meta"]["io.modelcontextprotocol/serverInfo"] = RpcMethods::server_info();
    return success(message.id, complete);
}

}  // namespace sandtable::mcp
