#pragma once

#include "sim/battle/bots/tactician/order_throttle.hpp"
#include "sim/battle/bots/tactician/planner.hpp"

// The tasks that the tactician hands out, most urgent first. Each leaves alone a regiment that has one.

namespace sandtable::battle::tactics {

/// What a regiment was doing a second ago.
struct TargetChoice {
    /// The enemy that it is going for, or round.
    std::optional<RegimentId> target;
    /// When it next weighs up its targets, unless that one is gone sooner.
    Ticks next_choice;
};

/// All that a duty works from.
struct BotContext {
    WorldModel& world;
    const Plan& plan;
    const Weights& weights;
    OrderThrottle& orders;
    /// By regiment number.
    std::vector<TargetChoice>& choices;

    [[nodiscard]] TargetChoice& choice_of(const RegimentInfo& unit) const {
        return choices[static_cast<std::size_t>(unit.regiment->id.number)];
    }
};

void brace_spears(const BotContext& context);
void keep_fighting(const BotContext& context);
void assign_attacks(const BotContext& context);
void shelter_shooters(const BotContext& context);
void cast_spells(const BotContext& context);
void direct_shooters(const BotContext& context);
void send_scouts(const BotContext& context, const EnemySearch& search);
void form_line(const BotContext& context);

/// Attacks, by way of a flank or the rear if the enemy is held in a fight.
void attack_or_flank(const BotContext& context, RegimentInfo& unit, const RegimentInfo& foe);

}  // namespace sandtable::battle::tactics
