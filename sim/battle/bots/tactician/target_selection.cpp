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

Lure lure_of(const Staff& staff, const Piece& foe) {
    const Doctrine& doctrine = staff.doctrine;
    Lure lure;
    if (staff.situation.field().waters().ford_at(foe.place)) lure.bonus += doctrine.wading;
    if (foe.opponent != nullptr && foe.opponent->own == nullptr) lure.bonus -= doctrine.meddling;
    const auto is_raided = [&](const Piece& ward) {
        return !ward.fights_by_hand() &&
               (foe.opponent == &ward ||
                (foe.is_free() && within(foe.place, ward.place, raiding_distance) && heads_for(foe, ward.place)));
    };
    if (std::ranges::any_of(staff.situation.friends, is_raided)) lure.bonus += doctrine.raider;
    for (const Piece& other : staff.situation.foes) {
        if (other.is_free() && &other != &foe && within(other.place, foe.place, guarding_distance)) ++lure.guards;
    }
    return lure;
}

/// Before any river between them is counted.
Ticks cost_of(const Staff& staff, const Piece& piece, const Piece& foe, const Lure& lure) {
    const Doctrine& doctrine = staff.doctrine;
    const bool mounted = piece.arm == Arm::horse;
    Ticks cost = time_over(distance(piece.place, foe.place), *piece.type) - lure.bonus;
    const Ticks for_the_odds =
        (mounted ? doctrine.odds_mounted : doctrine.odds_on_foot) * staff.situation.odds(piece, foe);
    if (foe.opponent != nullptr) {
        cost -= (mounted ? doctrine.pinned_mounted : doctrine.pinned_on_foot) + for_the_odds / 4;
    } else {
        cost -= for_the_odds;
        if (foe.claims == 0 && foe.fights_by_hand() && !mounted) cost -= doctrine.loose;
        if (foe.fights_by_hand() && within(piece.place, foe.place, charging_distance) && heads_for(foe, piece.place))
            cost -= doctrine.oncoming;
    }
    cost += doctrine.crowded * std::max(foe.claims - 1, 0);
    if (mounted) cost += doctrine.guarded * std::min(lure.guards, 3);
    if (staff.errand_of(piece).quarry == foe.look->id) cost += piece.own->blocked ? 30_s : -doctrine.same_as_before;
    return cost;
}

/// What makes the way to an enemy longer than it looks.
Ticks hindrances(const Staff& staff, const Piece& piece, const Piece& foe) {
    constexpr Length brushing = 5_m;
    const Segment way{piece.place, foe.place};
    const Length length = distance(way.from, way.to);
    const auto is_in_the_way = [&](const Piece& other) {
        const Point offset = other.place - way.from;
        const std::int64_t ahead = dot(way.to - way.from, offset);
        return ahead > 0 && ahead < squared(length) && &other != &foe &&
               std::abs(cross(way.to - way.from, offset)) < std::int64_t{brushing.count} * length.count;
    };
    Ticks cost = staff.doctrine.screened * static_cast<int>(std::ranges::count_if(staff.situation.foes, is_in_the_way));
    cost += scaled(staff.doctrine.about_turn, angle_between(piece.look->pose.facing, bearing(way.from, way.to)),
                   turn_of(180));
    if (staff.situation.field().waters().bars(way))
        cost += time_over(round_by_a_ford, *piece.type) + staff.doctrine.wading;
    return cost;
}

/// The runaway that it can best keep from rallying, if that costs less than `least`.
const Appearance* best_chase(const Staff& staff, const Piece& piece, Ticks least) {
    const Appearance* best = nullptr;
    for (const Appearance* runaway : staff.situation.runaways) {
        const Point place = runaway->pose.position;
        const bool is_too_quick =
            staff.situation.view().type_of(*runaway).speed * staff.situation.rules().morale.flight_speed >
            piece.type->speed;
        if (is_too_quick && !staff.situation.foes.empty()) continue;
        const Ticks cost = time_over(distance(piece.place, place), *piece.type);
        const auto is_taken = [&](const Piece& other) {
            return &other != &piece && other.is_free() && staff.errand_of(other).quarry == runaway->id;
        };
        const auto covers_it = [&](const Piece& foe) {
            return foe.is_free() && within(foe.place, place, raiding_distance);
        };
        if (cost >= least || !within(piece.place, place, longest_chase) ||
            std::ranges::any_of(staff.situation.friends, is_taken) ||
            std::ranges::any_of(staff.situation.foes, covers_it))
            continue;
        least = cost;
        best = runaway;
    }
    return best;
}

/// Whoever holds a bank lets the enemy do the wading.
bool must_wait_for(const Staff& staff, const Piece& piece, const Piece& foe) {
    if (staff.plan.stance != Stance::stand || foe.opponent != nullptr) return false;
    const Waters& waters = staff.situation.field().waters();
    return waters.bars({piece.place, foe.place}) || waters.wading_along({piece.place, foe.place}) > 0_m;
}

Ticks reach_of(const Staff& staff, const Piece& piece) {
    if (staff.plan.stance == Stance::fight) return never;
    if (piece.arm == Arm::horse) return staff.doctrine.reach_mounted;
    return staff.plan.stance == Stance::stand ? staff.doctrine.reach_standing : staff.doctrine.reach_advancing;
}

void choose_target(const Staff& staff, Piece& piece, std::vector<std::optional<Lure>>& lures, Length nearest) {
    staff.errand_of(piece).next_choice = staff.situation.view().time + between_choices;
    Piece* best = nullptr;
    Ticks least = reach_of(staff, piece);
    for (std::size_t i = 0; i < lures.size(); ++i) {
        Piece& foe = staff.situation.foes[i];
        if (!within(piece.place, foe.place, nearest + piece.type->speed * seconds_past_the_nearest)) continue;
        if (must_wait_for(staff, piece, foe)) continue;
        if (!lures[i]) lures[i] = lure_of(staff, foe);
        Ticks cost = cost_of(staff, piece, foe, *lures[i]);
        if (cost < least) cost += hindrances(staff, piece, foe);
        if (cost >= least) continue;
        least = cost;
        best = &foe;
    }
    if (const Appearance* runaway = best_chase(staff, piece, lures.empty() ? never : least)) {
        staff.errand_of(piece).quarry = runaway->id;
        staff.dispatches.attack(piece, runaway->id, "Give it no rest");
    } else if (best != nullptr) {
        ++best->claims;
        go_for(staff, piece, *best);
    } else {
        staff.errand_of(piece).quarry.reset();
    }
}

/// Choosing afresh every second would make it dither.
bool keeps_to_its_errand(const Staff& staff, Piece& piece) {
    const Errand& errand = staff.errand_of(piece);
    if (staff.situation.view().time >= errand.next_choice) return false;
    if (!errand.quarry) return staff.plan.stance != Stance::fight;
    Piece* foe = piece_named(staff.situation.foes, *errand.quarry);
    if (foe == nullptr) return false;
    ++foe->claims;
    go_for(staff, piece, *foe);
    return true;
}

}  // namespace

void assign_attacks(const Staff& staff) {
    Situation& situation = staff.situation;
    thread_local std::vector<std::pair<std::int64_t, Piece*>> queue;
    queue.clear();
    for (Piece& piece : situation.friends) {
        if (piece.has_task || !piece.is_free() || keeps_to_its_errand(staff, piece)) continue;
        const Piece* nearest = nearest_of(situation.foes, piece.place, [](const Piece&) { return true; });
        queue.emplace_back(nearest != nullptr ? distance_squared(piece.place, nearest->place) : 0, &piece);
    }
    if (queue.empty()) return;
    // Whoever is nearest to an enemy chooses first.
    std::ranges::sort(queue);
    thread_local std::vector<std::optional<Lure>> lures;
    lures.assign(situation.foes.size(), std::nullopt);
    for (const auto& [nearness, piece] : queue) choose_target(staff, *piece, lures, root(nearness));
}

}  // namespace sandtable::battle::tactics
