#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/battle/model/facing_arc.hpp"
#include "sim/battle/model/view.hpp"

// How a regiment gets at a target. The rules and the receipts both use these, so that they agree.

namespace sandtable::battle {

/// Within this distance of its target, an attacker is going round it, and no longer looks for another ford.
inline constexpr Length circling_range = 28_m;

/// A steady enemy that an army sees.
struct EnemyFormation {
    RegimentId id;
    Box formation;
};

[[nodiscard]] constexpr Arc arc_of(AttackSide side) {
    return side == AttackSide::rear ? Arc::rear : Arc::flank;
}

[[nodiscard]] std::vector<EnemyFormation> steady_enemies(const View& view);

/// Whether `to` is no further than `limit` on foot, going round any barrier that lies between.
[[nodiscard]] bool is_within_march(const Battlefield& field, Point from, Point to, Length limit);

/// Cuts a way to `target` short at the first point from which a bow or a spell with that `reach` can hit it.
[[nodiscard]] std::vector<Point> way_into_reach(const Battlefield& field, Point from, std::span<const Point> waypoints,
                                                Point target, Length reach);

/// A place on the regiment's own bank from which it can hit a target beyond deep water. Empty if no water lies between,
/// or if the way by a ford brings the target into reach sooner.
[[nodiscard]] std::optional<Point> firing_position(const Battlefield& field, Point from, Point target, Length reach,
                                                   bool mounted);

/// The corners still to pass before `attacker` can run straight at that side of `target`: none if it can now. Empty if
/// water, the edge or other enemies leave no room there. `enemies` may include the target.
[[nodiscard]] std::optional<std::vector<Point>> way_to_side(const Battlefield& field, const Box& attacker,
                                                            const EnemyFormation& target, AttackSide side,
                                                            std::span<const EnemyFormation> enemies);

}  // namespace sandtable::battle
