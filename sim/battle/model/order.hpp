#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sim/battle/model/regiment_id.hpp"
#include "sim/battle/model/rulebook.hpp"

namespace sandtable::battle {

enum class OrderKind : std::uint8_t { move, attack, hold, defend, retreat, cast };
inline constexpr std::array<std::string_view, 6> order_kind_names{"move",   "attack",  "hold",
                                                                  "defend", "retreat", "cast"};

[[nodiscard]] constexpr std::string_view name_of(OrderKind kind) {
    return order_kind_names[std::to_underlying(kind)];
}

inline constexpr std::size_t longest_reason = 120;

/// An order as a player gives it, not yet checked.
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

/// A checked order. Each kind reads only the fields that it takes.
struct Order {
    OrderKind kind = OrderKind::hold;
    /// For move, defend and retreat.
    Point place = {};
    std::optional<Angle> facing = std::nullopt;
    /// For attack and cast.
    RegimentId target = {};
    Length radius = {};
    SpellIndex spell = 0;
    /// A move that fights what it meets.
    bool engage = false;

    [[nodiscard]] bool has_place() const {
        return kind == OrderKind::move || kind == OrderKind::defend || kind == OrderKind::retreat;
    }
    [[nodiscard]] bool has_target() const { return kind == OrderKind::attack || kind == OrderKind::cast; }

    friend bool operator==(const Order&, const Order&) = default;
};

/// An order with its history, for `order_history`.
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
