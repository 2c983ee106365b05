#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/battle/model/order.hpp"
#include "sim/battle/model/terrain.hpp"

namespace sandtable::battle {

inline constexpr std::string_view game_name = "battle";

/// A regiment before the battle.
struct RegimentSpec {
    UnitIndex type = 0;
    /// Empty if the player deploys it.
    std::optional<Point> position = std::nullopt;
    /// Its zone's facing, if empty.
    std::optional<Angle> facing = std::nullopt;
    std::optional<Order> first_order = std::nullopt;
    /// With none it is lost from the start, and only keeps the others' numbers as they were.
    Ratio health = 100_percent;
    /// With none it flees at once.
    Ratio morale = 100_percent;
    bool has_rallied = false;
    Ticks spell_ready_in = {};

    [[nodiscard]] bool is_lost() const { return health == Ratio{}; }

    friend bool operator==(const RegimentSpec&, const RegimentSpec&) = default;
};

using Roster = std::vector<RegimentSpec>;

struct Map {
    std::string name;
    std::string description;
    Terrain terrain;
    /// One for each seat in a scenario, and none in a plain map. A seat with an empty one brings its own army.
    std::vector<Roster> armies;
    /// For a match that is given no other.
    std::optional<std::uint64_t> seed = std::nullopt;

    friend bool operator==(const Map&, const Map&) = default;
};

}  // namespace sandtable::battle
