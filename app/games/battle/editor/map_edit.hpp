#pragma once

#include <functional>

#include "app/games/battle/editor/map_objects.hpp"

namespace sandtable::app {

/// Applies changes to a copy of a map. With mirroring on, each change is repeated for every seat.
class MapEdit {
public:
    /// `seats` is the number of seats that the map is for.
    MapEdit(battle::Map map, std::size_t seats, bool mirrors)
        : map_(std::move(map)), seats_(seats), copies_(mirrors ? seats : 1) {}

    // Each of these returns the new object.
    MapObject add_hill(const battle::Hill& hill);
    MapObject add_wood(const Circle& wood);
    MapObject add_river(const battle::River& river);
    MapObject add_ford(const RiverPoint& on_river, Length width);
    MapObject add_bend(const RiverPoint& on_river);
    MapObject add_regiment(Seat seat, battle::UnitIndex type, Point place);

    void move(MapObject object, Point to);
    void resize(MapObject object, Length size);
    void set_height(MapObject hill, Length height);
    void turn(MapObject regiment, Angle facing);
    /// Replaces all the regiment's orders.
    void set_order(MapObject regiment, const std::optional<battle::Order>& order);
    /// Puts the order after the regiment's others. A regiment whose queue is full is left as it is.
    void queue_order(MapObject regiment, const battle::Order& order);
    void remove_queued_order(MapObject regiment, std::size_t index);
    void change_regiment(MapObject regiment, const std::function<void(battle::RegimentSpec&)>& change);
    void erase(MapObject object);

    /// Adds every mirrored object that is missing.
    void mirror_all();
    /// Deletes the armies of any seats that are removed.
    void set_seats(std::size_t seats);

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
    void erase_regiment(MapObject object);

    battle::Map map_;
    std::size_t seats_;
    std::size_t copies_;
};

/// A first order that waits takes a place in the queue.
[[nodiscard]] bool has_full_queue(const battle::RegimentSpec& spec);

}  // namespace sandtable::app
