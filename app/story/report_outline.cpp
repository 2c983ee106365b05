#include "app/story/report_outline.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/story/player_names.hpp"
#include "sim/core/end_match_command.hpp"

namespace sandtable::app {
namespace {

std::string match_length_text(const match::RoomStatus& status) {
    if (!status.turn_based) return clock_text(status.time.amount());
    const int turns = status.time.count / std::max(status.clock.turn_length.count, 1);
    return pluralize(static_cast<std::size_t>(turns), "tick", "ticks");
}

/// "Claude (red)", "Red (tactician bot)" or "Red".
std::string name_with_colour(const match::RoomStatus& status, Seat seat) {
    const match::Participant& player = status.participants[seat.index];
    const std::string name = player_name(status, seat);
    if (has_own_name(status, seat)) return fmt::format("{} ({})", name, seat.colour());
    return player.owner == match::SeatKind::bot ? fmt::format("{} ({} bot)", name, player.name) : name;
}

std::string winners_text(const match::RoomStatus& status, const std::vector<Seat>& winners,
                         std::string (*name_of_seat)(const match::RoomStatus&, Seat)) {
    std::vector<std::string> names;
    names.reserve(winners.size());
    for (const Seat seat : winners) names.push_back(name_of_seat(status, seat));
    std::string_view verb = winners.size() == 1 ? "wins" : "win";
    if (winners != status.teams.members_of(winners.front())) verb = "share the win";
    return fmt::format("{} {}", join_words(names, "and"), verb);
}

}  // namespace

MatchReport outline_report(replay::Playback& playback, WinChances (*win_chances)(const match::PlayerSnapshot&),
                           const std::function<void(const match::PlayerSnapshot&)>& visit) {
    MatchReport report;

    const std::size_t moments = playback.replay().moments().size();
    for (std::size_t moment = 0; moment < moments; ++moment) {
        const match::RoomSnapshot room = playback.at(moment);
        const match::PlayerSnapshot& snapshot = room.for_viewer(spectator);
        const match::RoomStatus& status = snapshot.status;
        const bool is_last = moment + 1 == moments;
        if (status.phase < match::Phase::battle && !is_last) continue;
        visit(snapshot);

        const Ticks interval = status.turn_based ? status.clock.turn_length : 1_s;
        if (!is_last && !report.chances.empty() && status.time < report.chances.back().time + interval) continue;
        if (!report.chances.empty() && report.chances.back().time == status.time) report.chances.pop_back();
        report.chances.push_back({status.time, win_chances(snapshot)});
    }
    const match::RoomStatus end = playback.replay().status_at(moments - 1);
    for (Seat seat; seat.index < end.participants.size(); ++seat.index)
        report.team_names.push_back(team_name(end, seat));
    if (end.result) report.winners = end.result->winners;
    if (std::string warning = playback.warning(); !warning.empty()) report.notes.push_back(std::move(warning));
    return report;
}

std::string result_title(const match::RoomStatus& status) {
    if (!status.result) return "Unfinished";
    if (status.result->winners.empty()) return status.result->reason == EndMatch::reason ? "No winner" : "A draw";
    const std::vector<Seat>& winners = status.result->winners;
    const match::Participant& winner = status.participants[winners.front().index];
    const auto is_like_the_winner = [&](const match::Participant& player) {
        return player.owner == winner.owner && player.name == winner.name;
    };
    if (winners.size() == 1 && std::ranges::count_if(status.participants, is_like_the_winner) == 1) {
        if (winner.owner == match::SeatKind::human) return "You win";
        if (winner.owner == match::SeatKind::bot) return fmt::format("The {} bot wins", winner.name);
    }
    return winners_text(status, winners, player_name);
}

std::string verdict_text(const match::RoomStatus& status, std::string_view how) {
    const std::string length = match_length_text(status);
    if (!status.result) return fmt::format("The match is unfinished after {}.", length);
    const std::vector<Seat>& winners = status.result->winners;
    return fmt::format("{} after {}{}: {}.",
                       winners.empty() ? result_title(status) : winners_text(status, winners, name_with_colour), length,
                       status.playtest ? ", in a playtest" : "",
                       status.result->reason == EndMatch::reason ? "the host ended the match" : how);
}

void add_stated_plan(TurningPoint& point, const replay::Replay& replay) {
    if (!point.seat || point.order.empty() || !point.reason.empty()) return;
    const match::RoomStatus status = replay.status_at(replay.moment_at(point.ordered_at.value_or(point.time)));
    point.reason = replay.display_log().thoughts_at({false, point.seat->number()}, status).plan;
    point.reason_is_plan = !point.reason.empty();
}

}  // namespace sandtable::app
