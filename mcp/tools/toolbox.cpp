#include <algorithm>

#include <nlohmann/json.hpp>

#include "mcp/tools/call_record.hpp"
#include "mcp/tools/tool.hpp"

namespace sandtable::mcp {

const std::vector<Tool>& all_tools() {
    static const std::vector<Tool> tools = [] {
        std::vector<Tool> declared{connect_to_match_tool(), get_match_status_tool(), get_my_army_tool(),
                                   deploy_army_tool(),      deploy_unit_tool(),      wait_for_events_tool(),
                                   end_turn_tool(),         issue_orders_tool(),     issue_order_tool(),
                                   get_battle_state_tool(), get_unit_details_tool(), get_visible_events_tool()};
        for (Tool& tool : declared) {
            tool.parameters.push_back({"agent_token", Type::string, "From connect_to_match. Pass it on every call."});
        }
        return declared;
    }();
    return tools;
}

const Tool* find_tool(std::string_view name) {
    const auto found = std::ranges::find(all_tools(), name, &Tool::name);
    return found == all_tools().end() ? nullptr : &*found;
}

ToolReply call_tool(const Tool& tool, const Json& arguments, const Doorkeeper& door) {
    auto given = Arguments::read(tool.parameters, arguments);
    // A secret that slips into a name or a reason would be shown to spectators, and kept in the replay.
    given.rewrite_texts([&](std::string_view name, std::string text) {
        return name == "agent_token" || name == "pairing_code" ? std::move(text)
                                                               : door.secrets().blanked(std::move(text));
    });
    std::optional<CallRecord> record;
    const auto reply = [&]() -> Result<Json> {
        if (const auto* for_anyone = std::get_if<Tool::ForAnyone>(&tool.handler)) {
            auto welcome = given.soundness() ? (*for_anyone)(given, door) : pass_on(given.soundness());
            // Such a call has a known caller only once it has worked.
            if (const auto player = welcome ? door.identify(welcome->value("agent_token", "")) : pass_on(welcome)) {
                record.emplace(*player, tool.name, arguments, door.secrets());
            }
            return welcome;
        }
        auto player = door.identify(given.text("agent_token"));
        if (player) record.emplace(*player, tool.name, arguments, door.secrets());
        if (!given.soundness()) return pass_on(given.soundness());
        return player ? std::get<Tool::ForPlayers>(tool.handler)(given, *player) : pass_on(player);
    }();
    std::string text = to_text(reply ? *reply : refusal_json(reply.error()));
    if (record) record->finish(reply, text);
    return {std::move(text), !reply};
}

Json refusal_json(const Refusal& refusal) {
    Json json{{"error", refusal.code}, {"message", refusal.message}};
    if (refusal.retry_after_s) json["retry_after_s"] = rounded(*refusal.retry_after_s);
    return json;
}

}  // namespace sandtable::mcp
