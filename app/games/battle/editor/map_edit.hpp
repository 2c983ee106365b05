#pragma once

#include <functional>

#include "app/games/battle/editor/mirroring.hpp"

namespace sandtable::app {

/// Applies changes to a copy of a map. With mirroring on, each change is repeated for every seat.
class MapEdit {
public:
    /// `seats` is the number of seats that the map is for.
    MapEdit(battle::Map map, std::size_t seats, bool mirrors)
        : map_(std::move(map)), seats_(seats), copies_(mirrors ? seats : 1) {}

    // Each of these returns the new object.
    MapObject add_hill(const battle::Hill& hill);
    /// `kind` is woods, marsh, rocks or stakes.
    MapObject add_area(MapObject::Kind kind, const battle::Area& area);
    /// Adds a corner to the polygon's edge that is nearest to `place`.
    MapObject add_corner(MapObject polygon, Point place);
    MapObject add_river(const battle::River& river);
    MapObject add_ford(const RiverPoint& on_river, Length width);
    MapObject add_bend(const RiverPoint& on_river);
    MapObject add_regiment(Seat seat, battle::UnitIndex type, Point place);
    MapObject add_goal(const battle::Goal& goal);
    /// Adds everything in `other`, which must have the same rules and no army beyond this map's seats.
    MapObjects add_all(const battle::Map& other, Point shift);

    void move(MapObject object, Point to);
    /// Moves each object by `shift`, even one that is the mirror image of another. `from` is where each now stands.
    void move_together(const MapObjects& objects, const std::vector<Point>& from, Point shift);
    void make_polygon(MapObject circle);
    void resize(MapObject object, Length size);
    void set_height(MapObject hill, Length height);
    /// Turns a regiment or stakes.
    void turn(MapObject object, Angle facing);
    /// Replaces all the regiment's orders.
    void set_order(MapObject regiment, const std::optional<battle::Order>& order);
    /// Puts the order after the regiment's others. A regiment whose queue is full is left as it is.
    void queue_order(MapObject regiment, const battle::Order& order);
    void remove_queued_order(MapObject regiment, std::size_t index);
    void change_regiment(MapObject regiment, const std::function<void(battle::RegimentSpec&)>& change);
    void change_goal(MapObject goal, const std::function<void(battle::Goal&)>& change);
    void erase(const MapObjects& objects);

    // These two are never mirrored.
    void change_army(Seat seat, const std::function<void(battle::ArmySpec&)>& change);
    void change_map(const std::function<void(battle::Map&)>& change) { change(map_); }

    /// Adds every mirrored object that is missing.
    void mirror_all();
    /// Deletes the armies and goals of any seats that are removed.
    void set_seats(std::size_t seats);

    /// Leaves out each object that is changed along with an earlier one, as its mirror image.
    [[nodiscard]] MapObjects without_mirror_images(const MapObjects& objects) const;
    /// The map as edited so far.
    [[nodiscard]] const battle::Map& map() const { return map_; }
    /// The edited map, with fords moved onto their rivers and regiments moved to dry ground.
    [[nodiscard]] battle::Map result() const;

private:
    [[nodiscard]] std::vector<MirroredObject> mirrored_objects(MapObject object) const {
        return mirrored_objects_of(map_, object, copies_);
    }
    /// Each seat's rotation. Leaves out any that maps `place` onto itself, so that nothing is added there twice.
    [[nodiscard]] std::vector<content::SeatRotation> rotations_of(Point place) const;
    void move_one(MapObject object, Point to);
    void add_missing_goals(battle::Goal goal, std::size_t copies);

    battle::Map map_;
    std::size_t seats_;
    std::size_t copies_;
};

/// A first order that waits takes a place in the queue.
[[nodiscard]] bool has_full_queue(const battle::RegimentSpec& spec);

}  // namespace sandtable::app
