#include "sim/battle/bots/tactician/order_throttle.hpp"

#include <utility>

namespace sandtable::battle::tactics {
namespace {

constexpr std::size_t kept_for_emergencies = 4;
constexpr Length near_its_post = 4_m;
constexpr AngleDelta near_its_facing = delta_degrees(25);

bool is_bound_for(const RegimentInfo& piece, Point place, Length slack) {
    const auto* march = piece.order<MoveOrder>();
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

OrderRequest& OrderThrottle::send(const RegimentInfo& piece, OrderKind kind, std::string_view reason) {
    ++sent_[second_];
    ++sent_lately_;
    return orders_.emplace_back(
        OrderRequest{.regiment = piece.look->id.text(), .kind = kind, .reason = std::string(reason)});
}

void OrderThrottle::attack(RegimentInfo& piece, RegimentId target, std::string_view reason) {
    piece.has_task = true;
    const auto* standing = piece.order<AttackOrder>();
    if ((standing != nullptr && standing->target == target) || !has_room(0)) return;
    send(piece, OrderKind::attack, reason).target = target.text();
}

void OrderThrottle::cast(RegimentInfo& piece, const Rulebook& rules, SpellIndex spell, RegimentId target) {
    piece.has_task = true;
    const auto* standing = piece.order<CastOrder>();
    if ((standing != nullptr && standing->target == target && standing->spell == spell) || !has_room(0)) return;
    OrderRequest& order = send(piece, OrderKind::cast, "Where it tells most");
    order.target = target.text();
    order.spell = rules.spells[spell].id;
}

void OrderThrottle::hold(RegimentInfo& piece, Angle facing, std::string_view reason) {
    piece.has_task = true;
    const auto* standing = piece.order<HoldOrder>();
    if (standing != nullptr && standing->facing && angle_between(*standing->facing, facing) < near_its_facing) return;
    if (has_room(0)) send(piece, OrderKind::hold, reason).facing = facing;
}

void OrderThrottle::hurry(RegimentInfo& piece, Point place, Length slack, std::string_view reason) {
    piece.has_task = true;
    place = clamped(place, marching_limit);
    if (!is_bound_for(piece, place, slack) && has_room(0)) send(piece, OrderKind::move, reason).place = place;
}

void OrderThrottle::post(RegimentInfo& piece, Pose pose, std::string_view reason) {
    piece.has_task = true;
    const Point place = clamped(pose.position, marching_limit);
    if (is_bound_for(piece, place, near_its_post) || !has_room(kept_for_emergencies)) return;
    if (within(piece.place, place, near_its_post + 1_m)) return hold(piece, pose.facing, reason);
    OrderRequest& order = send(piece, OrderKind::move, reason);
    order.place = place;
    order.facing = pose.facing;
}

}  // namespace sandtable::battle::tactics
