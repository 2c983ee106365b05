#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/battle/model/order.hpp"
#include "sim/battle/model/terrain.hpp"

namespace sandtable::battle {

inline constexpr std::string_view game_name = "battle";

/// A regiment as a scenario or an army list specifies it, before the battle.
struct RegimentSpec {
    UnitIndex type = 0;
    /// Empty if the player deploys the regiment.
    std::optional<Point> position = std::nullopt;
    /// Defaults to the facing of the army's zone.
    std::optional<Angle> facing = std::nullopt;
    std::optional<Order> first_order = std::nullopt;
    /// A regiment with health 0 starts destroyed. It keeps its id, so the other ids stay the same.
    Ratio health = 100_percent;
    /// A regiment with morale 0 flees at once.
    Ratio morale = 100_percent;
    bool has_rallied = false;
    Ticks spell_ready_in = {};
    /// The orders that follow `first_order`.
    std::vector<Order> queued = {};

    template <class Test>
    void drop_orders_if(Test is_dropped) {
        if (first_order && is_dropped(*first_order)) first_order.reset();
        std::erase_if(queued, is_dropped);
    }

    [[nodiscard]] bool is_lost() const { return health == Ratio{}; }

    friend bool operator==(const RegimentSpec&, const RegimentSpec&) = default;
};

using Roster = std::vector<RegimentSpec>;

/// The contents of a map file: terrain and, for a scenario, armies.
struct Map {
    std::string name;
    std::string description;
    Terrain terrain;
    /// A roster for each seat in a scenario, and none in a plain map. A seat with an empty roster brings its own army.
    std::vector<Roster> armies;
    /// Used if the match is given no seed.
    std::optional<std::uint64_t> seed = std::nullopt;

    friend bool operator==(const Map&, const Map&) = default;
};

}  // namespace sandtable::battle
