#include "sim/battle/rules/reinforcements.hpp"

#include "sim/battle/rules/deployment.hpp"
#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/movement/free_position.hpp"
#include "sim/battle/rules/movement/neighbours.hpp"

namespace sandtable::battle {
namespace {

void arrive(Battle& battle, Regiment& regiment) {
    regiment.formation = regiment.type->formation(regiment.pose, regiment.models());
    // With no room nearby it comes on where it should, and the collision rules part it from the others.
    regiment.pose.position = find_free_position(battle, regiment.formation, regiment.id).value_or(regiment.position());
    regiment.formation.centre = regiment.position();
    regiment.condition = FightingStatus::steady;
    // An enemy learns of the regiment only by sighting it.
    emit_event(battle, regiment.team, make_event(EventKind::reinforcement, regiment));

    // A scenario's orders do not count as the player's, for the 45 s rule.
    Army& army = battle.armies[regiment.id.seat.index];
    const Ticks last_order_at = army.last_order_at;
    give_first_orders(battle, regiment);
    army.last_order_at = last_order_at;
    add_to_neighbour_search(battle, battle.index_of(regiment.id));
}

}  // namespace

void bring_reinforcements(Battle& battle) {
    for (const RegimentId id : battle.reinforcements) {
        Regiment& regiment = battle[id];
        if (regiment.condition == FightingStatus::not_arrived && regiment.arrives_at <= battle.time)
            arrive(battle, regiment);
    }
    std::erase_if(battle.reinforcements,
                  [&](RegimentId id) { return battle[id].condition != FightingStatus::not_arrived; });
}

}  // namespace sandtable::battle
