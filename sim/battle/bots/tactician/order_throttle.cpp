#include "sim/battle/bots/tactician/order_throttle.hpp"

#include <utility>

namespace sandtable::battle::tactics {
namespace {

constexpr std::size_t kept_for_emergencies = 4;
constexpr Length slot_tolerance = 4_m;
constexpr AngleDelta facing_tolerance = delta_degrees(25);

bool is_bound_for(const RegimentInfo& unit, Point place, Length slack) {
    const auto* march = unit.order<MoveOrder>();
    return march != nullptr && within(march->place, place, slack);
}

}  // namespace

void OrderThrottle::begin(Ticks now) {
    second_ = static_cast<std::size_t>(now.count / ticks_per_second) % sent_.size();
    sent_lately_ -= std::exchange(sent_[second_], 0);
}

bool OrderThrottle::has_room(std::size_t kept_back) const {
    return sent_lately_ + kept_back < order_limit;
}

OrderRequest& OrderThrottle::send(const RegimentInfo& unit, OrderKind kind, std::string_view reason) {
    ++sent_[second_];
    ++sent_lately_;
    return orders_.emplace_back(
        OrderRequest{.regiment = unit.regiment->id.text(), .kind = kind, .reason = std::string(reason)});
}

void OrderThrottle::attack(RegimentInfo& unit, RegimentId target, std::string_view reason,
                           std::optional<AttackSide> side) {
    unit.has_task = true;
    const auto* standing = unit.order<AttackOrder>();
    if ((standing != nullptr && standing->target == target && standing->side == side) || !has_room(0)) return;
    OrderRequest& order = send(unit, OrderKind::attack, reason);
    order.target = target.text();
    order.side = side;
}

void OrderThrottle::cast(RegimentInfo& unit, const Rulebook& rules, SpellIndex spell, RegimentId target) {
    unit.has_task = true;
    const auto* standing = unit.order<CastOrder>();
    if ((standing != nullptr && standing->target == target && standing->spell == spell) || !has_room(0)) return;
    OrderRequest& order = send(unit, OrderKind::cast, "Best spell now");
    order.target = target.text();
    order.spell = rules.spells[spell].id;
    order.keep_distance = true;
}

void OrderThrottle::hold(RegimentInfo& unit, Angle facing, std::string_view reason) {
    unit.has_task = true;
    const auto* standing = unit.order<HoldOrder>();
    if (standing != nullptr && standing->facing && angle_between(*standing->facing, facing) < facing_tolerance) return;
    if (has_room(0)) send(unit, OrderKind::hold, reason).facing = facing;
}

void OrderThrottle::move_urgently(RegimentInfo& unit, Point place, Length slack, std::string_view reason) {
    unit.has_task = true;
    place = clamped(place, marching_limit);
    if (!is_bound_for(unit, place, slack) && has_room(0)) send(unit, OrderKind::move, reason).place = place;
}

void OrderThrottle::move_to_slot(RegimentInfo& unit, Pose pose, std::string_view reason,
                                 std::optional<Length> max_speed) {
    unit.has_task = true;
    const Point place = clamped(pose.position, marching_limit);
    if (is_bound_for(unit, place, slot_tolerance) || !has_room(kept_for_emergencies)) return;
    if (within(unit.place, place, slot_tolerance + 1_m)) return hold(unit, pose.facing, reason);
    OrderRequest& order = send(unit, OrderKind::move, reason);
    order.place = place;
    order.facing = pose.facing;
    order.max_speed = max_speed;
}

}  // namespace sandtable::battle::tactics
