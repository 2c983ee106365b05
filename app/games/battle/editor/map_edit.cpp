#include "app/games/battle/editor/map_edit.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "app/games/battle/editor/area_shapes.hpp"
#include "app/games/battle/editor/map_append.hpp"
#include "app/games/battle/editor/map_erase.hpp"
#include "sim/battle/model/battlefield.hpp"

namespace sandtable::app {
namespace {

using content::SeatRotation;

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
    return append_terrain(map_, {.hills = {hill}}, copies_).front();
}

MapObject MapEdit::add_area(MapObject::Kind kind, const battle::Area& area) {
    return append_terrain(map_, terrain_with_area(kind, area), copies_).front();
}

MapObject MapEdit::add_river(const battle::River& river) {
    return append_terrain(map_, {.rivers = {river}}, copies_).front();
}

MapObject MapEdit::add_corner(MapObject polygon, Point place) {
    // All counterparts are found first, because a polygon with a new corner no longer matches them.
    std::vector<MirroredObject> targets;
    for (const SeatRotation rotation : rotations_of(place)) {
        if (const auto found = counterpart_of(map_, polygon.whole(), rotation)) targets.push_back({*found, rotation});
    }
    for (const auto& [target, rotation] : targets) insert_corner(area_of(map_.terrain, target), rotation(place));
    const std::vector<Point>& corners = area_of(map_.terrain, polygon).points;
    return {polygon.kind, polygon.index,
            static_cast<std::size_t>(std::ranges::find(corners, place) - corners.begin()) + 1};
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

MapObject MapEdit::add_goal(const battle::Goal& goal) {
    const MapObject added{MapObject::Kind::goal, map_.goals.size()};
    map_.goals.push_back(goal);
    add_missing_goals(goal, copies_);
    return added;
}

void MapEdit::add_missing_goals(battle::Goal goal, std::size_t copies) {
    for (std::size_t steps = 1; steps < copies; ++steps) {
        const auto copy = rotated_goal(map_, goal, {steps, copies});
        if (!copy) continue;
        const auto is_the_same = [&](const battle::Goal& other) {
            return other.kind == copy->kind && map_.teams().same_team(other.seat, copy->seat) &&
                   other.regiment == copy->regiment && content::coincide(other.place.centre, copy->place.centre);
        };
        if (std::ranges::none_of(map_.goals, is_the_same)) map_.goals.push_back(*copy);
    }
}

MapObjects MapEdit::add_all(const battle::Map& other, Point shift) {
    MapObjects added = append_terrain(map_, moved_terrain(other.terrain, shift), copies_);
    if (other.has_regiments()) map_.armies.resize(seats_);
    std::ranges::copy(append_armies_and_goals(map_, other, shift, {0, copies_}), std::back_inserter(added));
    for (std::size_t steps = 1; steps < copies_; ++steps) append_armies_and_goals(map_, other, shift, {steps, copies_});
    return added;
}

void MapEdit::move_one(MapObject object, Point to) {
    battle::Terrain& terrain = map_.terrain;
    const Point shift = to - position_of(map_, object).value_or(to);
    if (object.is_area()) {
        battle::Area& area = area_of(terrain, object);
        if (object.is_corner()) {
            area.points[object.part - 1] = to;
        } else {
            area = area.moved_by(shift);
        }
        return;
    }
    switch (object.kind) {
        case MapObject::Kind::hill: terrain.hills[object.index].area.centre = to; break;
        case MapObject::Kind::river: move_river(terrain.rivers[object.index], shift); break;
        case MapObject::Kind::bend: terrain.rivers[object.index].points[object.part] = to; break;
        case MapObject::Kind::ford: terrain.rivers[object.index].fords[object.part].position = to; break;
        case MapObject::Kind::regiment: map_.armies[object.index].regiments[object.part].position = to; break;
        default: map_.goals[object.index].place.centre = battle::clamped(to, battle::field_half_size); break;
    }
}

void MapEdit::move(MapObject object, Point to) {
    const Point from = position_of(map_, object).value_or(to);
    move_together({object}, {from}, to - from);
}

void MapEdit::move_together(const MapObjects& objects, const std::vector<Point>& from, Point shift) {
    std::map<MapObject, Point> destinations;
    for (std::size_t index = 0; index < objects.size(); ++index) destinations[objects[index]] = from[index] + shift;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        for (const auto& [mirrored, rotation] : mirrored_objects(objects[index])) {
            // The mean of a river's or a polygon's points is rounded, so those are shifted and not placed.
            const bool is_shifted =
                mirrored.kind == MapObject::Kind::river || (is_polygon(map_, mirrored) && !mirrored.is_corner());
            destinations.emplace(mirrored, is_shifted ? position_of(map_, mirrored).value_or(Point{}) + rotation(shift)
                                                      : rotation(from[index] + shift));
        }
    }
    for (const auto& [object, to] : destinations) move_one(object, to);
}

void MapEdit::make_polygon(MapObject circle) {
    const battle::Area polygon = polygon_from(area_of(map_.terrain, circle).circle);
    for (const auto& [mirrored, rotation] : mirrored_objects(circle))
        area_of(map_.terrain, mirrored) = rotation(polygon);
}

void MapEdit::resize(MapObject object, Length size) {
    const content::SizeRange range = size_range_of(object);
    size = std::clamp(size, range.least, range.most);
    for (const MirroredObject& mirrored : mirrored_objects(object.is_corner() ? object.whole() : object)) {
        if (is_polygon(map_, mirrored.object)) scale_polygon(area_of(map_.terrain, mirrored.object), size);
        if (Length* stored = size_of(map_, mirrored.object)) *stored = size;
    }
}

void MapEdit::set_height(MapObject hill, Length height) {
    for (const MirroredObject& mirrored : mirrored_objects(hill))
        map_.terrain.hills[mirrored.object.index].height =
            std::clamp(height, content::hill_heights.least, content::hill_heights.most);
}

void MapEdit::turn(MapObject object, Angle facing) {
    for (const auto& [mirrored, rotation] : mirrored_objects(object.whole())) {
        if (mirrored.kind == MapObject::Kind::stakes) map_.terrain.stakes[mirrored.index].facing = rotation(facing);
        if (mirrored.kind == MapObject::Kind::regiment)
            map_.armies[mirrored.index].regiments[mirrored.part].facing = rotation(facing);
    }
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

void MapEdit::change_goal(MapObject goal, const std::function<void(battle::Goal&)>& change) {
    for (const MirroredObject& mirrored : mirrored_objects(goal)) change(map_.goals[mirrored.object.index]);
}

void MapEdit::change_army(Seat seat, const std::function<void(battle::ArmySpec&)>& change) {
    if (seat.index >= seats_) return;
    map_.armies.resize(seats_);
    change(map_.armies[seat.index]);
    erase_empty_armies(map_);
}

void MapEdit::erase(const MapObjects& objects) {
    MapObjects all;
    for (const MapObject object : objects) {
        for (const MirroredObject& mirrored : mirrored_objects(object)) all.push_back(mirrored.object);
    }
    erase_objects(map_, std::move(all));
}

MapObjects MapEdit::without_mirror_images(const MapObjects& objects) const {
    MapObjects kept;
    std::set<MapObject> covered;
    for (const MapObject object : objects) {
        if (covered.contains(object)) continue;
        kept.push_back(object);
        for (const MirroredObject& mirrored : mirrored_objects(object)) covered.insert(mirrored.object);
    }
    return kept;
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
            move_sightings(copy, {}, rotation);
            map_.armies[(object.index + steps) % seats_].regiments.push_back(copy);
        }
    }
    for (const battle::Goal& goal : std::vector(map_.goals)) add_missing_goals(goal, seats_);
}

void MapEdit::set_seats(std::size_t seats) {
    seats_ = seats;
    erase_seats_from(map_, seats);
    if (!map_.armies.empty()) map_.armies.resize(seats);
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
