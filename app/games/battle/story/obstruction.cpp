#include "app/games/battle/story/obstruction.hpp"

#include <algorithm>
#include <tuple>

#include "app/games/battle/story/hold_up_log.hpp"

namespace sandtable::app {
namespace {

/// A regiment waits up to 2 m behind a fight, and the fight shifts.
constexpr Length obstruction_reach = 4_m;
constexpr Length obstruction_touch = 60_cm;
constexpr Length obstruction_bank = 1_m;
/// A regiment this near the water's edge is waiting to enter the ford.
constexpr Length ford_approach = 20_m;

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
    const auto consider = [&](const battle::VisibleRegiment& other) {
        if (other.id == regiment.id || !other.on_field()) return;
        const Separation between = separation(formation, view.formation_of(other));
        if (between.gap > obstruction_reach) return;
        ++found.neighbours;
        const ObstructionKind kind = kind_of_blocker(view, regiment, heading, other);
        const bool is_ahead = along(other.pose.position - here, heading) > 0_m;
        const bool is_target = kind == ObstructionKind::enemy && battle::target_of(regiment.order) == other.id;
        if (is_target || (!is_ahead && between.gap > obstruction_touch)) return;
        // Friends that are not fighting make way in the end, so the others come first.
        const bool is_solid = kind == ObstructionKind::enemy || kind == ObstructionKind::fighting_friend;
        const std::tuple rank(!is_ahead, !is_solid, between.gap);
        if (found.blocker && rank >= best_rank) return;
        best_rank = rank;
        found.kind = kind;
        found.blocker = other.id;
    };
    std::ranges::for_each(view.own, consider);
    std::ranges::for_each(view.allies, consider);
    std::ranges::for_each(view.seen, consider);
    return found;
}

std::optional<Obstruction> obstruction_of_queue(const battle::View& view, const battle::OwnRegiment& regiment) {
    std::vector<battle::RegimentId> passed;
    for (const battle::OwnRegiment* next = &regiment; next != nullptr && is_on_the_march(*next);) {
        passed.push_back(next->id);
        const Obstruction ahead = obstruction_of(view, *next);
        if (ahead.kind == ObstructionKind::unknown) break;
        if (ahead.kind != ObstructionKind::queue || !ahead.blocker) return ahead;
        next = std::ranges::count(passed, *ahead.blocker) > 0 ? nullptr : view.find_friend(*ahead.blocker);
    }
    return std::nullopt;
}

}  // namespace sandtable::app
