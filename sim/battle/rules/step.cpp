#include "sim/battle/rules/step.hpp"

#include "sim/battle/rules/combat/charge.hpp"
#include "sim/battle/rules/combat/damage.hpp"
#include "sim/battle/rules/combat/melee.hpp"
#include "sim/battle/rules/combat/missiles.hpp"
#include "sim/battle/rules/combat/morale.hpp"
#include "sim/battle/rules/combat/spells.hpp"
#include "sim/battle/rules/goals.hpp"
#include "sim/battle/rules/movement/gap_path.hpp"
#include "sim/battle/rules/movement/making_room.hpp"
#include "sim/battle/rules/movement/march.hpp"
#include "sim/battle/rules/movement/neighbours.hpp"
#include "sim/battle/rules/movement/route_following.hpp"
#include "sim/battle/rules/movement/steering.hpp"
#include "sim/battle/rules/orders/order_execution.hpp"
#include "sim/battle/rules/reinforcements.hpp"
#include "sim/battle/rules/victory.hpp"
#include "sim/battle/rules/vision/visibility.hpp"

namespace sandtable::battle {

void step(Battle& battle) {
    if (battle.stage != BattleStage::battle) return;
    battle.time += 1_ticks;
    std::erase_if(battle.effects,
                  [&](const auto& effect) { return battle.time - effect.thing.time > effect_lifetime; });

    follow_orders(battle);
    update_routes(battle);
    make_room(battle);
    update_gap_paths(battle);
    steer(battle);
    start_charges(battle);
    march(battle);
    bring_reinforcements(battle);
    update_neighbours(battle);
    update_visibility(battle);
    update_contacts(battle);
    exchange_blows(battle);
    shoot_volleys(battle);
    cast_spells(battle);
    apply_damage(battle);
    update_morale(battle);
    count_held_places(battle);
    check_victory(battle);
}

}  // namespace sandtable::battle
