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
    Piece add_hill(const battle::Hill& hill);
    Piece add_wood(const Circle& wood);
    Piece add_river(const battle::River& river);
    Piece add_ford(const RiverSpot& spot, Length width);
    Piece add_bend(const RiverSpot& spot);
    Piece add_regiment(Seat seat, battle::UnitIndex type, Point place);

    void move(Piece piece, Point to);
    void resize(Piece piece, Length size);
    void set_height(Piece hill, Length height);
    void turn(Piece regiment, Angle facing);
    void set_order(Piece regiment, const std::optional<battle::Order>& order);
    void change_regiment(Piece regiment, const std::function<void(battle::Recruit&)>& change);
    void erase(Piece piece);

    /// Adds the twins that any piece lacks.
    void mirror_all();
    /// The armies of seats that go are lost.
    void set_seats(std::size_t seats);

    [[nodiscard]] battle::Map result() const;

private:
    [[nodiscard]] std::vector<Twin> twins(Piece piece) const { return twins_of(map_, piece, copies_); }
    /// Where the place is for each seat, but never twice the same.
    [[nodiscard]] std::vector<content::Rotation> rotations_of(Point place) const;
    void erase_regiment(Piece piece);

    battle::Map map_;
    std::size_t seats_;
    std::size_t copies_;
};

}  // namespace sandtable::app
