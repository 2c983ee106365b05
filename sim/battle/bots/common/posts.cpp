#include "sim/battle/bots/common/posts.hpp"

#include <algorithm>

#include "sim/battle/bots/common/basic_orders.hpp"

namespace sandtable::battle {
namespace {

constexpr Length post_search_step = 2_m;
constexpr int most_in_a_rank = 8;
constexpr Length rank_depth = 8_m;

bool is_wet(const Battlefield& field, Point place) {
    const GroundType ground = field.ground_type_at(place);
    return ground.ford || ground.marsh;
}

/// Points along a route, `post_search_step` apart, each facing the way that the route goes.
std::vector<Pose> steps_along(const Route& route, Point from) {
    std::vector<Pose> steps;
    for (const Point corner : route.waypoints) {
        const Length leg = distance(from, corner);
        const Angle facing = bearing(from, corner);
        for (Length gone; gone < leg; gone += post_search_step)
            steps.push_back({point_along({from, corner}, gone.count, leg.count), facing});
        from = corner;
    }
    steps.push_back({from, steps.empty() ? Angle{} : steps.back().facing});
    return steps;
}

/// Moves a place towards the ground behind the post while it is wet, in a barrier or beyond one.
Point on_firm_ground(const Battlefield& field, Pose post, Point place) {
    const Point behind = clamped(post.position - direction_of(post.facing) * rank_depth, marching_limit);
    place = clamped(place, marching_limit);
    for (int attempt = 0; attempt < 4; ++attempt) {
        if (!field.barriers().is_impassable(place, 2_m) && !field.barriers().lie_across({post.position, place}) &&
            !is_wet(field, place))
            return place;
        place = point_along({place, behind}, 1, 3);
    }
    return post.position;
}

}  // namespace

Point army_centre(const tactics::WorldModel& world) {
    const auto is_foot = [](const tactics::RegimentInfo& unit) { return unit.role == tactics::UnitRole::foot; };
    const bool has_foot = std::ranges::any_of(world.friends, is_foot);
    Point sum;
    int count = 0;
    for (const tactics::RegimentInfo& unit : world.friends) {
        if (has_foot && !is_foot(unit)) continue;
        sum += unit.place;
        ++count;
    }
    return {sum.x / std::max(count, 1), sum.y / std::max(count, 1)};
}

Point enemy_centre(const tactics::WorldModel& world) {
    const Point from = army_centre(world);
    const auto is_on_foot = [](const tactics::RegimentInfo& foe) { return !foe.type->mounted; };
    if (const auto* foe = tactics::nearest_of(world.foes, from, is_on_foot)) return foe->place;
    const View& view = world.view();
    std::optional<Point> nearest;
    for (std::size_t step = 1; step < view.armies.size(); ++step) {
        const Seat other{(world.seat().index + step) % view.armies.size()};
        const Point zone = view.armies[other.index].zone.area.centre;
        if (view.armies[other.index].broken || view.teams.same_team(other, world.seat())) continue;
        if (!nearest || distance_squared(from, zone) < distance_squared(from, *nearest)) nearest = zone;
    }
    return nearest.value_or(Point{});
}

Post post_towards(const tactics::WorldModel& world, Point objective, Length length,
                  std::optional<Length> cover_margin) {
    const Battlefield& field = world.field();
    const Point from = field.out_of_rocks(world.friends.front().place, army_centre(world));
    const auto route = field.route_near(from, objective, false);
    if (!route) return {{from, bearing(from, objective)}};
    const std::vector<Pose> steps = steps_along(*route, from);
    const auto steps_in = [](Length way) { return static_cast<std::size_t>(way.count / post_search_step.count); };
    const std::size_t end = std::min(steps_in(length), steps.size() - 1);
    for (std::size_t i = 1; cover_margin && i <= end; ++i) {
        if (is_wet(field, steps[i].position) && !is_wet(field, steps[i - 1].position))
            return {{steps[i - std::min(i, steps_in(*cover_margin))].position, steps[i].facing}, true};
    }
    // A line needs room behind it too.
    const auto is_firm = [&](std::size_t i) {
        return !is_wet(field, steps[i].position) &&
               !is_wet(field, steps[i - std::min(i, steps_in(rank_depth))].position);
    };
    std::size_t stop = end;
    while (stop + 1 < steps.size() && !is_firm(stop)) ++stop;
    return {steps[stop]};
}

void Formation::reset(Pose post) {
    post_ = post;
    slots_.clear();
}

void Formation::add_rank(const tactics::WorldModel& world, std::vector<const tactics::RegimentInfo*> units,
                         Length behind, Length spacing) {
    const Direction forward = direction_of(post_.facing);
    std::ranges::sort(units, {}, [&](const tactics::RegimentInfo* unit) {
        return std::pair(along(unit->place, forward.left()), unit->regiment->id.number);
    });
    const int count = static_cast<int>(units.size());
    const int rows = (count + most_in_a_rank - 1) / most_in_a_rank;
    int index = 0;
    for (const tactics::RegimentInfo* unit : units) {
        const Length aside = spacing * (2 * (index / rows) - (count - 1) / rows) / 2;
        const Point place = post_.position + forward.left() * aside - forward * (behind + rank_depth * (index % rows));
        slots_.push_back({unit->regiment->id, on_firm_ground(world.field(), post_, place)});
        ++index;
    }
}

bool Formation::has_place_for_all(const tactics::WorldModel& world) const {
    return std::ranges::all_of(world.friends, [&](const tactics::RegimentInfo& unit) {
        return std::ranges::count(slots_, unit.regiment->id, &Slot::regiment) > 0;
    });
}

std::optional<OrderRequest> Formation::order_for(const tactics::WorldModel& world, const tactics::RegimentInfo& unit,
                                                 Length radius, std::string_view reason) const {
    const auto slot = std::ranges::find(slots_, unit.regiment->id, &Slot::regiment);
    if (slot == slots_.end() || !world.field().may_reach(unit.place, slot->place)) return std::nullopt;
    OrderRequest order = order_to_place(world.view(), *unit.own, OrderKind::defend, slot->place, reason);
    order.facing = post_.facing;
    order.radius = radius;
    return order;
}

}  // namespace sandtable::battle
