#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

#include "sim/battle/model/event.hpp"
#include "sim/battle/model/frame.hpp"
#include "sim/battle/model/map.hpp"
#include "sim/battle/model/movement_params.hpp"
#include "sim/core/random.hpp"

namespace sandtable::battle {

/// An index into `Battle::regiments`.
using RegimentIndex = std::uint32_t;

/// Whether a regiment is steady, fleeing, out of the battle or still to come.
enum class FightingStatus : std::uint8_t { steady, fleeing, gone, not_arrived };

/// What a regiment tries to do in this tick, derived from its order.
struct Intent {
    std::optional<Point> goal = std::nullopt;
    /// The direction to face while there is no goal.
    std::optional<Angle> face = std::nullopt;
    /// The enemy that the regiment is closing with.
    std::optional<RegimentIndex> melee_target = std::nullopt;
    /// The regiment that this one is shooting or casting at.
    std::optional<RegimentIndex> ranged_target = std::nullopt;
    /// The regiment is standing still because of an order.
    bool stands_guard = false;
    /// The regiment is casting at `ranged_target`, or waiting for its cooldown in order to.
    bool casts = false;
    /// The regiment keeps pace with slower ones. 0 if it does not.
    Length max_speed = {};
};

/// A goal that takes a search to find, and so is kept for a while.
struct CachedGoal {
    std::optional<Point> place = std::nullopt;
    Ticks until = {};
};

/// An attacker's way to the far side of a ford that a fight has closed.
struct WayRound {
    FordIndex ford = 0;
    Point far_side;
};

/// What an attacker does for a while instead of going straight for its target.
struct Diversion {
    /// The enemy that it takes on first.
    std::optional<RegimentIndex> enemy = std::nullopt;
    std::optional<WayRound> way_round = std::nullopt;
    /// The regiment stands and turns to this facing, to meet a charge.
    std::optional<Angle> face = std::nullopt;
    Ticks next_review = {};
    Ticks next_search = {};
};

/// What a regiment remembers while it carries out one order.
struct OrderProgress {
    /// An order that never ends by itself has done enough to give way to a queued one.
    bool can_give_way = false;
    /// The order was given against a target that was fleeing already, so the player means it to be followed.
    bool chases_runaway = false;
    /// The held fords that the regiment has turned away from. It does not try them again when it loses sight of them.
    std::vector<FordIndex> closed_fords = {};
    int detours = 0;
    /// The last held ford that no way led round, and the fords that were closed for that search.
    std::optional<FordIndex> failed_detour_at = std::nullopt;
    std::vector<FordIndex> failed_detour_closed = {};
    /// The firing position, or the next corner on the way to the target's side.
    CachedGoal approach = {};
    /// The regiment has come round to its target's side, and is running at it.
    bool is_lined_up = false;
    bool has_given_up_side = false;
    /// The regiment has had to go round others, or wait for them.
    bool was_hindered = false;
    Ticks circling_for = {};
    /// The way that the target faced when the regiment began to go round it.
    std::optional<Angle> target_faced = std::nullopt;
    /// Where the target or the goal was when the order began, and when the regiment should have reached it. Cleared
    /// once it has, or has reported the delay.
    CachedGoal expected_arrival = {};
    /// Where the regiment is backing away to, and when it last saw a reason to.
    CachedGoal evasion = {};
    Ticks threatened_at = {};
    bool has_evaded = false;
    Diversion diversion = {};
    /// How far the regiment has turned lately on the march, without getting away from `turning_spot`.
    AngleDelta turned_on_the_spot = 0;
    Point turning_spot = {};
};

/// How a marching regiment avoids the regiments in its way.
struct Steering {
    /// The angle off the straight line to the next waypoint.
    AngleDelta swerve = 0;
    /// The direction in which the swerve leads.
    Angle heading = {};
    /// The regiment is waiting behind a melee that it cannot get round.
    bool waiting = false;
    /// A friend stands close ahead, and no swerve leads round it.
    bool is_walled_in = false;
    Ticks next_update = {};

    [[nodiscard]] bool is_hindered() const { return swerve != 0 || waiting || is_walled_in; }
};

/// A path through the gaps in a crowd of regiments. A formation follows it at one facing, without turning at the
/// corners.
struct GapPath {
    /// The corners still ahead. Empty while the regiment marches freely.
    std::vector<Point> corners = {};
    Angle facing = {};
    /// The regiment found no room to turn, so it keeps the facing that it has.
    bool wedged = false;
};

/// The friends that a regiment passes through, because it has no way round. Those that are fighting are never included.
enum class FilesThrough : std::uint8_t { nobody, standing_friends, all_friends };

/// A regiment's route to its goal, and its progress along that route.
struct RouteState {
    Point goal;
    /// Where the goal was when the route was planned.
    Point plotted_to;
    std::vector<Point> waypoints;
    Steering steering;
    GapPath gap_path;
    /// When the regiment next considers a gap path, how often it has, and its pose when it last did.
    Ticks next_review;
    Ticks reviewed_at;
    int reviews = 0;
    std::optional<Pose> reviewed_pose;
    /// How long the regiment has stood against another that it cannot pass through.
    Ticks stuck_for;
    /// Where and when the regiment last made clear progress.
    Point checkpoint;
    Ticks checkpoint_time;
    bool reported_blocked = false;
    /// The last review found no way past a fight.
    bool is_shut_out = false;
    FilesThrough files_through = FilesThrough::nobody;
    /// Where the route ends instead, because a friend keeps the goal itself.
    std::optional<Point> stop_at;
    /// The facing at which the regiment fits between the others at its goal. Empty until it is near.
    std::optional<Angle> fitting_facing;
    /// Where a regiment with no route steps to, to make room for a friend.
    std::optional<Point> step_aside_to;
    /// Where a regiment with no route stood before it had to edge away from a friend in order to turn.
    std::optional<Point> post;

    [[nodiscard]] bool in_gap_path() const { return !gap_path.corners.empty(); }
};

/// A regiment so near that the two could touch within a tick.
struct Neighbour {
    RegimentIndex index = 0;
    Separation separation;
};

/// An enemy that a regiment is touching.
struct Contact {
    RegimentIndex enemy = 0;
    Ticks since;
};

/// A temporary melee bonus against one enemy, gained when the two regiments met.
struct ChargeBonus {
    RegimentIndex against = 0;
    Ticks since;
    /// The bonus came from bracing, not from charging.
    bool braced = false;
};

/// A spell that is active on a regiment.
struct Enchantment {
    SpellIndex spell = 0;
    Ticks until;
};

/// A regiment's damage, healing and morale changes in this tick. They are applied together, so that no regiment strikes
/// first.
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

/// The observer and the wood that decided an army's last sight test of a regiment. The next test tries them first.
struct SightCache {
    /// An index among the army's regiments on the field.
    std::size_t spotter = 0;
    std::size_t wood = 0;
};

inline constexpr std::size_t cache_line = 64;

/// The rules' private state of one regiment. The members that every tick reads come first and lie close together, so
/// that all the regiments fit in the L1 cache.
struct alignas(cache_line) Regiment {
    RegimentId id;
    /// Points into the battle's rulebook.
    const UnitType* type = nullptr;
    Pose pose;
    FightingStatus condition = FightingStatus::steady;
    /// The formation has changed since the last tick.
    bool has_moved = true;
    /// A neighbour's formation has changed since the last tick, or a neighbour has come or gone.
    bool neighbours_changed = true;
    bool must_replan = true;
    /// The contact that this regiment strikes.
    std::optional<RegimentIndex> opponent;
    SeatSet seen_by;
    Health health;
    Morale morale;
    /// The regiment's army and its allies.
    SeatSet team;
    /// The regiment's own team, and the teams of its neighbours.
    SeatSet armies_nearby;

    Box formation;
    /// The facing and health from which `formation` was last computed. The health is 0 while the formation is still
    /// being resized.
    Angle formation_facing;
    Health formation_health;
    /// The distance moved in the last tick.
    Point velocity;
    GroundType ground_type;
    std::vector<Neighbour> neighbours;
    std::vector<Neighbour> previous_neighbours;
    std::vector<Contact> contacts;
    std::vector<Enchantment> enchantments;

    Intent intent;
    /// The distance charged so far. Empty unless the regiment is charging.
    std::optional<Length> charge_run;
    Ticks held_for;
    Ticks ordered_at;
    Ticks opposed_since;
    /// The regiment has reached the place that its order names.
    bool at_destination = false;
    std::optional<Order> order;
    RouteState route;
    PendingDamage pending;

    std::vector<Order> queued;
    OrderProgress progress;
    /// False while the regiment has had no orders but a scenario's.
    bool has_had_players_order = false;

    Ticks reloaded_at;
    Ticks casting_for;
    Ticks spell_ready_at;
    Ticks next_charge_report;
    std::optional<ChargeBonus> active_charge_bonus;
    bool has_rallied = false;
    Point flee_destination;
    Ticks safe_for;

    UnitIndex type_index = 0;
    /// Each regiment has its own stream, so that a hidden fight cannot change a visible one.
    Random random;
    bool deployed = false;
    bool fixed_start = false;
    Pose suggested_pose;
    std::string name;
    std::optional<Ticks> arrives_at;
    std::shared_ptr<const std::vector<GivenOrder>> history;
    MoraleLedger morale_ledger;
    MoraleLedger recent_morale;
    Ticks recent_morale_until;
    LastBlows last_blows;
    std::array<SightCache, max_seats> sight_cache{};
    /// Each army's last sighting of this regiment. It lags by a few ticks while the army still sees the regiment.
    std::array<std::optional<Sighting>, max_seats> sightings;

    [[nodiscard]] bool on_field() const { return condition < FightingStatus::gone; }
    [[nodiscard]] bool steady() const { return condition == FightingStatus::steady; }
    [[nodiscard]] bool fleeing() const { return condition == FightingStatus::fleeing; }
    [[nodiscard]] bool has_order(OrderKind kind) const { return order && order->kind() == kind; }
    [[nodiscard]] bool is_idle() const { return steady() && !order && queued.empty(); }
    [[nodiscard]] bool will_fight() const { return steady() && !has_order(OrderKind::retreat); }
    [[nodiscard]] bool is_enemy_of(const Regiment& other) const { return !team.has(other.id.seat); }
    [[nodiscard]] bool sees_enemy(const Regiment& other) const {
        return is_enemy_of(other) && other.seen_by.has(id.seat);
    }
    [[nodiscard]] bool has_enemy_nearby() const { return armies_nearby != team; }
    [[nodiscard]] int models() const { return type->models_left(health); }
    [[nodiscard]] Ratio health_left() const { return share(health, type->full_health()); }
    [[nodiscard]] Point position() const { return pose.position; }

    /// Ends the present order and all that are queued.
    void drop_order() {
        queued.clear();
        finish_order();
    }

    /// Leaves the regiment with no present order, no route and no spell under way.
    void finish_order() {
        order.reset();
        progress = {};
        must_replan = true;
        at_destination = false;
        casting_for = 0_s;
        route.waypoints.clear();
    }

    /// Sets the morale and clears the ledgers.
    void reset_morale(Morale fresh) {
        morale_ledger = recent_morale = {};
        morale = morale_ledger[MoraleCause::start] = fresh;
    }
};

/// The rules' private state of one army.
struct Army {
    Zone zone;
    /// The army's regiments are contiguous in `Battle::regiments`, from this index.
    RegimentIndex first = 0;
    int regiments = 0;
    /// Any further regiments were spawned by edits.
    int initial_regiments = 0;
    bool broken = false;
    /// Whether the 45 s rule applies to this army.
    bool auto_advances = false;
    Ticks last_order_at;
    std::string name = {};
    BotStance stance = BotStance::attack;
};

/// A circle round a regiment's formation, for finding neighbours quickly.
struct BoundingCircle {
    Point place;
    Length radius;
    RegimentIndex index = 0;
};

/// The health that a blow took. Any more than the target had left is not counted.
struct LandedBlow {
    RegimentIndex striker = 0;
    RegimentIndex target = 0;
    Health harm;
};

/// The private state of a battle. Only the rules and their tests see it.
struct Battle {
    std::shared_ptr<const Rulebook> rules;
    std::shared_ptr<const Battlefield> field;
    BattleStage stage = BattleStage::deployment;
    Ticks time;
    std::vector<Army> armies;
    std::vector<Regiment> regiments;
    /// Blows that have been dealt and have not landed yet.
    std::vector<Blow> blows;
    /// The blows that landed in the last tick. No rule reads them.
    std::vector<LandedBlow> landed_blows;
    std::vector<SeenByArmies<ProjectileEffect>> effects;
    /// The events that have not been collected yet.
    std::vector<Event> events;
    std::optional<BattleResult> outcome;
    Teams teams;
    std::vector<GoalStatus> goals;
    Ticks time_limit = default_time_limit;
    std::string briefing;
    /// The reinforcements that are still to come.
    std::vector<RegimentId> reinforcements;
    /// The regiments that were on the field after the last march, in order of index and of position.
    std::vector<RegimentIndex> active_regiments;
    std::vector<BoundingCircle> sorted_by_x;

    /// The regiments in `active_regiments`. This can include one that has been destroyed since the last march.
    [[nodiscard]] auto active() {
        return active_regiments |
               std::views::transform([all = regiments.data()](RegimentIndex index) -> Regiment& { return all[index]; });
    }
    [[nodiscard]] auto active() const {
        return active_regiments |
               std::views::transform(
                   [all = regiments.data()](RegimentIndex index) -> const Regiment& { return all[index]; });
    }
    /// The part of `sorted_by_x` that lies no further than `range` east or west of `point`.
    [[nodiscard]] std::span<const BoundingCircle> circles_in_strip(Point point, Length range) const {
        const auto x_of = [](const BoundingCircle& circle) { return circle.place.x; };
        const auto first = std::ranges::lower_bound(sorted_by_x, point.x - range, {}, x_of);
        return {first, std::ranges::upper_bound(first, sorted_by_x.end(), point.x + range, {}, x_of)};
    }
    /// True once in each `interval`, in an odd tick. A large army is reviewed eight regiments at a time, so that no one
    /// tick has all its route searches.
    [[nodiscard]] bool is_review_due(const Regiment& regiment, Ticks interval) const {
        return time.count % interval.count == (1 + (regiment.id.number - 1) / 8 * 2) % interval.count;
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
    /// The distance that the regiment marches in a second on the ground under it, without spells.
    [[nodiscard]] Length march_speed(const Regiment& regiment) const {
        const Length own = regiment.type->speed * field->pace_on(regiment.ground_type, regiment.type->mounted);
        if (regiment.intent.max_speed == 0_m) return own;
        return std::min(own, regiment.intent.max_speed * field->pace_on(regiment.ground_type, false));
    }
    [[nodiscard]] Length bow_range_of(const Regiment& regiment) const {
        return bow_range(*rules, regiment.type->bow, regiment.ground_type.hill);
    }
    /// How long the regiment has marched without clear progress.
    [[nodiscard]] Ticks stalled_for(const Regiment& regiment) const { return time - regiment.route.checkpoint_time; }
};

}  // namespace sandtable::battle
