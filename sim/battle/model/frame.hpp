#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/battle/model/battlefield.hpp"
#include "sim/battle/model/damage_breakdown.hpp"
#include "sim/battle/model/deployment_zone.hpp"
#include "sim/battle/model/order.hpp"

namespace sandtable::battle {

/// How long before the 45 s rule bites an army is warned.
inline constexpr Ticks auto_advance_warning = 15_s;
inline constexpr Ticks arrow_flight = 15_ticks;
/// How long a volley or a spell stays in a frame, to be drawn.
inline constexpr Ticks effect_lifetime = 3_s;

enum class Stage : std::uint8_t { deployment, battle, finished };

enum class Activity : std::uint8_t { idle, moving, charging, holding, fighting, shooting, casting, fleeing, destroyed };
/// A charge is reported as `moving`, with a flag beside it, for programs that know only the documented activities.
[[nodiscard]] std::string_view name_of(Activity activity);

/// What anyone who sees a regiment can tell.
struct VisibleRegiment {
    RegimentId id;
    UnitIndex type = 0;
    Pose pose;
    int models = 0;
    Ratio health;
    Ratio morale;
    Activity activity = Activity::idle;
    /// The regiment that it strikes in melee. A view leaves out one that its army cannot see.
    std::optional<RegimentId> opponent;
    bool braced = false;
    std::vector<SpellIndex> enchantments;

    [[nodiscard]] bool on_field() const { return activity != Activity::destroyed; }
    [[nodiscard]] bool steady() const { return on_field() && activity != Activity::fleeing; }

    friend bool operator==(const VisibleRegiment&, const VisibleRegiment&) = default;
};

/// All that its own army knows of a regiment.
struct OwnRegiment : VisibleRegiment {
    bool deployed = false;
    /// A scenario has put it where it is, and it cannot be deployed elsewhere.
    bool fixed_start = false;
    Pose suggested_pose;
    std::optional<Order> order;
    /// The waypoints still ahead.
    std::vector<Point> route;
    /// It has reported `blocked`, and has not got going since.
    bool blocked = false;
    Ratio pace = 100_percent;
    Ticks spell_ready_in;
    bool has_rallied = false;
    /// It is on the move under the 45 s rule.
    bool auto_advancing = false;
    MoraleLedger morale_ledger;
    /// The part of it that came in the last second.
    MoraleLedger recent_morale;
    /// The latest orders, oldest first. Shared, because it seldom changes.
    std::shared_ptr<const std::vector<GivenOrder>> history;

    friend bool operator==(const OwnRegiment&, const OwnRegiment&) = default;
};

/// An enemy regiment as it was when last seen.
struct Sighting {
    RegimentId id;
    UnitIndex type = 0;
    Pose pose;
    int models = 0;
    Ticks time;
    bool fleeing = false;
    /// The army saw it leave the battle.
    bool destroyed = false;

    friend bool operator==(const Sighting&, const Sighting&) = default;
};

/// A volley or a spell in the air.
struct ProjectileEffect {
    /// Empty for arrows.
    std::optional<SpellIndex> spell;
    Point from;
    Point to;
    int models = 0;
    Ticks time;

    friend bool operator==(const ProjectileEffect&, const ProjectileEffect&) = default;
};

enum class Ending : std::uint8_t { last_army_standing, time_limit, all_armies_broken, ended_by_host };
inline constexpr std::array<std::string_view, 4> ending_names{"last_army_standing", "time_limit", "all_armies_broken",
                                                              "ended_by_host"};
[[nodiscard]] std::string_view name_of(Ending ending);

struct Outcome {
    /// Empty for a draw.
    std::vector<Seat> winners;
    Ending ending = Ending::time_limit;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// What every army knows of each army.
struct PublicArmy {
    Zone zone;
    int regiments = 0;
    bool broken = false;

    friend bool operator==(const PublicArmy&, const PublicArmy&) = default;
};

/// The facts that no fog covers.
struct PublicFacts {
    std::shared_ptr<const Rulebook> rules;
    std::shared_ptr<const Battlefield> field;
    Stage stage = Stage::deployment;
    Ticks time;
    std::vector<PublicArmy> armies;
    std::optional<Outcome> outcome;

    friend bool operator==(const PublicFacts&, const PublicFacts&) = default;
};

template <class Thing>
struct Witnessed {
    Thing thing;
    SeatSet seen_by;

    friend bool operator==(const Witnessed&, const Witnessed&) = default;
};

/// A regiment's last with each weapon.
using LastBlows = EnumArray<Weapon, std::optional<Witnessed<Blow>>, weapon_names.size()>;

/// What one army keeps to itself, apart from its regiments.
struct ArmyMemory {
    /// Of the enemies that it does not see now.
    std::vector<Sighting> sightings;
    /// Empty for an army that the 45 s rule does not bind.
    std::optional<Ticks> auto_advance_in;
};

/// The whole battle at one tick, with who sees what: the rules' only output. No player is ever handed one.
struct Frame {
    PublicFacts facts;
    std::vector<Witnessed<OwnRegiment>> regiments;
    std::vector<Witnessed<ProjectileEffect>> effects;
    std::vector<ArmyMemory> memories;
    std::vector<Witnessed<Blow>> blows = {};

    /// Takes those that are still fresh.
    void add(const LastBlows& last);
};

/// Points × share of health left, and half of that in flight.
[[nodiscard]] Ratio strength_of(const UnitType& type, Ratio health, Activity activity);

}  // namespace sandtable::battle
