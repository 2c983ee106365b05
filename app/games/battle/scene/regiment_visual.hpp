#pragma once

#include <array>
#include <vector>

#include "app/games/battle/scene/unit_and_spell_styles.hpp"
#include "app/input/coordinates.hpp"
#include "app/scene/ground_rect.hpp"
#include "app/scene/viewport.hpp"
#include "sim/battle/model/frame.hpp"

namespace sandtable::app {

/// A regiment as it is drawn, gliding from one tick's pose to the next.
struct RegimentVisual {
    battle::VisibleRegiment state;
    UnitShape shape = UnitShape::spear;
    GroundRect footprint;
    std::vector<glm::vec2> figures;
    /// For a last sighting: when that was.
    std::optional<Ticks> seen_at;

    /// Stands as `appearance` says, with nothing left to catch up on.
    [[nodiscard]] static RegimentVisual of(const battle::VisibleRegiment& appearance, const battle::UnitType& type);

    /// Goes `share` of the way to where `state` has it, and its figures follow for so many seconds. False once at rest.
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
