#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/battle/model/battlefield.hpp"
#include "sim/battle/model/damage_breakdown.hpp"
#include "sim/battle/model/deployment_zone.hpp"
#include "sim/battle/model/goal.hpp"
#include "sim/battle/model/order.hpp"
#include "sim/core/teams.hpp"

namespace sandtable::battle {

/// How long before the 45 s rule applies that an army is warned.
inline constexpr Ticks auto_advance_warning = 15_s;
inline constexpr Ticks arrow_flight = 15_ticks;
/// How long a volley or a spell stays in a frame, to be drawn.
inline constexpr Ticks effect_lifetime = 3_s;

/// The phase that a battle is in.
enum class BattleStage : std::uint8_t { deployment, battle, finished };

/// What a regiment is visibly doing.
enum class Activity : std::uint8_t {
    idle,
    moving,
    charging,
    holding,
    fighting,
    shooting,
    casting,
    fleeing,
    destroyed,
    /// A reinforcement that is still off the field.
    not_arrived,
};
/// A charge is reported as `moving`, with a flag beside it, for programs that know only the documented activities.
[[nodiscard]] std::string_view name_of(Activity activity);

/// What any army that sees a regiment knows of it.
struct VisibleRegiment {
    RegimentId id;
    UnitIndex type = 0;
    Pose pose;
    int models = 0;
    Ratio health;
    Ratio morale;
    Activity activity = Activity::idle;
    /// The regiment's melee opponent. Empty in a view whose army cannot see that opponent.
    std::optional<RegimentId> opponent;
    bool braced = false;
    /// The regiment has used its one rally, which shows as its health and morale do.
    bool has_rallied = false;
    std::vector<SpellIndex> enchantments;
    /// Empty unless a scenario names the regiment.
    std::string name = {};

    [[nodiscard]] bool on_field() const { return activity < Activity::destroyed; }
    [[nodiscard]] bool is_destroyed() const { return activity == Activity::destroyed; }
    [[nodiscard]] bool steady() const { return on_field() && activity != Activity::fleeing; }

    friend bool operator==(const VisibleRegiment&, const VisibleRegiment&) = default;
};

/// All that an army knows of one of its own regiments.
struct OwnRegiment : VisibleRegiment {
    bool deployed = false;
    /// A scenario has placed the regiment, so it cannot be deployed elsewhere.
    bool fixed_start = false;
    Pose suggested_pose;
    std::optional<Order> order;
    /// The orders that follow `order`. With no `order`, the regiment is waiting for the first of them.
    std::vector<Order> queued;
    /// The waypoints still ahead.
    std::vector<Point> route;
    /// The regiment has reported `blocked`, and has made no progress since.
    bool blocked = false;
    Ratio pace = 100_percent;
    Ticks spell_ready_in;
    /// The regiment is advancing under the 45 s rule.
    bool auto_advancing = false;
    /// The 45 s rule applies or is about to, and would make the regiment march.
    bool would_advance = false;
    MoraleLedger morale_ledger;
    /// The part of `morale_ledger` from the last second.
    MoraleLedger recent_morale;
    /// The latest orders, oldest first. Shared, because it seldom changes.
    std::shared_ptr<const std::vector<GivenOrder>> history;
    /// Set for a reinforcement, even after it has arrived.
    std::optional<Ticks> arrives_at;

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
    /// The army saw the regiment leave the battle.
    bool destroyed = false;

    friend bool operator==(const Sighting&, const Sighting&) = default;
};

/// A volley or a spell in the air, for drawing.
struct ProjectileEffect {
    /// Empty for arrows.
    std::optional<SpellIndex> spell;
    Point from;
    Point to;
    int models = 0;
    Ticks time;

    friend bool operator==(const ProjectileEffect&, const ProjectileEffect&) = default;
};

/// Why a battle ended.
enum class EndReason : std::uint8_t { last_army_standing, time_limit, all_armies_broken, ended_by_host, goal_reached };
inline constexpr std::array<std::string_view, 5> ending_names{"last_army_standing", "time_limit", "all_armies_broken",
                                                              "ended_by_host", "goal_reached"};
[[nodiscard]] std::string_view name_of(EndReason ending);

/// The result of a finished battle.
struct BattleResult {
    /// Empty for a draw.
    std::vector<Seat> winners;
    EndReason ending = EndReason::time_limit;

    friend bool operator==(const BattleResult&, const BattleResult&) = default;
};

/// What every army knows of each army.
struct PublicArmy {
    Zone zone;
    /// In a view, this counts an enemy's reinforcement only once the viewer has seen it.
    int regiments = 0;
    bool broken = false;
    std::string name = {};

    friend bool operator==(const PublicArmy&, const PublicArmy&) = default;
};

/// The facts of a battle that fog does not hide.
struct PublicFacts {
    std::shared_ptr<const Rulebook> rules;
    std::shared_ptr<const Battlefield> field;
    BattleStage stage = BattleStage::deployment;
    Ticks time;
    std::vector<PublicArmy> armies;
    std::optional<BattleResult> outcome;
    Teams teams = {};
    std::vector<GoalStatus> goals = {};
    Ticks time_limit = default_time_limit;
    std::string briefing = {};

    friend bool operator==(const PublicFacts&, const PublicFacts&) = default;
};

/// A value, with the set of armies that can see it.
template <class Thing>
struct SeenByArmies {
    Thing thing;
    SeatSet seen_by;

    friend bool operator==(const SeenByArmies&, const SeenByArmies&) = default;
};

/// A regiment's latest blow with each weapon.
using LastBlows = EnumArray<Weapon, std::optional<SeenByArmies<Blow>>, weapon_names.size()>;

/// An army's private knowledge, apart from its regiments.
struct ArmyMemory {
    /// The last sightings of the enemies that the army does not see now.
    std::vector<Sighting> sightings;
    /// Empty if the 45 s rule does not apply to the army.
    std::optional<Ticks> auto_advance_in;
};

/// The whole battle at one tick, with who sees what. It is the rules' only output, and is never given to a player.
struct Frame {
    PublicFacts facts;
    std::vector<SeenByArmies<OwnRegiment>> regiments;
    std::vector<SeenByArmies<ProjectileEffect>> effects;
    std::vector<ArmyMemory> memories;
    std::vector<SeenByArmies<Blow>> blows = {};

    /// Adds the blows that are younger than `blow_lifetime`.
    void add(const LastBlows& last);
};

/// Points × share of health left, halved for a fleeing regiment.
[[nodiscard]] Ratio strength_of(const UnitType& type, Ratio health, Activity activity);

}  // namespace sandtable::battle
