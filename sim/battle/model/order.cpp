#include "sim/battle/model/order.hpp"

#include <cmath>

#include <fmt/format.h>

namespace sandtable::battle {
namespace {

std::string facing_text(std::optional<Angle> facing) {
    return facing ? fmt::format(" facing {}", std::lround(facing->degrees())) : "";
}

/// Describes each kind of order in words.
struct OrderDescriber {
    const Rulebook& rules;

    std::string operator()(const MoveOrder& move) const {
        return fmt::format("move to {}{}{}", place_text(move.place), facing_text(move.facing),
                           move.engage ? " and engage" : "");
    }
    std::string operator()(const AttackOrder& attack) const {
        std::string text = "attack " + attack.target.text();
        if (attack.side) text += fmt::format(" in the {}", attack_side_names[std::to_underlying(*attack.side)]);
        if (attack.pursue) text += *attack.pursue ? " and pursue" : " without pursuing";
        return text;
    }
    std::string operator()(const HoldOrder& hold) const { return "hold" + facing_text(hold.facing); }
    std::string operator()(const DefendOrder& defend) const {
        return fmt::format("defend {:g} m round {}{}", defend.radius.amount(), place_text(defend.place),
                           facing_text(defend.facing));
    }
    std::string operator()(const RetreatOrder& retreat) const { return "retreat to " + place_text(retreat.place); }
    std::string operator()(const CastOrder& cast) const {
        return fmt::format("cast {} on {}{}", rules.spells[cast.spell].id, cast.target.text(),
                           cast.repeat ? " repeatedly" : "");
    }
};

std::string wait_text(const Order& order) {
    std::string text;
    if (order.not_before) text += fmt::format(" at {:g} s", order.not_before->amount());
    if (order.wait_until) {
        text += fmt::format(" once {} is {}", order.watched ? order.watched->text() : "it",
                            order.wait_until == WaitCondition::target_engaged ? "engaged" : "near");
    }
    return text;
}

}  // namespace

Order Order::of_kind(OrderKind kind) {
    switch (kind) {
        case OrderKind::move: return {MoveOrder{}};
        case OrderKind::attack: return {AttackOrder{}};
        case OrderKind::hold: return {HoldOrder{}};
        case OrderKind::defend: return {DefendOrder{}};
        case OrderKind::retreat: return {RetreatOrder{}};
        case OrderKind::cast: return {CastOrder{}};
    }
    std::unreachable();
}

std::optional<Point> Order::place() const {
    return std::visit(
        [](const auto& order) -> std::optional<Point> {
            if constexpr (requires { order.place; }) return order.place;
            return std::nullopt;
        },
        action);
}

void Order::set_place(Point place) {
    std::visit(
        [&](auto& order) {
            if constexpr (requires { order.place; }) order.place = place;
        },
        action);
}

std::optional<Angle> Order::facing() const {
    return std::visit(
        [](const auto& order) -> std::optional<Angle> {
            if constexpr (requires { order.facing; }) return order.facing;
            return std::nullopt;
        },
        action);
}

void Order::set_facing(Angle facing) {
    std::visit(
        [&](auto& order) {
            if constexpr (requires { order.facing; }) order.facing = facing;
        },
        action);
}

std::optional<RegimentId> Order::target() const {
    return std::visit(
        [](const auto& order) -> std::optional<RegimentId> {
            if constexpr (requires { order.target; }) return order.target;
            return std::nullopt;
        },
        action);
}

void Order::set_target(RegimentId target) {
    std::visit(
        [&](auto& order) {
            if constexpr (requires { order.target; }) order.target = target;
        },
        action);
}

std::optional<Length> Order::max_speed() const {
    if (const auto* move = as<MoveOrder>()) return move->max_speed;
    const auto* defend = as<DefendOrder>();
    return defend != nullptr ? defend->max_speed : std::nullopt;
}

Order Order::started() const {
    return {.action = action, .keep_distance = keep_distance, .withdraw_below_morale = withdraw_below_morale};
}

std::string place_text(Point place) {
    return fmt::format("({}, {})", std::lround(place.x.amount()), std::lround(place.y.amount()));
}

std::string order_text(const Order& order, const Rulebook& rules) {
    std::string text =
        (order.queue ? "then " : "") + std::visit(OrderDescriber{rules}, order.action) + wait_text(order);
    if (order.keep_distance) text += ", keeping its distance";
    if (order.withdraw_below_morale)
        text += fmt::format(", withdrawing below {:g}% morale", order.withdraw_below_morale->count / 10.0);
    return text;
}

}  // namespace sandtable::battle
