#include "app/shell/video/viewer_report.hpp"

#include <algorithm>

#include "app/session/stats_history.hpp"

namespace sandtable::app {
namespace {

/// Stands in for the swing in the chances, which picks the turning points that a video has room for.
/// A change of lead counts for little, since it does not say what happened.
float weight_of_headline(HeadlineKind kind) {
    switch (kind) {
        case HeadlineKind::elimination:
        case HeadlineKind::goal:
        case HeadlineKind::rout: return 0.3F;
        case HeadlineKind::flank_attack: return 0.2F;
        default: return 0.1F;
    }
}

}  // namespace

MatchReport report_for_viewer(replay::Playback& playback, const GameInfo& game, Viewer viewer) {
    if (!viewer) return game.make_report(playback, game);
    constexpr std::size_t most_points = 5;
    constexpr Ticks lead_in = 4_s;
    StatsHistory history(game);
    history.catch_up(playback);
    const match::PlayerSnapshot& last = history.last_snapshot().for_viewer(viewer);
    MatchReport report{};
    report.verdict = last.status.result_text();
    if (last.status.result) report.winners = last.status.result->winners;
    std::vector<TurningPoint>& points = report.turning_points;
    for (const Headline& headline : game.headlines(last, history.at_end().of(viewer))) {
        if (headline.kind == HeadlineKind::result) continue;
        points.push_back({.time = headline.time,
                          .play_from = headline.time - lead_in,
                          .text = headline.text,
                          .seat = headline.seat,
                          .swing = weight_of_headline(headline.kind),
                          .place = headline.place});
        if (points.size() > most_points) points.erase(std::ranges::min_element(points, {}, &TurningPoint::swing));
    }
    return report;
}

}  // namespace sandtable::app
