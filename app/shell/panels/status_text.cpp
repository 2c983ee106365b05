#include "app/shell/panels/status_text.hpp"

#include <array>

#include <fmt/format.h>

#include "app/ui/icons.hpp"
#include "sim/core/end_match_command.hpp"
#include "sim/os/local_time.hpp"

namespace sandtable::app {

std::string army_title(const match::RoomStatus& status, Seat seat) {
    const match::Participant& player = status.participants[seat.index];
    std::string name = player.owner == match::SeatKind::bot ? player.name + " bot" : player.name;
    if (player.is_taken_over()) name = "you, for " + name;
    if (player.owner == match::SeatKind::human &&
        std::ranges::count(status.participants, player.owner, &match::Participant::owner) == 1)
        name = "you";
    return fmt::format("{} · {}", capitalised(seat.colour()), name);
}

std::string draw_players(const ui::Painter& painter, Rect line, const match::RoomStatus& status) {
    std::string names;
    const float pitch = line.size().x / std::max(static_cast<float>(status.participants.size()), 2.0F);
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        const match::Participant& player = status.participants[seat.index];
        const std::string name = player.owner == match::SeatKind::bot ? player.name + " bot" : player.name;
        Rect box = line.cut_left(pitch - ui::gap, ui::gap);
        ui::draw_emblem(painter, box.cut_left(10, 5), seat, colour_of(seat));
        painter.text(box, name, ui::small);
        names += ", " + name;
    }
    return names;
}

std::string colours_text(std::span<const Seat> seats) {
    Words colours;
    for (const Seat seat : seats) colours.push_back(seat.colour());
    return capitalised(join_words(colours, "and"));
}

void draw_team_emblems(const ui::Painter& painter, Rect& line, const Teams& teams, Seat seat, float size) {
    for (const Seat member : teams.members_of(seat))
        ui::draw_emblem(painter, line.cut_left(size, 2), member, colour_of(member));
    line.cut_left(ui::narrow_gap);
}

bool is_one_team(const Teams& teams, std::span<const Seat> winners) {
    return !winners.empty() && std::ranges::equal(winners, teams.members_of(winners.front()));
}

std::pair<std::string, Colour> outcome_of(const match::RoomStatus& status) {
    const std::vector<Seat> winners = status.result.value_or(match::MatchResult{}).winners;
    if (winners.empty() && status.result && status.result->reason == EndMatch::reason)
        return {"No winner", ui::foreground};
    if (!is_one_team(status.teams, winners)) return {winners.empty() ? "A draw" : "A shared win", ui::foreground};
    return {colours_text(winners) + (status.playtest ? " won a playtest" : " won"),
            ui::seat_text_colour(winners.front())};
}

std::string_view turn_word(const match::RoomStatus& status) {
    return status.turn_based ? "Tick" : "Turn";
}

int turn_at(const match::RoomStatus& status, Ticks time) {
    // The end of the match belongs to its last turn.
    const Ticks end = status.result ? status.time : status.time_limit;
    return static_cast<int>(std::min(time, end - 1_ticks).count / status.clock.turn_length.count) + 1;
}

std::string moment_text(const match::RoomStatus& status, Ticks time) {
    return status.turn_based ? fmt::format("tick {}", turn_at(status, time)) : clock_text(time.amount());
}

std::string short_time_text(Ticks time) {
    const auto seconds = (time.count + ticks_per_second - 1) / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string length_text(const match::RoomStatus& status) {
    if (!status.turn_based) return clock_text(status.time.amount());
    return pluralize(static_cast<std::size_t>(status.time.count / status.clock.turn_length.count), "tick", "ticks");
}

std::string call_count_text(const match::CallLog::Contents& log) {
    return fmt::format("{} call{}, {} refused", log.calls, log.calls == 1 ? "" : "s", log.refusals);
}

std::string agent_activity(const match::CallLog::Contents& log, const MatchPresenter& presenter) {
    if (log.latest.empty()) return {};
    const match::ToolCall& last = *log.latest.back();
    if (!presenter.is_live()) return fmt::format("{} at {}", last.tool, moment_text(presenter.status(), last.time));
    if (last.reply.empty()) return fmt::format("In {} · thought {:.0f} s", last.tool, last.thinking_time_s);
    return fmt::format("{:.0f} s since {}", match::wall_now() - log.last_reply_at, last.tool);
}

std::string map_title(const replay::ReplayHeader& header) {
    return header.record.title.empty() ? "Unnamed map" : printable(header.record.title, 60);
}

std::string date_text(std::int64_t seconds_since_1970) {
    const std::string date = os::format_local_time(seconds_since_1970, "%d %b %Y, %H:%M");
    return date.empty() ? "No date" : date;
}

std::string in_words(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string awaited_players(const match::RoomStatus& status) {
    std::vector<std::string> names;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        if (status.awaits(seat)) names.push_back(capitalised(seat.colour()));
    }
    return join_words(names, "and");
}

}  // namespace sandtable::app
