#pragma once

#include <array>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>

#include "sim/battle/model/order_fields.hpp"

// Makes an `OrderFieldMembers` from pointers to members, for the table in order_fields.cpp.

namespace sandtable::battle::binding {

/// Converts between a member of type `Member` and an `OrderFieldValue`. This version is for a type that the variant
/// holds as it is.
template <class Member>
struct FieldValueConverter {
    static constexpr OrderFieldType type = [] {
        if (std::is_same_v<Member, bool>) return OrderFieldType::flag;
        if (std::is_same_v<Member, Angle>) return OrderFieldType::angle;
        if (std::is_same_v<Member, Point>) return OrderFieldType::place;
        return std::is_same_v<Member, RegimentId> ? OrderFieldType::regiment : OrderFieldType::spell;
    }();
    static std::optional<OrderFieldValue> to_value(Member member) { return member; }
    static Member from_value(const OrderFieldValue& value) { return std::get<Member>(value); }
};

template <class Unit>
struct FieldValueConverter<Quantity<Unit>> {
    static constexpr OrderFieldType type = OrderFieldType::quantity;
    static std::optional<OrderFieldValue> to_value(Quantity<Unit> member) { return member.count; }
    static Quantity<Unit> from_value(const OrderFieldValue& value) { return {std::get<std::int32_t>(value)}; }
};

template <class Enum>
    requires std::is_enum_v<Enum>
struct FieldValueConverter<Enum> {
    static constexpr OrderFieldType type = OrderFieldType::choice;
    static std::optional<OrderFieldValue> to_value(Enum member) { return static_cast<std::size_t>(member); }
    static Enum from_value(const OrderFieldValue& value) { return static_cast<Enum>(std::get<std::size_t>(value)); }
};

template <>
struct FieldValueConverter<std::string> {
    static std::optional<OrderFieldValue> to_value(const std::string& member) { return std::string_view(member); }
    static std::string from_value(const OrderFieldValue& value) {
        return std::string(std::get<std::string_view>(value));
    }
};

template <class Member>
struct FieldValueConverter<std::optional<Member>> : FieldValueConverter<Member> {
    static std::optional<OrderFieldValue> to_value(const std::optional<Member>& member) {
        return member ? FieldValueConverter<Member>::to_value(*member) : std::nullopt;
    }
};

/// The part of `order` that has the members of `Owner`: the order itself, or its action. Null for another kind.
template <class Owner, class AnyOrder>
auto* part_of(AnyOrder& order) {
    if constexpr (std::is_same_v<Owner, Order>) {
        return &order;
    } else {
        return std::get_if<Owner>(&order.action);
    }
}

template <class Owner, class Member>
std::optional<OrderFieldValue> get(const Owner& owner, Member Owner::* member) {
    if constexpr (std::is_same_v<Member, bool>) {
        static const Owner defaults{};
        if (owner.*member == defaults.*member) return std::nullopt;
    }
    return FieldValueConverter<Member>::to_value(owner.*member);
}

template <class Owner, class Member>
void set(Owner& owner, Member Owner::* member, const OrderFieldValue& value) {
    owner.*member = FieldValueConverter<Member>::from_value(value);
}

/// One member of an order kind, or of `Order` itself.
template <auto Pointer>
struct OrderMember;

template <class Owner, class Member, Member Owner::* Pointer>
struct OrderMember<Pointer> {
    static constexpr OrderFieldType type = FieldValueConverter<Member>::type;

    static bool is_in(const Order& order) { return part_of<Owner>(order) != nullptr; }
    static void copy_from(const Order& order, std::optional<OrderFieldValue>& value) {
        if (const Owner* owner = part_of<Owner>(order)) value = binding::get(*owner, Pointer);
    }
    static void copy_to(Order& order, const OrderFieldValue& value) {
        if (Owner* owner = part_of<Owner>(order)) binding::set(*owner, Pointer, value);
    }
};

/// Binds a field to its member of `OrderRequest`, and to its member in each kind that has it.
template <auto InRequest, auto... InOrder>
constexpr OrderFieldMembers members() {
    constexpr OrderFieldType type = std::array{OrderMember<InOrder>::type...}.front();
    static_assert(((OrderMember<InOrder>::type == type) && ...), "A field must have one type in every kind");
    return {type,
            [](OrderKind kind) { return (OrderMember<InOrder>::is_in(Order::of_kind(kind)) || ...); },
            [](const Order& order) {
                std::optional<OrderFieldValue> value;
                (OrderMember<InOrder>::copy_from(order, value), ...);
                return value;
            },
            [](Order& order, const OrderFieldValue& value) { (OrderMember<InOrder>::copy_to(order, value), ...); },
            [](const OrderRequest& request) { return binding::get(request, InRequest); },
            [](OrderRequest& request, const OrderFieldValue& value) { binding::set(request, InRequest, value); }};
}

}  // namespace sandtable::battle::binding
