#include "app/shell/video/video_shots.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/shell/video/highlight_clips.hpp"
#include "app/shell/video/reading_pauses.hpp"

namespace sandtable::app {
namespace {

constexpr Ticks highlights_length = 60_s;
constexpr Ticks title_card_length = 3_s;
/// Lets the last blow, or a board game's last turn, play out.
constexpr Ticks last_look_length = 3_s;
constexpr Ticks closing_card_length = 6_s;
/// A caption appears no sooner than this before the thing that it tells of.
constexpr Ticks longest_caption_lead = 8_s;

/// Rounded up, so that the frames reach the end of that time.
int frames_in(Ticks length, int frames_per_second) {
    return (length.count * frames_per_second + ticks_per_second - 1) / ticks_per_second;
}

void add_ending(std::vector<VideoShot>& shots, int frames_per_second) {
    shots.push_back({.kind = ShotKind::paused,
                     .frames = frames_in(last_look_length, frames_per_second),
                     .caption = shots.back().caption});
    shots.push_back({ShotKind::closing_card, frames_in(closing_card_length, frames_per_second)});
}

}  // namespace

Result<VideoRange> video_range_of(const replay::Replay& replay, const VideoOptions& options) {
    const Ticks start = replay.moments().front().time;
    const Ticks end = replay.moments().back().time;
    if (end <= start)
        return refuse(error::bad_file, "This replay ends before its match began, so there is nothing to film.");
    const Ticks from = std::max(options.from.value_or(start), start);
    if (from >= end) {
        return refuse(error::bad_argument, fmt::format("--at must be before {:g}, where this replay ends, not {:g}.",
                                                       end.amount(), from.amount()));
    }
    const Ticks until = std::min(options.until.value_or(end), end);
    if (until <= from) {
        return refuse(error::bad_argument, fmt::format("--until must be after {:g}, where the video starts, not {:g}.",
                                                       from.amount(), until.amount()));
    }
    return VideoRange{from, until, until == end && replay.status_at(replay.moments().size() - 1).result.has_value()};
}

std::vector<VideoShot> continuous_shots(const replay::Replay& replay, Viewer viewer, const VideoRange& range,
                                        int frames_per_second) {
    std::vector<VideoShot> shots;
    int played = 0;
    const auto play_until = [&](Ticks time) {
        const int frames = frames_in(time - range.from, frames_per_second);
        shots.push_back({ShotKind::playing, frames - std::exchange(played, frames)});
    };
    for (const ReadingPause& pause : reading_pauses(replay, viewer, range.from, range.until)) {
        play_until(pause.time);
        shots.push_back({ShotKind::paused, frames_in(pause.length, frames_per_second)});
    }
    play_until(range.until);
    shots.front().cut_to = range.from;
    if (range.reaches_result) add_ending(shots, frames_per_second);
    return shots;
}

std::vector<VideoShot> highlight_shots(const MatchReport& report, const VideoRange& range, int frames_per_second) {
    const Ticks budget = range.until - range.from < highlights_length
                             ? highlights_length
                             : highlights_length - title_card_length - last_look_length - closing_card_length;
    std::vector<VideoShot> shots{{ShotKind::title_card, frames_in(title_card_length, frames_per_second), range.from}};
    const TurningPoint* decisive = report.decisive_point ? &report.turning_points[*report.decisive_point] : nullptr;
    Ticks last_cut = range.from;
    Ticks reached = range.from;
    const auto play_until = [&](Ticks time, const TurningPoint* caption) {
        // Counted from the cut, so that the rounding of the shots does not add up.
        const int frames =
            frames_in(time - last_cut, frames_per_second) - frames_in(reached - last_cut, frames_per_second);
        shots.push_back({.kind = ShotKind::playing, .frames = frames, .caption = caption});
        reached = time;
    };
    for (const HighlightClip& clip : pick_highlight_clips(report, range.from, range.until, budget)) {
        const std::size_t first_shot = shots.size();
        const bool is_cut = clip.from != reached;
        if (is_cut) last_cut = reached = clip.from;
        if (clip.point != nullptr && clip.point->time - longest_caption_lead > clip.from)
            play_until(clip.point->time - longest_caption_lead, nullptr);
        // Over the finish, the caption recalls what decided the match.
        play_until(clip.until, clip.point != nullptr ? clip.point : decisive);
        if (clip.point != nullptr) shots.back().place = clip.point->place;
        if (is_cut) shots[first_shot].cut_to = clip.from;
    }
    if (range.reaches_result) add_ending(shots, frames_per_second);
    return shots;
}

}  // namespace sandtable::app
