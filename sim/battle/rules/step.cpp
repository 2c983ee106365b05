#include "sim/battle/rules/step.hpp"

#include "sim/battle/rules/combat/charge.hpp"
#include "sim/battle/rules/combat/damage.hpp"
#include "sim/battle/rules/combat/melee.hpp"
#include "sim/battle/rules/combat/missiles.hpp"
#include "sim/battle/rules/combat/morale.hpp"
#include "sim/battle/rules/combat/spells.hpp"
#include "sim/battle/rules/movement/gap_path.hpp"
#include "sim/battle/rules/movement/march.hpp"
#include "sim/battle/rules/movement/neighbours.hpp"
#include "sim/battle/rules/movement/route_following.hpp"
#include "sim/battle/rules/movement/steering.hpp"
#include "sim/battle/rules/order_execution.hpp"
#include "sim/battle/rules/victory.hpp"
#include "sim/battle/rules/vision/visibility.hpp"

namespace sandtable::battle {

void step(Battle& battle) {
    if (battle.stage != Stage::battle) return;
    battle.time += 1_ticks;
    std::erase_if(battle.effects,
                  [&](const auto& effect) { return battle.time - effect.thing.time > effect_lifetime; });

    follow_orders(battle);
    plot_courses(battle);
    review_passages(battle);
    steer(battle);
    sound_charges(battle);
    march(battle);
    shift_ground(battle);
    update_sight(battle);
    make_contact(battle);
    exchange_blows(battle);
    loose_volleys(battle);
    cast_spells(battle);
    take_losses(battle);
    test_morale(battle);
    judge(battle);
}

}  // namespace sandtable::battle
