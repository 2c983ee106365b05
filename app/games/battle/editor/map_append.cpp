#include "app/games/battle/editor/map_append.hpp"

#include "app/games/battle/editor/map_erase.hpp"
#include "app/games/battle/editor/mirroring.hpp"
#include "sim/battle/model/battlefield.hpp"

namespace sandtable::app {
namespace {

/// Appends `added`, and lists the first `originals` of them in `objects`.
template <class Feature>
void append_features(std::vector<Feature>& features, const std::vector<Feature>& added, std::size_t originals,
                     MapObject::Kind kind, MapObjects& objects) {
    for (std::size_t index = 0; index < originals; ++index) objects.push_back({kind, features.size() + index});
    features.insert(features.end(), added.begin(), added.end());
}

}  // namespace

MapObjects append_terrain(battle::Map& map, const battle::Terrain& terrain, std::size_t copies) {
    using enum MapObject::Kind;
    const battle::Terrain all = content::mirrored(terrain, copies);
    MapObjects added;
    append_features(map.terrain.hills, all.hills, terrain.hills.size(), hill, added);
    append_features(map.terrain.woods, all.woods, terrain.woods.size(), wood, added);
    append_features(map.terrain.marshes, all.marshes, terrain.marshes.size(), marsh, added);
    append_features(map.terrain.rocks, all.rocks, terrain.rocks.size(), rocks, added);
    append_features(map.terrain.stakes, all.stakes, terrain.stakes.size(), stakes, added);
    append_features(map.terrain.rivers, all.rivers, terrain.rivers.size(), river, added);
    return added;
}

MapObjects append_armies_and_goals(battle::Map& map, const battle::Map& other, Point shift,
                                   content::SeatRotation rotation) {
    std::vector<int> sizes_before;
    sizes_before.reserve(map.armies.size());
    for (const battle::ArmySpec& army : map.armies) sizes_before.push_back(static_cast<int>(army.regiments.size()));
    const auto moved = [&](Point place) { return battle::clamped(rotation(place + shift), battle::field_half_size); };
    const auto renumbered = [&](battle::RegimentId id) {
        const Seat seat = rotated_seat(id.seat, rotation);
        return battle::RegimentId{seat, sizes_before[seat.index] + id.number};
    };
    const auto convert = [&](battle::Order& order) {
        if (const auto place = order.place()) order.set_place(moved(*place));
        if (const auto facing = order.facing()) order.set_facing(rotation(*facing));
        if (const auto target = order.target()) order.set_target(renumbered(*target));
        order.watched = order.watched.transform(renumbered);
    };
    MapObjects added;
    for (Seat seat; seat.index < other.armies.size(); ++seat.index) {
        for (battle::RegimentId id{seat, 0}; battle::RegimentSpec spec : other.armies[seat.index].regiments) {
            ++id.number;
            spec.position = spec.position.transform(moved);
            spec.facing = spec.facing.transform(rotation);
            change_orders_of(spec, convert);
            std::erase_if(spec.sightings,
                          [&](const battle::PastSighting& last) { return last.by.index >= map.armies.size(); });
            move_sightings(spec, shift, rotation);
            added.push_back(MapObject::of(renumbered(id)));
            map.armies[added.back().index].regiments.push_back(spec);
        }
    }
    for (battle::Goal goal : other.goals) {
        goal.seat = rotated_seat(goal.seat, rotation);
        goal.place.centre = moved(goal.place.centre);
        goal.regiment = goal.regiment.transform(renumbered);
        added.push_back({MapObject::Kind::goal, map.goals.size()});
        map.goals.push_back(goal);
    }
    return added;
}

}  // namespace sandtable::app
