#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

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

/// The side of its target that an attack goes round to.
enum class AttackSide : std::uint8_t { flank, rear };
inline constexpr std::array<std::string_view, 2> attack_side_names{"flank", "rear"};

/// What an order can wait for.
enum class WaitCondition : std::uint8_t { target_engaged, target_near };
inline constexpr std::array<std::string_view, 2> wait_condition_names{"target_engaged", "target_near"};

inline constexpr std::size_t longest_reason = 120;
/// Not counting the order that the regiment is carrying out.
inline constexpr std::size_t max_queued_orders = 8;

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
    /// In place of `regiment`, for an order to several. A move or a defend then forms a line.
    std::vector<std::string> regiments = {};
    bool queue = false;
    std::optional<Ticks> not_before = std::nullopt;
    std::optional<WaitCondition> wait_until = std::nullopt;
    std::optional<std::string> watched = std::nullopt;
    std::optional<AttackSide> side = std::nullopt;
    std::optional<bool> pursue = std::nullopt;
    bool repeat = false;
    bool keep_distance = false;
    std::optional<Ratio> withdraw_below_morale = std::nullopt;
    std::optional<Length> max_speed = std::nullopt;
};

/// March to a place.
struct MoveOrder {
    Point place = {};
    std::optional<Angle> facing = std::nullopt;
    /// Fight any enemy met on the way.
    bool engage = false;
    /// The distance in a second on open ground, to keep pace with slower regiments.
    std::optional<Length> max_speed = std::nullopt;

    friend bool operator==(const MoveOrder&, const MoveOrder&) = default;
};

/// Fight or shoot at an enemy regiment.
struct AttackOrder {
    RegimentId target = {};
    std::optional<AttackSide> side = std::nullopt;
    /// Whether to follow the target if it flees. Unless told, archers do not and all others do.
    std::optional<bool> pursue = std::nullopt;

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
    std::optional<Length> max_speed = std::nullopt;

    friend bool operator==(const DefendOrder&, const DefendOrder&) = default;
};

/// March to the army's deployment zone without fighting.
struct RetreatOrder {
    /// Chosen by the rules, not by the player.
    Point place = {};
    std::optional<Angle> facing = std::nullopt;

    friend bool operator==(const RetreatOrder&, const RetreatOrder&) = default;
};

/// Cast a spell on a regiment.
struct CastOrder {
    SpellIndex spell = 0;
    RegimentId target = {};
    /// Cast it again whenever it is ready.
    bool repeat = false;

    friend bool operator==(const CastOrder&, const CastOrder&) = default;
};

/// A checked order of any kind. A field that every kind takes belongs here, beside `action`.
struct Order {
    std::variant<MoveOrder, AttackOrder, HoldOrder, DefendOrder, RetreatOrder, CastOrder> action = HoldOrder{};
    /// The order goes after the regiment's others. Cleared once it is in the queue.
    bool queue = false;
    /// The order waits for this time on the battle's clock, and for `wait_until`. Both are cleared when it starts.
    std::optional<Ticks> not_before = std::nullopt;
    std::optional<WaitCondition> wait_until = std::nullopt;
    /// The regiment that `wait_until` is about, if that is not the order's target.
    std::optional<RegimentId> watched = std::nullopt;
    bool keep_distance = false;
    std::optional<Ratio> withdraw_below_morale = std::nullopt;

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
    [[nodiscard]] std::optional<Length> max_speed() const;
    void set_place(Point place);
    void set_facing(Angle facing);
    void set_target(RegimentId target);

    [[nodiscard]] bool waits() const { return not_before || wait_until; }
    /// The regiment that `wait_until` is about.
    [[nodiscard]] std::optional<RegimentId> watched_regiment() const { return watched ? watched : target(); }
    /// The order as it is carried out, with nothing left to wait for.
    [[nodiscard]] Order started() const;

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
