// Who fights whom, and from which side.

#include <algorithm>
#include <limits>

#include "sim/battle/bots/tactician/duties.hpp"
#include "sim/battle/model/arc.hpp"

namespace sandtable::battle::tactics {
namespace {

constexpr Ticks never{std::numeric_limits<std::int32_t>::max()};
/// What going round by a ford is taken to add to a march.
constexpr Length round_by_a_ford = 30_m;
constexpr Length raiding_distance = 22_m;
constexpr Length guarding_distance = 20_m;
/// Spears set themselves when horse is so many seconds away.
constexpr Ticks time_to_set_spears = 11_s;
constexpr Length longest_chase = 50_m;
/// Nearer than this, an attack is pressed home wherever it lands.
constexpr Length committed = 16_m;

/// What makes an enemy tempting to any regiment.
struct Lure {
    Ticks bonus;
    int guards = 0;
};

Lure lure_of(const Staff& staff, const Piece& foe) {
    const Doctrine& doctrine = staff.doctrine;
    Lure lure{doctrine.wavering * (100_percent - foe.look->morale)};
    if (!foe.fights_by_hand()) lure.bonus += doctrine.soft;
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
    const Ticks for_the_odds = (mounted ? doctrine.odds_mounted : doctrine.odds_on_foot) * staff.situation.odds(piece, foe);
    if (foe.opponent != nullptr) {
        cost -= (mounted ? doctrine.pinned_mounted : doctrine.pinned_on_foot) + for_the_odds / 4;
    } else {
        cost -= for_the_odds;
        if (foe.claims == 0 && foe.fights_by_hand() && !mounted) cost -= doctrine.loose;
    }
    cost += doctrine.crowded * std::max(foe.claims - 1, 0);
    if (mounted) cost += doctrine.guarded * std::min(lure.guards, 3);
    if (staff.errand_of(piece).quarry == foe.look->id) cost += piece.own->blocked ? 30_s : -doctrine.same_as_before;
    return cost;
}

Ticks reach_of(const Staff& staff, const Piece& piece) {
    if (staff.plan.stance == Stance::fight) return never;
    if (piece.arm == Arm::horse) return staff.doctrine.reach_mounted;
    return staff.plan.stance == Stance::stand ? staff.doctrine.reach_standing : staff.doctrine.reach_advancing;
}

Piece* best_target(const Staff& staff, const Piece& piece, const std::vector<Lure>& lures) {
    Piece* best = nullptr;
    Ticks least = reach_of(staff, piece);
    for (std::size_t i = 0; i < lures.size(); ++i) {
        Piece& foe = staff.situation.foes[i];
        Ticks cost = cost_of(staff, piece, foe, lures[i]);
        if (cost >= least) continue;
        if (staff.situation.field().waters().bars({piece.place, foe.place}))
            cost += time_over(round_by_a_ford, *piece.type);
        if (cost >= least) continue;
        least = cost;
        best = &foe;
    }
    return best;
}

bool is_free_ground(const Situation& situation, const Piece& piece, const Piece& foe, Point spot) {
    constexpr Length elbow_room = 7_m;
    const auto stands_there = [&](const Piece& other) {
        return &other != &piece && within(other.place, spot, elbow_room);
    };
    return inside(spot, marching_limit) && std::ranges::none_of(situation.foes, stands_there) &&
           std::ranges::none_of(situation.friends, stands_there) &&
           !situation.field().waters().is_barred(spot, 1_m) && !situation.field().waters().bars({spot, foe.place});
}

/// The next place on the way round to a pinned enemy's flank or rear. Empty if it is time to go in.
std::optional<Point> way_round(const Staff& staff, const Piece& piece, const Piece& foe) {
    const bool mounted = piece.arm == Arm::horse;
    const Turn wanted = turn_of(mounted ? staff.doctrine.round_mounted : staff.doctrine.round_on_foot);
    const Turn off_its_front = bearing(foe.place, piece.place) - foe.look->pose.facing;
    if (std::abs(off_its_front) >= wanted) return std::nullopt;
    const Length radius = mounted ? 15_m : 12_m;
    const int near_side = off_its_front < 0 ? -1 : 1;
    for (const int side : {near_side, -near_side}) {
        const Point spot = foe.place + direction_of(foe.look->pose.facing + (wanted + turn_of(25)) * side) * radius;
        if (is_free_ground(staff.situation, piece, foe, spot)) return spot;
        if (std::abs(off_its_front) > turn_of(flank_begins_degrees)) break;
    }
    return std::nullopt;
}

}  // namespace

void go_for(const Staff& staff, Piece& piece, const Piece& foe) {
    const RegimentId target = foe.look->id;
    staff.errand_of(piece).quarry = target;
    if (foe.opponent == nullptr) return staff.dispatches.attack(piece, target, "Take it on");
    const auto& order = piece.own->order;
    const bool is_committed =
        order && order->kind == OrderKind::attack && order->target == target && within(piece.place, foe.place, committed);
    if (const auto spot = is_committed ? std::nullopt : way_round(staff, piece, foe))
        return staff.dispatches.hurry(piece, *spot, 6_m, "Round the flank");
    staff.dispatches.attack(piece, target, "It is pinned");
}

void brace_spears(const Staff& staff) {
    for (Piece& piece : staff.situation.friends) {
        if (!piece.type->spears || !piece.is_free()) continue;
        const Piece* horse = nearest_of(staff.situation.foes, piece.place, [&](const Piece& foe) {
            return foe.type->mounted && foe.is_free() &&
                   time_over(distance(foe.place, piece.place), *foe.type) < time_to_set_spears &&
                   heads_for(foe, piece.place);
        });
        if (horse != nullptr) staff.dispatches.hold(piece, bearing(piece.place, horse->place), "Brace for horse");
    }
}

void keep_fighting(const Staff& staff) {
    for (Piece& piece : staff.situation.friends) {
        if (piece.opponent == nullptr) continue;
        // A caster can still cast from a fight.
        piece.has_task = piece.arm != Arm::caster;
        const auto& order = piece.own->order;
        if (order && order->kind == OrderKind::move) staff.dispatches.attack(piece, piece.opponent->look->id, "Turn and fight");
    }
}

void assign_attacks(const Staff& staff) {
    Situation& situation = staff.situation;
    thread_local std::vector<std::pair<std::int64_t, Piece*>> queue;
    queue.clear();
    for (Piece& piece : situation.friends) {
        if (piece.has_task || !piece.is_free()) continue;
        const Piece* nearest = nearest_of(situation.foes, piece.place, [](const Piece&) { return true; });
        if (nearest != nullptr) queue.emplace_back(distance_squared(piece.place, nearest->place), &piece);
    }
    if (queue.empty()) return;
    // Whoever is nearest to an enemy chooses first.
    std::ranges::sort(queue);
    thread_local std::vector<Lure> lures;
    lures.clear();
    for (const Piece& foe : situation.foes) lures.push_back(lure_of(staff, foe));
    for (const auto& [nearness, piece] : queue) {
        if (Piece* foe = best_target(staff, *piece, lures)) {
            ++foe->claims;
            go_for(staff, *piece, *foe);
        } else {
            staff.errand_of(*piece) = {};
        }
    }
}

void chase_runaways(const Staff& staff) {
    for (const Appearance* runaway : staff.situation.runaways) {
        const Piece* nearest = nearest_of(staff.situation.friends, runaway->pose.position, [&](const Piece& piece) {
            return !piece.has_task && piece.is_free() && (piece.arm == Arm::horse || staff.situation.foes.empty()) &&
                   within(piece.place, runaway->pose.position, longest_chase);
        });
        if (nearest == nullptr) continue;
        Piece& chaser = staff.situation.friends[static_cast<std::size_t>(nearest - staff.situation.friends.data())];
        staff.dispatches.attack(chaser, runaway->id, "Give it no rest");
    }
}

}  // namespace sandtable::battle::tactics
