#include "app/games/hex/story/hex_report.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/hex/story/hex_turning_points.hpp"
#include "app/session/stats_history.hpp"
#include "app/story/report_outline.hpp"

namespace sandtable::app {
namespace {

std::string hex_ending_text(const match::RoomStatus& status, const hex::Board& board) {
    if (!status.result) return {};
    const std::string& reason = status.result->reason;
    if (reason == "most_power") return "level on hexes, and ahead on power";
    if (reason == "most_energy") return "level on hexes and power, and ahead on energy";
    if (reason == "shared") return "level on hexes, power and energy";
    if (reason == "all_players_out") return "the last players went out together";
    if (reason != "most_hexes") return "the last player standing";
    std::array<int, max_seats> hexes = hex::score_sample_of(board).hexes;
    std::ranges::sort(hexes, std::greater());
    return fmt::format("the most hexes, {} to {}", hexes[0], hexes[1]);
}

}  // namespace

MatchReport hex_report(replay::Playback& playback, const GameInfo& game) {
    std::vector<match::PlayerSnapshot> after_each_tick;
    int ticks_seen = 0;
    MatchReport report = outline_report(playback, game.win_chances, [&](const match::PlayerSnapshot& snapshot) {
        const auto view = snapshot.view_as<hex::View>();
        if (view->last && view->board.ticks_played > ticks_seen) after_each_tick.push_back(snapshot);
        ticks_seen = std::max(ticks_seen, view->board.ticks_played);
    });
    const match::RoomSnapshot end = playback.at(playback.replay().moments().size() - 1);
    report.verdict = verdict_text(end.status(),
                                  hex_ending_text(end.status(), end.for_viewer(spectator).view_as<hex::View>()->board));
    StatsHistory history(game);
    history.catch_up(playback);
    report.headlines = game.headlines(end.for_viewer(spectator), history.at_end().of(spectator));
    choose_turning_points(report, hex_candidates(after_each_tick), playback.replay());
    return report;
}

}  // namespace sandtable::app
