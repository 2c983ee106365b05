#include "app/page/commentary.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/page/private_text.hpp"
#include "app/session/connection/agent_thoughts.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

/// Up to this level only long thoughts are cut, which leaves each 500 bytes.
constexpr int last_cutting_level = 5;
constexpr std::size_t most_page_events = 4000;

/// Every `stride`th item, as `write` gives it.
template <class Item, class Write>
Json every_nth(const std::vector<Item>& items, std::size_t stride, const Write& write) {
    Json list = Json::array();
    for (std::size_t index = 0; index < items.size(); index += stride) list.push_back(write(items[index]));
    return list;
}

Json seat_index_json(std::optional<Seat> seat) {
    return seat ? Json(seat->index) : Json();
}

Json seat_list_json(SeatSet seats) {
    Json list = Json::array();
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        if (seats.has(seat)) list.push_back(seat.index);
    }
    return list;
}

/// A model's conclusion comes last.
std::string end_of_thought(std::string_view text, std::size_t max_bytes) {
    return (text.size() > max_bytes ? "… " : "") + std::string(last_bytes(text, max_bytes));
}

}  // namespace

Commentary::Commentary(const replay::Replay& replay) {
    const std::vector<replay::Moment>& moments = replay.moments();
    for (std::size_t moment = 0; moment < moments.size(); ++moment) {
        if (moment + 1 == moments.size() || moments[moment + 1].time != moments[moment].time)
            add_thoughts(replay.display_log(), replay.status_at(moment));
    }
    for (const match::Announcement& announcement : replay.announcements_until(moments.size() - 1)) {
        const match::RoomStatus status = replay.status_at(replay.moment_at(announcement.event.time));
        if (match::is_shown_to_spectators(announcement.event, status)) add_event(announcement);
    }
}

void Commentary::add_thoughts(const replay::DisplayLog& log, const match::RoomStatus& status) {
    const auto add_if_new = [&](std::vector<TimedText>& texts, const std::string& text) {
        if (texts.empty() ? !text.empty() : texts.back().text != text) texts.push_back({status.time, text});
    };
    const std::vector<AuthoredThoughts> all = recorded_thoughts(log, status);
    // One that has nothing to show now is not listed, so its plan has been removed.
    for (AgentLog& agent : agents_) {
        if (std::ranges::count(all, agent.key, &AuthoredThoughts::agent) == 0) add_if_new(agent.plans, "");
    }
    for (const auto& [key, author, thoughts, is_bot] : all) {
        auto agent = std::ranges::find(agents_, key, &AgentLog::key);
        if (agent == agents_.end()) agent = agents_.insert(agents_.end(), {key, author.name, author.army});
        agent->name = author.name;
        agent->is_bot = is_bot;
        add_if_new(agent->thinking, thoughts.thinking);
        add_if_new(agent->plans, thoughts.plan);
        if (thoughts.usage &&
            (agent->usage.empty() || agent->usage.back().usage.total_tokens() != thoughts.usage->total_tokens()))
            agent->usage.push_back({status.time, *thoughts.usage});
    }
}

void Commentary::add_event(const match::Announcement& announcement) {
    const match::Event& event = announcement.event;
    CommentLine line{event.time, event.seat, announcement.audience, event.text, event.reason};
    if (event.kind != "order") {
        (event.kind == "chat" || event.kind == "directive" ? messages_ : events_).push_back(std::move(line));
        return;
    }
    // An order reads "UNIT: ACTION". The same order to several units becomes one line.
    const std::size_t colon = event.text.find(": ");
    if (colon != std::string::npos) {
        line.units = {event.text.substr(0, colon)};
        line.text = event.text.substr(colon + 2);
    }
    CommentLine* last = messages_.empty() || messages_.back().units.empty() ? nullptr : &messages_.back();
    if (last != nullptr && !line.units.empty() && last->time == line.time && last->seat == line.seat &&
        last->text == line.text && last->reason == line.reason) {
        last->units.push_back(line.units.front());
    } else {
        messages_.push_back(std::move(line));
    }
}

Json Commentary::json(int level) const {
    const std::size_t thought_bytes = match::max_thinking_bytes >> std::min(level, last_cutting_level);
    const std::size_t stride = std::size_t{1} << std::max(level - last_cutting_level, 0);
    const std::size_t event_stride = stride * (events_.size() / most_page_events + 1);

    // Cleaned before it is cut, since half a key would not be recognised.
    const auto thought_json = [&](const TimedText& entry) {
        return Json{{"time", entry.time.amount()},
                    {"text", end_of_thought(without_private_text(entry.text), thought_bytes)}};
    };
    const auto plan_json = [](const TimedText& entry) {
        return Json{{"time", entry.time.amount()}, {"text", entry.text}};
    };
    const auto usage_entry_json = [](const TimedUsage& entry) {
        return Json{{"time", entry.time.amount()},
                    {"tokens", entry.usage.total_tokens()},
                    {"cost", entry.usage.cost_usd ? rounded(*entry.usage.cost_usd, 4) : Json()}};
    };
    const auto agent_json = [&](const AgentLog& agent) {
        return Json{{"name", agent.name},
                    {"seat", seat_index_json(agent.army)},
                    {"isBot", agent.is_bot},
                    {"thinking", every_nth(agent.thinking, stride, thought_json)},
                    {"plans", every_nth(agent.plans, stride, plan_json)},
                    {"usage", every_nth(agent.usage, stride, usage_entry_json)}};
    };
    const auto line_json = [](const CommentLine& line) {
        return Json{{"time", line.time.amount()},
                    {"seat", seat_index_json(line.seat)},
                    {"audience", seat_list_json(line.audience)},
                    {"text", line.text},
                    {"reason", line.reason},
                    {"units", line.units}};
    };

    Json notes = Json::array();
    if (level > 0) notes.push_back(fmt::format("Long thoughts are cut to their last {} bytes.", thought_bytes));
    if (stride > 1) notes.push_back(fmt::format("One in {} of the thoughts and orders is kept.", stride));
    if (event_stride > 1) notes.push_back(fmt::format("One in {} of the events is kept.", event_stride));
    return {{"agents", every_nth(agents_, 1, agent_json)},

            {"messages", every_nth(messages_, stride, line_json)},
            {"events", every_nth(events_, event_stride, line_json)},
            {"notes", notes}};
}

}  // namespace sandtable::app
