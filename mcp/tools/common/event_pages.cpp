#include "mcp/tools/common/event_pages.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "mcp/tools/common/common_tools.hpp"
#include "sim/core/json/json_edit.hpp"

namespace sandtable::mcp {
namespace {

Result<Json> get_visible_events(const Arguments& arguments, Caller& caller) {
    const match::EventLog& log = caller.snapshot().events;
    auto after_id = static_cast<std::size_t>(arguments.integer("since_event_id").value_or(0));
    if (arguments.flag("new_only")) after_id = std::max(after_id, caller.events_sent());
    const std::optional<int> limit = arguments.integer("limit");
    const bool includes_noisy = arguments.flag("include_noisy");

    Json events = Json::array();
    std::size_t bytes = event_fields_bytes;
    std::size_t index = std::clamp(after_id, log.oldest(), log.size());
    for (; index < log.size(); ++index) {
        if (log[index].noisy && !includes_noisy) continue;
        Json json = event_json(log, index, true);
        bytes += to_text(json).size() + 1;
        if (std::ssize(events) == limit || (bytes > target_reply_bytes && !events.empty())) break;
        events.push_back(std::move(json));
    }
    Json reply = object_with_room(4);
    add_events(reply, caller, std::move(events), index, index < log.size());
    return reply;
}

}  // namespace

Json event_json(const match::EventLog& log, std::size_t index, bool with_subjects) {
    const match::Event& event = log[index];
    Json json = object_with_room(7 + event.subjects.size());
    json["event_id"] = index + 1;
    json["time_s"] = rounded(event.time.amount());
    json["kind"] = event.kind;
    json["text"] = event.text;
    // Clicks and chat always get their fields: a click's text lacks the button's id, and a chat's sender is easy to
    // miss.
    if (!with_subjects && event.kind != "ui_click" && event.kind != "chat") return json;
    for (const auto& [key, value] : event.subjects) json[std::string(key)] = value;
    if (event.place) {
        json["x"] = rounded(event.place->x.amount());
        json["y"] = rounded(event.place->y.amount());
    }
    if (!event.reason.empty()) json["reason"] = event.reason;
    return json;
}

void add_events(Json& reply, const Caller& caller, Json events, std::size_t latest_id, bool has_more) {
    reply["events"] = std::move(events);
    reply["latest_event_id"] = latest_id;
    if (has_more) {
        reply["has_more"] = true;
        reply["more"] = "More events follow: pass latest_event_id as since_event_id.";
    }
    caller.mark_sent(latest_id);
}

Parameter since_event_id_parameter() {
    return {.name = "since_event_id",
            .type = ParameterType::integer,
            .description = "Only events after this id: the latest_event_id of your last reply.",
            .bounds = NumberRange{0, 1e9}};
}

Tool get_visible_events_tool() {
    return {
        "get_visible_events",
        "Events",
        ToolEffect::reads,
        {Permission::read, SeatArgument::optional},
        "Lists what your army has seen happen, oldest first: phase, order, order_done, sighted, charge, clash, spell, "
        "flee, rally, destroyed, blocked, chat, ui_click and others. With no arguments it starts from the beginning of "
        "the match. A long list is cut and has has_more; latest_event_id is where to go on from. wait_for_events and "
        "end_turn "
        "already bring the new events, so use this only to look back.",
        {since_event_id_parameter(),
         {"new_only", ParameterType::boolean, "Only events that you have not been sent yet."},
         {.name = "limit",
          .type = ParameterType::integer,
          .description = "At most this many events.",
          .bounds = NumberRange{1, 1e9}},
         {"include_noisy", ParameterType::boolean, "Also each volley, ford crossing and loss of sight."}},
        get_visible_events};
}

}  // namespace sandtable::mcp
