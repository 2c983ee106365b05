#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "mcp/tools/common/arguments.hpp"
#include "mcp/tools/common/authenticator.hpp"

namespace sandtable::mcp {

using match::Permission;

/// What a tool does to the match. Scripts may not call a tool that `changes`.
enum class ToolEffect : std::uint8_t {
    reads,
    /// Only shows something on the screen, and never waits.
    displays,
    changes,
};

/// The bytes of a PNG file.
struct Png {
    std::string bytes;
};

/// The declaration of one MCP tool. `all_tools` adds the `agent_token` parameter, and `seat` if `access` asks for it.
struct Tool {
    using CallerHandler = Result<Json> (*)(const Arguments&, Caller&);
    using ImageHandler = Result<Png> (*)(const Arguments&, Caller&);
    using UnpairedHandler = Result<Json> (*)(const Arguments&, const Authenticator&);

    std::string_view name;
    std::string_view title;
    ToolEffect effect = ToolEffect::reads;
    Access access;
    std::string description;
    std::vector<Parameter> parameters;
    std::variant<CallerHandler, ImageHandler, UnpairedHandler> handler;
    /// Tells the agent which arguments would shorten a reply that is past the limit.
    std::string_view how_to_shorten = "Ask for less.";
    /// A second name that calls the tool, but is not listed.
    std::string_view alias = {};
};

/// The shared tools and every game's, in the order that an agent needs them. Defined in mcp/tools/tool_registry.cpp.
[[nodiscard]] const std::vector<Tool>& all_tools();
/// By name or alias. Null if there is no such tool.
[[nodiscard]] const Tool* find_tool(std::string_view name);

/// The result of one tool call, ready to send.
struct ToolReply {
    /// Compact JSON. For a picture, only a note for the log.
    std::string text;
    bool is_refusal = false;
    std::optional<Png> picture = std::nullopt;
};

/// Identifies the caller, checks its role and the arguments, runs the handler, and logs the call.
[[nodiscard]] ToolReply call_tool(const Tool& tool, const Json& arguments, const Authenticator& authenticator);

[[nodiscard]] Json refusal_json(const Refusal& refusal);

}  // namespace sandtable::mcp
