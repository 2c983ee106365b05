#include "sim/battle/bots/marshal/lone_attacks.hpp"

#include <algorithm>
#include <initializer_list>

namespace sandtable::battle::marshal {
namespace {

using tactics::RegimentInfo;
using tactics::WorldModel;

/// Friends this near each other go into a fight together.
constexpr Length in_company = 25_m;
/// A group attacks if it has this share of the enemy's strength.
constexpr Ratio least_strength_to_attack = 70_percent;
/// An enemy this near is fought, with or without company. A regiment that waited would only lose its charge.
constexpr Length too_near_to_avoid = 12_m;
constexpr Length too_near_if_approaching = 16_m;
/// A free enemy this near a regiment's way can cut it off.
constexpr Length interception_range = too_near_to_avoid + 2_m;
constexpr Length behind_its_friend = 6_m;

bool needs_company(const RegimentInfo& unit) {
    return unit.is_free() && (unit.regiment->has_rallied || unit.role == tactics::UnitRole::horse);
}

bool supports(const RegimentInfo& other, const RegimentInfo& unit) {
    return &other != &unit && other.is_free() && within(other.place, unit.place, in_company);
}

/// How long the regiment and its supporters in `sides` last, times how hard they strike `enemy`. So twice the regiments
/// are four times as strong.
std::int64_t strength_of(const WorldModel& world, const RegimentInfo& unit, const RegimentInfo& enemy,
                         std::initializer_list<const std::vector<RegimentInfo>*> sides) {
    std::int64_t morale = unit.morale_left.count;
    std::int64_t pressure = world.pressure(unit, enemy).count;
    for (const std::vector<RegimentInfo>* side : sides) {
        for (const RegimentInfo& other : *side) {
            if (!supports(other, unit)) continue;
            morale += other.morale_left.count;
            pressure += world.pressure(other, enemy).count;
        }
    }
    return morale * pressure;
}

/// The first free enemy that could cut off a regiment on `way`, other than `target`.
const RegimentInfo* interceptor_of(const WorldModel& world, const Segment& way, const RegimentInfo* target = nullptr) {
    return nearest_of(world.foes, way.from, [&](const RegimentInfo& foe) {
        return &foe != target && foe.is_free() && dot(way.to - way.from, foe.place - way.from) > 0 &&
               distance_squared(way, foe.place) < squared(interception_range);
    });
}

/// Whether `foe` is in a melee, and its opponent will hold out until the regiment gets there.
bool stays_pinned(const RegimentInfo& unit, const RegimentInfo& foe) {
    if (foe.opponent == nullptr) return false;
    const int seconds = tactics::time_over(distance(unit.place, foe.place), *unit.type).count / ticks_per_second;
    return std::int64_t{foe.opponent->morale_loss_rate.count} * seconds < foe.opponent->morale_left.count;
}

/// Whether the regiment has rallied alone near `foe`. The way to its place in the line could lead it into the enemy.
bool is_stranded(const WorldModel& world, const RegimentInfo& unit, const RegimentInfo& foe) {
    return unit.regiment->has_rallied && within(unit.place, foe.place, in_company) &&
           std::ranges::none_of(world.friends, [&](const RegimentInfo& other) { return supports(other, unit); }) &&
           is_outmatched_at(world, unit, foe);
}

void seek_company(const tactics::BotContext& context, RegimentInfo& unit, const RegimentInfo& foe) {
    const WorldModel& world = context.world;
    const auto behind = [&](const RegimentInfo& other) {
        return other.place + direction_to(foe.place, other.place) * behind_its_friend;
    };
    const RegimentInfo* comrade = nearest_of(world.friends, unit.place, [&](const RegimentInfo& other) {
        return other.is_free() && !within(other.place, unit.place, in_company / 2) &&
               interceptor_of(world, {unit.place, behind(other)}) == nullptr;
    });
    if (comrade == nullptr) return context.orders.hold(unit, bearing(unit.place, foe.place), "Too weak to attack");
    context.orders.move_urgently(unit, world.field().out_of_rocks(unit.place, behind(*comrade)), in_company / 2,
                                 "Regroup");
}

}  // namespace

bool is_outmatched_at(const WorldModel& world, const RegimentInfo& unit, const RegimentInfo& foe) {
    const std::int64_t ours = strength_of(world, unit, foe, {&world.friends, &world.allies});
    const std::int64_t theirs = strength_of(world, foe, unit, {&world.foes});
    return ours < theirs / Thousandths::per_whole * least_strength_to_attack.count;
}

bool is_lone_attack(const WorldModel& world, const RegimentInfo& unit, const RegimentInfo& foe) {
    if (!needs_company(unit) ||
        within(unit.place, foe.place, heads_for(foe, unit.place) ? too_near_if_approaching : too_near_to_avoid))
        return false;
    const RegimentInfo* interceptor = interceptor_of(world, {unit.place, foe.place}, &foe);
    if (interceptor != nullptr && is_outmatched_at(world, unit, *interceptor)) return true;
    return !stays_pinned(unit, foe) && is_outmatched_at(world, unit, foe);
}

void regroup(const tactics::BotContext& context) {
    const WorldModel& world = context.world;
    for (RegimentInfo& unit : context.world.friends) {
        if (unit.has_task || !needs_company(unit)) continue;
        const RegimentInfo* foe = nearest_of(world.foes, unit.place, [](const RegimentInfo&) { return true; });
        if (foe != nullptr && (context.plan.stance == tactics::Stance::fight || is_stranded(world, unit, *foe)))
            seek_company(context, unit, *foe);
    }
}

}  // namespace sandtable::battle::marshal
