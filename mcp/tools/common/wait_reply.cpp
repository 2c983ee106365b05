#include "mcp/tools/common/wait_reply.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include <nlohmann/json.hpp>

#include "mcp/tools/common/event_selection.hpp"
#include "mcp/tools/common/game_adapter.hpp"
#include "mcp/tools/common/next_step.hpp"
#include "mcp/tools/common/reply_memory.hpp"
#include "sim/core/json/json_edit.hpp"

namespace sandtable::mcp {
namespace {

/// A `last_reply` that is further behind is taken for a mistake, so that a model which always sends the same number
/// still moves on through the events.
constexpr int max_lost_replies = 3;
/// Keeps an enemy's chat from filling a model's context.
constexpr std::size_t brief_chat_bytes = 1200;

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

/// Rewrites what `add_events` added.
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
      ending_turn_(ending_turn),
      events_after_(caller.events_sent()),
      receipted_after_(caller.snapshot().events.size()) {
    const LockedReplyMemory last(caller);
    const int replies_behind = last->reply_id - arguments.integer("last_reply").value_or(last->reply_id);
    const bool is_retry =
        ending_turn && last->match_number == caller.status().match_number && *ending_turn <= last->ended_turn;
    bool has_read_last = replies_behind == 0 && !is_retry;
    if (const auto since = arguments.integer("since_event_id")) {
        const std::size_t after_id = std::min(static_cast<std::size_t>(*since), caller.snapshot().events.size());
        has_read_last = has_read_last && after_id >= events_after_;
        events_after_ = after_id;
    } else if (!has_read_last && replies_behind >= 0 && replies_behind <= max_lost_replies && detail_ == "brief" &&
               last->viewer == caller.viewer()) {
        events_after_ = last->events_after;
    }
    if (has_read_last) last_read_ = last->reply_id;
    if (last->viewer != caller.viewer()) return;
    postponed_ = last->postponed;
    if (!has_read_last) {
        postponed_.clear();
        std::ranges::set_union(last->postponed, last->postponed_before, std::back_inserter(postponed_));
    }
    std::erase_if(postponed_, [&](std::size_t index) { return index >= events_after_; });
}

std::vector<std::size_t> WaitReply::unread_events(const match::EventLog& log) const {
    std::vector<std::size_t> unread = postponed_;
    std::erase_if(unread, [&](std::size_t index) { return index < log.oldest(); });
    for (std::size_t index = std::max(events_after_, log.oldest()); index < log.size(); ++index) {
        const bool has_receipt = index >= receipted_after_ && log[index].kind == "order";
        if (!has_receipt && !log[index].noisy) unread.push_back(index);
    }
    return unread;
}

std::vector<std::size_t> WaitReply::add_unread_events(Json& reply, const Caller& caller, std::size_t spent) const {
    const match::PlayerSnapshot& snapshot = caller.snapshot();
    const std::size_t least = adapter_for(snapshot.status.game).min_event_bytes(snapshot);
    const EventBudget budget{.in_all = std::max(target_reply_bytes - std::min(spent, target_reply_bytes), least),
                             // A brief reply shortens its events after they are chosen.
                             .alarms_may_overflow = least > 0 || is_brief(),
                             .for_chat = is_brief() ? brief_chat_bytes : target_reply_bytes};
    EventSelection selection = select_events(snapshot, unread_events(snapshot.events), budget);
    Json events = Json::array();
    for (const std::size_t index : selection.sent) events.push_back(event_json(snapshot.events, index, false));
    add_events(reply, caller, std::move(events), snapshot.events.size(), !selection.postponed.empty());
    return std::move(selection.postponed);
}

Json WaitReply::heading(const Caller& caller, const Json& results, bool is_whole) const {
    const match::RoomStatus& status = caller.status();
    const Viewer viewer = caller.viewer();
    const bool is_brief = detail_ == "brief";
    Json reply = object_with_room(16);
    reply["status"] = name_of(turn_status_of(status, viewer));
    if (is_whole || status.phase != match::Phase::battle) reply["phase"] = name_of(status.phase);
    if (status.turn || !is_brief) reply["turn"] = status.turn ? Json(*status.turn) : Json();
    if (status.result) reply["result"] = result_json(status, viewer);
    if (status.phase < match::Phase::battle || status.turn == 1 ||
        (viewer && status.participants[viewer->index].is_taken_over()))
        reply["guidance"] = guidance_for(caller);
    if (!chat_refusal_.empty()) reply["to_allies_not_sent"] = chat_refusal_;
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
    memory->events_after = events_after_;

    // The state is enough for a move in a turn-based game, but not for deployment.
    Json next = next_call(caller, status.turn_based);
    const std::size_t spent = to_text(reply).size() + to_text(state).size() + to_text(next).size();
    std::vector<std::size_t> postponed = add_unread_events(reply, caller, spent);
    if (!caller.is_abandoned()) {
        memory->postponed = std::move(postponed);
        memory->postponed_before = postponed_;
    }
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
    // A client that cuts a long reply short must still get `next`.
    if (spent + to_text(reply["events"]).size() > target_reply_bytes) reply["next"] = nullptr;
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
    return {
        .name = "last_reply",
        .type = ParameterType::integer,
        .description =
            "Copy it from next. It names the last reply that you read, so that a brief reply makes up for a lost one.",
        .bounds = NumberRange{1, 1e9}};
}

}  // namespace sandtable::mcp
