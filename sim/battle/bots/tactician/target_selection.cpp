// Who goes for whom.

#include <algorithm>
#include <limits>

#include "sim/battle/bots/tactician/tasks.hpp"

namespace sandtable::battle::tactics {
namespace {

constexpr Ticks never{std::numeric_limits<std::int32_t>::max()};
/// What going round by a ford is taken to add to a march.
constexpr Length round_by_a_ford = 30_m;
constexpr Ticks between_choices = 3_s;
/// It does not march this much longer than it would to the nearest enemy, for any other.
constexpr int seconds_past_the_nearest = 25;
constexpr Length charging_distance = 16_m;
constexpr Length raiding_distance = 22_m;
constexpr Length guarding_distance = 20_m;
constexpr Length longest_chase = 50_m;
/// What makes an enemy tempting to any regiment.
struct Lure {
    Ticks bonus;
    int guards = 0;
};

Lure lure_of(const BotContext& context, const RegimentInfo& foe) {
    const Weights& weights = context.weights;
    Lure lure;
    if (context.world.field().rivers().ford_at(foe.place)) lure.bonus += weights.wading;
    if (foe.opponent != nullptr && foe.opponent->own == nullptr) lure.bonus -= weights.meddling;
    const auto is_raided = [&](const RegimentInfo& ward) {
        return !ward.fights_by_hand() &&
               (foe.opponent == &ward ||
                (foe.is_free() && within(foe.place, ward.place, raiding_distance) && heads_for(foe, ward.place)));
    };
    if (std::ranges::any_of(context.world.friends, is_raided)) lure.bonus += weights.raider;
    for (const RegimentInfo& other : context.world.foes) {
        if (other.is_free() && &other != &foe && within(other.place, foe.place, guarding_distance)) ++lure.guards;
    }
    return lure;
}

/// Before any river between them is counted.
Ticks cost_of(const BotContext& context, const RegimentInfo& piece, const RegimentInfo& foe, const Lure& lure) {
    const Weights& weights = context.weights;
    const bool mounted = piece.arm == UnitRole::horse;
    Ticks cost = time_over(distance(piece.place, foe.place), *piece.type) - lure.bonus;
    const Ticks for_the_odds = (mounted ? weights.odds_mounted : weights.odds_on_foot) * context.world.odds(piece, foe);
    if (foe.opponent != nullptr) {
        cost -= (mounted ? weights.pinned_mounted : weights.pinned_on_foot) + for_the_odds / 4;
    } else {
        cost -= for_the_odds;
        if (foe.claims == 0 && foe.fights_by_hand() && !mounted) cost -= weights.loose;
        if (foe.fights_by_hand() && within(piece.place, foe.place, charging_distance) && heads_for(foe, piece.place))
            cost -= weights.oncoming;
    }
    cost += weights.crowded * std::max(foe.claims - 1, 0);
    if (mounted) cost += weights.guarded * std::min(lure.guards, 3);
    if (context.errand_of(piece).quarry == foe.look->id) cost += piece.own->blocked ? 30_s : -weights.same_as_before;
    return cost;
}

/// What makes the way to an enemy longer than it looks.
Ticks hindrances(const BotContext& context, const RegimentInfo& piece, const RegimentInfo& foe) {
    constexpr Length brushing = 5_m;
    const Segment way{piece.place, foe.place};
    const Length length = distance(way.from, way.to);
    const auto is_in_the_way = [&](const RegimentInfo& other) {
        const Point offset = other.place - way.from;
        const std::int64_t ahead = dot(way.to - way.from, offset);
        return ahead > 0 && ahead < squared(length) && &other != &foe &&
               std::abs(cross(way.to - way.from, offset)) < std::int64_t{brushing.count} * length.count;
    };
    Ticks cost = context.weights.screened * static_cast<int>(std::ranges::count_if(context.world.foes, is_in_the_way));
    cost += scaled(context.weights.about_turn, angle_between(piece.look->pose.facing, bearing(way.from, way.to)),
                   delta_degrees(180));
    if (context.world.field().rivers().bars(way))
        cost += time_over(round_by_a_ford, *piece.type) + context.weights.wading;
    return cost;
}

/// The runaway that it can best keep from rallying, if that costs less than `least`.
const VisibleRegiment* best_chase(const BotContext& context, const RegimentInfo& piece, Ticks least) {
    const VisibleRegiment* best = nullptr;
    for (const VisibleRegiment* runaway : context.world.runaways) {
        const Point place = runaway->pose.position;
        const bool is_too_quick =
            context.world.view().type_of(*runaway).speed * context.world.rules().morale.flight_speed >
            piece.type->speed;
        if (is_too_quick && !context.world.foes.empty()) continue;
        const Ticks cost = time_over(distance(piece.place, place), *piece.type);
        const auto is_taken = [&](const RegimentInfo& other) {
            return &other != &piece && other.is_free() && context.errand_of(other).quarry == runaway->id;
        };
        const auto covers_it = [&](const RegimentInfo& foe) {
            return foe.is_free() && within(foe.place, place, raiding_distance);
        };
        if (cost >= least || !within(piece.place, place, longest_chase) ||
            std::ranges::any_of(context.world.friends, is_taken) || std::ranges::any_of(context.world.foes, covers_it))
            continue;
        least = cost;
        best = runaway;
    }
    return best;
}

/// Whoever holds a bank lets the enemy do the wading.
bool must_wait_for(const BotContext& context, const RegimentInfo& piece, const RegimentInfo& foe) {
    if (context.plan.stance != Stance::stand || foe.opponent != nullptr) return false;
    const RiverGeometry& waters = context.world.field().rivers();
    return waters.bars({piece.place, foe.place}) || waters.wading_along({piece.place, foe.place}) > 0_m;
}

Ticks reach_of(const BotContext& context, const RegimentInfo& piece) {
    if (context.plan.stance == Stance::fight) return never;
    if (piece.arm == UnitRole::horse) return context.weights.reach_mounted;
    return context.plan.stance == Stance::stand ? context.weights.reach_standing : context.weights.reach_advancing;
}

void choose_target(const BotContext& context, RegimentInfo& piece, std::vector<std::optional<Lure>>& lures,
                   Length nearest) {
    context.errand_of(piece).next_choice = context.world.view().time + between_choices;
    RegimentInfo* best = nullptr;
    Ticks least = reach_of(context, piece);
    for (std::size_t i = 0; i < lures.size(); ++i) {
        RegimentInfo& foe = context.world.foes[i];
        if (!within(piece.place, foe.place, nearest + piece.type->speed * seconds_past_the_nearest)) continue;
        if (must_wait_for(context, piece, foe)) continue;
        if (!lures[i]) lures[i] = lure_of(context, foe);
        Ticks cost = cost_of(context, piece, foe, *lures[i]);
        if (cost < least) cost += hindrances(context, piece, foe);
        if (cost >= least) continue;
        least = cost;
        best = &foe;
    }
    if (const VisibleRegiment* runaway = best_chase(context, piece, lures.empty() ? never : least)) {
        context.errand_of(piece).quarry = runaway->id;
        context.orders.attack(piece, runaway->id, "Give it no rest");
    } else if (best != nullptr) {
        ++best->claims;
        go_for(context, piece, *best);
    } else {
        context.errand_of(piece).quarry.reset();
    }
}

/// Choosing afresh every second would make it dither.
bool keeps_to_its_errand(const BotContext& context, RegimentInfo& piece) {
    const TargetChoice& errand = context.errand_of(piece);
    if (context.world.view().time >= errand.next_choice) return false;
    if (!errand.quarry) return context.plan.stance != Stance::fight;
    RegimentInfo* foe = piece_named(context.world.foes, *errand.quarry);
    if (foe == nullptr) return false;
    ++foe->claims;
    go_for(context, piece, *foe);
    return true;
}

}  // namespace

void assign_attacks(const BotContext& context) {
    WorldModel& world = context.world;
    thread_local std::vector<std::pair<std::int64_t, RegimentInfo*>> queue;
    queue.clear();
    for (RegimentInfo& piece : world.friends) {
        if (piece.has_task || !piece.is_free() || keeps_to_its_errand(context, piece)) continue;
        const RegimentInfo* nearest = nearest_of(world.foes, piece.place, [](const RegimentInfo&) { return true; });
        queue.emplace_back(nearest != nullptr ? distance_squared(piece.place, nearest->place) : 0, &piece);
    }
    if (queue.empty()) return;
    // Whoever is nearest to an enemy chooses first.
    std::ranges::sort(queue);
    thread_local std::vector<std::optional<Lure>> lures;
    lures.assign(world.foes.size(), std::nullopt);
    for (const auto& [nearness, piece] : queue) choose_target(context, *piece, lures, sqrt_length(nearness));
}

}  // namespace sandtable::battle::tactics
