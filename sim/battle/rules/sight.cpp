#include <algorithm>
#include <span>

#include "sim/battle/model/sight_line.hpp"
#include "sim/battle/rules/phases.hpp"
#include "sim/battle/rules/report.hpp"

namespace sandtable::battle {
namespace {

/// A regiment that flits in and out of sight is not news every time.
constexpr Ticks forgotten_after = 10_s;

bool army_sees(const Battle& battle, Seat seat, const Regiment& target) {
    // Whoever is near enough to hinder a regiment is seen by it, or the hindrance would give it away.
    for (const Neighbour& neighbour : target.neighbours) {
        if (battle.regiments[neighbour.index].id.seat == seat) return true;
    }
    const Army& army = battle.armies[seat.index];
    const auto watchers = std::span(battle.regiments).subspan(army.first, static_cast<std::size_t>(army.regiments));
    return std::ranges::any_of(watchers, [&](const Regiment& watcher) {
        return watcher.on_field() && sight_line(battle.field->terrain(), watcher.position(), watcher.footing.hill,
                                                target.position()) == SightLine::clear;
    });
}

}  // namespace

void update_sight(Battle& battle) {
    for (Regiment& target : battle.regiments) {
        if (!target.on_field()) continue;
        SeatSet seen_by(target.id.seat);
        for (Seat seat; seat.index < battle.armies.size(); ++seat.index) {
            if (seat == target.id.seat) continue;
            auto& sighting = target.sightings[seat.index];
            if (army_sees(battle, seat, target)) {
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
