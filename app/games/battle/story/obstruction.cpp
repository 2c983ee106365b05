#include "app/games/battle/story/obstruction.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "app/games/battle/story/hold_up_log.hpp"

namespace sandtable::app {
namespace {

/// A regiment waits up to 2 m behind a fight, and the fight shifts.
constexpr Length obstruction_reach = 4_m;
constexpr Length obstruction_touch = 60_cm;
constexpr Length obstruction_bank = 1_m;
/// A regiment this near the water's edge is waiting to enter the ford.
constexpr Length ford_approach = 20_m;
/// How far along its route a regiment may be waiting for a fight to clear.
constexpr Length obstruction_lookahead = 30_m;

template <class Visit>
void for_each_other_in_view(const battle::View& view, const battle::OwnRegiment& regiment, Visit visit) {
    const auto visit_other = [&](const battle::VisibleRegiment& other) {
        if (other.id != regiment.id && other.on_field()) visit(other);
    };
    std::ranges::for_each(view.own, visit_other);
    std::ranges::for_each(view.allies, visit_other);
    std::ranges::for_each(view.seen, visit_other);
}

/// Friends that are not fighting make way in the end. These do not.
bool is_solid_obstruction(ObstructionKind kind) {
    return kind == ObstructionKind::enemy || kind == ObstructionKind::fighting_friend;
}

ObstructionKind kind_of_blocker(const battle::View& view, const battle::OwnRegiment& regiment, Direction heading,
                                const battle::VisibleRegiment& other) {
    const battle::OwnRegiment* known = view.find_friend(other.id);
    if (known == nullptr || !view.teams.same_team(other.id.seat, regiment.id.seat)) return ObstructionKind::enemy;
    if (other.activity == battle::Activity::fighting) return ObstructionKind::fighting_friend;
    if (known->route.empty()) return ObstructionKind::standing_friend;
    const bool goes_along = cos_between(heading, direction_to(other.pose.position, known->route.front())) > 0;
    return goes_along ? ObstructionKind::queue : ObstructionKind::crossing_friend;
}

bool is_at_a_ford(const battle::View& view, const battle::OwnRegiment& regiment) {
    const battle::RiverGeometry& rivers = view.field->rivers();
    const Point here = regiment.pose.position;
    if (rivers.ford_at(here)) return true;
    std::vector<battle::FordIndex> crossed;
    Point from = here;
    for (const Point waypoint : regiment.route)
        rivers.add_fords_along({std::exchange(from, waypoint), waypoint}, crossed);
    if (crossed.empty()) return false;
    const battle::FordGeometry& ford = rivers.fords()[crossed.front()];
    return within(here, ford.centre, std::max(ford.river_width, ford.width) / 2 + ford_approach);
}

bool route_passes(const battle::OwnRegiment& regiment, Point place, Length reach) {
    Point from = regiment.pose.position;
    for (const Point waypoint : regiment.route) {
        const Segment leg{std::exchange(from, waypoint), waypoint};
        if (dot(place - leg.from, leg.to - leg.from) > 0 && distance_squared(leg, place) <= squared(reach)) return true;
    }
    return false;
}

/// The nearest enemy or fighting friend that stands on the first part of the route, apart from the regiment's target.
std::optional<Obstruction> obstruction_on_route(const battle::View& view, const battle::OwnRegiment& regiment) {
    const Point here = regiment.pose.position;
    const Length own_width = view.formation_of(regiment).half_width;
    std::optional<Obstruction> found;
    Length nearest = obstruction_lookahead;
    for_each_other_in_view(view, regiment, [&](const battle::VisibleRegiment& other) {
        const Point place = other.pose.position;
        const ObstructionKind kind = kind_of_blocker(view, regiment, direction_to(here, place), other);
        if (!is_solid_obstruction(kind) || battle::target_of(regiment.order) == other.id ||
            !within(here, place, nearest))
            return;
        const Length reach = own_width + view.formation_of(other).half_width;
        if (!route_passes(regiment, place, reach)) return;
        nearest = distance(here, place);
        found = {kind, other.id, is_at_a_ford(view, regiment)};
    });
    return found;
}

}  // namespace

Obstruction obstruction_of(const battle::View& view, const battle::OwnRegiment& regiment) {
    const Point here = regiment.pose.position;
    const battle::Barriers& barriers = view.field->barriers();
    if (barriers.is_impassable(here, obstruction_bank) && barriers.lie_across({here, regiment.route.front()})) {
        const bool is_rocks = barriers.kind_at(here, obstruction_bank) == battle::BarrierKind::rocks;
        return {is_rocks ? ObstructionKind::rocks : ObstructionKind::river};
    }

    Obstruction found{.at_ford = is_at_a_ford(view, regiment)};
    const Direction heading = direction_to(here, regiment.route.front());
    const Box formation = view.formation_of(regiment);
    std::tuple<bool, bool, Length> best_rank;
    for_each_other_in_view(view, regiment, [&](const battle::VisibleRegiment& other) {
        const Separation between = separation(formation, view.formation_of(other));
        if (between.gap > obstruction_reach) return;
        ++found.neighbours;
        const ObstructionKind kind = kind_of_blocker(view, regiment, heading, other);
        const bool is_ahead = along(other.pose.position - here, heading) > 0_m;
        const bool is_target = kind == ObstructionKind::enemy && battle::target_of(regiment.order) == other.id;
        if (is_target || (!is_ahead && between.gap > obstruction_touch)) return;
        const std::tuple rank(!is_ahead, !is_solid_obstruction(kind), between.gap);
        if (found.blocker && rank >= best_rank) return;
        best_rank = rank;
        found.kind = kind;
        found.blocker = other.id;
    });
    return found.blocker ? found : obstruction_on_route(view, regiment).value_or(found);
}

std::optional<Obstruction> obstruction_further_on(const battle::View& view, const battle::OwnRegiment& regiment) {
    std::vector<battle::RegimentId> passed;
    for (const battle::OwnRegiment* next = &regiment; next != nullptr && is_on_the_march(*next);) {
        passed.push_back(next->id);
        const Obstruction ahead = obstruction_of(view, *next);
        if (is_solid_obstruction(ahead.kind)) return ahead;
        if (ahead.kind != ObstructionKind::queue || !ahead.blocker) break;
        next = std::ranges::count(passed, *ahead.blocker) > 0 ? nullptr : view.find_friend(*ahead.blocker);
    }
    return obstruction_on_route(view, regiment);
}

}  // namespace sandtable::app
