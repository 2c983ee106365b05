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
    std::string operator()(const AttackOrder& attack) const { return "attack " + attack.target.text(); }
    std::string operator()(const HoldOrder& hold) const { return "hold" + facing_text(hold.facing); }
    std::string operator()(const DefendOrder& defend) const {
        return fmt::format("defend {:g} m round {}{}", defend.radius.amount(), place_text(defend.place),
                           facing_text(defend.facing));
    }
    std::string operator()(const RetreatOrder& retreat) const { return "retreat to " + place_text(retreat.place); }
    std::string operator()(const CastOrder& cast) const {
        return fmt::format("cast {} on {}", rules.spells[cast.spell].id, cast.target.text());
    }
};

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

std::string place_text(Point place) {
    return fmt::format("({}, {})", std::lround(place.x.amount()), std::lround(place.y.amount()));
}

std::string order_text(const Order& order, const Rulebook& rules) {
    return std::visit(OrderDescriber{rules}, order.action);
}

}  // namespace sandtable::battle
