#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <ranges>
#include <vector>

#include "sim/battle/model/event.hpp"
#include "sim/battle/model/frame.hpp"
#include "sim/core/random.hpp"

namespace sandtable::battle {

/// A position in `Battle::regiments`.
using RegimentIndex = std::uint32_t;

enum class RegimentCondition : std::uint8_t { steady, fleeing, gone };

/// What a regiment means to do in this tick, worked out from its order.
struct Intent {
    std::optional<Point> goal = std::nullopt;
    /// The way to turn while it has no goal.
    std::optional<Angle> face = std::nullopt;
    /// The enemy that it is closing with.
    std::optional<RegimentIndex> melee_target = std::nullopt;
    /// The regiment that it is shooting or casting at.
    std::optional<RegimentIndex> ranged_target = std::nullopt;
    /// It stays where it is because it was told to.
    bool stands_guard = false;
    /// It is working a spell on its mark, or waiting until it can.
    bool casts = false;
};

/// How a marching regiment deals with those who stand in its way.
struct Steering {
    /// Off the straight line to its next waypoint.
    AngleDelta swerve = 0;
    /// The way that a swerve leads.
    Angle heading = {};
    /// It waits behind a fight that it can find no way round.
    bool waiting = false;
    Ticks next_update = {};

    [[nodiscard]] bool is_hindered() const { return swerve != 0 || waiting; }
};

/// A way through a press of regiments, which a formation edges along without wheeling at the corners.
struct GapPath {
    /// Those still ahead. Empty while it marches freely.
    std::vector<Point> corners = {};
    Angle facing = {};
    /// It has found no room to turn, and makes do with the facing that it has.
    bool wedged = false;
};

/// The way to a regiment's goal.
struct RouteState {
    Point goal;
    /// Where the goal was when the route was plotted.
    Point plotted_to;
    std::vector<Point> waypoints;
    Steering steering;
    GapPath gap_path;
    /// When it next considers a passage, and how it stood when it last did.
    Ticks next_review;
    int reviews = 0;
    std::optional<Pose> reviewed_pose;
    /// How long it has stood against a regiment that it cannot pass through.
    Ticks stuck_for;
    /// Where and when it last made clear progress.
    Point checkpoint;
    Ticks checkpoint_time;
    bool reported_blocked = false;

    [[nodiscard]] bool in_gap_path() const { return !gap_path.corners.empty(); }
};

/// A regiment so near that the two could touch within a tick.
struct Neighbour {
    RegimentIndex index = 0;
    Separation separation;
};

struct Contact {
    RegimentIndex enemy = 0;
    Ticks since;
};

/// An edge in melee against one enemy, won as the two met.
struct ChargeBonus {
    RegimentIndex against = 0;
    Ticks since;
    /// From standing braced, rather than from charging.
    bool braced = false;
};

struct Enchantment {
    SpellIndex spell = 0;
    Ticks until;
};

/// What has befallen a regiment in this tick. It takes effect all at once, so that nobody strikes first.
struct PendingDamage {
    Health harm;
    Health healing;
    MoraleLedger morale;

    [[nodiscard]] bool is_empty() const {
        std::int32_t bits = harm.count | healing.count;
        for (const Morale change : morale.values) bits |= change.count;
        return bits == 0;
    }
};

/// What settled an army's last look at a regiment, and so is tried first at the next.
struct SightCache {
    /// Counting the army's regiments on the field.
    std::size_t spotter = 0;
    std::size_t wood = 0;
};

inline constexpr std::size_t cache_line = 64;

/// What every tick reads comes first and lies close together, so that all the regiments fit in the nearest cache.
struct alignas(cache_line) Regiment {
    RegimentId id;
    /// Into the battle's rulebook.
    const UnitType* type = nullptr;
    Pose pose;
    RegimentCondition condition = RegimentCondition::steady;
    /// Its formation is not as it was a tick ago.
    bool has_moved = true;
    /// Nor is that of some neighbour, or one has come or gone.
    bool neighbours_changed = true;
    bool must_replan = true;
    /// The one among its contacts that it strikes.
    std::optional<RegimentIndex> opponent;
    SeatSet seen_by;
    Health health;
    Morale morale;
    /// Its own army, and those of its neighbours.
    SeatSet armies_nearby;

    Box formation;
    /// What its formation was last worked out from. The health is none while its ranks are still closing.
    Angle formation_facing;
    Health formation_health;
    /// The ground that it covered in the last tick.
    Point velocity;
    GroundType ground_type;
    std::vector<Neighbour> neighbours;
    std::vector<Neighbour> previous_neighbours;
    std::vector<Contact> contacts;
    std::vector<Enchantment> enchantments;

    Intent intent;
    /// How far it has run, while it is charging.
    std::optional<Length> charge_run;
    Ticks held_for;
    Ticks ordered_at;
    Ticks opposed_since;
    /// It has reached the place that its order names.
    bool at_destination = false;
    std::optional<Order> order;
    RouteState route;
    PendingDamage pending;

    Ticks reloaded_at;
    Ticks casting_for;
    Ticks spell_ready_at;
    Ticks next_charge_report;
    std::optional<ChargeBonus> active_charge_bonus;
    bool has_rallied = false;
    Point flee_destination;
    Ticks safe_for;

    UnitIndex type_index = 0;
    /// Its own stream, so that a hidden fight cannot change a visible one.
    Random random;
    bool deployed = false;
    bool fixed_start = false;
    Pose suggested_pose;
    std::shared_ptr<const std::vector<GivenOrder>> history;
    MoraleLedger morale_ledger;
    MoraleLedger recent_morale;
    Ticks recent_morale_until;
    LastBlows last_blows;
    std::array<SightCache, max_seats> sight_cache{};
    /// How each army last saw it. While one still does, this lags by a few ticks.
    std::array<std::optional<Sighting>, max_seats> sightings;

    [[nodiscard]] bool on_field() const { return condition != RegimentCondition::gone; }
    [[nodiscard]] bool steady() const { return condition == RegimentCondition::steady; }
    [[nodiscard]] bool fleeing() const { return condition == RegimentCondition::fleeing; }
    [[nodiscard]] bool has_order(OrderKind kind) const { return order && order->kind() == kind; }
    [[nodiscard]] bool will_fight() const { return steady() && !has_order(OrderKind::retreat); }
    [[nodiscard]] bool is_enemy_of(const Regiment& other) const { return id.seat != other.id.seat; }
    [[nodiscard]] bool sees_enemy(const Regiment& other) const {
        return is_enemy_of(other) && other.seen_by.has(id.seat);
    }
    [[nodiscard]] bool has_enemy_nearby() const { return armies_nearby != SeatSet(id.seat); }
    [[nodiscard]] int models() const { return type->models_left(health); }
    [[nodiscard]] Ratio health_left() const { return share(health, type->full_health()); }
    [[nodiscard]] Point position() const { return pose.position; }

    /// Leaves the regiment with no order, no route and no spell under way.
    void drop_order() {
        order.reset();
        must_replan = true;
        at_destination = false;
        casting_for = 0_s;
        route.waypoints.clear();
    }

    /// With a clean ledger.
    void reset_morale(Morale fresh) {
        morale_ledger = recent_morale = {};
        morale = morale_ledger[MoraleCause::start] = fresh;
    }
};

struct Army {
    Zone zone;
    /// Its regiments stand together in `Battle::regiments`.
    RegimentIndex first = 0;
    int regiments = 0;
    /// Any others were added by edits.
    int initial_regiments = 0;
    bool broken = false;
    /// Whether the 45 s rule binds it.
    bool auto_advances = false;
    Ticks last_order_at;
};

/// A regiment as the search for neighbours sees it.
struct BoundingCircle {
    Point place;
    Length radius;
    RegimentIndex index = 0;
};

/// The private state of a battle. Only the rules and their tests see it.
struct Battle {
    std::shared_ptr<const Rulebook> rules;
    std::shared_ptr<const Battlefield> field;
    Stage stage = Stage::deployment;
    Ticks time;
    std::vector<Army> armies;
    std::vector<Regiment> regiments;
    /// Struck or loosed, and yet to land.
    std::vector<Blow> blows;
    std::vector<Witnessed<ProjectileEffect>> effects;
    /// Those that nobody has collected yet.
    std::vector<Event> events;
    std::optional<Outcome> outcome;
    /// Those that were on the field after the last march, by number and by place.
    std::vector<RegimentIndex> active_regiments;
    std::vector<BoundingCircle> sorted_by_x;

    /// The regiments of the roll. One that has been lost since is still among them.
    [[nodiscard]] auto active() {
        return active_regiments |
               std::views::transform([all = regiments.data()](RegimentIndex index) -> Regiment& { return all[index]; });
    }
    [[nodiscard]] auto active() const {
        return active_regiments |
               std::views::transform(
                   [all = regiments.data()](RegimentIndex index) -> const Regiment& { return all[index]; });
    }
    [[nodiscard]] RegimentIndex index_of(RegimentId id) const {
        return armies[id.seat.index].first + static_cast<RegimentIndex>(id.number - 1);
    }
    [[nodiscard]] Regiment& operator[](RegimentId id) { return regiments[index_of(id)]; }
    [[nodiscard]] const Regiment& operator[](RegimentId id) const { return regiments[index_of(id)]; }
    [[nodiscard]] const Regiment* melee_target_of(const Regiment& regiment) const {
        return regiment.intent.melee_target ? &regiments[*regiment.intent.melee_target] : nullptr;
    }
    [[nodiscard]] const Army& army_of(const Regiment& regiment) const { return armies[regiment.id.seat.index]; }
    /// A regiment reconsiders its order and its route in every other tick, and at once when it has a new order or none.
    [[nodiscard]] bool replans_now(const Regiment& regiment) const {
        return time.count % 2 != 0 || regiment.must_replan;
    }
    /// How long the regiment has marched without clear progress.
    [[nodiscard]] Ticks stalled_for(const Regiment& regiment) const { return time - regiment.route.checkpoint_time; }
};

}  // namespace sandtable::battle
