#include "app/games/battle/editor/mirroring.hpp"

#include <algorithm>

#include "sim/battle/model/battlefield.hpp"

namespace sandtable::app {
namespace {

bool is_mirror_of_goal(const battle::Map& map, const battle::Goal& goal, const battle::Goal& other,
                       content::SeatRotation rotation) {
    const auto wanted = rotated_goal(map, goal, rotation);
    return wanted && wanted->kind == other.kind && wanted->seat == other.seat && wanted->regiment == other.regiment &&
           content::coincide(wanted->place.centre, other.place.centre);
}

bool is_mirror_of(const battle::Map& map, MapObject object, MapObject other, content::SeatRotation rotation) {
    if (other.kind != object.kind || other.is_corner() != object.is_corner()) return false;
    if (object.kind == MapObject::Kind::goal)
        return is_mirror_of_goal(map, map.goals[object.index], map.goals[other.index], rotation);
    if (object.kind == MapObject::Kind::river)
        return content::coincide(rotation(map.terrain.rivers[object.index]), map.terrain.rivers[other.index]);
    if (object.kind == MapObject::Kind::regiment && Seat{other.index} != rotated_seat({object.index}, rotation))
        return false;
    const auto here = position_of(map, object);
    const auto there = position_of(map, other);
    if (!here || !there || !content::coincide(rotation(*here), *there)) return false;
    return (!is_polygon(map, object) && !is_polygon(map, other)) ||
           content::coincide(rotation(area_of(map.terrain, object)), area_of(map.terrain, other));
}

}  // namespace

std::vector<MirroredObject> mirrored_objects_of(const battle::Map& map, MapObject object, std::size_t seats) {
    std::vector<MirroredObject> mirrored{{object, {0, seats}}};
    if (seats == 1) return mirrored;
    const MapObjects all = objects_of(map);
    for (std::size_t steps = 1; steps < seats; ++steps) {
        const content::SeatRotation rotation{steps, seats};
        const auto found = std::ranges::find_if(all, [&](MapObject other) {
            return is_mirror_of(map, object, other, rotation) &&
                   std::ranges::count(mirrored, other, &MirroredObject::object) == 0;
        });
        if (found != all.end()) mirrored.push_back({*found, rotation});
    }
    return mirrored;
}

std::optional<MapObject> counterpart_of(const battle::Map& map, MapObject object, content::SeatRotation rotation) {
    if (rotation.steps == 0) return object;
    const MapObjects all = objects_of(map);
    const auto found =
        std::ranges::find_if(all, [&](MapObject other) { return is_mirror_of(map, object, other, rotation); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::optional<battle::Goal> rotated_goal(const battle::Map& map, battle::Goal goal, content::SeatRotation rotation) {
    goal.seat = rotated_seat(goal.seat, rotation);
    goal.place.centre = battle::clamped(rotation(goal.place.centre), battle::field_half_size);
    if (!goal.regiment) return goal;
    const auto regiment = counterpart_of(map, MapObject::of(*goal.regiment), rotation);
    if (!regiment) return std::nullopt;
    goal.regiment = regiment->regiment();
    return goal;
}

Seat rotated_seat(Seat seat, content::SeatRotation rotation) {
    return rotation.steps == 0 ? seat : Seat{(seat.index + rotation.steps) % rotation.seats};
}

void move_sightings(battle::RegimentSpec& spec, Point shift, content::SeatRotation rotation) {
    for (battle::PastSighting& last : spec.sightings) {
        last.by = rotated_seat(last.by, rotation);
        last.pose = {battle::clamped(rotation(last.pose.position + shift), battle::field_half_size),
                     rotation(last.pose.facing)};
    }
}

}  // namespace sandtable::app
