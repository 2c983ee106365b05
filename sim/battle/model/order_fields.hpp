#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

#include "sim/battle/model/order.hpp"

// Each field of an order is declared once, in `order_fields()`. The tools' schema and replies, the checks on a request,
// the map file and the replay all work from those declarations.

namespace sandtable::battle {

/// Decides how an order field is written and checked. It follows from the C++ type of the field's members.
enum class OrderFieldType : std::uint8_t {
    /// `bool`, which is written only if it differs from its default, or an optional one.
    flag,
    /// A `Quantity`, such as a length or a time.
    quantity,
    angle,
    /// `Point`. Tools and map files give it as `x` and `y`.
    place,
    regiment,
    spell,
    /// An enumeration.
    choice,
};

/// The value of any order field. A quantity is its `count`, and a spell or a choice is its index. In an `OrderRequest`,
/// a regiment or a spell is still the name that the player gave.
using OrderFieldValue = std::variant<bool, std::int32_t, Angle, Point, RegimentId, std::size_t, std::string_view>;

/// The unit in which tools and map files give a quantity.
struct OrderFieldUnit {
    std::string_view symbol = {};
    /// The quantity's `count` for one of this unit.
    int count = 1;
};

/// Reads and writes the struct members that store one order field.
struct OrderFieldMembers {
    OrderFieldType type;
    bool (*is_in_kind)(OrderKind);
    std::optional<OrderFieldValue> (*get_in_order)(const Order&);
    void (*set_in_order)(Order&, const OrderFieldValue&);
    std::optional<OrderFieldValue> (*get_in_request)(const OrderRequest&);
    void (*set_in_request)(OrderRequest&, const OrderFieldValue&);
};

/// The declaration of one field of an order.
struct OrderField {
    /// The key in tools and map files.
    std::string_view name;
    std::string_view replay_name = name;
    /// For the tools' schema, which adds the axes of a place and the unit of an angle.
    std::string_view description;
    /// Also decides the field's type, and which kinds have it.
    OrderFieldMembers members;
    /// Whether every kind that takes the field needs it.
    bool required = false;
    /// A kind for which the rules fill the field in, so that no player gives it.
    std::optional<OrderKind> computed_for = std::nullopt;

    // For a quantity. The limits are in `unit`.
    OrderFieldUnit unit = {};
    double min = 0;
    double max = 0;

    /// For a choice: the names of the enumerators, in order.
    std::span<const std::string_view> choices = {};

    [[nodiscard]] OrderFieldType type() const { return members.type; }
    /// Whether a player can give this field with that kind of order.
    [[nodiscard]] bool is_taken_by(OrderKind kind) const { return members.is_in_kind(kind) && computed_for != kind; }
    /// The keys in tools and map files: `x` and `y` for a place, and `name` for any other type.
    [[nodiscard]] Words keys() const;

    /// Empty if the order's kind lacks the field, or the field is not set.
    [[nodiscard]] std::optional<OrderFieldValue> get(const Order& order) const { return members.get_in_order(order); }
    [[nodiscard]] std::optional<OrderFieldValue> get(const OrderRequest& request) const {
        return members.get_in_request(request);
    }
    /// Does nothing if the order's kind lacks the field.
    void set(Order& order, const OrderFieldValue& value) const { members.set_in_order(order, value); }
    void set(OrderRequest& request, const OrderFieldValue& value) const { members.set_in_request(request, value); }

    /// Converts a quantity from `unit`.
    [[nodiscard]] OrderFieldValue from_amount(double amount) const;
    /// Converts a quantity to `unit`.
    [[nodiscard]] double amount_of(const OrderFieldValue& value) const;
};

/// Every field, in the order in which the schema, the map file and the replay list them.
[[nodiscard]] std::span<const OrderField> order_fields();

/// The fields of one kind, in the order in which they are checked and replies list them. A spell comes first, because
/// it decides which targets are valid.
[[nodiscard]] std::span<const OrderField* const> fields_of(OrderKind kind);

}  // namespace sandtable::battle
