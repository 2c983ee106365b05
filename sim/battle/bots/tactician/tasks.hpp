#pragma once

#include "sim/battle/bots/tactician/order_throttle.hpp"
#include "sim/battle/bots/tactician/planner.hpp"

// The tactician's tasks, most urgent first. Each function skips the regiments that already have a task.

namespace sandtable::battle::tactics {

/// The target that a regiment last chose.
struct TargetChoice {
    /// The enemy that the regiment is attacking or flanking.
    std::optional<RegimentId> target;
    /// When the regiment chooses again, unless the target is gone sooner.
    Ticks next_choice;
};

/// Whether the regiment must not attack `foe`.
using AttackVeto = bool (*)(const WorldModel& world, const RegimentInfo& unit, const RegimentInfo& foe);

/// The state that every task of the tactician reads and updates.
struct BotContext {
    WorldModel& world;
    const Plan& plan;
    const Weights& weights;
    OrderThrottle& orders;
    /// Indexed by regiment number.
    std::vector<TargetChoice>& choices;
    /// May be null.
    AttackVeto veto = nullptr;

    [[nodiscard]] bool forbids(const RegimentInfo& unit, const RegimentInfo& foe) const {
        return veto != nullptr && veto(world, unit, foe);
    }
    [[nodiscard]] TargetChoice& choice_of(const RegimentInfo& unit) const {
        return choices[static_cast<std::size_t>(unit.regiment->id.number)];
    }
};

void brace_spears(const BotContext& context);
void keep_fighting(const BotContext& context);
void pursue_goals(const BotContext& context);
void assign_attacks(const BotContext& context);
void shelter_shooters(const BotContext& context);
void cast_spells(const BotContext& context);
void direct_shooters(const BotContext& context);
void send_scouts(const BotContext& context, const EnemySearch& search);
void form_line(const BotContext& context);

/// Attacks `foe`. If `foe` is pinned in melee, goes round to its flank or rear first.
void attack_or_flank(const BotContext& context, RegimentInfo& unit, const RegimentInfo& foe);

}  // namespace sandtable::battle::tactics
