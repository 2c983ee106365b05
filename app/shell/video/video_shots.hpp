#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/shell/video/video_export.hpp"
#include "app/story/match_report.hpp"

namespace sandtable::app {

/// What a shot of a video shows.
enum class ShotKind : std::uint8_t { title_card, playing, paused, closing_card };

/// A run of a video's frames that all show the same kind of thing.
struct VideoShot {
    ShotKind kind = ShotKind::playing;
    int frames = 0;
    /// The time that the match jumps to first. Empty to go on from the shot before.
    std::optional<Ticks> cut_to = std::nullopt;
    /// The turning point that its caption tells of. May be null.
    const TurningPoint* caption = nullptr;
    /// Where the director should look.
    std::optional<Point> place = std::nullopt;
};

/// The stretch of the match that a video covers.
struct VideoRange {
    Ticks from;
    Ticks until;
    /// The match has a result, and the range reaches it.
    bool reaches_result = false;
};

/// An `until` after the replay's end stands for that end. Refused if the range is empty.
[[nodiscard]] Result<VideoRange> video_range_of(const replay::Replay& replay, const VideoOptions& options);

// The shots of the two kinds of video, in order.
[[nodiscard]] std::vector<VideoShot> continuous_shots(const replay::Replay& replay, Viewer viewer,
                                                      const VideoRange& range, int frames_per_second);
/// They point into `report`.
[[nodiscard]] std::vector<VideoShot> highlight_shots(const MatchReport& report, const VideoRange& range,
                                                     int frames_per_second);

}  // namespace sandtable::app
