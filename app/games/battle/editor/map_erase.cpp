#include "app/games/battle/editor/map_erase.hpp"

#include <algorithm>
#include <functional>

namespace sandtable::app {
namespace {

void drop_mentions_of(battle::Map& map, const std::function<bool(battle::RegimentId)>& is_removed) {
    const auto names_removed = [&](std::optional<battle::RegimentId> id) { return id && is_removed(*id); };
    for (battle::ArmySpec& army : map.armies) {
        for (battle::RegimentSpec& spec : army.regiments)
            spec.drop_orders_if([&](const battle::Order& order) {
                return names_removed(order.target()) || names_removed(order.watched);
            });
    }
    std::erase_if(map.goals, [&](const battle::Goal& goal) { return names_removed(goal.regiment); });
}

void erase_regiment(battle::Map& map, MapObject object) {
    const battle::RegimentId removed = object.regiment();
    erase_at(map.armies[object.index].regiments, object.part);
    drop_mentions_of(map, [&](battle::RegimentId id) { return id == removed; });
    const auto renumbered = [&](battle::RegimentId id) {
        return id.seat == removed.seat && id.number > removed.number ? battle::RegimentId{id.seat, id.number - 1} : id;
    };
    const auto renumber = [&](battle::Order& order) {
        if (const auto target = order.target()) order.set_target(renumbered(*target));
        order.watched = order.watched.transform(renumbered);
    };
    for (battle::ArmySpec& army : map.armies) {
        for (battle::RegimentSpec& spec : army.regiments) change_orders_of(spec, renumber);
    }
    for (battle::Goal& goal : map.goals) goal.regiment = goal.regiment.transform(renumbered);
}

void erase_object(battle::Map& map, MapObject object) {
    battle::Terrain& terrain = map.terrain;
    if (object.is_corner()) return erase_at(area_of(terrain, object).points, object.part - 1);
    switch (object.kind) {
        case MapObject::Kind::hill: return erase_at(terrain.hills, object.index);
        case MapObject::Kind::wood: return erase_at(terrain.woods, object.index);
        case MapObject::Kind::marsh: return erase_at(terrain.marshes, object.index);
        case MapObject::Kind::rocks: return erase_at(terrain.rocks, object.index);
        case MapObject::Kind::stakes: return erase_at(terrain.stakes, object.index);
        case MapObject::Kind::river: return erase_at(terrain.rivers, object.index);
        case MapObject::Kind::bend: return erase_at(terrain.rivers[object.index].points, object.part);
        case MapObject::Kind::ford: return erase_at(terrain.rivers[object.index].fords, object.part);
        case MapObject::Kind::regiment: return erase_regiment(map, object);
        case MapObject::Kind::goal: return erase_at(map.goals, object.index);
    }
}

}  // namespace

void erase_objects(battle::Map& map, MapObjects objects) {
    // Erase from the back, so that the remaining indices stay valid.
    std::ranges::sort(objects, std::greater());
    objects.erase(std::ranges::unique(objects).begin(), objects.end());
    for (const MapObject object : objects) erase_object(map, object);

    battle::Terrain& terrain = map.terrain;
    const auto is_spent = [](const battle::Area& area) { return area.points.size() < 3 && area.circle.radius == 0_m; };
    for (std::vector<battle::Area>* areas : {&terrain.woods, &terrain.marshes, &terrain.rocks})
        std::erase_if(*areas, is_spent);
    std::erase_if(terrain.stakes, [&](const battle::Stakes& stakes) { return is_spent(stakes.area); });
    std::erase_if(terrain.rivers, [](const battle::River& river) { return river.points.size() < 2; });
    erase_empty_armies(map);
}

void erase_seats_from(battle::Map& map, std::size_t seats) {
    if (map.armies.size() > seats) map.armies.resize(seats);
    drop_mentions_of(map, [&](battle::RegimentId id) { return id.seat.index >= seats; });
    std::erase_if(map.goals, [&](const battle::Goal& goal) { return goal.seat.index >= seats; });
    for (battle::ArmySpec& army : map.armies) {
        for (battle::RegimentSpec& spec : army.regiments)
            std::erase_if(spec.sightings, [&](const battle::PastSighting& last) { return last.by.index >= seats; });
    }
    if (map.teams().count(seats) < 2) {
        for (battle::ArmySpec& army : map.armies) army.team = 0;
    }
    erase_empty_armies(map);
}

void erase_empty_armies(battle::Map& map) {
    if (std::ranges::all_of(map.armies, [](const battle::ArmySpec& army) { return army == battle::ArmySpec(); }))
        map.armies.clear();
}

}  // namespace sandtable::app
