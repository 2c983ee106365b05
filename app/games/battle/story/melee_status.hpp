#pragma once

#include <string_view>
#include <vector>

#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// Two steady regiments in melee.
struct MeleeStatus {
    battle::RegimentId striker;
    battle::RegimentId target;
    /// From 0 to 1. It is over a half if the target would break first, were the blows to go on as they are.
    float strikers_share = 0.5F;
};

/// Over this share, one side would break in under three quarters of the other's time, and so is losing.
inline constexpr float decisive_melee_share = 4.0F / 7;

/// One for each pair whose blows the viewer knows.
[[nodiscard]] std::vector<MeleeStatus> melees_in(const battle::View& view);

/// Why a regiment is close to breaking, such as "hit in the rear". Empty if it is not, or has broken.
[[nodiscard]] std::string_view wavering_reason(const battle::View& view, const battle::OwnRegiment& regiment);

}  // namespace sandtable::app
