#include "mcp/stdio/bridge_tools.hpp"

namespace sandtable::mcp {

std::vector<Tool> bridge_tools(match::Role role) {
    std::vector<Tool> tools;
    for (const Tool& declared : all_tools()) {
        if (!has_permission(role, declared.access.permission)) continue;
        Tool& tool = tools.emplace_back(declared);
        std::erase_if(tool.parameters, [](const Parameter& parameter) { return parameter.name == "agent_token"; });
        if (tool.name != sign_in_tool) continue;
        tool.description =
            "Says which match you are in, and in what role and seat. You need not call it first: any tool connects "
            "you. "
            "Pass name to change what spectators call you. Pass pairing_code only if the user gives you one: you then "
            "have that code's seat or role on every later call, in place of the one that you have now.";
    }
    return tools;
}

bool is_waiting_tool(std::string_view name) {
    return name == "wait_for_events" || name == "end_turn" || name == "ask_player";
}

}  // namespace sandtable::mcp
