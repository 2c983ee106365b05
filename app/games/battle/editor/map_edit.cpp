#include "app/games/battle/editor/map_edit.hpp"

#include <algorithm>

#include "sim/battle/model/battlefield.hpp"

namespace sandtable::app {
namespace {

using content::SeatRotation;

template <class Thing>
void erase_at(std::vector<Thing>& things, std::size_t index) {
    things.erase(things.begin() + static_cast<std::ptrdiff_t>(index));
}

void drop_orders_that(battle::Map& map, const std::function<bool(battle::RegimentId)>& names_the_gone) {
    for (battle::Roster& roster : map.armies) {
        for (battle::RegimentSpec& recruit : roster) {
            const auto target = target_of(recruit.first_order);
            if (target && names_the_gone(*target)) recruit.first_order.reset();
        }
    }
}

/// Empty if all the ground round about is water.
std::optional<Point> nearest_dry_spot(const battle::RiverGeometry& waters, Point place) {
    if (!waters.is_impassable(place)) return place;
    for (Length radius = 1_m; radius <= 60_m; radius += 1_m) {
        for (int degrees = 0; degrees < 360; degrees += 15) {
            const Point spot = place + direction_of(Angle{} + delta_degrees(degrees)) * radius;
            if (battle::inside(spot, battle::field_half_size) && !waters.is_impassable(spot)) return spot;
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<SeatRotation> MapEdit::rotations_of(Point place) const {
    std::vector<SeatRotation> rotations{{0, copies_}};
    for (std::size_t steps = 1; steps < copies_; ++steps) {
        if (!content::coincide(SeatRotation{steps, copies_}(place), place)) rotations.push_back({steps, copies_});
    }
    return rotations;
}

MapObject MapEdit::add_hill(const battle::Hill& hill) {
    const MapObject added{MapObject::Kind::hill, map_.terrain.hills.size()};
    for (const SeatRotation rotation : rotations_of(hill.area.centre)) map_.terrain.hills.push_back(rotation(hill));
    return added;
}

MapObject MapEdit::add_wood(const Circle& wood) {
    const MapObject added{MapObject::Kind::wood, map_.terrain.woods.size()};
    for (const SeatRotation rotation : rotations_of(wood.centre)) map_.terrain.woods.push_back(rotation(wood));
    return added;
}

MapObject MapEdit::add_river(const battle::River& river) {
    const MapObject added{MapObject::Kind::river, map_.terrain.rivers.size()};
    std::ranges::copy(content::mirrored({{}, {}, {river}}, copies_).rivers, std::back_inserter(map_.terrain.rivers));
    return added;
}

MapObject MapEdit::add_ford(const RiverPoint& spot, Length width) {
    const MapObject added{MapObject::Kind::ford, spot.river, map_.terrain.rivers[spot.river].fords.size()};
    for (const SeatRotation rotation : rotations_of(spot.point)) {
        const auto there = rotation.steps == 0 ? spot : river_at(map_.terrain, rotation(spot.point), 0_m);
        if (there) map_.terrain.rivers[there->river].fords.push_back({there->point, width});
    }
    return added;
}

MapObject MapEdit::add_bend(const RiverPoint& spot) {
    MapObject added{MapObject::Kind::bend, spot.river, spot.segment + 1};
    for (const SeatRotation rotation : rotations_of(spot.point)) {
        const auto there = rotation.steps == 0 ? spot : river_at(map_.terrain, rotation(spot.point), 0_m);
        if (!there) continue;
        std::vector<Point>& points = map_.terrain.rivers[there->river].points;
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(there->segment + 1), there->point);
        if (rotation.steps > 0 && there->river == added.index && there->segment < added.part) ++added.part;
    }
    return added;
}

MapObject MapEdit::add_regiment(Seat seat, battle::UnitIndex type, Point place) {
    map_.armies.resize(seats_);
    for (std::size_t steps = 0; steps < copies_; ++steps)
        map_.armies[(seat.index + steps) % seats_].push_back({type, SeatRotation{steps, copies_}(place)});
    return {MapObject::Kind::regiment, seat.index, map_.armies[seat.index].size() - 1};
}

void MapEdit::move(MapObject object, Point to) {
    battle::Terrain& terrain = map_.terrain;
    const Point shift = to - position_of(map_, object).value_or(to);
    for (const auto& [counterpart, rotation] : counterparts(object)) {
        switch (counterpart.kind) {
            case MapObject::Kind::hill: terrain.hills[counterpart.index].area.centre = rotation(to); break;
            case MapObject::Kind::wood: terrain.woods[counterpart.index].centre = rotation(to); break;
            case MapObject::Kind::bend:
                terrain.rivers[counterpart.index].points[counterpart.part] = rotation(to);
                break;
            case MapObject::Kind::ford:
                terrain.rivers[counterpart.index].fords[counterpart.part].position = rotation(to);
                break;
            case MapObject::Kind::regiment:
                map_.armies[counterpart.index][counterpart.part].position = rotation(to);
                break;
            case MapObject::Kind::river:
                for (Point& point : terrain.rivers[counterpart.index].points) point += rotation(shift);
                for (battle::Ford& ford : terrain.rivers[counterpart.index].fords) ford.position += rotation(shift);
                break;
        }
    }
}

void MapEdit::resize(MapObject object, Length size) {
    const content::SizeRange range = size_range_of(object);
    for (const MirroredObject& counterpart : counterparts(object)) {
        if (Length* held = size_of(map_, counterpart.object)) *held = std::clamp(size, range.least, range.most);
    }
}

void MapEdit::set_height(MapObject hill, Length height) {
    for (const MirroredObject& counterpart : counterparts(hill))
        map_.terrain.hills[counterpart.object.index].height =
            std::clamp(height, content::hill_heights.least, content::hill_heights.most);
}

void MapEdit::turn(MapObject regiment, Angle facing) {
    for (const auto& [counterpart, rotation] : counterparts(regiment))
        map_.armies[counterpart.index][counterpart.part].facing = rotation(facing);
}

void MapEdit::set_order(MapObject regiment, const std::optional<battle::Order>& order) {
    const auto target_id = target_of(order);
    const auto targets = target_id ? counterparts(MapObject::of(*target_id)) : std::vector<MirroredObject>();
    for (const auto& [counterpart, rotation] : counterparts(regiment)) {
        auto& given = map_.armies[counterpart.index][counterpart.part].first_order = order;
        if (!given) continue;
        if (const auto place = given->place())
            given->set_place(battle::clamped(rotation(*place), battle::field_half_size));
        if (const auto facing = given->facing()) given->set_facing(rotation(*facing));
        if (!target_id) continue;
        const auto target =
            std::ranges::find(targets, rotation.steps, [](const MirroredObject& each) { return each.rotation.steps; });
        if (target == targets.end()) {
            given.reset();
        } else {
            given->set_target(target->object.regiment());
        }
    }
}

void MapEdit::change_regiment(MapObject regiment, const std::function<void(battle::RegimentSpec&)>& change) {
    for (const MirroredObject& counterpart : counterparts(regiment))
        change(map_.armies[counterpart.object.index][counterpart.object.part]);
}

void MapEdit::erase_regiment(MapObject object) {
    const battle::RegimentId gone = object.regiment();
    erase_at(map_.armies[object.index], object.part);
    drop_orders_that(map_, [&](battle::RegimentId target) { return target == gone; });
    for (battle::Roster& roster : map_.armies) {
        for (battle::RegimentSpec& recruit : roster) {
            const auto target = target_of(recruit.first_order);
            if (target && target->seat == gone.seat && target->number > gone.number)
                recruit.first_order->set_target({target->seat, target->number - 1});
        }
    }
}

void MapEdit::erase(MapObject object) {
    battle::Terrain& terrain = map_.terrain;
    std::vector<MirroredObject> doomed = counterparts(object);
    // The last first, so that the others keep their places.
    std::ranges::sort(doomed, std::greater(), &MirroredObject::object);
    for (const auto& [counterpart, rotation] : doomed) {
        switch (counterpart.kind) {
            case MapObject::Kind::hill: erase_at(terrain.hills, counterpart.index); break;
            case MapObject::Kind::wood: erase_at(terrain.woods, counterpart.index); break;
            case MapObject::Kind::river: erase_at(terrain.rivers, counterpart.index); break;
            case MapObject::Kind::bend: erase_at(terrain.rivers[counterpart.index].points, counterpart.part); break;
            case MapObject::Kind::ford: erase_at(terrain.rivers[counterpart.index].fords, counterpart.part); break;
            case MapObject::Kind::regiment: erase_regiment(counterpart); break;
        }
    }
    std::erase_if(terrain.rivers, [](const battle::River& river) { return river.points.size() < 2; });
    if (std::ranges::all_of(map_.armies, &battle::Roster::empty)) map_.armies.clear();
}

void MapEdit::mirror_all() {
    map_.terrain = content::mirrored(std::move(map_.terrain), seats_);
    for (const MapObject object : objects_of(map_)) {
        if (object.kind != MapObject::Kind::regiment || !position_of(map_, object)) continue;
        const std::vector<MirroredObject> there = mirrored_objects_of(map_, object, seats_);
        for (std::size_t steps = 1; steps < seats_; ++steps) {
            if (std::ranges::any_of(
                    there, [&](const MirroredObject& counterpart) { return counterpart.rotation.steps == steps; }))
                continue;
            const SeatRotation rotation{steps, seats_};
            battle::RegimentSpec image = map_.armies[object.index][object.part];
            image.position = rotation(image.position.value_or(Point{}));
            if (image.facing) image.facing = rotation(*image.facing);
            image.first_order.reset();
            map_.armies[(object.index + steps) % seats_].push_back(image);
        }
    }
}

void MapEdit::set_seats(std::size_t seats) {
    seats_ = seats;
    if (!map_.armies.empty()) map_.armies.resize(seats);
    drop_orders_that(map_, [&](battle::RegimentId target) { return target.seat.index >= seats; });
    if (std::ranges::all_of(map_.armies, &battle::Roster::empty)) map_.armies.clear();
}

battle::Map MapEdit::result() const {
    battle::Map map = map_;
    for (std::size_t index = 0; index < map.terrain.rivers.size(); ++index) {
        for (battle::Ford& ford : map.terrain.rivers[index].fords) {
            // One that is near enough already stays as its file had it.
            const Point midstream = nearest_river_point(map.terrain, index, ford.position).point;
            if (!within(midstream, ford.position, 1_m)) ford.position = midstream;
        }
    }
    const battle::RiverGeometry waters(map.terrain.rivers);
    for (battle::Roster& roster : map.armies) {
        for (battle::RegimentSpec& recruit : roster) {
            if (recruit.position)
                recruit.position =
                    nearest_dry_spot(waters, battle::clamped(*recruit.position, battle::field_half_size));
        }
    }
    return map;
}

}  // namespace sandtable::app
