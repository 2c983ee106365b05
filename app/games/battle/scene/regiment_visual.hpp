#pragma once

#include <optional>
#include <vector>

#include "app/games/battle/scene/stagger.hpp"
#include "app/games/battle/scene/unit_and_spell_styles.hpp"
#include "app/input/coordinates.hpp"
#include "app/scene/ground_rect.hpp"
#include "app/scene/viewport.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// A figure's part in a melee.
struct Duel {
    /// From his place in the ranks to where he fights.
    glm::vec2 step{};
    float facing = 0;
    /// Where he is in the cycle of blows at time 0, from 0 to 1. His opponent is half a cycle on.
    float beat = 0;
    /// Whether he trades blows. Otherwise he backs up the men who do.
    bool strikes = false;
    /// The metres to his opponent, or 0 if no enemy has paired off with him.
    float reach = 0;
};

/// One soldier as he is drawn.
struct Figure {
    /// Apart from what `stagger` adds.
    glm::vec2 position{};
    float facing = 0;
    /// From 0 to 1: how fast he is walking to his place, and how far he has taken up his `duel`.
    float hurry = 0;
    float engagement = 0;
    std::optional<Duel> duel = std::nullopt;
    Stagger stagger = {};
};

/// A regiment as it is drawn, interpolated from one tick's pose to the next.
struct RegimentVisual {
    /// The view's state, less the results of any missile that is not yet seen to land.
    battle::VisibleRegiment state;
    UnitShape shape = UnitShape::spear;
    GroundRect footprint;
    /// In the order of `slot_offset`.
    std::vector<Figure> figures = {};
    /// The time of the sighting, if this is a last sighting.
    std::optional<Ticks> seen_at = std::nullopt;
    /// The figures' poses blend from this activity to the present one, as `blend` goes from 0 to 1.
    battle::Activity last_activity = battle::Activity::idle;
    float blend = 1;

    /// A visual that is already at the pose of `appearance`.
    [[nodiscard]] static RegimentVisual of(const battle::VisibleRegiment& appearance, const battle::View& view);

    void set_state(const battle::VisibleRegiment& next);
    /// Removes the figure nearest to `place` and returns it. The men behind it step up.
    Figure remove_figure_near(glm::vec2 place, const battle::UnitType& type);

    /// Moves `share` of the way to the pose in `state`, and lets the figures follow for `seconds`. False once the
    /// figures are at rest.
    bool catch_up(const battle::View& view, float share, float seconds);
    /// Puts every figure in its place at once.
    void settle(const battle::View& view);

    [[nodiscard]] bool is_mounted() const { return has_horse(shape); }
    /// A key for `VisualNoise`.
    [[nodiscard]] int key() const { return state.id.seat.number() * 100 + state.id.number; }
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
