#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/battle/model/order.hpp"
#include "sim/battle/model/terrain.hpp"

namespace sandtable::battle {

inline constexpr std::string_view game_name = "battle";

/// A regiment before the battle.
struct Recruit {
    UnitIndex type = 0;
    /// Empty if the player deploys it.
    std::optional<Point> position = std::nullopt;
    /// Its zone's facing, if empty.
    std::optional<Angle> facing = std::nullopt;
    std::optional<Order> first_order = std::nullopt;
};

using Roster = std::vector<Recruit>;

struct Map {
    std::string name;
    std::string description;
    Terrain terrain;
    /// One for each seat in a scenario. Empty in a plain map.
    std::vector<Roster> armies;
};

}  // namespace sandtable::battle
