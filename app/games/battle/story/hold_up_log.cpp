#include "app/games/battle/story/hold_up_log.hpp"

#include <algorithm>
#include <utility>

namespace sandtable::app {
namespace {

constexpr int hold_up_window_s = 3;
/// Of the distance that the regiment could have marched in that window. The two differ, so that a queue which creeps
/// forward counts as one hold-up.
constexpr Ratio held_up_below = 35_percent;
constexpr Ratio free_again_above = 65_percent;
/// A regiment that turns this far in the window is wheeling, which is slow even with nothing in the way.
constexpr AngleDelta least_wheel = delta_degrees(60);

Length free_pace_of(const battle::View& view, const battle::OwnRegiment& regiment) {
    const battle::UnitType& type = view.type_of(regiment);
    const battle::GroundType ground = view.field->ground_type_at(regiment.pose.position);
    Length pace = type.speed * view.field->pace_on(ground, type.mounted);
    if (const auto limit = regiment.order ? regiment.order->max_speed() : std::nullopt)
        pace = std::min(pace, *limit * view.field->pace_on(ground, false));
    return std::max(pace * regiment.pace, 1_cm);
}

}  // namespace

bool is_on_the_march(const battle::OwnRegiment& regiment) {
    return (regiment.activity == battle::Activity::moving || regiment.activity == battle::Activity::charging) &&
           !regiment.route.empty();
}

const battle::Order* awaited_order(const battle::OwnRegiment& regiment) {
    // Of the orders that give way to a queued one, only `hold` does so from its start.
    const bool is_free = !regiment.order || regiment.order->kind() == battle::OrderKind::hold;
    if (!regiment.steady() || !is_free || regiment.queued.empty()) return nullptr;
    return regiment.queued.front().waits() ? &regiment.queued.front() : nullptr;
}

void HoldUpLog::add(const battle::View& view) {
    const Ticks step = view.time - std::exchange(last_time_, view.time).value_or(view.time);
    const bool is_new_second = step > 0_s && view.time.count % ticks_per_second == 0;
    const auto follow = [&](const battle::OwnRegiment& regiment) {
        Track& track = track_of(regiment.id);
        // A damaged replay has gaps, in which anything may have happened.
        if (!is_on_the_march(regiment) || step > 1_s) {
            track.samples.clear();
            end_last(track.hold_ups, view.time);
        } else if (is_new_second) {
            sample_march(view, regiment, track);
        }
        const battle::Order* awaited = awaited_order(regiment);
        if (awaited == nullptr ? !track.awaited : track.awaited == *awaited) return;
        end_last(track.waits, view.time);
        track.awaited = awaited == nullptr ? std::nullopt : std::optional(*awaited);
        if (track.awaited) track.waits.push_back({view.time, view.time});
    };
    std::ranges::for_each(view.own, follow);
    std::ranges::for_each(view.allies, follow);
}

void HoldUpLog::sample_march(const battle::View& view, const battle::OwnRegiment& regiment, Track& track) {
    track.samples.push_back({regiment.pose, free_pace_of(view, regiment)});
    if (std::ssize(track.samples) <= hold_up_window_s) return;
    const Length pace = std::ranges::min(track.samples, {}, &MarchSample::free_pace).free_pace;
    const Pose before = track.samples.front().pose;
    track.samples.pop_front();

    const Ratio progress = share(std::min(distance(before.position, regiment.pose.position), pace * hold_up_window_s),
                                 pace * hold_up_window_s);
    const bool is_wheeling = angle_between(before.facing, regiment.pose.facing) >= least_wheel;
    if (!track.hold_ups.empty() && !track.hold_ups.back().until) {
        if (progress > free_again_above && !regiment.blocked) end_last(track.hold_ups, view.time);
    } else if (regiment.blocked || (progress < held_up_below && !is_wheeling)) {
        track.hold_ups.push_back({view.time - 1_s * hold_up_window_s * (100_percent - progress), view.time});
    }
}

void HoldUpLog::end_last(std::vector<Period>& periods, Ticks time) {
    if (!periods.empty() && !periods.back().until) periods.back().until = time;
}

HoldUpLog::Track& HoldUpLog::track_of(battle::RegimentId id) {
    const auto known = std::ranges::find(tracks_, id, &Track::id);
    return known != tracks_.end() ? *known : tracks_.emplace_back(Track{id});
}

std::optional<Ticks> HoldUpLog::start_of(std::vector<Period> Track::* periods, battle::RegimentId id,
                                         Ticks time) const {
    const auto track = std::ranges::find(tracks_, id, &Track::id);
    if (track == tracks_.end()) return std::nullopt;
    const std::vector<Period>& all = (*track).*periods;
    const auto later = std::ranges::upper_bound(all, time, {}, &Period::noticed_at);
    if (later == all.begin()) return std::nullopt;
    const Period& period = *std::prev(later);
    return period.until && *period.until <= time ? std::nullopt : std::optional(period.since);
}

std::optional<Ticks> HoldUpLog::held_up_since(battle::RegimentId id, Ticks time) const {
    return start_of(&Track::hold_ups, id, time);
}

std::optional<Ticks> HoldUpLog::waiting_since(battle::RegimentId id, Ticks time) const {
    return start_of(&Track::waits, id, time);
}

}  // namespace sandtable::app
