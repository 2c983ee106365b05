#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/battle/model/frame.hpp"
#include "sim/battle/model/goal.hpp"
#include "sim/battle/model/order.hpp"
#include "sim/battle/model/terrain.hpp"
#include "sim/core/teams.hpp"

namespace sandtable::battle {

inline constexpr std::string_view game_name = "battle";
/// Of an army or a regiment, in characters.
inline constexpr std::size_t longest_name = 32;

/// A spell that is in force on a regiment when a scenario starts.
struct SpellInForce {
    SpellIndex spell = 0;
    Ticks time_left = {};

    friend bool operator==(const SpellInForce&, const SpellInForce&) = default;
};

/// What an army remembers of an enemy regiment when a scenario starts.
struct PastSighting {
    /// The army that saw the regiment. Its allies know as much.
    Seat by = {};
    Pose pose = {};
    int models = 0;
    /// How long before the start.
    Ticks age = {};
    bool fleeing = false;
    /// The army saw the regiment leave the battle.
    bool destroyed = false;

    friend bool operator==(const PastSighting&, const PastSighting&) = default;
};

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
    std::string name = {};
    /// Set for a reinforcement, which is off the field until then.
    std::optional<Ticks> arrives_at = std::nullopt;
    std::vector<SpellInForce> spells = {};
    /// At most one for each army.
    std::vector<PastSighting> sightings = {};
    /// As with a reinforcement, an enemy's count of the army leaves the regiment out until that enemy has seen it.
    bool is_unannounced = false;

    template <class Test>
    void drop_orders_if(Test is_dropped) {
        if (first_order && is_dropped(*first_order)) first_order.reset();
        std::erase_if(queued, is_dropped);
    }

    [[nodiscard]] bool is_lost() const { return health == Ratio{}; }

    friend bool operator==(const RegimentSpec&, const RegimentSpec&) = default;
};

using Roster = std::vector<RegimentSpec>;

/// How a scenario tells a bot to play an army.
enum class BotStance : std::uint8_t {
    attack,
    /// Each regiment guards the place where it stands once its first orders are done.
    defend,
    /// The bot leaves each regiment alone until its first orders are done.
    keep_orders,
};
inline constexpr std::array<std::string_view, 3> bot_stance_names{"attack", "defend", "keep_orders"};

/// One seat's army in a scenario.
struct ArmySpec {
    /// Empty if the seat brings its own army.
    Roster regiments = {};
    std::string name = {};
    /// 0 if the army has no allies.
    int team = 0;
    /// The bot that plays the army unless the seats are given. Empty for the default.
    std::string bot = {};
    BotStance stance = BotStance::attack;

    friend bool operator==(const ArmySpec&, const ArmySpec&) = default;
};

/// A scenario's own changes to the rules.
struct ScenarioRules {
    /// As the map file gives them, in compact JSON.
    std::string changes;
    /// The rules with those changes. The map's unit types and spells are indexes into these.
    std::shared_ptr<const Rulebook> merged;

    friend bool operator==(const ScenarioRules& a, const ScenarioRules& b) { return a.changes == b.changes; }
};

/// The contents of a map file: terrain and, for a scenario, armies and goals.
struct Map {
    std::string name;
    std::string description;
    Terrain terrain;
    /// One for each seat in a scenario, and none in a plain map.
    std::vector<ArmySpec> armies;
    /// Used if the match is given no seed.
    std::optional<std::uint64_t> seed = std::nullopt;
    /// Told to every player before the match.
    std::string briefing = {};
    std::vector<Goal> goals = {};
    Ticks time_limit = default_time_limit;
    std::optional<ScenarioRules> own_rules = std::nullopt;

    [[nodiscard]] Teams teams() const;
    [[nodiscard]] bool has_regiments() const;
    /// Null if the scenario has no such regiment.
    [[nodiscard]] const RegimentSpec* find_regiment(RegimentId id) const;
    /// The scenario's own rules, or else `base`.
    [[nodiscard]] const Rulebook& rules_or(const Rulebook& base) const { return own_rules ? *own_rules->merged : base; }
    [[nodiscard]] std::shared_ptr<const Rulebook> rules_or(std::shared_ptr<const Rulebook> base) const {
        if (own_rules) base = own_rules->merged;
        return base;
    }

    friend bool operator==(const Map&, const Map&) = default;
};

/// What every army knows of a battle on `map` before it begins. The armies have no regiments yet.
[[nodiscard]] PublicFacts facts_from_map(const Map& map, std::size_t seats, std::shared_ptr<const Rulebook> rules,
                                         std::shared_ptr<const Battlefield> field);
[[nodiscard]] int points_of(const Roster& roster, const Rulebook& rules);

}  // namespace sandtable::battle
