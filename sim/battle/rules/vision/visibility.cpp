#include "sim/battle/rules/vision/visibility.hpp"

#include <limits>

#include "sim/battle/model/line_of_sight.hpp"
#include "sim/battle/rules/event_reporting.hpp"

namespace sandtable::battle {
namespace {

/// Lines of sight are tested this often. In between, a regiment that was seen stays seen.
constexpr Ticks sight_interval = 5_ticks;
/// A regiment that comes back into sight within this time causes no new event.
constexpr Ticks resighting_event_after = 10_s;

struct Observer {
    Point eye;
    bool on_hill = false;
};
using Observers = std::array<std::vector<Observer>, max_seats>;

/// Valid until the next call.
const Observers& observers_of(const Battle& battle) {
    thread_local Observers observers;
    for (std::vector<Observer>& army : observers) army.clear();
    for (const Regiment& regiment : battle.active()) {
        if (regiment.on_field())
            observers[regiment.id.seat.index].push_back({regiment.position(), regiment.ground_type.hill});
    }
    return observers;
}

bool any_sees(const Battlefield& field, const std::vector<Observer>& army, Point target, SightCache& hints) {
    const auto sees = [&](const Observer& observer, std::size_t& wood) {
        return sight_line(field, observer.eye, observer.on_hill, target, wood) == SightLine::clear;
    };
    // The last spotter's line is most likely still clear, so no wood is tried first.
    std::size_t no_wood = std::numeric_limits<std::size_t>::max();
    if (hints.spotter < army.size() && sees(army[hints.spotter], no_wood)) return true;
    const auto spotter = std::ranges::find_if(army, [&](const Observer& other) { return sees(other, hints.wood); });
    hints.spotter = static_cast<std::size_t>(spotter - army.begin());
    return hints.spotter < army.size();
}

void record_sightings(Battle& battle, Regiment& target, SeatSet seen_by) {
    const int models = target.models();
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        if (target.team.has(seat)) continue;
        auto& sighting = target.sightings[seat.index];
        if (seen_by.has(seat)) {
            if (!sighting || battle.time - sighting->time > resighting_event_after)
                emit_event(battle, SeatSet(seat), make_event(EventKind::sighted, target));
            // Built in place, because copying a value that has only just been written stalls the processor.
            sighting.emplace(target.id, target.type_index, target.pose, models, battle.time, target.fleeing());
        } else if (sighting && target.seen_by.has(seat)) {
            Event event = make_event(EventKind::lost_sight, target);
            event.place = sighting->pose.position;
            emit_event(battle, SeatSet(seat), std::move(event));
        }
    }
    target.seen_by = seen_by;
}

void test_lines_of_sight(Battle& battle, bool records_all) {
    const Observers& observers = observers_of(battle);
    for (Regiment& target : battle.active()) {
        if (!target.on_field()) continue;
        // A regiment always sees its neighbours. Otherwise being blocked by one would reveal a hidden regiment.
        SeatSet seen_by = target.armies_nearby;
        for (Seat seat; seat.index < max_seats; ++seat.index) {
            if (!seen_by.has(seat) && !observers[seat.index].empty() &&
                any_sees(*battle.field, observers[seat.index], target.position(), target.sight_cache[seat.index]))
                seen_by = seen_by | battle.teams.team_of(seat);
        }
        if (records_all || seen_by != target.seen_by) record_sightings(battle, target, seen_by);
    }
}

}  // namespace

void rebuild_visibility(Battle& battle) {
    test_lines_of_sight(battle, true);
}

void update_visibility(Battle& battle) {
    if (battle.time.count % sight_interval.count == 0) return test_lines_of_sight(battle, false);
    SeatSet unbroken;
    for (Seat seat; seat.index < battle.armies.size(); ++seat.index) {
        if (!battle.armies[seat.index].broken) unbroken = unbroken | battle.teams.team_of(seat);
    }
    const bool tests_next_tick = (battle.time.count + 1) % sight_interval.count == 0;
    for (Regiment& target : battle.active()) {
        if (!target.on_field()) continue;
        const SeatSet seen_by = (target.seen_by & unbroken) | target.armies_nearby;
        // Sight is lost only when lines are tested, so the tick before a test is the last that may be remembered.
        if (seen_by != target.seen_by || tests_next_tick) record_sightings(battle, target, seen_by);
    }
}

}  // namespace sandtable::battle
