#pragma once

#include <array>
#include <vector>

#include "app/input/coordinates.hpp"
#include "app/scene/unit_style.hpp"
#include "sim/battle/model/frame.hpp"

namespace sandtable::app {

/// The ground that a formation covers.
struct Footprint {
    glm::vec2 centre{};
    float facing = 0;
    /// Half its depth, and half its width.
    glm::vec2 half_size{};

    [[nodiscard]] static Footprint of(const Box& box);

    /// `offset` runs forward and to the left.
    [[nodiscard]] glm::vec2 at(glm::vec2 offset) const {
        return centre + heading(facing) * offset.x + left_of(heading(facing)) * offset.y;
    }
    /// Front left, front right, and round the back.
    [[nodiscard]] std::array<glm::vec2, 4> corners(float margin = 0) const;
};

/// A regiment as it is drawn, gliding from one tick's pose to the next.
struct RegimentVisual {
    battle::VisibleRegiment look;
    UnitShape arm = UnitShape::spear;
    Footprint footprint;
    std::vector<glm::vec2> figures;
    /// For a last sighting: when that was.
    std::optional<Ticks> seen_at;

    /// Stands as `appearance` says, with nothing left to catch up on.
    [[nodiscard]] static RegimentVisual of(const battle::VisibleRegiment& appearance, const battle::UnitType& type);

    /// Goes `share` of the way to where `look` has it, and its figures follow for so many seconds. False once at rest.
    bool catch_up(const battle::UnitType& type, float share, float seconds);

    [[nodiscard]] bool is_mounted() const { return arm == UnitShape::horse || arm == UnitShape::lance; }
};

}  // namespace sandtable::app
