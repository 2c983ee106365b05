#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "sim/core/box.hpp"
#include "sim/core/text.hpp"

namespace sandtable::battle {

/// The unit of `Health`.
struct ThousandthsOfHealth : Thousandths {};
/// The unit of `Morale`.
struct ThousandthsOfMorale : Thousandths {};
using Health = Quantity<ThousandthsOfHealth>;
using Morale = Quantity<ThousandthsOfMorale>;

/// Indexes into `Rulebook::units` and `Rulebook::spells`.
using UnitIndex = std::size_t;
using SpellIndex = std::size_t;

// The numbers that prompts and scripts rely on. No rules file changes them.
inline constexpr Length field_half_size = 80_m;
inline constexpr Ticks default_time_limit = 600_s;
/// The longest time limit that a scenario can set.
inline constexpr Ticks longest_battle = 1800_s;
inline constexpr Ticks longest_cooldown = 600_s;
inline constexpr Ticks auto_advance_after = 45_s;
inline constexpr Length default_defend_radius = 18_m;
inline constexpr std::size_t order_limit = 20;
inline constexpr Ticks order_limit_window = 10_s;
inline constexpr Length base_sight_range = 65_m;
inline constexpr Length hill_sight_range = 85_m;
inline constexpr Length woods_that_block_sight = 8_m;
inline constexpr Length always_visible_range = 10_m;

inline constexpr int most_models = 60;

/// The numbers in which bows differ.
struct Bow {
    Length range;
    Ticks reload;
    /// For each arrow that hits.
    Health damage;
};

/// The statistics of one type of regiment, such as spearmen.
struct UnitType {
    std::string id;
    std::string name;
    std::string advice;
    int points = 0;
    int models = 0;
    int front = 0;
    int attack = 0;
    int defence = 0;
    Health model_health;
    Health damage;
    Ratio armour;
    Morale morale;
    /// The distance marched in a second on open ground.
    Length speed;
    Ratio charge_bonus;
    bool mounted = false;
    bool spears = false;
    bool armour_piercing = false;
    bool bows = false;
    /// Used only if the type has `bows`.
    Bow bow;
    std::vector<SpellIndex> spells;

    [[nodiscard]] Health full_health() const { return model_health * models; }
    /// A wounded model still counts.
    [[nodiscard]] int models_left(Health health) const {
        return (health.count + model_health.count - 1) / model_health.count;
    }
    [[nodiscard]] Length model_width() const { return mounted ? 160_cm : 1_m; }
    [[nodiscard]] Length model_depth() const { return mounted ? 260_cm : 1_m; }
    /// The ground that `models_standing` models cover, in ranks that are `front` wide.
    [[nodiscard]] Box formation(Pose pose, int models_standing) const {
        const int files = std::clamp(models_standing, 1, front);
        const int ranks = std::max((models_standing + files - 1) / files, 1);
        return {pose.position, direction_of(pose.facing), model_width() * files / 2, model_depth() * ranks / 2};
    }

    [[nodiscard]] Words traits() const;
};

/// The statistics of one spell.
struct Spell {
    std::string id;
    bool hostile = false;
    Length range;
    Ticks casting_time;
    Ticks cooldown;
    /// Applied at once, ignoring armour. A negative amount harms.
    Health health;
    Morale morale;
    /// The two factors below apply to the target for this long.
    Ticks duration;
    Ratio damage_taken = 100_percent;
    Ratio speed = 100_percent;

    /// For example, "18 damage through armour".
    [[nodiscard]] std::string effect_text() const;
};

/// The numbers for hit chances and melee damage.
struct MeleeRules {
    Ratio base_hit_chance;
    Ratio hit_chance_per_skill;
    Ratio least_hit_chance;
    Ratio most_hit_chance;
    Ticks blow_interval;
    Ratio luck;
    Ratio pierced_armour;
    Ratio spears_against_mounted;
    Ratio striking_sideways;
    Ratio flank_damage;
    Ratio rear_damage;

    [[nodiscard]] Ratio chance_to_hit(const UnitType& striker, const UnitType& target) const;
    /// The share of a blow that gets through the target's armour.
    [[nodiscard]] Ratio past_armour(const UnitType& striker, const UnitType& target) const;
};

/// The numbers for charges and bracing.
struct ChargeRules {
    Length distance;
    Length least_run;
    Ratio speed;
    Ticks fades_over;
    Ticks time_to_brace;
    Ratio braced_damage;
};

/// The numbers for morale, flight and rallying.
struct MoraleRules {
    Morale per_percent_of_health;
    Morale flank_shock;
    Morale rear_shock;
    Morale flank_drain;
    Morale rear_drain;
    Morale friend_flees;
    Length panic_radius;
    Ratio flight_speed;
    Ticks time_to_rally;
    Length safe_distance;
    Ratio rally_morale;
    Ratio lost_below_health;

    /// The morale that a regiment of that type loses for `harm`.
    [[nodiscard]] Morale loss_for(Health harm, const UnitType& type) const;
};

/// The numbers for archery. Its `Bow` is that of each type that sets none of its own.
struct BowRules : Bow {
    Ratio hit_chance;
    Ratio into_cover;
};

/// The effects of each kind of ground.
struct GroundRules {
    Length hill_range;
    Ratio downhill_damage;
    Ratio woods_speed_on_foot;
    Ratio woods_speed_mounted;
    Ratio ford_speed;
    Ratio ford_damage_taken;
    // A rules file of format 1 lacks these two.
    Ratio marsh_speed = 50_percent;
    Ratio stakes_speed = 60_percent;
};

/// Every number that a rules file sets. Public to all armies.
struct Rulebook {
    std::vector<UnitType> units;
    std::vector<Spell> spells;
    std::vector<UnitIndex> standard_army;
    MeleeRules melee;
    ChargeRules charge;
    MoraleRules morale;
    BowRules bows;
    GroundRules ground;
    /// All of the above as a one-line rules file, for storing in a replay.
    std::string source;

    [[nodiscard]] Words unit_ids() const;
    [[nodiscard]] Words spell_ids() const;
};

}  // namespace sandtable::battle
