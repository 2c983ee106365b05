#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/battle/model/view.hpp"
#include "sim/core/result.hpp"

namespace sandtable::battle {

/// A request to deploy one regiment. An empty field defaults to the regiment's suggested pose.
struct PlacementRequest {
    std::string regiment;
    std::optional<Point> position = std::nullopt;
    std::optional<Angle> facing = std::nullopt;
};

/// A regiment's checked deployment pose.
struct Placement {
    RegimentId regiment;
    Pose pose;
};

/// Checks one placement against the player's own view, because deployment is blind.
[[nodiscard]] Result<Placement> check_placement(const View& view, const PlacementRequest& request);

/// Checks placements that are made together, so that two regiments can swap. A refusal names every problem.
[[nodiscard]] Result<std::vector<Placement>> check_placements(View view, std::span<const PlacementRequest> requests);

/// The ground on which an army can deploy.
struct DeploymentArea {
    const Zone& zone;
    const Barriers& barriers;
    /// The formations of the army's other deployed regiments.
    std::span<const Box> taken;
};

/// The legal pose nearest to `wanted`, with the same facing. Empty if the zone has no room.
[[nodiscard]] std::optional<Pose> nearest_free_pose(const DeploymentArea& ground, const UnitType& type, Pose wanted);

/// A battle line with one pose for each of `types`: infantry in the centre, cavalry on the wings, archers and casters
/// behind. It ignores barriers and the size of the zone.
[[nodiscard]] std::vector<Pose> battle_line(const Zone& zone, const Rulebook& rules, std::span<const UnitIndex> types);

}  // namespace sandtable::battle
