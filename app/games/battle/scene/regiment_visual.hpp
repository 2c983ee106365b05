#pragma once

#include <array>
#include <vector>

#include "app/games/battle/scene/unit_and_spell_styles.hpp"
#include "app/input/coordinates.hpp"
#include "app/scene/ground_rect.hpp"
#include "app/scene/viewport.hpp"
#include "sim/battle/model/frame.hpp"

namespace sandtable::app {

/// A regiment as it is drawn, interpolated from one tick's pose to the next.
struct RegimentVisual {
    battle::VisibleRegiment state;
    UnitShape shape = UnitShape::spear;
    GroundRect footprint;
    std::vector<glm::vec2> figures;
    /// The time of the sighting, if this is a last sighting.
    std::optional<Ticks> seen_at;

    /// A visual that is already at the pose of `appearance`.
    [[nodiscard]] static RegimentVisual of(const battle::VisibleRegiment& appearance, const battle::UnitType& type);

    /// Moves `share` of the way to the pose in `state`, and lets the figures follow for `seconds`. False once the
    /// figures are at rest.
    bool catch_up(const battle::UnitType& type, float share, float seconds);

    [[nodiscard]] bool is_mounted() const { return shape == UnitShape::horse || shape == UnitShape::lance; }
};

/// The box on the screen round a regiment's figures.
[[nodiscard]] Rect bounds_of(const Viewport& viewport, const RegimentVisual& regiment);

[[nodiscard]] constexpr UnitId unit_id(battle::RegimentId regiment) {
    return {regiment.seat, regiment.number};
}

[[nodiscard]] constexpr battle::RegimentId regiment_id(UnitId unit) {
    return {unit.seat, unit.number};
}

}  // namespace sandtable::app
