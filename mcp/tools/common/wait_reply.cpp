#include "mcp/tools/common/wait_reply.hpp"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "mcp/tools/common/game_adapter.hpp"
#include "mcp/tools/common/next_step.hpp"
#include "mcp/tools/common/reply_memory.hpp"

namespace sandtable::mcp {
namespace {

/// A `last_reply` that is further behind is taken for a mistake, so that a model which always sends the same number
/// still moves on through the events.
constexpr int max_lost_replies = 3;

/// Counts the receipts instead of listing them, since the agent knows what it ordered.
void add_brief_results(Json& reply, const Json& results) {
    if (results.empty()) return;
    reply["orders_accepted"] =
        std::ranges::count_if(results, [](const Json& result) { return !result.contains("error"); });
    for (const Json& result : results) {
        if (result.contains("error")) reply["results"].push_back(result);
        // The first member of a receipt names what was ordered.
        if (result.contains("note"))
            reply["notes"].push_back(result.front().get<std::string>() + ": " + result["note"].get<std::string>());
    }
}

/// Such events are old news by the battle, and before it the reply's `phase` and `guidance` say the same.
bool is_about_setting_up(const match::Event& event) {
    if (event.kind != "phase" || event.subjects.empty()) return event.kind == "joined";
    const std::string& phase = event.subjects.front().second;
    return phase == name_of(match::Phase::agent_connection) || phase == name_of(match::Phase::deployment);
}

/// Rewrites the page that `add_event_page` added.
void shorten_event_page(Json& reply, const match::PlayerSnapshot& snapshot) {
    const GameAdapter& game = adapter_for(snapshot.status.game);
    Json events = Json::array();
    std::map<std::string, std::size_t> merged_entries;
    for (Json& entry : reply["events"]) {
        const match::Event& event = snapshot.events[entry["event_id"].get<std::size_t>() - 1];
        // What happened in one match must not be merged with what happens in the next.
        if (event.kind == "phase") merged_entries.clear();
        if (is_about_setting_up(event)) continue;
        BriefEvent brief = game.brief_event(snapshot, event);
        if (brief.text.empty()) continue;
        if (brief.merges) {
            const auto [place, is_first] = merged_entries.emplace(event.kind, events.size());
            if (!is_first) {
                events[place->second]["text"].get_ref<std::string&>() += "; " + brief.text;
                continue;
            }
        }
        entry.erase("event_id");
        entry.erase("time_s");
        entry["text"] = std::move(brief.text);
        events.push_back(std::move(entry));
    }
    reply["events"] = std::move(events);
    reply.erase("latest_event_id");
    if (reply.contains("more")) reply["more"] = "More events follow in the next reply.";
}

}  // namespace

WaitReply::WaitReply(const Arguments& arguments, const Caller& caller, std::optional<int> ending_turn)
    : detail_(arguments.text("detail").value_or(caller.on_player_endpoint() ? "brief" : "summary")),
      ending_turn_(ending_turn) {
    const std::size_t logged = caller.snapshot().events.size();
    unread_ = {.after_id = caller.events_sent(), .with_subjects = false, .receipted_after_id = logged};

    const LockedReplyMemory last(caller);
    const int replies_behind = last->reply_id - arguments.integer("last_reply").value_or(last->reply_id);
    const bool is_retry =
        ending_turn && last->match_number == caller.status().match_number && *ending_turn <= last->ended_turn;
    bool has_read_last = replies_behind == 0 && !is_retry;
    if (const auto since = arguments.integer("since_event_id")) {
        const std::size_t after_id = std::min(static_cast<std::size_t>(*since), logged);
        has_read_last = has_read_last && after_id >= unread_.after_id;
        unread_.after_id = after_id;
    } else if (!has_read_last && replies_behind >= 0 && replies_behind <= max_lost_replies && detail_ == "brief" &&
               last->viewer == caller.viewer()) {
        unread_.after_id = last->events_after;
    }
    if (has_read_last) last_read_ = last->reply_id;
}

Json WaitReply::heading(const Caller& caller, const Json& results, bool is_whole) const {
    const match::RoomStatus& status = caller.status();
    const Viewer viewer = caller.viewer();
    const bool is_brief = detail_ == "brief";
    Json reply{{"status", name_of(turn_status_of(status, viewer))}};
    if (is_whole || status.phase != match::Phase::battle) reply["phase"] = name_of(status.phase);
    if (status.turn || !is_brief) reply["turn"] = status.turn ? Json(*status.turn) : Json();
    if (status.result) reply["result"] = result_json(status, viewer);
    if (status.phase < match::Phase::battle || status.turn == 1 ||
        (viewer && status.participants[viewer->index].is_taken_over()))
        reply["guidance"] = guidance_for(caller);
    if (is_brief) {
        add_brief_results(reply, results);
    } else {
        reply["results"] = results;
    }
    return reply;
}

Json WaitReply::write(const Caller& caller, const Json& results, const std::optional<TurnsEnded>& turns_ended) const {
    const match::PlayerSnapshot& snapshot = caller.snapshot();
    const match::RoomStatus& status = snapshot.status;
    const GameAdapter& game = adapter_for(status.game);
    const bool is_brief = detail_ == "brief";

    const LockedReplyMemory memory(caller);
    // Another call of the agent's may have been answered while this one waited.
    const bool is_whole = !is_brief || last_read_ != memory->reply_id || !memory->told.has_value() ||
                          memory->match_number != status.match_number || memory->viewer != snapshot.viewer;
    Json reply = heading(caller, results, is_whole);
    if (turns_ended) {
        reply["turns_ended"] = turns_ended->count;
        reply["stopped_because"] = turns_ended->stopped_because;
    }
    Json state;
    if (is_whole) {
        state = detail_ == "full" ? game.full_state(snapshot) : game.summary(snapshot);
        memory->told = snapshot.view;
    } else {
        state = game.changes(snapshot, memory->told, results);
    }
    if (caller.is_abandoned()) memory->told.reset();
    const bool has_ended_turn = ending_turn_ && !is_whole;
    ++memory->reply_id;
    memory->match_number = status.match_number;
    memory->viewer = snapshot.viewer;
    const bool is_still_ending = ending_turn_ && ending_turn_ == status.turn;
    memory->ended_turn = status.turn.value_or(1) - (is_still_ending ? 0 : 1);
    memory->events_after = unread_.after_id;

    // The state is enough for a move in a turn-based game, but not for deployment.
    Json next = next_call(caller, status.turn_based);
    const std::size_t spent = to_text(reply).size() + to_text(state).size() + to_text(next).size();
    EventPageRequest page = unread_;
    page.max_bytes = target_reply_bytes - std::min(spent, target_reply_bytes);
    add_event_page(reply, caller, page);
    if (next["tool"] == "wait_for_events" || next["tool"] == "end_turn") {
        // If this reply is lost, repeating the same call returns the same events.
        if (!is_brief) next["arguments"]["since_event_id"] = reply["latest_event_id"];
        if (is_brief && !caller.on_player_endpoint()) next["arguments"]["detail"] = detail_;
        // This also makes each call differ from the last: some clients take equal calls for a loop, and quit. From one
        // turn to the next, the turn's number does both jobs.
        if (!is_brief || !has_ended_turn || next["tool"] != "end_turn")
            next["arguments"]["last_reply"] = memory->reply_id;
    }
    if (is_brief) shorten_event_page(reply, snapshot);
    reply["state"] = std::move(state);
    reply["next"] = std::move(next);
    caller.mark_result_read();
    return reply;
}

Parameter detail_parameter() {
    return {.name = "detail",
            .description =
                "summary (the default on /mcp) is a line a regiment. full is get_battle_state's form, less the "
                "terrain. brief (the default on a player endpoint) has only what has changed since your last reply.",
            .choices = {"summary", "full", "brief"}};
}

Parameter last_reply_parameter() {
    return {"last_reply", ParameterType::integer,
            "Copy it from next. It names the last reply that you read, so that a brief reply makes up for a lost one."};
}

}  // namespace sandtable::mcp
