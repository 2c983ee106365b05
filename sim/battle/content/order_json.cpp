#include "sim/battle/content/order_json.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/battle/model/movement_params.hpp"
#include "sim/core/json/json_cursor.hpp"

namespace sandtable::content {
using namespace battle;

namespace {

Words first_order_keys() {
    Words keys{"kind"};
    for (const OrderField& field : order_fields()) {
        for (const std::string_view key : field.keys()) keys.push_back(key);
    }
    // Allowed and ignored, so that an order can be pasted from a tool call.
    keys.emplace_back("reason");
    return keys;
}

SpellIndex read_known_spell(const JsonCursor& node, const UnitType& caster, const Rulebook& rules) {
    const SpellIndex spell = node.choice(rules.spell_ids());
    if (std::ranges::count(caster.spells, spell) == 0) node.fail(caster.id + " cannot cast it");
    return spell;
}

OrderFieldValue read_order_field(const JsonCursor& order, const OrderField& field, const UnitType& owner,
                                 const Map& map, const Rulebook& rules) {
    constexpr double edge = field_half_size.amount();
    switch (field.type()) {
        case OrderFieldType::flag: return order[field.name].flag();
        case OrderFieldType::quantity: return field.from_amount(order[field.name].number(field.min, field.max));
        case OrderFieldType::angle: return Angle::from_degrees(order[field.name].number(-360, 360));
        case OrderFieldType::place: return Point{order["x"].length(-edge, edge), order["y"].length(-edge, edge)};
        case OrderFieldType::regiment: return read_scenario_regiment(order[field.name], map);
        case OrderFieldType::spell: return read_known_spell(order[field.name], owner, rules);
        case OrderFieldType::choice: return order[field.name].choice(field.choices);
    }
    std::unreachable();
}

}  // namespace

RegimentId read_scenario_regiment(const JsonCursor& node, const Map& map) {
    const auto id = RegimentId::parse(node.text(40));
    if (id && map.find_regiment(*id) != nullptr) return *id;
    node.fail(
        fmt::format("{} is no regiment of this scenario. The first army's are red-1, red-2 and so on, and the "
                    "second's blue-1",
                    in_quotes(node.text(40))));
}

void add_order_field(Json& json, const OrderField& field, const OrderFieldValue& value, const Rulebook& rules,
                     int decimals) {
    const std::string key(field.name);
    switch (field.type()) {
        case OrderFieldType::flag: json[key] = std::get<bool>(value); break;
        case OrderFieldType::quantity: json[key] = rounded(field.amount_of(value), decimals); break;
        case OrderFieldType::angle: json[key] = rounded(std::get<Angle>(value).degrees(), decimals); break;
        case OrderFieldType::place:
            json["x"] = rounded(std::get<Point>(value).x.amount(), decimals);
            json["y"] = rounded(std::get<Point>(value).y.amount(), decimals);
            break;
        case OrderFieldType::regiment: json[key] = std::get<RegimentId>(value).text(); break;
        case OrderFieldType::spell: json[key] = rules.spells[std::get<std::size_t>(value)].id; break;
        case OrderFieldType::choice: json[key] = field.choices[std::get<std::size_t>(value)]; break;
    }
}

Json first_order_json(const Order& order, const Rulebook& rules, int decimals) {
    Json json{{"kind", name_of(order.kind())}};
    for (const OrderField& field : order_fields()) {
        const auto value = field.get(order);
        if (value && field.is_taken_by(order.kind())) add_order_field(json, field, *value, rules, decimals);
    }
    return json;
}

Order read_first_order(const JsonCursor& node, RegimentId owner, const Map& map, const Rulebook& rules) {
    node.allow_keys(first_order_keys());
    const UnitType& type = rules.units[map.find_regiment(owner)->type];
    Order order = Order::of_kind(static_cast<OrderKind>(node["kind"].choice(order_kind_names)));
    for (const OrderField* field : fields_of(order.kind())) {
        if (field->is_taken_by(order.kind()) && (field->required || node.find(field->keys().front())))
            field->set(order, read_order_field(node, *field, type, map, rules));
    }

    if (order.wait_until && !order.watched_regiment())
        order.watched = read_scenario_regiment(node["target_regiment_id"], map);
    if (order.keep_distance && !can_keep_distance(type))
        node["keep_distance"].fail("is for archers, casters and horse, not for " + type.id);
    const auto* cast = order.as<CastOrder>();
    const bool hostile = cast == nullptr || rules.spells[cast->spell].hostile;
    if (const auto target = order.target(); target && hostile == map.teams().same_team(target->seat, owner.seat))
        node["target_regiment_id"].fail(hostile ? "must be an enemy regiment"
                                                : "must be a regiment of the same army or of an ally");
    return order;
}

}  // namespace sandtable::content
