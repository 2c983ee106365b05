#include "sim/battle/rules/losses.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/rules/orders.hpp"
#include "sim/battle/rules/phases.hpp"
#include "sim/battle/rules/report.hpp"
#include "sim/battle/rules/spells.hpp"

namespace sandtable::battle {

void remove_from_field(Regiment& regiment, SeatSet witnesses) {
    for (Seat seat; seat.index < most_seats; ++seat.index) {
        if (auto& sighting = regiment.sightings[seat.index]; sighting && witnesses.has(seat))
            sighting->destroyed = true;
    }
    drop_order(regiment);
    regiment.condition = Condition::gone;
    regiment.seen_by = SeatSet(regiment.id.seat);
    regiment.health = {};
    regiment.morale = {};
    regiment.intent = {};
    regiment.opponent.reset();
    regiment.enchantments.clear();
}

void lose(Battle& battle, Regiment& regiment, EventKind how) {
    tell_witnesses(battle, deed(how, regiment));
    remove_from_field(regiment, regiment.seen_by);
}

void take_losses(Battle& battle) {
    for (Regiment& regiment : battle.regiments) {
        const Toll toll = std::exchange(regiment.toll, {});
        if (!regiment.on_field() || (toll.harm == Health{} && toll.healing == Health{} && toll.morale == Morale{}))
            continue;
        const UnitType& type = *regiment.type;
        const Ratio exposure = regiment.footing.ford ? battle.rules->ground.ford_damage_taken : 100_percent;
        // Capped, or the largest figures that a rules file allows would overflow.
        const Health full = type.full_health();
        const Health harm =
            std::min(std::min(toll.harm, full) * exposure * enchanted(battle, regiment, &Spell::damage_taken), full);
        const Morale dismay =
            scaled(battle.rules->morale.per_percent_of_health, std::int64_t{harm.count} * 100, full.count);

        regiment.health = std::min(regiment.health - harm + toll.healing, full);
        // In flight there is no morale to lose or to mend: only a rally brings it back.
        if (regiment.steady())
            regiment.morale = std::clamp(regiment.morale + toll.morale - dismay, Morale{}, type.morale);
        if (regiment.health <= Health{}) lose(battle, regiment, EventKind::slain);
    }
}

}  // namespace sandtable::battle
