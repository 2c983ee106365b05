// Positions the regiments that have no enemy to fight.

#include <algorithm>

#include "sim/battle/bots/tactician/tasks.hpp"

namespace sandtable::battle::tactics {
namespace {

constexpr Length widest_rank = 80_m;
constexpr Length between_ranks = 8_m;
constexpr Length furthest_hill_for_bows = 16_m;
constexpr Length furthest_firm_ground = 30_m;
constexpr Length marsh_margin = 5_m;

/// Regiments from right to left, each with its sideways offset.
using Rank = std::vector<std::pair<Length, RegimentInfo*>>;

template <class Test>
const Rank& rank_of(const BotContext& context, Test belongs) {
    thread_local Rank rank;
    rank.clear();
    const Direction left = direction_of(context.plan.front.facing).left();
    for (RegimentInfo& unit : context.world.friends) {
        if (belongs(unit)) rank.emplace_back(along(unit.place, left), &unit);
    }
    std::ranges::sort(rank);
    return rank;
}

Length frontage_of(const BotContext& context, const RegimentInfo& unit) {
    return unit.type->model_width() * unit.type->front + context.weights.interval;
}

/// Moves a place towards the middle of the line if it is in a barrier, or across one from that middle.
Point on_dry_ground(const BotContext& context, Point place) {
    const Barriers& barriers = context.world.field().barriers();
    const Point middle = context.plan.front.position;
    const Point behind = middle - direction_of(context.plan.front.facing) * between_ranks;
    place = clamped(place, marching_limit);
    for (int attempt = 0; attempt < 3 && (barriers.is_impassable(place, 2_m) || barriers.lie_across({middle, place}));
         ++attempt)
        place = point_along({place, attempt == 0 ? behind : middle}, 1, 2);
    return place;
}

/// Moves a place in marsh to firm ground nearby. A line that stands goes back for it, so that the enemy has the marsh
/// to cross. One that advances goes on, or it would never get across.
Point out_of_marsh(const BotContext& context, Point place) {
    const Battlefield& field = context.world.field();
    if (!field.marshes().covers(place)) return place;
    const Direction forward = direction_of(context.plan.front.facing);
    for (const Direction way : {-forward, forward}) {
        if (way != forward && context.plan.stance != Stance::stand) continue;
        for (Length shift = 2_m; shift <= furthest_firm_ground; shift += 2_m) {
            // A step further, so that the regiment does not stop short in the marsh.
            const Point spot = place + way * (shift + marsh_margin);
            if (!inside(spot, marching_limit) || !field.barriers().can_march({place, spot})) break;
            if (!field.marshes().meets({place + way * shift, spot})) return spot;
        }
    }
    return place;
}

/// Moves a place up a nearby hill, where archers see and shoot further.
Point up_a_hill(const BotContext& context, Point place) {
    for (const Hill& hill : context.world.field().terrain().hills) {
        const Length slope = hill.area.radius * 60_percent;
        if (within(place, hill.area.centre, slope) || !within(place, hill.area.centre, slope + furthest_hill_for_bows))
            continue;
        const Point spot = hill.area.centre + direction_to(hill.area.centre, place) * slope;
        if (along(spot - context.plan.front.position, direction_of(context.plan.front.facing)) < -5_m) return spot;
    }
    return place;
}

void assign_slot(const BotContext& context, RegimentInfo& unit, Length behind, Length aside,
                 std::optional<Length> max_speed = std::nullopt) {
    if (unit.has_task) return;
    if (unit.role == UnitRole::foot && context.plan.stance == Stance::stand) {
        const RegimentInfo* approaching = nearest_of(context.world.foes, unit.place, [&](const RegimentInfo& foe) {
            return foe.is_free() && within(foe.place, unit.place, context.weights.face_enemy_distance);
        });
        if (approaching != nullptr)
            return context.orders.hold(unit, bearing(unit.place, approaching->place), "Face the enemy");
    }
    const Direction forward = direction_of(context.plan.front.facing);
    Point place = context.plan.front.position - forward * behind + forward.left() * aside;
    if (unit.role == UnitRole::bows && context.plan.stance == Stance::stand) place = up_a_hill(context, place);
    place = context.world.field().out_of_rocks(unit.place, out_of_marsh(context, on_dry_ground(context, place)));
    context.orders.move_to_slot(unit, {place, context.plan.front.facing}, context.plan.wording.order_reason,
                                context.plan.stance == Stance::advance ? max_speed : std::nullopt);
}

struct Block {
    Length width;
    Length depth;
};

/// Places the regiments side by side, in as many rows as needed.
Block assign_rank_slots(const BotContext& context, const Rank& rank, Length behind) {
    Length total;
    for (const auto& [aside, unit] : rank) total += frontage_of(context, *unit);
    const int rows = total.count / widest_rank.count + 1;
    Length edge = -total / 2;
    int row = 0;
    for (const auto& [aside, unit] : rank) {
        const Length frontage = frontage_of(context, *unit);
        assign_slot(context, *unit, behind + between_ranks * (row++ % rows), (edge + frontage / 2) / rows);
        edge += frontage;
    }
    return {total / rows, between_ranks * (rows - 1)};
}

void assign_wing_slots(const BotContext& context, const Rank& horse, Length half_width) {
    const Direction left = direction_of(context.plan.front.facing).left();
    std::size_t on_the_right = horse.size() / 2;
    if (horse.size() % 2 == 1 && horse[on_the_right].first < along(context.plan.front.position, left)) ++on_the_right;
    for (std::size_t i = 0; i < horse.size(); ++i) {
        RegimentInfo& unit = *horse[i].second;
        const auto out = static_cast<int>(i < on_the_right ? on_the_right - 1 - i : i - on_the_right);
        const Length frontage = frontage_of(context, unit);
        const Length aside = half_width + context.weights.horse_aside + frontage / 2 + frontage * (out % 2);
        assign_slot(context, unit, context.weights.horse_behind + between_ranks * (out / 2),
                    i < on_the_right ? -aside : aside, context.weights.wing_speed);
    }
}

}  // namespace

void form_line(const BotContext& context) {
    const std::vector<RegimentInfo>& friends = context.world.friends;
    if (std::ranges::all_of(friends, &RegimentInfo::has_task)) return;
    const auto has = [&](UnitRole role) { return std::ranges::count(friends, role, &RegimentInfo::role) > 0; };
    // Infantry forms the line. With no infantry, cavalry does. With neither, the archers and casters do.
    const UnitRole leading = has(UnitRole::foot) ? UnitRole::foot : UnitRole::horse;
    const Block line = assign_rank_slots(
        context, rank_of(context, [&](const RegimentInfo& unit) { return unit.role == leading; }), 0_m);
    assign_rank_slots(context, rank_of(context, [](const RegimentInfo& unit) { return !unit.fights_by_hand(); }),
                      has(leading) ? line.depth + context.weights.shooters_behind : 0_m);
    if (leading == UnitRole::foot)
        assign_wing_slots(context,
                          rank_of(context, [](const RegimentInfo& unit) { return unit.role == UnitRole::horse; }),
                          line.width / 2);
}

}  // namespace sandtable::battle::tactics
