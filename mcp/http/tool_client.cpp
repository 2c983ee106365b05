#include "mcp/http/tool_client.hpp"

#include <httplib.h>
#include <nlohmann/json.hpp>

#include "mcp/http/address.hpp"

namespace sandtable::mcp {

ToolClient::ToolClient(const std::string& url)
    : http_(std::make_unique<httplib::Client>(url.substr(0, url.rfind(endpoint_path)))) {
    http_->set_keep_alive(true);
    http_->set_tcp_nodelay(true);
}

ToolClient::~ToolClient() = default;

Result<std::string> ToolClient::call(std::string_view tool, const Json& arguments) {
    const Json request{{"jsonrpc", "2.0"},
                       {"id", 1},
                       {"method", "tools/call"},
                       {"params", {{"name", tool}, {"arguments", arguments}}}};
    const auto response = http_->Post(std::string(endpoint_path), to_text(request), "application/json");
    if (!response)
        return refuse(error::unavailable, "The host did not answer: " + httplib::to_string(response.error()));
    const auto reply = parse_json(response->body);
    if (!reply || !reply->contains("result") || reply->at("result").value("isError", false))
        return refuse(error::unavailable, response->body);
    return reply->at("result").at("content").at(0).value("text", "");
}

}  // namespace sandtable::mcp
