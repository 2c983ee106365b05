#include "app/games/battle/editor/map_edit.hpp"

#include <algorithm>

#include "sim/battle/model/battlefield.hpp"

namespace sandtable::app {
namespace {

using content::Rotation;

template <class Thing>
void erase_at(std::vector<Thing>& things, std::size_t index) {
    things.erase(things.begin() + static_cast<std::ptrdiff_t>(index));
}

void drop_orders_that(battle::Map& map, const std::function<bool(battle::RegimentId)>& names_the_gone) {
    for (battle::Roster& roster : map.armies) {
        for (battle::Recruit& recruit : roster) {
            auto& order = recruit.first_order;
            if (order && order->has_target() && names_the_gone(order->target)) order.reset();
        }
    }
}

/// Empty if all the ground round about is water.
std::optional<Point> nearest_dry_spot(const battle::Waters& waters, Point place) {
    if (!waters.is_barred(place)) return place;
    for (Length radius = 1_m; radius <= 60_m; radius += 1_m) {
        for (int degrees = 0; degrees < 360; degrees += 15) {
            const Point spot = place + direction_of(Angle{} + turn_of(degrees)) * radius;
            if (battle::inside(spot, battle::field_half_size) && !waters.is_barred(spot)) return spot;
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<Rotation> MapEdit::rotations_of(Point place) const {
    std::vector<Rotation> rotations{{0, copies_}};
    for (std::size_t steps = 1; steps < copies_; ++steps) {
        if (!content::coincide(Rotation{steps, copies_}(place), place)) rotations.push_back({steps, copies_});
    }
    return rotations;
}

Piece MapEdit::add_hill(const battle::Hill& hill) {
    const Piece added{Piece::Kind::hill, map_.terrain.hills.size()};
    for (const Rotation rotation : rotations_of(hill.area.centre)) map_.terrain.hills.push_back(rotation(hill));
    return added;
}

Piece MapEdit::add_wood(const Circle& wood) {
    const Piece added{Piece::Kind::wood, map_.terrain.woods.size()};
    for (const Rotation rotation : rotations_of(wood.centre)) map_.terrain.woods.push_back(rotation(wood));
    return added;
}

Piece MapEdit::add_river(const battle::River& river) {
    const Piece added{Piece::Kind::river, map_.terrain.rivers.size()};
    std::ranges::copy(content::mirrored({{}, {}, {river}}, copies_).rivers, std::back_inserter(map_.terrain.rivers));
    return added;
}

Piece MapEdit::add_ford(const RiverSpot& spot, Length width) {
    const Piece added{Piece::Kind::ford, spot.river, map_.terrain.rivers[spot.river].fords.size()};
    for (const Rotation rotation : rotations_of(spot.point)) {
        const auto there = rotation.steps == 0 ? spot : river_at(map_.terrain, rotation(spot.point), 0_m);
        if (there) map_.terrain.rivers[there->river].fords.push_back({there->point, width});
    }
    return added;
}

Piece MapEdit::add_bend(const RiverSpot& spot) {
    Piece added{Piece::Kind::bend, spot.river, spot.reach + 1};
    for (const Rotation rotation : rotations_of(spot.point)) {
        const auto there = rotation.steps == 0 ? spot : river_at(map_.terrain, rotation(spot.point), 0_m);
        if (!there) continue;
        std::vector<Point>& points = map_.terrain.rivers[there->river].points;
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(there->reach + 1), there->point);
        if (rotation.steps > 0 && there->river == added.index && there->reach < added.part) ++added.part;
    }
    return added;
}

Piece MapEdit::add_regiment(Seat seat, battle::UnitIndex type, Point place) {
    map_.armies.resize(seats_);
    for (std::size_t steps = 0; steps < copies_; ++steps)
        map_.armies[(seat.index + steps) % seats_].push_back({type, Rotation{steps, copies_}(place)});
    return {Piece::Kind::regiment, seat.index, map_.armies[seat.index].size() - 1};
}

void MapEdit::move(Piece piece, Point to) {
    battle::Terrain& terrain = map_.terrain;
    const Point shift = to - position_of(map_, piece).value_or(to);
    for (const auto& [twin, rotation] : twins(piece)) {
        switch (twin.kind) {
            case Piece::Kind::hill: terrain.hills[twin.index].area.centre = rotation(to); break;
            case Piece::Kind::wood: terrain.woods[twin.index].centre = rotation(to); break;
            case Piece::Kind::bend: terrain.rivers[twin.index].points[twin.part] = rotation(to); break;
            case Piece::Kind::ford: terrain.rivers[twin.index].fords[twin.part].position = rotation(to); break;
            case Piece::Kind::regiment: map_.armies[twin.index][twin.part].position = rotation(to); break;
            case Piece::Kind::river:
                for (Point& point : terrain.rivers[twin.index].points) point += rotation(shift);
                for (battle::Ford& ford : terrain.rivers[twin.index].fords) ford.position += rotation(shift);
                break;
        }
    }
}

void MapEdit::resize(Piece piece, Length size) {
    const content::SizeRange range = size_range_of(piece);
    for (const Twin& twin : twins(piece)) {
        if (Length* held = size_of(map_, twin.piece)) *held = std::clamp(size, range.least, range.most);
    }
}

void MapEdit::set_height(Piece hill, Length height) {
    for (const Twin& twin : twins(hill))
        map_.terrain.hills[twin.piece.index].height =
            std::clamp(height, content::hill_heights.least, content::hill_heights.most);
}

void MapEdit::turn(Piece regiment, Angle facing) {
    for (const auto& [twin, rotation] : twins(regiment)) map_.armies[twin.index][twin.part].facing = rotation(facing);
}

void MapEdit::set_order(Piece regiment, const std::optional<battle::Order>& order) {
    const auto targets = order && order->has_target() ? twins(Piece::of(order->target)) : std::vector<Twin>();
    for (const auto& [twin, rotation] : twins(regiment)) {
        auto& given = map_.armies[twin.index][twin.part].first_order = order;
        if (!given) continue;
        given->place = battle::clamped(rotation(given->place), battle::field_half_size);
        if (given->facing) given->facing = rotation(*given->facing);
        if (!given->has_target()) continue;
        const auto target =
            std::ranges::find(targets, rotation.steps, [](const Twin& each) { return each.rotation.steps; });
        if (target == targets.end()) {
            given.reset();
        } else {
            given->target = target->piece.regiment();
        }
    }
}

void MapEdit::change_regiment(Piece regiment, const std::function<void(battle::Recruit&)>& change) {
    for (const Twin& twin : twins(regiment)) change(map_.armies[twin.piece.index][twin.piece.part]);
}

void MapEdit::erase_regiment(Piece piece) {
    const battle::RegimentId gone = piece.regiment();
    erase_at(map_.armies[piece.index], piece.part);
    drop_orders_that(map_, [&](battle::RegimentId target) { return target == gone; });
    for (battle::Roster& roster : map_.armies) {
        for (battle::Recruit& recruit : roster) {
            auto& order = recruit.first_order;
            if (order && order->has_target() && order->target.seat == gone.seat && order->target.number > gone.number)
                --order->target.number;
        }
    }
}

void MapEdit::erase(Piece piece) {
    battle::Terrain& terrain = map_.terrain;
    std::vector<Twin> doomed = twins(piece);
    // The last first, so that the others keep their places.
    std::ranges::sort(doomed, std::greater(), &Twin::piece);
    for (const auto& [twin, rotation] : doomed) {
        switch (twin.kind) {
            case Piece::Kind::hill: erase_at(terrain.hills, twin.index); break;
            case Piece::Kind::wood: erase_at(terrain.woods, twin.index); break;
            case Piece::Kind::river: erase_at(terrain.rivers, twin.index); break;
            case Piece::Kind::bend: erase_at(terrain.rivers[twin.index].points, twin.part); break;
            case Piece::Kind::ford: erase_at(terrain.rivers[twin.index].fords, twin.part); break;
            case Piece::Kind::regiment: erase_regiment(twin); break;
        }
    }
    std::erase_if(terrain.rivers, [](const battle::River& river) { return river.points.size() < 2; });
    if (std::ranges::all_of(map_.armies, &battle::Roster::empty)) map_.armies.clear();
}

void MapEdit::mirror_all() {
    map_.terrain = content::mirrored(std::move(map_.terrain), seats_);
    for (const Piece piece : pieces_of(map_)) {
        if (piece.kind != Piece::Kind::regiment || !position_of(map_, piece)) continue;
        const std::vector<Twin> there = twins_of(map_, piece, seats_);
        for (std::size_t steps = 1; steps < seats_; ++steps) {
            if (std::ranges::any_of(there, [&](const Twin& twin) { return twin.rotation.steps == steps; })) continue;
            const Rotation rotation{steps, seats_};
            battle::Recruit image = map_.armies[piece.index][piece.part];
            image.position = rotation(image.position.value_or(Point{}));
            if (image.facing) image.facing = rotation(*image.facing);
            image.first_order.reset();
            map_.armies[(piece.index + steps) % seats_].push_back(image);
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
            const Point midstream = spot_on(map.terrain, index, ford.position).point;
            if (!within(midstream, ford.position, 1_m)) ford.position = midstream;
        }
    }
    const battle::Waters waters(map.terrain.rivers);
    for (battle::Roster& roster : map.armies) {
        for (battle::Recruit& recruit : roster) {
            if (recruit.position)
                recruit.position =
                    nearest_dry_spot(waters, battle::clamped(*recruit.position, battle::field_half_size));
        }
    }
    return map;
}

}  // namespace sandtable::app
