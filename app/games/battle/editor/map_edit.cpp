#include "app/games/battle/editor/map_edit.hpp"

#include <algorithm>

#include "sim/battle/model/battlefield.hpp"

namespace sandtable::app {
namespace {

using content::SeatRotation;

template <class Item>
void erase_at(std::vector<Item>& items, std::size_t index) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
}

void drop_orders_targeting(battle::Map& map, const std::function<bool(battle::RegimentId)>& is_removed) {
    for (battle::ArmySpec& army : map.armies) {
        battle::Roster& roster = army.regiments;
        for (battle::RegimentSpec& spec : roster) {
            spec.drop_orders_if([&](const battle::Order& order) {
                const auto target = order.target();
                return (target && is_removed(*target)) || (order.watched && is_removed(*order.watched));
            });
        }
    }
}

/// Empty if there is no dry ground within 60 m.
std::optional<Point> nearest_dry_point(const battle::Barriers& barriers, Point place) {
    if (!barriers.is_impassable(place)) return place;
    for (Length radius = 1_m; radius <= 60_m; radius += 1_m) {
        for (int degrees = 0; degrees < 360; degrees += 15) {
            const Point point = place + direction_of(Angle{} + delta_degrees(degrees)) * radius;
            if (battle::inside(point, battle::field_half_size) && !barriers.is_impassable(point)) return point;
        }
    }
    return std::nullopt;
}

}  // namespace

bool has_full_queue(const battle::RegimentSpec& spec) {
    return spec.queued.size() + (spec.first_order && spec.first_order->waits() ? 1 : 0) >= battle::max_queued_orders;
}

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
    for (const SeatRotation rotation : rotations_of(wood.centre)) map_.terrain.woods.emplace_back(rotation(wood));
    return added;
}

MapObject MapEdit::add_river(const battle::River& river) {
    const MapObject added{MapObject::Kind::river, map_.terrain.rivers.size()};
    std::ranges::copy(content::mirrored({{}, {}, {river}}, copies_).rivers, std::back_inserter(map_.terrain.rivers));
    return added;
}

MapObject MapEdit::add_ford(const RiverPoint& on_river, Length width) {
    const MapObject added{MapObject::Kind::ford, on_river.river, map_.terrain.rivers[on_river.river].fords.size()};
    for (const SeatRotation rotation : rotations_of(on_river.point)) {
        const auto found = rotation.steps == 0 ? on_river : river_at(map_.terrain, rotation(on_river.point), 0_m);
        if (found) map_.terrain.rivers[found->river].fords.push_back({found->point, width});
    }
    return added;
}

MapObject MapEdit::add_bend(const RiverPoint& on_river) {
    MapObject added{MapObject::Kind::bend, on_river.river, on_river.segment + 1};
    for (const SeatRotation rotation : rotations_of(on_river.point)) {
        const auto found = rotation.steps == 0 ? on_river : river_at(map_.terrain, rotation(on_river.point), 0_m);
        if (!found) continue;
        std::vector<Point>& points = map_.terrain.rivers[found->river].points;
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(found->segment + 1), found->point);
        if (rotation.steps > 0 && found->river == added.index && found->segment < added.part) ++added.part;
    }
    return added;
}

MapObject MapEdit::add_regiment(Seat seat, battle::UnitIndex type, Point place) {
    map_.armies.resize(seats_);
    for (std::size_t steps = 0; steps < copies_; ++steps)
        map_.armies[(seat.index + steps) % seats_].regiments.push_back({type, SeatRotation{steps, copies_}(place)});
    return {MapObject::Kind::regiment, seat.index, map_.armies[seat.index].regiments.size() - 1};
}

void MapEdit::move(MapObject object, Point to) {
    battle::Terrain& terrain = map_.terrain;
    const Point shift = to - position_of(map_, object).value_or(to);
    for (const auto& [mirrored, rotation] : mirrored_objects(object)) {
        switch (mirrored.kind) {
            case MapObject::Kind::hill: terrain.hills[mirrored.index].area.centre = rotation(to); break;
            case MapObject::Kind::wood: terrain.woods[mirrored.index].circle.centre = rotation(to); break;
            case MapObject::Kind::bend: terrain.rivers[mirrored.index].points[mirrored.part] = rotation(to); break;
            case MapObject::Kind::ford:
                terrain.rivers[mirrored.index].fords[mirrored.part].position = rotation(to);
                break;
            case MapObject::Kind::regiment:
                map_.armies[mirrored.index].regiments[mirrored.part].position = rotation(to);
                break;
            case MapObject::Kind::river:
                for (Point& point : terrain.rivers[mirrored.index].points) point += rotation(shift);
                for (battle::Ford& ford : terrain.rivers[mirrored.index].fords) ford.position += rotation(shift);
                break;
        }
    }
}

void MapEdit::resize(MapObject object, Length size) {
    const content::SizeRange range = size_range_of(object);
    for (const MirroredObject& mirrored : mirrored_objects(object)) {
        if (Length* stored = size_of(map_, mirrored.object)) *stored = std::clamp(size, range.least, range.most);
    }
}

void MapEdit::set_height(MapObject hill, Length height) {
    for (const MirroredObject& mirrored : mirrored_objects(hill))
        map_.terrain.hills[mirrored.object.index].height =
            std::clamp(height, content::hill_heights.least, content::hill_heights.most);
}

void MapEdit::turn(MapObject regiment, Angle facing) {
    for (const auto& [mirrored, rotation] : mirrored_objects(regiment))
        map_.armies[mirrored.index].regiments[mirrored.part].facing = rotation(facing);
}

void MapEdit::set_order(MapObject regiment, const std::optional<battle::Order>& order) {
    change_regiment(regiment, [](battle::RegimentSpec& spec) {
        spec.first_order.reset();
        spec.queued.clear();
    });
    if (order) queue_order(regiment, *order);
}

void MapEdit::queue_order(MapObject regiment, const battle::Order& order) {
    const auto target_id = order.target();
    const auto targets = target_id ? mirrored_objects(MapObject::of(*target_id)) : std::vector<MirroredObject>();
    for (const auto& [mirrored, rotation] : mirrored_objects(regiment)) {
        battle::Order copy = order;
        if (const auto place = copy.place()) copy.set_place(battle::clamped(rotation(*place), battle::field_half_size));
        if (const auto facing = copy.facing()) copy.set_facing(rotation(*facing));
        if (target_id) {
            const auto target = std::ranges::find(targets, rotation.steps,
                                                  [](const MirroredObject& each) { return each.rotation.steps; });
            if (target == targets.end()) continue;
            copy.set_target(target->object.regiment());
        }
        battle::RegimentSpec& spec = map_.armies[mirrored.index].regiments[mirrored.part];
        if (!spec.first_order && spec.queued.empty()) {
            spec.first_order = copy;
        } else if (!has_full_queue(spec)) {
            spec.queued.push_back(copy);
        }
    }
}

void MapEdit::remove_queued_order(MapObject regiment, std::size_t index) {
    change_regiment(regiment, [&](battle::RegimentSpec& spec) {
        if (index < spec.queued.size()) erase_at(spec.queued, index);
    });
}

void MapEdit::change_regiment(MapObject regiment, const std::function<void(battle::RegimentSpec&)>& change) {
    for (const MirroredObject& mirrored : mirrored_objects(regiment))
        change(map_.armies[mirrored.object.index].regiments[mirrored.object.part]);
}

void MapEdit::erase_regiment(MapObject object) {
    const battle::RegimentId removed = object.regiment();
    erase_at(map_.armies[object.index].regiments, object.part);
    drop_orders_targeting(map_, [&](battle::RegimentId target) { return target == removed; });
    const auto renumbered = [&](battle::RegimentId id) {
        return id.seat == removed.seat && id.number > removed.number ? battle::RegimentId{id.seat, id.number - 1} : id;
    };
    const auto renumber = [&](battle::Order& order) {
        if (const auto target = order.target()) order.set_target(renumbered(*target));
        if (order.watched) order.watched = renumbered(*order.watched);
    };
    for (battle::ArmySpec& army : map_.armies) {
        battle::Roster& roster = army.regiments;
        for (battle::RegimentSpec& spec : roster) {
            if (spec.first_order) renumber(*spec.first_order);
            std::ranges::for_each(spec.queued, renumber);
        }
    }
}

void MapEdit::erase(MapObject object) {
    battle::Terrain& terrain = map_.terrain;
    std::vector<MirroredObject> to_erase = mirrored_objects(object);
    // Erase from the back, so that the remaining indices stay valid.
    std::ranges::sort(to_erase, std::greater(), &MirroredObject::object);
    for (const auto& [mirrored, rotation] : to_erase) {
        switch (mirrored.kind) {
            case MapObject::Kind::hill: erase_at(terrain.hills, mirrored.index); break;
            case MapObject::Kind::wood: erase_at(terrain.woods, mirrored.index); break;
            case MapObject::Kind::river: erase_at(terrain.rivers, mirrored.index); break;
            case MapObject::Kind::bend: erase_at(terrain.rivers[mirrored.index].points, mirrored.part); break;
            case MapObject::Kind::ford: erase_at(terrain.rivers[mirrored.index].fords, mirrored.part); break;
            case MapObject::Kind::regiment: erase_regiment(mirrored); break;
        }
    }
    std::erase_if(terrain.rivers, [](const battle::River& river) { return river.points.size() < 2; });
    if (!map_.has_regiments()) map_.armies.clear();
}

void MapEdit::mirror_all() {
    map_.terrain = content::mirrored(std::move(map_.terrain), seats_);
    for (const MapObject object : objects_of(map_)) {
        if (object.kind != MapObject::Kind::regiment || !position_of(map_, object)) continue;
        const std::vector<MirroredObject> found = mirrored_objects_of(map_, object, seats_);
        for (std::size_t steps = 1; steps < seats_; ++steps) {
            if (std::ranges::any_of(found,
                                    [&](const MirroredObject& mirrored) { return mirrored.rotation.steps == steps; }))
                continue;
            const SeatRotation rotation{steps, seats_};
            battle::RegimentSpec copy = map_.armies[object.index].regiments[object.part];
            copy.position = rotation(copy.position.value_or(Point{}));
            if (copy.facing) copy.facing = rotation(*copy.facing);
            copy.first_order.reset();
            copy.queued.clear();
            map_.armies[(object.index + steps) % seats_].regiments.push_back(copy);
        }
    }
}

void MapEdit::set_seats(std::size_t seats) {
    seats_ = seats;
    if (!map_.armies.empty()) map_.armies.resize(seats);
    drop_orders_targeting(map_, [&](battle::RegimentId target) { return target.seat.index >= seats; });
    if (!map_.has_regiments()) map_.armies.clear();
}

battle::Map MapEdit::result() const {
    battle::Map map = map_;
    for (std::size_t index = 0; index < map.terrain.rivers.size(); ++index) {
        for (battle::Ford& ford : map.terrain.rivers[index].fords) {
            // A ford that is already close enough keeps the exact position from its file.
            const Point on_centre_line = nearest_river_point(map.terrain, index, ford.position).point;
            if (!within(on_centre_line, ford.position, 1_m)) ford.position = on_centre_line;
        }
    }
    const battle::Barriers barriers(map.terrain);
    for (battle::ArmySpec& army : map.armies) {
        battle::Roster& roster = army.regiments;
        for (battle::RegimentSpec& spec : roster) {
            if (spec.position)
                spec.position = nearest_dry_point(barriers, battle::clamped(*spec.position, battle::field_half_size));
        }
    }
    return map;
}

}  // namespace sandtable::app
