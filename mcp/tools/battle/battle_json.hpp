#pragma once

#include <memory>
#include <optional>
#include <string>

#include "mcp/tools/common/caller.hpp"
#include "sim/battle/model/facing_arc.hpp"
#include "sim/battle/model/map.hpp"
#include "sim/battle/model/order_validation.hpp"
#include "sim/core/json/json.hpp"

// The parts that the battle's replies share. Each is made from a view, so none can see through the fog.

namespace sandtable::mcp {

/// The player's view, which lives as long as its outlook.
[[nodiscard]] const battle::View& battle_view(const Caller& caller);

/// From 0 to 100. Anything above nothing is at least 1.
[[nodiscard]] int percent(Ratio share);
[[nodiscard]] int whole_degrees(Angle facing);
[[nodiscard]] int whole_seconds(Ticks time);

struct NearestEnemy {
    battle::RegimentId id;
    int metres = 0;
    /// The side of the own regiment that the enemy is on.
    battle::Arc arc = battle::Arc::front;
    /// The side of the enemy that the own regiment is on, which an attack would strike.
    battle::Arc its_arc = battle::Arc::front;
};
[[nodiscard]] std::optional<NearestEnemy> nearest_enemy(const battle::View& view, const battle::OwnRegiment& regiment);
/// Until its order is carried out. Empty if it is not on its way anywhere.
[[nodiscard]] std::optional<Ticks> time_to_finish_order(const battle::View& view, const battle::OwnRegiment& regiment);
/// Empty unless the 45 s rule is about to move regiments, or is moving them.
[[nodiscard]] std::optional<std::string> auto_advance_warning_text(const battle::View& view);

void add_pose(Json& json, const Pose& pose);
void add_order(Json& json, const battle::Order& order, const battle::Rulebook& rules);
/// `stats`, `traits` and `spells`.
void add_unit_type(Json& json, const battle::UnitType& type, const battle::Rulebook& rules);

[[nodiscard]] Json own_regiment_json(const battle::View& view, const battle::OwnRegiment& regiment);
[[nodiscard]] Json visible_regiment_json(const battle::View& view, const battle::VisibleRegiment& regiment);
[[nodiscard]] Json sighting_json(const battle::View& view, const battle::Sighting& sighting);
[[nodiscard]] Json battlefield_json(const battle::View& view);

/// The battle's part of `get_overview`.
void add_battle_overview(Json& reply, const Caller& caller);
/// `get_battle_state`'s reply. A spectator's has `armies`, each in full, in place of `my_army` and `enemies`.
[[nodiscard]] Json battle_state_json(const match::PlayerSnapshot& snapshot);
/// The same, less the battlefield.
[[nodiscard]] Json full_state_json(const match::PlayerSnapshot& snapshot);
/// The same in a line for each regiment, at a third of the size.
[[nodiscard]] Json state_summary_json(const battle::View& view);

}  // namespace sandtable::mcp
