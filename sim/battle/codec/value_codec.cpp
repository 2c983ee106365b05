#include "sim/battle/codec/value_codec.hpp"

#include <limits>

namespace sandtable::battle {

void write_pose(JsonWriter& out, const Pose& pose) {
    out.key("x").number(pose.position.x);
    out.key("y").number(pose.position.y);
    out.key("facing").number(pose.facing.raw);
}

Pose read_pose(const JsonCursor& object) {
    Pose pose{{}, read_angle(object["facing"])};
    replay::read(object["x"], pose.position.x, -replay::largest_count);
    replay::read(object["y"], pose.position.y, -replay::largest_count);
    return pose;
}

Angle read_angle(const JsonCursor& node) {
    return {static_cast<std::uint16_t>(node.integer(0, std::numeric_limits<std::uint16_t>::max()))};
}

RegimentId read_regiment_id(const JsonCursor& node, const std::vector<PublicArmy>& armies) {
    const auto id = RegimentId::parse(node.text(40));
    if (!id || id->seat.index >= armies.size() || id->number > armies[id->seat.index].regiments)
        node.fail("is no regiment of this battle");
    return *id;
}

void write_order(JsonWriter& out, const Order& order, const Rulebook& rules) {
    out.object([&] {
        out.key("kind").text(name_of(order.kind));
        if (order.has_place() || order.place != Point{}) replay::write(out.key("place"), order.place);
        if (order.facing) out.key("facing").number(order.facing->raw);
        if (order.has_target()) out.key("target").text(order.target.text());
        if (order.radius != 0_m) out.key("radius").number(order.radius);
        if (order.kind == OrderKind::cast) out.key("spell").text(rules.spells[order.spell].id);
        if (order.engage) out.key("engage").flag(true);
    });
}

Order read_order(const JsonCursor& node, const PublicFacts& facts) {
    Order order{.kind = static_cast<OrderKind>(node["kind"].choice(order_kind_names))};
    if (order.has_target()) order.target = read_regiment_id(node["target"], facts.armies);
    if (order.kind == OrderKind::cast) order.spell = node["spell"].choice(facts.rules->spell_ids());
    for (const auto& [key, value] : node.members()) {
        if (key == "place") order.place = replay::read_point(value);
        if (key == "facing") order.facing = read_angle(value);
        if (key == "radius") replay::read(value, order.radius);
        if (key == "engage") order.engage = value.flag();
    }
    return order;
}

}  // namespace sandtable::battle
