#include "sim/battle/rules/movement/steering.hpp"

#include <cstdlib>
#include <utility>

#include "sim/battle/rules/movement/local_avoidance.hpp"

// A route avoids only terrain. Steering avoids the regiments that stand on the route.

namespace sandtable::battle {
namespace {

constexpr Ticks steering_interval = 1_s;
constexpr Ticks steering_interval_while_waiting = 2_s;
constexpr Length waiting_gap = 2_m;
/// A regiment looks for another way past a friend when it would meet the friend within this many seconds.
constexpr int seconds_to_find_a_way = 3;
constexpr int left = 1;
constexpr int right = -1;

/// A tie goes to the right, so that two regiments that meet head on pass each other.
template <class Cost>
std::optional<int> cheaper_side(const std::optional<Cost>& by_the_left, const std::optional<Cost>& by_the_right) {
    if (by_the_right && (!by_the_left || *by_the_right <= *by_the_left)) return right;
    return by_the_left ? std::optional(left) : std::nullopt;
}

std::optional<AngleDelta> way_round(const Regiment& regiment, const LocalAvoidance& avoidance,
                                    const LocalAvoidance::Obstruction& obstruction) {
    const auto swerve_to = [&](int side) { return avoidance.least_swerve(regiment.position(), obstruction, side); };
    // A regiment keeps to the side that it has already chosen.
    if (const AngleDelta so_far = regiment.route.steering.swerve; so_far != 0) {
        const auto onward = swerve_to(so_far > 0 ? left : right);
        if (onward || obstruction.solid == nullptr) return onward;
    }
    const auto size = [](std::optional<AngleDelta> turn) {
        return turn ? std::optional(std::abs(*turn)) : std::nullopt;
    };
    if (obstruction.solid == nullptr) {
        const auto by_the_left = swerve_to(left);
        const auto by_the_right = swerve_to(right);
        return cheaper_side(size(by_the_left), size(by_the_right)) == left ? by_the_left : by_the_right;
    }
    const auto by_the_right = avoidance.detour_length(right);
    const auto side = cheaper_side(avoidance.detour_length(left, by_the_right), by_the_right);
    return side ? swerve_to(*side) : std::nullopt;
}

Steering choose_way(const Battle& battle, const Regiment& regiment) {
    Steering steering{.next_update = battle.time + steering_interval};
    const LocalAvoidance avoidance(battle, regiment);
    const auto obstruction = avoidance.obstruction_from(regiment.position());
    if (!obstruction) return steering;
    if (const auto swerve = way_round(regiment, avoidance, *obstruction)) {
        steering.swerve = *swerve;
        steering.heading = bearing(regiment.position(), regiment.route.waypoints.front()) + *swerve;
        return steering;
    }
    // With no way round, a regiment marches into an enemy, but waits behind a friend that is fighting.
    const bool behind_a_fight = obstruction->solid != nullptr && !regiment.is_enemy_of(*obstruction->solid);
    if (behind_a_fight && (obstruction->distance <= waiting_gap || regiment.route.steering.waiting)) {
        return {.waiting = true, .next_update = battle.time + steering_interval_while_waiting};
    }
    steering.is_walled_in = !regiment.is_enemy_of(*obstruction->first) && !is_marching(*obstruction->first) &&
                            obstruction->distance <= battle.march_speed(regiment) * seconds_to_find_a_way;
    if (obstruction->solid != nullptr && !behind_a_fight)
        steering.next_update = battle.time + steering_interval_while_waiting;
    return steering;
}

}  // namespace

void steer(Battle& battle) {
    thread_local std::vector<std::pair<Regiment*, Steering>> chosen;
    chosen.clear();
    for (Regiment& regiment : battle.active()) {
        if (regiment.route.waypoints.empty() || battle.time < regiment.route.steering.next_update) continue;
        const bool fights_its_target = regiment.opponent && regiment.opponent == regiment.intent.melee_target;
        chosen.emplace_back(
            &regiment, fights_its_target || regiment.route.in_gap_path() ? Steering{} : choose_way(battle, regiment));
    }
    for (const auto& [regiment, steering] : chosen) {
        RouteState& route = regiment->route;
        const auto has_no_way = [](const Steering& which) { return which.is_walled_in || which.waiting; };
        if (has_no_way(steering) && !has_no_way(route.steering)) route.next_review = battle.time;
        route.steering = steering;
    }
}

}  // namespace sandtable::battle
