#pragma once

#include <functional>

#include "app/games/battle/editor/map_objects.hpp"

namespace sandtable::app {

/// Changes to a copy of a map. Each is made once for every seat that is mirrored, and leaves fords on their rivers and
/// regiments on dry ground.
class MapEdit {
public:
    /// `seats` is how many the map is for.
    MapEdit(battle::Map map, std::size_t seats, bool mirrors)
        : map_(std::move(map)), seats_(seats), copies_(mirrors ? seats : 1) {}

    // Each of these gives the new piece.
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
    void set_order(MapObject regiment, const std::optional<battle::Order>& order);
    void change_regiment(MapObject regiment, const std::function<void(battle::RegimentSpec&)>& change);
    void erase(MapObject object);

    /// Adds the twins that any piece lacks.
    void mirror_all();
    /// The armies of seats that go are lost.
    void set_seats(std::size_t seats);

    /// The map as edited so far.
    [[nodiscard]] const battle::Map& map() const { return map_; }
    /// The edited map, with fords moved onto their rivers and regiments moved to dry ground.
    [[nodiscard]] battle::Map result() const;

private:
    [[nodiscard]] std::vector<MirroredObject> mirrored_objects(MapObject object) const {
        return mirrored_objects_of(map_, object, copies_);
    }
    /// Where the place is for each seat, but never twice the same.
    [[nodiscard]] std::vector<content::SeatRotation> rotations_of(Point place) const;
    void erase_regiment(MapObject object);

    battle::Map map_;
    std::size_t seats_;
    std::size_t copies_;
};

}  // namespace sandtable::app
