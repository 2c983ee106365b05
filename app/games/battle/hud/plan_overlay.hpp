#pragma once

#include "app/shell/panels/ground_painter.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// Draws the ground that a regiment would cover at `pose`, with an arrowhead for its facing.
void draw_ghost(const GroundPainter& ground, const battle::View& view, const battle::OwnRegiment& regiment, Pose pose,
                Colour colour);

/// How much of a plan is drawn. Each level adds to the one before.
enum class PlanDetail : std::uint8_t {
    /// A dashed arrow for each queued order.
    arrows,
    /// A ghost wherever a march ends, and the circle of a defence.
    ghosts,
    /// A tag with each queued order's number, and what its arrow cannot show.
    tags,
};

/// Draws what follows the regiment's present march. The caller must draw the painter's tags afterwards.
void draw_plan(GroundPainter& ground, const battle::View& view, const battle::OwnRegiment& regiment, Colour colour,
               PlanDetail detail);

}  // namespace sandtable::app
