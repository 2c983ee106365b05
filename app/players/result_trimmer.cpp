#include "app/players/result_trimmer.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "app/players/api/json_path.hpp"

namespace sandtable::players {
namespace {

/// A refusal's first member names what was ordered, as its message often does too.
void trim_refusals(Json& results) {
    for (Json& result : results) {
        const bool is_named_twice = result.contains("error") && result.front().is_string() &&
                                    text_at(result, "message").starts_with(result.front().get<std::string>() + " ");
        if (is_named_twice) result.erase(result.begin());
    }
}

}  // namespace

void ResultTrimmer::trim(Json& reply) {
    if (const std::string guidance = text_at(reply, "guidance"); !guidance.empty()) {
        if (std::exchange(last_guidance_, guidance) == guidance) reply.erase("guidance");
    }
    if (!reply.contains("state") || !reply.contains("next")) return;
    reply.erase("latest_event_id");
    reply.erase("orders_accepted");
    if (reply.contains("events")) trim_events(reply["events"]);
    if (reply.contains("results")) trim_refusals(reply["results"]);
    for (const std::string key : {"events", "results"}) {
        if (array_at(reply, key).empty()) reply.erase(key);
    }
}

void ResultTrimmer::trim_events(Json& events) const {
    Json kept = Json::array();
    for (Json& event : events) {
        const std::string kind = text_at(event, "kind");
        if (kind == "joined" || std::ranges::count(events_in_state_, kind) > 0) continue;
        event.erase("event_id");
        kept.push_back(std::move(event));
    }
    events = std::move(kept);
}

}  // namespace sandtable::players
