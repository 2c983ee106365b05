#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "sim/battle/model/regiment_id.hpp"
#include "sim/battle/model/rulebook.hpp"

namespace sandtable::battle {

/// In the order of `Order::action`.
enum class OrderKind : std::uint8_t { move, attack, hold, defend, retreat, cast };
inline constexpr std::array<std::string_view, 6> order_kind_names{"move",   "attack",  "hold",
                                                                  "defend", "retreat", "cast"};

[[nodiscard]] constexpr std::string_view name_of(OrderKind kind) {
    return order_kind_names[std::to_underlying(kind)];
}

inline constexpr std::size_t longest_reason = 120;

// A field is a member of `OrderRequest` and of each kind that takes it, with a row in `order_fields()`.

/// An order as a player gives it, not yet checked. It may lack fields that its kind needs, or have extra ones.
struct OrderRequest {
    std::string regiment;
    OrderKind kind = OrderKind::hold;
    std::optional<Point> place = std::nullopt;
    std::optional<Angle> facing = std::nullopt;
    std::optional<std::string> target = std::nullopt;
    std::optional<Length> radius = std::nullopt;
    std::optional<std::string> spell = std::nullopt;
    bool engage = false;
    std::string reason = {};
};

/// March to a place.
struct MoveOrder {
    Point place = {};
    std::optional<Angle> facing = std::nullopt;
    /// Fight any enemy met on the way.
    bool engage = false;

    friend bool operator==(const MoveOrder&, const MoveOrder&) = default;
};

/// Fight or shoot at an enemy regiment.
struct AttackOrder {
    RegimentId target = {};

    friend bool operator==(const AttackOrder&, const AttackOrder&) = default;
};

/// Stay in place.
struct HoldOrder {
    std::optional<Angle> facing = std::nullopt;

    friend bool operator==(const HoldOrder&, const HoldOrder&) = default;
};

/// Guard a place, and attack the enemies that come within a radius of it.
struct DefendOrder {
    Point place = {};
    std::optional<Angle> facing = std::nullopt;
    Length radius = default_defend_radius;

    friend bool operator==(const DefendOrder&, const DefendOrder&) = default;
};

/// March to the army's deployment zone without fighting.
struct RetreatOrder {
    /// Chosen by the rules, not by the player.
    Point place = {};
    std::optional<Angle> facing = std::nullopt;

    friend bool operator==(const RetreatOrder&, const RetreatOrder&) = default;
};

/// Cast one spell on a regiment.
struct CastOrder {
    SpellIndex spell = 0;
    RegimentId target = {};

    friend bool operator==(const CastOrder&, const CastOrder&) = default;
};

/// A checked order of any kind. A field that every kind takes belongs here, beside `action`.
struct Order {
    std::variant<MoveOrder, AttackOrder, HoldOrder, DefendOrder, RetreatOrder, CastOrder> action = HoldOrder{};

    /// An order with every field at its default.
    [[nodiscard]] static Order of_kind(OrderKind kind);

    [[nodiscard]] OrderKind kind() const { return static_cast<OrderKind>(action.index()); }
    /// Null if the order is of another kind.
    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&action);
    }

    // The fields that several kinds share. For a kind without the field, the getter gives nothing and the setter does
    // nothing.
    [[nodiscard]] std::optional<Point> place() const;
    [[nodiscard]] std::optional<Angle> facing() const;
    [[nodiscard]] std::optional<RegimentId> target() const;
    void set_place(Point place);
    void set_facing(Angle facing);
    void set_target(RegimentId target);

    friend bool operator==(const Order&, const Order&) = default;
};

/// Null if there is no order, or it is of another kind.
template <class Kind>
[[nodiscard]] const Kind* order_as(const std::optional<Order>& order) {
    return order ? order->as<Kind>() : nullptr;
}

/// Empty if there is no order, or it has no target.
[[nodiscard]] inline std::optional<RegimentId> target_of(const std::optional<Order>& order) {
    return order ? order->target() : std::nullopt;
}

/// An entry in a regiment's order history.
struct GivenOrder {
    Order order;
    Ticks time;
    std::string reason;

    friend bool operator==(const GivenOrder&, const GivenOrder&) = default;
};

/// "(12, -30)", to the nearest metre.
[[nodiscard]] std::string place_text(Point place);
/// "attack blue-4", "move to (12, -30) facing 90".
[[nodiscard]] std::string order_text(const Order& order, const Rulebook& rules);

}  // namespace sandtable::battle
