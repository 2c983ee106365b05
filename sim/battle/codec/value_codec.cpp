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
    replay::read(object["x"], pose.position.x, -replay::max_count);
    replay::read(object["y"], pose.position.y, -replay::max_count);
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

}  // namespace sandtable::battle
