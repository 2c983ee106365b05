#pragma once

#include "app/games/battle/scene/regiment_visual.hpp"

namespace sandtable::app {

/// The moment at which a charge strikes home.
struct ChargeImpact {
    /// The charger's front.
    GroundRect front;
    float time = 0;
    bool is_mounted = false;
    bool is_repelled = false;
};

/// Staggers the figures of both regiments. Riders who meet braced spears or stakes rear up, and some are thrown.
ChargeImpact strike_with_charge(RegimentVisual& charger, RegimentVisual& struck, const battle::View& view);

/// Staggers the figures that a volley or a hostile spell lands on.
void strike_with_missile(RegimentVisual& target, const battle::ProjectileEffect& effect, const battle::View& view);

}  // namespace sandtable::app
