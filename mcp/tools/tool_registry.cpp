// Builds the lists of tools and API methods, from the shared ones and each game's.

#include <stdexcept>
#include <string>
#include <utility>

#include "mcp/script/script_tool.hpp"
#include "mcp/tools/common/common_tools.hpp"
#include "mcp/tools/common/game_adapter.hpp"

namespace sandtable::mcp {
namespace {

/// Puts the games' sections among the `shared` entries, and adds the `seat` parameter where an entry needs it.
template <class Entry>
std::vector<Entry> merge_with_games(std::vector<Entry> shared,
                                    std::vector<ListSection<Entry>> (GameAdapter::*sections_of)() const) {
    std::vector<ListSection<Entry>> sections;
    for (const GameAdapter* game : all_games()) {
        for (ListSection<Entry>& section : (game->*sections_of)()) sections.push_back(std::move(section));
    }
    std::vector<Entry> merged;
    const auto add_sections_after = [&](std::string_view name) {
        for (ListSection<Entry>& section : sections) {
            if (section.after != name) continue;
            for (Entry& entry : std::exchange(section.entries, {})) merged.push_back(std::move(entry));
        }
    };
    add_sections_after("");
    for (Entry& entry : shared) add_sections_after(merged.emplace_back(std::move(entry)).name);
    for (const ListSection<Entry>& section : sections) {
        if (!section.entries.empty()) throw std::logic_error("No shared entry is named " + std::string(section.after));
    }
    for (Entry& entry : merged) {
        if (auto seat = seat_parameter(entry.access)) entry.parameters.push_back(std::move(*seat));
    }
    return merged;
}

std::vector<Tool> build_tool_list() {
    std::vector<Tool> tools = merge_with_games<Tool>(
        {connect_to_match_tool(), get_match_status_tool(), wait_for_events_tool(), end_turn_tool(),
         get_visible_events_tool(), list_rooms_tool(), get_overview_tool(), show_toast_tool(), ask_player_tool(),
         take_screenshot_tool(), search_api_tool(), call_api_tool(), run_script_tool()},
        &GameAdapter::tools);
    for (Tool& tool : tools)
        tool.parameters.push_back(
            {"agent_token", ParameterType::string, "From connect_to_match. Pass it on every call."});
    return tools;
}

std::vector<ApiMethod> build_method_list() {
    std::vector<ApiMethod> shared;
    for (const auto group : {canvas_methods, ui_methods, match_methods}) {
        for (ApiMethod& method : group()) shared.push_back(std::move(method));
    }
    return merge_with_games(std::move(shared), &GameAdapter::api_methods);
}

}  // namespace

const std::vector<Tool>& all_tools() {
    static const std::vector<Tool> tools = build_tool_list();
    return tools;
}

const std::vector<ApiMethod>& all_methods() {
    static const std::vector<ApiMethod> methods = build_method_list();
    return methods;
}

}  // namespace sandtable::mcp
