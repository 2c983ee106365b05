#pragma once

#include <span>
#include <vector>

#include "sim/battle/model/placement.hpp"

// Where each regiment of a selection would stand, if it were sent to what the player points at.

namespace sandtable::app {

/// What the player is pointing at on the field, and how the selection should stand there.
struct PickResult {
    Point ground;
    /// The regiment at that point, or its last sighting.
    std::optional<battle::RegimentId> regiment = std::nullopt;
    std::optional<Angle> facing = std::nullopt;
    /// The selection forms a line, with the middle of its front at `ground`. Otherwise it keeps its shape.
    bool forms_line = false;
    /// Empty for a line at its natural width.
    std::optional<Length> line_width = std::nullopt;

    /// The line whose front runs from its left end to its right end.
    [[nodiscard]] static PickResult line_between(Point left_end, Point right_end);
};

/// The centre of the regiments, and their average facing. With `queued`, that is at the ends of their plans.
[[nodiscard]] Pose group_pose(const battle::View& view, std::span<const battle::RegimentId> group, bool queued);

/// A pose for each regiment. With `queued`, the group's shape is the one that it has at the ends of its plans.
[[nodiscard]] std::vector<battle::Placement> arrange(const battle::View& view,
                                                     std::span<const battle::RegimentId> group, const PickResult& pick,
                                                     bool queued);

/// The nearest placements that lie in the army's zone, clear of rivers and of its other regiments. The group moves in
/// as a whole where it can. Refused, in words for a player, if the zone has no room.
[[nodiscard]] Result<std::vector<battle::Placement>> snap_into_zone(const battle::View& view,
                                                                    std::vector<battle::Placement> wanted);

}  // namespace sandtable::app
