#include "mcp/protocol/rpc_methods.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/core/base64.hpp"
#include "sim/core/json/json_edit.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::string_view play_description = "Play a whole match in Sandtable.";

Json text_block(const std::string& text) {
    Json block = object_with_room(2);
    block["type"] = "text";
    block["text"] = text;
    return block;
}

Json image_block(const Png& picture) {
    return {{"type", "image"}, {"data", to_base64(picture.bytes)}, {"mimeType", "image/png"}};
}

Json list_tools(const std::vector<Tool>& listed) {
    Json tools = Json::array();
    for (const Tool& tool : listed) {
        // Codex cancels a call to a tool that lacks these annotations.
        const Json annotations{{"title", tool.title},
                               {"readOnlyHint", tool.effect == ToolEffect::reads},
                               {"destructiveHint", false},
                               {"openWorldHint", false}};
        tools.push_back({{"name", tool.name},
                         {"title", tool.title},
                         {"description", tool.description},
                         {"inputSchema", schema_of(tool.parameters)},
                         {"annotations", annotations}});
    }
    return {{"tools", std::move(tools)}};
}

Json list_prompts() {
    const Json argument{{"name", "pairing_code"},
                        {"description", "The code that the lobby or the terminal shows."},
                        {"required", false}};
    const Json play{{"name", "play"}, {"description", play_description}, {"arguments", Json::array({argument})}};
    return {{"prompts", Json::array({play})}};
}

std::expected<Json, RpcError> get_prompt(const RpcRequest& message) {
    if (message.text("name") != "play")
        return std::unexpected(RpcError{rpc::invalid_params, "Unknown prompt. The only one is 'play'."});
    const Json arguments = message.params.value("arguments", Json::object());
    const std::string code = RpcRequest{message.id, {}, arguments}.text("pairing_code").value_or("");
    const Json request{{"role", "user"}, {"content", text_block(play_prompt("", printable(code, 40), ""))}};
    return Json{{"description", play_description}, {"messages", Json::array({request})}};
}

}  // namespace

Json tool_result(const ToolReply& reply) {
    // The stateless revision adds two members.
    Json result = object_with_room(4);
    // Text only: where a result has structuredContent, some clients hide its text from the model.
    result["content"].push_back(reply.picture ? image_block(*reply.picture) : text_block(reply.text));
    result["isError"] = reply.is_refusal;
    return result;
}

std::optional<std::string> RpcRequest::text(const char* name) const {
    const auto found = params.find(name);
    return found != params.end() && found->is_string() ? std::optional(found->get<std::string>()) : std::nullopt;
}

Json RpcMethods::capabilities_and_instructions() const {
    return {{"capabilities", {{"tools", Json::object()}, {"resources", Json::object()}, {"prompts", Json::object()}}},
            {"instructions", backend_->instructions()}};
}

Json RpcMethods::server_info() {
    return {{"name", "sandtable"}, {"title", "Sandtable"}, {"version", SANDTABLE_VERSION}};
}

std::expected<Json, RpcError> RpcMethods::call(const RpcRequest& message, Connection& connection) const {
    const std::string& method = message.method;
    if (method == "tools/call") return run_tool(message, connection);
    if (method == "tools/list") return list_tools(backend_->tools());
    if (method == "resources/list") return list_resources();
    if (method == "resources/templates/list") return Json{{"resourceTemplates", Json::array()}};
    if (method == "resources/read") return read_resource(message, connection);
    if (method == "prompts/list") return list_prompts();
    if (method == "prompts/get") return get_prompt(message);
    return std::unexpected(RpcError{rpc::method_not_found, fmt::format("Method not found: {}.", in_quotes(method))});
}

std::expected<Json, RpcError> RpcMethods::run_tool(const RpcRequest& message, Connection& connection) const {
    const std::string name = message.text("name").value_or("");
    const Tool* tool = find_tool(name);
    if (tool == nullptr) {
        Words names;
        for (const Tool& known : backend_->tools()) names.push_back(known.name);
        return std::unexpected(
            RpcError{rpc::invalid_params, fmt::format("Unknown tool {}.{} tools/list has them all.", in_quotes(name),
                                                      did_you_mean(similar_name(name, names)))});
    }
    const Json none;
    return backend_->run(*tool, message.params.contains("arguments") ? message.params["arguments"] : none, connection);
}

Json RpcMethods::list_resources() const {
    Json resources = Json::array();
    for (const Resource& resource : backend_->resources()) {
        resources.push_back({{"uri", resource.uri},
                             {"name", resource.name},
                             {"description", resource.description},
                             {"mimeType", "text/markdown"}});
    }
    return {{"resources", std::move(resources)}};
}

std::expected<Json, RpcError> RpcMethods::read_resource(const RpcRequest& message, const Connection& connection) const {
    const std::string uri = message.text("uri").value_or("");
    const std::vector<Resource>& resources = backend_->resources();
    const auto found = std::ranges::find(resources, uri, &Resource::uri);
    if (found == resources.end()) {
        return std::unexpected(RpcError{rpc::resource_not_found,
                                        "Resource not found. resources/list names those that there are.",
                                        printable(uri, 500)});
    }
    const Json contents{
        {"uri", found->uri}, {"mimeType", "text/markdown"}, {"text", backend_->read(*found, connection)}};
    return Json{{"contents", Json::array({contents})}};
}

}  // namespace sandtable::mcp
