#include "sim/battle/rules/battle.hpp"
#include "sim/battle/rules/phases.hpp"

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
