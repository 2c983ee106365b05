#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "sim/battle/model/map.hpp"
#include "sim/battle/model/placement.hpp"
#include "sim/battle/rules/battle_state.hpp"
#include "sim/core/result.hpp"

// The rules, as the host drives them. They have no clock, lock, file or socket.

namespace sandtable::battle {

/// Goes up with every change to the rules that plays any battle differently. Replays of another revision still play
/// back, but cannot be verified or played on from.
inline constexpr int rules_revision = 4;

struct ArmySetup {
    Roster roster;
    bool advances_when_silent = false;
};

struct BattleSetup {
    std::shared_ptr<const Rulebook> rules;
    std::shared_ptr<const Battlefield> field;
    std::vector<ArmySetup> armies;
    std::uint64_t seed = 0;
};

/// A battle ready for deployment. Refused if an army does not fit into its zone.
[[nodiscard]] Result<Battle> create_battle(const BattleSetup& setup);
/// A fresh regiment, not yet among the battle's. It stands `in_line` unless the recruit says where.
[[nodiscard]] Regiment enlist(const Battle& battle, RegimentId id, const RegimentSpec& spec, Pose in_line,
                              std::uint64_t seed);

/// Takes a placement that `check_placement` has passed.
void deploy(Battle& battle, const Placement& placement);
/// Leaves the rest of the army at their suggested positions.
void deploy_the_rest(Battle& battle, Seat seat);
[[nodiscard]] bool is_deployed(const Battle& battle, Seat seat);
void begin(Battle& battle);

/// Takes an order that `check_order` has passed. It touches no other army, so arrival order does not matter.
/// `waypoints` are those of its receipt, if they are to hand.
void give_order(Battle& battle, RegimentId id, const Order& order, const std::string& reason = {},
                std::span<const Point> waypoints = {});

/// Whether the 45 s rule has any of the army's regiments in hand.
[[nodiscard]] bool is_advancing_unordered(const Battle& battle, Seat seat);

/// Plays one tick.
void step(Battle& battle);

[[nodiscard]] Frame frame_of(const Battle& battle);
/// All but the blows and effects, which are only there to be shown. It reuses the frame's memory.
void write_bare_frame(const Battle& battle, Frame& frame);
[[nodiscard]] std::uint64_t state_hash(const Battle& battle);

}  // namespace sandtable::battle
