#include "sim/battle/rules/movement/steering.hpp"

#include <cstdlib>
#include <utility>

#include "sim/battle/rules/movement/local_avoidance.hpp"

// A route knows only the terrain. Steering finds the way past the regiments that stand on it.

namespace sandtable::battle {
namespace {

constexpr Ticks between_looks = 1_s;
constexpr Ticks between_looks_while_waiting = 2_s;
constexpr Length waiting_gap = 2_m;
constexpr int left = 1;
constexpr int right = -1;

/// A tie goes to the right, so that two who meet head on pass each other.
template <class Cost>
std::optional<int> cheaper_side(const std::optional<Cost>& by_the_left, const std::optional<Cost>& by_the_right) {
    if (by_the_right && (!by_the_left || *by_the_right <= *by_the_left)) return right;
    return by_the_left ? std::optional(left) : std::nullopt;
}

std::optional<AngleDelta> way_round(const Regiment& regiment, const LocalAvoidance& lookout,
                                    const LocalAvoidance::Hindrance& hindrance) {
    const auto swerve_to = [&](int side) { return lookout.least_swerve(regiment.position(), hindrance, side); };
    // Once it has picked a side it keeps to it.
    if (const AngleDelta so_far = regiment.route.steering.swerve; so_far != 0) {
        const auto onward = swerve_to(so_far > 0 ? left : right);
        if (onward || hindrance.solid == nullptr) return onward;
    }
    const auto size = [](std::optional<AngleDelta> turn) {
        return turn ? std::optional(std::abs(*turn)) : std::nullopt;
    };
    if (hindrance.solid == nullptr) {
        const auto by_the_left = swerve_to(left);
        const auto by_the_right = swerve_to(right);
        return cheaper_side(size(by_the_left), size(by_the_right)) == left ? by_the_left : by_the_right;
    }
    const auto by_the_right = lookout.detour_length(right);
    const auto side = cheaper_side(lookout.detour_length(left, by_the_right), by_the_right);
    return side ? swerve_to(*side) : std::nullopt;
}

Steering choose_way(const Battle& battle, const Regiment& regiment) {
    Steering steering{.next_look = battle.time + between_looks};
    const LocalAvoidance lookout(battle, regiment);
    const auto hindrance = lookout.hindrance_from(regiment.position());
    if (!hindrance) return steering;
    if (const auto swerve = way_round(regiment, lookout, *hindrance)) {
        steering.swerve = *swerve;
        steering.heading = bearing(regiment.position(), regiment.route.waypoints.front()) + *swerve;
        return steering;
    }
    // With no way round it marches into an enemy, but waits its turn behind a friend who is fighting.
    const bool behind_a_fight = hindrance->solid != nullptr && !regiment.is_enemy_of(*hindrance->solid);
    if (behind_a_fight && (hindrance->distance <= waiting_gap || regiment.route.steering.held_up)) {
        return {.held_up = true, .next_look = battle.time + between_looks_while_waiting};
    }
    if (hindrance->solid != nullptr && !behind_a_fight) steering.next_look = battle.time + between_looks_while_waiting;
    return steering;
}

}  // namespace

void steer(Battle& battle) {
    thread_local std::vector<std::pair<Regiment*, Steering>> chosen;
    chosen.clear();
    for (Regiment& regiment : battle.present()) {
        if (regiment.route.waypoints.empty() || battle.time < regiment.route.steering.next_look) continue;
        const bool at_its_quarry = regiment.opponent && regiment.opponent == regiment.intent.quarry;
        chosen.emplace_back(&regiment,
                            at_its_quarry || regiment.route.in_passage() ? Steering{} : choose_way(battle, regiment));
    }
    for (const auto& [regiment, steering] : chosen) regiment->route.steering = steering;
}

}  // namespace sandtable::battle
