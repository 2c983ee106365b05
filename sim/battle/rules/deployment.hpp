#pragma once

#include <memory>
#include <vector>

#include "sim/battle/model/map.hpp"
#include "sim/battle/model/placement.hpp"
#include "sim/battle/rules/battle_state.hpp"
#include "sim/core/result.hpp"

namespace sandtable::battle {

/// One army at the start of a battle.
struct ArmySetup {
    Roster roster;
    bool auto_advances = false;
    std::string name = {};
    BotStance stance = BotStance::attack;
};

/// All that is needed to create a battle.
struct BattleSetup {
    std::shared_ptr<const Rulebook> rules;
    std::shared_ptr<const Battlefield> field;
    std::vector<ArmySetup> armies;
    std::uint64_t seed = 0;
    Teams teams = {};
    std::vector<Goal> goals = {};
    Ticks time_limit = default_time_limit;
    std::string briefing = {};
};

/// The battle that `map` describes. A seat for which it has no regiments fields the standard army.
[[nodiscard]] BattleSetup setup_from_map(const Map& map, std::size_t seats, std::shared_ptr<const Rulebook> rules,
                                         std::shared_ptr<const Battlefield> field);
/// Creates a battle that is ready for deployment. Refused if an army does not fit into its zone.
[[nodiscard]] Result<Battle> create_battle(const BattleSetup& setup);
/// Creates a regiment without adding it to the battle. Its pose is `in_line` unless `spec` gives one.
[[nodiscard]] Regiment create_regiment(const Battle& battle, RegimentId id, const RegimentSpec& spec, Pose in_line,
                                       std::uint64_t seed);

/// `placement` must have passed `check_placement`.
void deploy(Battle& battle, const Placement& placement);
/// Deploys the rest of the army at their suggested positions.
void deploy_the_rest(Battle& battle, Seat seat);
[[nodiscard]] bool is_deployed(const Battle& battle, Seat seat);
void begin(Battle& battle);
/// Gives a regiment the orders that its scenario has stored in it.
void give_first_orders(Battle& battle, Regiment& regiment);

}  // namespace sandtable::battle
