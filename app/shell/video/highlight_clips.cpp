#include "app/shell/video/highlight_clips.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <tuple>

namespace sandtable::app {
namespace {

constexpr std::size_t most_highlights = 4;
/// Turning points that are nearer than this would leave too little time to read a caption.
constexpr Ticks least_highlight_spacing = 6_s;
constexpr Ticks longest_first_lead_in = 3_s;
/// A shorter cut looks like a fault, so the match plays on through it.
constexpr Ticks shortest_cut = 3_s;

/// In order of time.
std::vector<const TurningPoint*> greatest_points(const MatchReport& report, Ticks start, Ticks end) {
    std::vector<const TurningPoint*> by_swing;
    for (const TurningPoint& point : report.turning_points) {
        if (point.time >= start && point.time <= end) by_swing.push_back(&point);
    }
    std::ranges::sort(by_swing, {}, [&](const TurningPoint* point) {
        return std::tuple(!is_decisive_point(report, *point), -std::abs(point->swing), point);
    });
    std::vector<const TurningPoint*> chosen;
    for (const TurningPoint* point : by_swing) {
        const auto is_near = [&](const TurningPoint* other) {
            return abs(other->time - point->time) < least_highlight_spacing;
        };
        if (chosen.size() < most_highlights && std::ranges::none_of(chosen, is_near)) chosen.push_back(point);
    }
    std::ranges::sort(chosen, {}, &TurningPoint::time);
    return chosen;
}

/// Each clip goes on for `reach` after its turning point, and starts half of that earlier than it must.
std::vector<HighlightClip> clips_reaching(std::span<const TurningPoint* const> points, Ticks start, Ticks end,
                                          Ticks reach) {
    std::vector<HighlightClip> clips;
    const auto add = [&](Ticks from, Ticks time, const TurningPoint* point) {
        HighlightClip clip{std::max(from, start), std::min(time + reach, end), point};
        if (!clips.empty() && clip.from < clips.back().until + shortest_cut) {
            HighlightClip& last = clips.back();
            // The finish needs no time of its own, since the closing card follows it.
            const Ticks middle = (last.point->time + time) / 2;
            clip.from = last.until =
                point == nullptr ? std::min(std::max(middle, last.point->time + least_highlight_spacing), end) : middle;
        }
        clips.push_back(clip);
    };
    for (const TurningPoint* point : points)
        add(std::clamp(point->play_from, point->time - longest_first_lead_in, point->time) - reach / 2, point->time,
            point);
    add(end - reach, end, nullptr);
    std::erase_if(clips, [](const HighlightClip& clip) { return clip.from >= clip.until; });
    return clips;
}

Ticks total_length(std::span<const HighlightClip> clips) {
    Ticks total;
    for (const HighlightClip& clip : clips) total += clip.until - clip.from;
    return total;
}

}  // namespace

std::vector<HighlightClip> pick_highlight_clips(const MatchReport& report, Ticks start, Ticks end, Ticks budget) {
    const std::vector<const TurningPoint*> chosen = greatest_points(report, start, end);
    Ticks reach = 1_ticks;
    while (reach < (end - start) * 2 && total_length(clips_reaching(chosen, start, end, reach + 1_ticks)) <= budget)
        reach += 1_ticks;
    return clips_reaching(chosen, start, end, reach);
}

}  // namespace sandtable::app
