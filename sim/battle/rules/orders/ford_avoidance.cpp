#include "sim/battle/rules/orders/ford_avoidance.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/rules/combat/targeting.hpp"
#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/movement/route_following.hpp"

namespace sandtable::battle {
namespace {

constexpr Ticks ford_review_interval = 2_s;
/// Without a limit, an enemy that shadows the regiment could keep it marching from ford to ford.
constexpr int max_ford_detours = 3;

}  // namespace

std::optional<HeldFord> go_round_held_fords(const Battle& battle, Regiment& regiment) {
    OrderProgress& progress = regiment.progress;
    const RouteState& route = regiment.route;
    // A route that crosses a river has a corner, unless the ford lies straight ahead.
    const bool may_cross = route.waypoints.size() > 1 ||
                           (!route.waypoints.empty() &&
                            battle.field->rivers().wading_along({regiment.position(), route.waypoints[0]}) > 0_m);
    if (!may_cross || !regiment.order || !avoids_held_fords(*regiment.order) || progress.detours >= max_ford_detours)
        return std::nullopt;
    // Only an attack on a side gets here with a target, which its army therefore sees.
    const auto target = regiment.order->target();
    if (target && within(regiment.position(), battle[*target].position(), circling_range)) return std::nullopt;
    const HeldFords fords(*battle.field, regiment.type->formation(regiment.pose, regiment.models()),
                          steady_enemies(battle, regiment));
    const auto held = fords.first_on(route.waypoints);
    if (!held) return std::nullopt;
    std::vector<FordIndex> closed = fords.to_avoid(route.waypoints.back(), progress.closed_fords);
    // A search that fails is slow, and would fail again until one of its fords is freed.
    if (progress.failed_detour_at == held->ford && std::ranges::includes(closed, progress.failed_detour_closed))
        return std::nullopt;
    const auto detour = battle.field->route_near(regiment.position(), route.goal, regiment.type->mounted, closed);
    if (!detour) {
        progress.failed_detour_at = held->ford;
        progress.failed_detour_closed = std::move(closed);
        return std::nullopt;
    }
    ++progress.detours;
    progress.closed_fords = std::move(closed);
    set_route(battle, regiment, route.goal, detour->waypoints);
    return held;
}

void review_fords(Battle& battle, Regiment& regiment) {
    if (!battle.is_review_due(regiment, ford_review_interval) || regiment.opponent) return;
    const auto held = go_round_held_fords(battle, regiment);
    if (!held) return;
    Event event = make_event(EventKind::rerouted, regiment, &battle[held->holder]);
    event.ford = held->ford;
    emit_to_own_army(battle, std::move(event));
}

}  // namespace sandtable::battle
