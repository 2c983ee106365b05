#pragma once

#include <optional>
#include <string_view>

#include "sim/battle/bots/tactician/world_model.hpp"

// The orders and judgements that the simpler bots share.

namespace sandtable::battle {

[[nodiscard]] OrderRequest attack_order(const OwnRegiment& regiment, RegimentId target, std::string_view reason);
/// A `move` or a `defend`. The place is moved onto the field and out of rocks.
[[nodiscard]] OrderRequest order_to_place(const View& view, const OwnRegiment& regiment, OrderKind kind, Point place,
                                          std::string_view reason);
/// The caster's best spell within `longest_walk`. Empty while it has none ready, or none is worth casting.
[[nodiscard]] std::optional<OrderRequest> spell_order(const tactics::WorldModel& world,
                                                      const tactics::RegimentInfo& caster, Length longest_walk);

/// How much further away a target seems: more for ground that spoils a charge or cuts it off, and less for an enemy
/// that decides a goal or is fighting an ally.
[[nodiscard]] Length target_handicap(const tactics::WorldModel& world, const tactics::RegimentInfo& unit,
                                     const VisibleRegiment& enemy);
/// How many enemies stand on the straight way to the one at `target`.
[[nodiscard]] int enemies_in_the_way(const tactics::WorldModel& world, Point from, Point target);
/// Whether the regiment can march to the enemy, or reach it from afar.
[[nodiscard]] bool can_attack(const tactics::WorldModel& world, const tactics::RegimentInfo& unit,
                              const VisibleRegiment& enemy);
/// Whether a regiment of the army or of an ally is in melee with an enemy on foot, and not just with its scouts.
[[nodiscard]] bool is_battle_joined(const tactics::WorldModel& world);

}  // namespace sandtable::battle
