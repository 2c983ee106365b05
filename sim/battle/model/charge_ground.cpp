#include "sim/battle/model/charge_ground.hpp"

#include "sim/battle/model/facing_arc.hpp"

namespace sandtable::battle {
namespace {

/// Between the centres of two regiments: about their two fronts, and the shortest run that gives a bonus.
constexpr Length shortest_charge = 8_m;

Segment last_part_of(const Segment& run, Length length) {
    if (within(run.from, run.to, length)) return run;
    return {run.to + direction_to(run.to, run.from) * length, run.to};
}

}  // namespace

bool stakes_stop_charge(const Battlefield& field, const Segment& run) {
    if (field.stakes().empty()) return false;
    const Segment last = last_part_of(run, stakes_shelter);
    return field.stakes().index().any_near(Aabb::of(last), [&](std::size_t i) {
        const Stakes& stakes = field.terrain().stakes[i];
        return arc_at(stakes.facing, bearing(run.to, run.from)) == Arc::front &&
               !stakes.area.intervals_inside(last).empty();
    });
}

bool ground_spoils_charge(const Battlefield& field, const Segment& run) {
    return (!field.marshes().empty() && field.marshes().meets(last_part_of(run, shortest_charge))) ||
           stakes_stop_charge(field, run);
}

}  // namespace sandtable::battle
