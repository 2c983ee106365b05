#include "mcp/tools/common/player_listing.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace sandtable::mcp {
namespace {

Parameter& shorten_parameter(std::vector<Parameter>& parameters, const ShortParameter& wanted) {
    const auto found = std::ranges::find(parameters, wanted.name, &Parameter::name);
    if (found == parameters.end()) throw std::logic_error("No parameter is named " + std::string(wanted.name));
    found->description = wanted.description;
    // The full tool still checks the bounds, and its refusal gives them.
    found->bounds.reset();
    if (wanted.fields != nullptr) found->fields = wanted.fields;
    return *found;
}

}  // namespace

Tool short_tool(std::string_view name, std::string_view description, const std::vector<ShortParameter>& parameters) {
    const Tool* const full = find_tool(name);
    if (full == nullptr) throw std::logic_error("No tool is named " + std::string(name));
    Tool tool = *full;
    tool.description = description;
    std::vector<Parameter> all = std::exchange(tool.parameters, {});
    for (const ShortParameter& wanted : parameters) tool.parameters.push_back(shorten_parameter(all, wanted));
    tool.parameters.push_back(shorten_parameter(all, {"agent_token", "From connect_to_match."}));
    return tool;
}

std::vector<Parameter> short_fields(std::vector<Parameter> fields, const std::vector<ShortParameter>& descriptions) {
    std::vector<Parameter> listed;
    for (const ShortParameter& wanted : descriptions) listed.push_back(shorten_parameter(fields, wanted));
    return listed;
}

Tool short_connect_to_match_tool() {
    return short_tool("connect_to_match",
                      "Takes your seat. Call it first, and pass the agent_token that it gives on every later call. "
                      "To reconnect, pass agent_token alone.",
                      {{"pairing_code", "From the host."}, {"name", "Shown to spectators."}});
}

}  // namespace sandtable::mcp
