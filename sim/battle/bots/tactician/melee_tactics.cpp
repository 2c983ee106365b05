// How a regiment comes to blows, or receives them.

#include <algorithm>

#include "sim/battle/bots/tactician/tasks.hpp"
#include "sim/battle/model/facing_arc.hpp"

namespace sandtable::battle::tactics {
namespace {

constexpr Length room_to_charge = 13_m;
/// Nearer than this, an attack is pressed home wherever it lands.
constexpr Length committed = 16_m;

bool is_free_ground(const WorldModel& world, const RegimentInfo& piece, const RegimentInfo& foe, Point spot) {
    constexpr Length elbow_room = 7_m;
    const auto stands_there = [&](const RegimentInfo& other) {
        return &other != &piece && within(other.place, spot, elbow_room);
    };
    return inside(spot, marching_limit) && std::ranges::none_of(world.foes, stands_there) &&
           std::ranges::none_of(world.friends, stands_there) && !world.field().rivers().is_impassable(spot, 1_m) &&
           !world.field().rivers().bars({spot, foe.place});
}

/// The next place on the way round to a pinned enemy's flank or rear. Empty if it is time to go in.
std::optional<Point> way_round(const BotContext& context, const RegimentInfo& piece, const RegimentInfo& foe) {
    const bool mounted = piece.arm == UnitRole::horse;
    const AngleDelta wanted = delta_degrees(mounted ? context.weights.round_mounted : context.weights.round_on_foot);
    const AngleDelta off_its_front = bearing(foe.place, piece.place) - foe.look->pose.facing;
    // Horse that is on its way round rides on until it has room for a charge.
    const bool needs_a_run =
        mounted && piece.order<MoveOrder>() != nullptr && within(piece.place, foe.place, room_to_charge);
    if (std::abs(off_its_front) >= wanted && !needs_a_run) return std::nullopt;
    const Length radius = context.weights.flanking_radius + (mounted ? 7_m : 0_m);
    const int near_side = off_its_front < 0 ? -1 : 1;
    for (const int side : {near_side, -near_side}) {
        const Point spot =
            foe.place + direction_of(foe.look->pose.facing + (wanted + delta_degrees(25)) * side) * radius;
        if (is_free_ground(context.world, piece, foe, spot)) return spot;
        if (std::abs(off_its_front) > delta_degrees(flank_begins_degrees)) break;
    }
    return std::nullopt;
}

}  // namespace

void go_for(const BotContext& context, RegimentInfo& piece, const RegimentInfo& foe) {
    const RegimentId target = foe.look->id;
    context.errand_of(piece).quarry = target;
    if (foe.opponent == nullptr) return context.orders.attack(piece, target, "Take it on");
    const bool is_committed = piece.is_attacking(foe) && within(piece.place, foe.place, committed);
    if (const auto spot = is_committed ? std::nullopt : way_round(context, piece, foe))
        return context.orders.hurry(piece, *spot, 6_m, "Round the flank");
    context.orders.attack(piece, target, "It is pinned");
}

void brace_spears(const BotContext& context) {
    for (RegimentInfo& piece : context.world.friends) {
        if (!piece.type->spears || !piece.is_free()) continue;
        const RegimentInfo* horse = nearest_of(context.world.foes, piece.place, [&](const RegimentInfo& foe) {
            return foe.type->mounted && foe.is_free() &&
                   time_over(distance(foe.place, piece.place), *foe.type) < context.weights.time_to_set_spears &&
                   heads_for(foe, piece.place);
        });
        if (horse != nullptr) context.orders.hold(piece, bearing(piece.place, horse->place), "Brace for horse");
    }
}

void keep_fighting(const BotContext& context) {
    for (RegimentInfo& piece : context.world.friends) {
        if (piece.opponent == nullptr) continue;
        // A caster can still cast from a fight.
        piece.has_task = piece.arm != UnitRole::caster;
        if (piece.order<MoveOrder>() != nullptr)
            context.orders.attack(piece, piece.opponent->look->id, "Turn and fight");
    }
}

}  // namespace sandtable::battle::tactics
