#include "sim/battle/model/sight_line.hpp"
#include "sim/battle/rules/phases.hpp"
#include "sim/battle/rules/report.hpp"

namespace sandtable::battle {
namespace {

/// A regiment that flits in and out of sight is not news every time.
constexpr Ticks forgotten_after = 10_s;

/// Whoever is near enough to hinder a regiment is seen by it, or the hindrance would give it away.
SeatSet armies_beside(const Battle& battle, const Regiment& target) {
    SeatSet armies(target.id.seat);
    for (const Neighbour& neighbour : target.neighbours) armies.add(battle.regiments[neighbour.index].id.seat);
    return armies;
}

bool army_spots(const Battle& battle, Seat seat, Regiment& target) {
    const Army& army = battle.armies[seat.index];
    if (army.broken) return false;
    int& spotter = target.spotters[seat.index];
    for (int asked = 0; asked < army.regiments; ++asked) {
        const Regiment& watcher = battle.regiments[army.first + static_cast<RegimentIndex>(spotter)];
        if (watcher.on_field() &&
            sight_line(*battle.field, watcher.position(), watcher.footing.hill, target.position()) == SightLine::clear)
            return true;
        if (++spotter == army.regiments) spotter = 0;
    }
    return false;
}

}  // namespace

void update_sight(Battle& battle) {
    for (Regiment& target : battle.regiments) {
        if (!target.on_field()) continue;
        SeatSet seen_by = armies_beside(battle, target);
        for (Seat seat; seat.index < battle.armies.size(); ++seat.index) {
            if (seat == target.id.seat) continue;
            auto& sighting = target.sightings[seat.index];
            if (seen_by.has(seat) || army_spots(battle, seat, target)) {
                if (!sighting || battle.time - sighting->time > forgotten_after) {
                    tell(battle, SeatSet(seat), deed(EventKind::sighted, target));
                }
                seen_by.add(seat);
                sighting =
                    Sighting{target.id, target.type_index, target.pose, target.models(), battle.time, target.fleeing()};
            } else if (sighting && target.seen_by.has(seat)) {
                Event event = deed(EventKind::lost_sight, target);
                event.place = sighting->pose.position;
                tell(battle, SeatSet(seat), std::move(event));
            }
        }
        target.seen_by = seen_by;
    }
}

}  // namespace sandtable::battle
