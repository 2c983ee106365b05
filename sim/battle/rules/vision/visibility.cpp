#include "sim/battle/rules/vision/visibility.hpp"

#include "sim/battle/model/line_of_sight.hpp"
#include "sim/battle/rules/event_reporting.hpp"

namespace sandtable::battle {
namespace {

/// Lines of sight are tested this often. In between, whoever was seen stays seen.
constexpr Ticks between_glances = 5_ticks;
/// A regiment that flits in and out of sight is not news every time.
constexpr Ticks forgotten_after = 10_s;

struct Watcher {
    Point eye;
    bool on_hill = false;
};
using Watchers = std::array<std::vector<Watcher>, max_seats>;

/// Valid until the next call.
const Watchers& watchers_of(const Battle& battle) {
    thread_local Watchers watchers;
    for (std::vector<Watcher>& army : watchers) army.clear();
    for (const Regiment& regiment : battle.present()) {
        if (regiment.on_field())
            watchers[regiment.id.seat.index].push_back({regiment.position(), regiment.ground_type.hill});
    }
    return watchers;
}

bool any_spots(const Battlefield& field, const std::vector<Watcher>& army, Point target, SightHints& hints) {
    const auto sees = [&](const Watcher& watcher) {
        return sight_line(field, watcher.eye, watcher.on_hill, target, hints.wood) == SightLine::clear;
    };
    if (hints.spotter < army.size() && sees(army[hints.spotter])) return true;
    hints.spotter = static_cast<std::size_t>(std::ranges::find_if(army, sees) - army.begin());
    return hints.spotter < army.size();
}

void note_sightings(Battle& battle, Regiment& target, SeatSet seen_by) {
    const int models = target.models();
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        if (seat == target.id.seat) continue;
        auto& sighting = target.sightings[seat.index];
        if (seen_by.has(seat)) {
            if (!sighting || battle.time - sighting->time > forgotten_after)
                tell(battle, SeatSet(seat), deed(EventKind::sighted, target));
            // Built in place, since copying one that has only just been written stalls the processor.
            sighting.emplace(target.id, target.type_index, target.pose, models, battle.time, target.fleeing());
        } else if (sighting && target.seen_by.has(seat)) {
            Event event = deed(EventKind::lost_sight, target);
            event.place = sighting->pose.position;
            tell(battle, SeatSet(seat), std::move(event));
        }
    }
    target.seen_by = seen_by;
}

void glance(Battle& battle, bool notes_all) {
    const Watchers& watchers = watchers_of(battle);
    for (Regiment& target : battle.present()) {
        if (!target.on_field()) continue;
        // Whoever is near enough to hinder a regiment is seen by it, or the hindrance would give it away.
        SeatSet seen_by = target.armies_beside;
        for (Seat seat; seat.index < max_seats; ++seat.index) {
            if (!seen_by.has(seat) && !watchers[seat.index].empty() &&
                any_spots(*battle.field, watchers[seat.index], target.position(), target.sight_hints[seat.index]))
                seen_by.add(seat);
        }
        if (notes_all || seen_by != target.seen_by) note_sightings(battle, target, seen_by);
    }
}

}  // namespace

void look_about(Battle& battle) {
    glance(battle, true);
}

void update_sight(Battle& battle) {
    if (battle.time.count % between_glances.count == 0) return glance(battle, false);
    SeatSet unbroken;
    for (Seat seat; seat.index < battle.armies.size(); ++seat.index) {
        if (!battle.armies[seat.index].broken) unbroken.add(seat);
    }
    const bool glances_next = (battle.time.count + 1) % between_glances.count == 0;
    for (Regiment& target : battle.present()) {
        if (!target.on_field()) continue;
        const SeatSet seen_by = (target.seen_by & unbroken) | target.armies_beside;
        // Sight is lost only at a glance, so the tick before one is the last that may be remembered.
        if (seen_by != target.seen_by || glances_next) note_sightings(battle, target, seen_by);
    }
}

}  // namespace sandtable::battle
