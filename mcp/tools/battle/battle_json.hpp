#pragma once

#include <memory>
#include <optional>
#include <string>

#include "mcp/tools/common/caller.hpp"
#include "sim/battle/model/facing_arc.hpp"
#include "sim/battle/model/map.hpp"
#include "sim/battle/model/order_validation.hpp"
#include "sim/core/json/json.hpp"

// The JSON that the battle's replies share. All of it is made from a view, so none of it can reveal what the fog hides.

namespace sandtable::mcp {

/// The caller's view, which lives as long as the caller's snapshot.
[[nodiscard]] const battle::View& battle_view(const Caller& caller);

/// From 0 to 100. Any share above zero gives at least 1.
[[nodiscard]] int percent(Ratio share);
[[nodiscard]] int whole_degrees(Angle facing);
[[nodiscard]] int whole_seconds(Ticks time);

/// The visible enemy nearest to one of the viewer's regiments.
struct NearestEnemy {
    battle::RegimentId id;
    int metres = 0;
    /// The side of the viewer's regiment that the enemy is on.
    battle::Arc arc = battle::Arc::front;
    /// The side of the enemy that the viewer's regiment is on, which an attack would strike.
    battle::Arc its_arc = battle::Arc::front;
    /// Deep water lies on the line between them, so a march is longer than `metres`.
    bool is_across_water = false;
};
[[nodiscard]] std::optional<NearestEnemy> nearest_enemy(const battle::View& view, const battle::OwnRegiment& regiment);
/// The time until the regiment has carried out its order. Empty if it is not moving anywhere.
[[nodiscard]] std::optional<Ticks> time_to_finish_order(const battle::View& view, const battle::OwnRegiment& regiment);
/// Empty unless the 45 s auto-advance is about to move regiments, or is moving them.
[[nodiscard]] std::optional<std::string> auto_advance_warning_text(const battle::View& view);

void add_pose(Json& json, const Pose& pose);
void add_order(Json& json, const battle::Order& order, const battle::Rulebook& rules);
/// For example, "8 to 12%": the share of a regiment's health that the spell takes or gives, over all unit types.
[[nodiscard]] std::string health_share_text(const battle::Spell& spell, const battle::Rulebook& rules);
/// Adds `stats`, `traits` and `spells`.
void add_unit_type(Json& json, const battle::UnitType& type, const battle::Rulebook& rules);

[[nodiscard]] Json battlefield_json(const battle::Battlefield& field);

/// The battle's part of `get_overview`.
void add_battle_overview(Json& reply, const Caller& caller);
/// `get_battle_state`'s reply, `prewritten`. A spectator's has `armies`, each in full, in place of `my_army` and
/// `enemies`.
[[nodiscard]] Json battle_state_json(const match::PlayerSnapshot& snapshot);
/// The same, without the battlefield.
[[nodiscard]] Json full_state_json(const match::PlayerSnapshot& snapshot);
/// The state as a tree with one line of text per regiment, at a third of the size.
[[nodiscard]] Json state_summary_json(const battle::View& view);

}  // namespace sandtable::mcp
