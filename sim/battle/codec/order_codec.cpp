#include "sim/battle/codec/order_codec.hpp"

#include <utility>

#include "sim/battle/model/order_fields.hpp"

namespace sandtable::battle {
namespace {

void write_field(JsonWriter& out, const OrderField& field, const OrderFieldValue& value, const Rulebook& rules) {
    switch (field.type()) {
        case OrderFieldType::flag: return out.flag(std::get<bool>(value));
        case OrderFieldType::quantity: return out.number(std::get<std::int32_t>(value));
        case OrderFieldType::angle: return out.number(std::get<Angle>(value).raw);
        case OrderFieldType::place: return replay::write(out, std::get<Point>(value));
        case OrderFieldType::regiment: return out.text(std::get<RegimentId>(value).text());
        case OrderFieldType::spell: return out.text(rules.spells[std::get<std::size_t>(value)].id);
        case OrderFieldType::choice: return out.text(field.choices[std::get<std::size_t>(value)]);
    }
}

OrderFieldValue read_field(const JsonCursor& node, const OrderField& field, const PublicFacts& facts) {
    switch (field.type()) {
        case OrderFieldType::flag: return node.flag();
        case OrderFieldType::quantity: return node.integer(field.min < 0 ? -replay::max_count : 0, replay::max_count);
        case OrderFieldType::angle: return read_angle(node);
        case OrderFieldType::place: return replay::read_point(node);
        case OrderFieldType::regiment: return read_regiment_id(node, facts.armies);
        case OrderFieldType::spell: return node.choice(facts.rules->spell_ids());
        case OrderFieldType::choice: return node.choice(field.choices);
    }
    std::unreachable();
}

/// The rules use a regiment or a spell as an index, so neither can be left at its default.
bool must_be_recorded(const OrderField& field) {
    return field.required && (field.type() == OrderFieldType::regiment || field.type() == OrderFieldType::spell);
}

}  // namespace

void write_order(JsonWriter& out, const Order& order, const Rulebook& rules) {
    out.object([&] {
        out.key("kind").text(name_of(order.kind()));
        for (const OrderField& field : order_fields()) {
            if (const auto value = field.get(order)) write_field(out.key(field.replay_name), field, *value, rules);
        }
    });
}

Order read_order(const JsonCursor& node, const PublicFacts& facts) {
    Order order = Order::of_kind(static_cast<OrderKind>(node["kind"].choice(order_kind_names)));
    for (const OrderField& field : order_fields()) {
        if (must_be_recorded(field) && field.is_taken_by(order.kind()))
            field.set(order, read_field(node[field.replay_name], field, facts));
    }
    for (const auto& [key, value] : node.members()) {
        for (const OrderField& field : order_fields()) {
            if (key == field.replay_name && !must_be_recorded(field)) field.set(order, read_field(value, field, facts));
        }
    }
    return order;
}

}  // namespace sandtable::battle
