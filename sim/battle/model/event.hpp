#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sim/battle/model/facing_arc.hpp"
#include "sim/battle/model/goal.hpp"
#include "sim/battle/model/order.hpp"
#include "sim/battle/model/terrain.hpp"

namespace sandtable::battle {

/// What an `Event` reports.
enum class EventKind : std::uint8_t {
    order,
    order_started,
    arrived,
    target_gone,
    target_fled,
    target_lost,
    blocked,
    wait_dropped,
    rerouted,
    side_given_up,
    target_outruns,
    evasion,
    withdrawal,
    ford,
    silence_warning,
    auto_advance,
    sighted,
    lost_sight,
    charge,
    clash,
    charge_stopped,
    volley,
    spell,
    spell_withheld,
    flee,
    rally,
    slain,
    routed,
    cornered,
    fled_the_field,
    army_broken,
    reinforcement,
    place_taken,
    place_lost,
    goal_met,
    goal_failed,
    spawned,
    relocated,
    adjusted,
    removed,
};

/// Why a regiment was blocked, stopped short or withheld a spell. The event's target is the regiment concerned.
enum class EventCause : std::uint8_t {
    unknown,
    fighting_friend,
    crowd,
    enemy,
    river,
    target_fleeing,
    target_unhurt,
    stakes,
    rocks,
};

/// Something that happened in a battle, and which armies may know of it. Each kind uses only the fields that it needs.
struct Event {
    EventKind kind = EventKind::order;
    /// For an event about a whole army: the army's seat and the number 0.
    RegimentId actor = {};
    std::optional<RegimentId> target = std::nullopt;
    std::optional<Point> place = std::nullopt;
    UnitIndex actor_type = 0;
    UnitIndex target_type = 0;
    Arc arc = Arc::front;
    SpellIndex spell = 0;
    FordIndex ford = 0;
    /// For the end of an order: the regiment has others queued.
    bool has_more_orders = false;
    /// Whether a clash was a charge.
    bool charged = false;
    EventCause cause = EventCause::unknown;
    /// The place that a regiment stopped short of.
    Point goal = {};
    Order order = {};
    /// The goal that an event is about, with the name of its team.
    Goal team_goal = {};
    std::string team = {};
    std::string reason = {};
    Ticks time = {};
    SeatSet audience = {};
};

/// How much of a player's attention an event deserves.
enum class EventImportance : std::uint8_t {
    /// Left out of lists unless asked for.
    noise,
    news,
    /// Interrupts the army's wait, but is routine for a spectator.
    report,
    /// Worth everyone's attention.
    alarm,
};

/// The name that agents see. Kinds that differ only in their cause share one.
[[nodiscard]] std::string_view name_of(EventKind kind);
[[nodiscard]] EventImportance importance_of(EventKind kind);
/// As that of its kind, except that an arrival needs no attention if the regiment has more orders.
[[nodiscard]] EventImportance importance_of(const Event& event);
/// The event as a sentence: who did what to whom, and where.
[[nodiscard]] std::string event_text(const Event& event, const Rulebook& rules);

}  // namespace sandtable::battle
