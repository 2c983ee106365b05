#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/battle/model/view.hpp"
#include "sim/core/result.hpp"

namespace sandtable::battle {

/// What is left out comes from the regiment's suggested position.
struct PlacementRequest {
    std::string regiment;
    std::optional<Point> position = std::nullopt;
    std::optional<Angle> facing = std::nullopt;
};

struct Placement {
    RegimentId regiment;
    Pose pose;
};

/// Checks one placement against the placer's own view: deployment is blind.
[[nodiscard]] Result<Placement> check_placement(const View& view, const PlacementRequest& request);

/// Checks placements that are made together, so that two regiments can swap. A refusal names every fault.
[[nodiscard]] Result<std::vector<Placement>> check_placements(View view, std::span<const PlacementRequest> requests);

/// The ground on which an army deploys.
struct DeploymentArea {
    const Zone& zone;
    const RiverGeometry& rivers;
    /// The formations of the army's other deployed regiments.
    std::span<const Box> taken;
};

/// The legal pose nearest to `wanted`, with the same facing. Empty if the zone has no room.
[[nodiscard]] std::optional<Pose> nearest_free_pose(const DeploymentArea& ground, const UnitType& type, Pose wanted);

/// A battle line, one pose for each of `types`: foot in the centre, horse on the wings, bows and casters behind.
/// It takes no account of rivers or of the size of the zone.
[[nodiscard]] std::vector<Pose> battle_line(const Zone& zone, const Rulebook& rules, std::span<const UnitIndex> types);

}  // namespace sandtable::battle
