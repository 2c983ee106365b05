#include "mcp/tools/common/event_pages.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "mcp/tools/common/common_tools.hpp"

namespace sandtable::mcp {
namespace {

Json event_json(const match::Event& event, std::size_t id, bool with_subjects) {
    Json json{{"event_id", id}, {"time_s", rounded(event.time.amount())}, {"kind", event.kind}, {"text", event.text}};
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

Result<Json> get_visible_events(const Arguments& arguments, Caller& caller) {
    EventPageRequest request{.after_id = static_cast<std::size_t>(arguments.integer("since_event_id").value_or(0)),
                             .include_noisy = arguments.flag("include_noisy")};
    if (arguments.flag("new_only")) request.after_id = std::max(request.after_id, caller.events_sent());
    if (const auto limit = arguments.integer("limit")) request.max_events = static_cast<std::size_t>(*limit);
    Json reply = Json::object();
    add_event_page(reply, caller, request);
    return reply;
}

}  // namespace

void add_event_page(Json& reply, const Caller& caller, const EventPageRequest& request) {
    constexpr std::size_t room_for_the_rest = 150;
    const match::EventLog& log = caller.snapshot().events;
    Json events = Json::array();
    std::size_t bytes = room_for_the_rest;
    std::size_t id = std::clamp(request.after_id, caller.snapshot().events.oldest(), log.size());
    for (; id < log.size(); ++id) {
        const match::Event& event = log[id];
        const bool receipted = request.receipted_after_id && id >= *request.receipted_after_id && event.kind == "order";
        if (receipted || (event.noisy && !request.include_noisy)) continue;
        Json json = event_json(event, id + 1, request.with_subjects);
        bytes += to_text(json).size() + 1;
        if (events.size() == request.max_events || (bytes > request.max_bytes && !events.empty())) break;
        events.push_back(std::move(json));
    }
    reply["events"] = std::move(events);
    reply["latest_event_id"] = id;
    if (id < log.size()) {
        reply["has_more"] = true;
        reply["more"] = "More events follow: pass latest_event_id as since_event_id.";
    }
    caller.mark_sent(id);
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
