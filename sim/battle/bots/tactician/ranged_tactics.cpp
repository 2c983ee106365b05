// Archers, and casters between spells.

#include <algorithm>

#include "sim/battle/bots/tactician/tasks.hpp"
#include "sim/battle/model/movement_params.hpp"

namespace sandtable::battle::tactics {
namespace {

constexpr Length furthest_guard = 30_m;
constexpr Length behind_a_guard = 9_m;
/// A caster that waits for its spell keeps this far inside its range.
constexpr Length well_in_range = 6_m;

/// How much a volley would do, in points.
std::int64_t worth_of_shooting(const Staff& staff, const Piece& archers, const Piece& foe) {
    Ratio worth = (100_percent - foe.type->armour) * (200_percent - foe.look->morale);
    if (foe.opponent != nullptr || staff.situation.field().woodland().covers(foe.place))
        worth = worth * staff.situation.rules().bows.into_cover;
    if (foe.opponent != nullptr && foe.opponent->own == nullptr) worth = worth / 2;
    if (archers.is_attacking(foe)) worth = worth * 150_percent;
    return std::int64_t{worth.count} * foe.type->points * 1'000'000 / foe.type->full_health().count;
}

const Piece* best_mark(const Staff& staff, const Piece& archers) {
    const Terrain& terrain = staff.situation.field().terrain();
    const Length range = bow_range(staff.situation.rules(), terrain.on_hill(archers.place));
    const Piece* best = nullptr;
    std::int64_t most = -1;
    for (const Piece& foe : staff.situation.foes) {
        if (!within(archers.place, foe.place, range)) continue;
        const std::int64_t worth = worth_of_shooting(staff, archers, foe);
        if (worth <= most || !staff.situation.field().woodland().line_is_open(archers.place, foe.place)) continue;
        most = worth;
        best = &foe;
    }
    return best;
}

/// Even a weak regiment breaks an enemy by coming at it from behind.
bool join_a_fight(const Staff& staff, Piece& caster) {
    const Situation& situation = staff.situation;
    const auto could_catch_it = [&](const Piece& foe) {
        return foe.is_free() && within(foe.place, caster.place, staff.doctrine.safe_to_join);
    };
    if (std::ranges::any_of(situation.foes, could_catch_it)) return false;
    const Piece* foe = nearest_of(situation.foes, caster.place, [&](const Piece& other) {
        return other.claims == 1 && other.opponent != nullptr &&
               within(other.place, caster.place, staff.doctrine.furthest_fight_to_join);
    });
    if (foe != nullptr) go_for(staff, caster, *foe);
    return foe != nullptr;
}

void direct_archers(const Staff& staff, Piece& archers) {
    if (const Piece* mark = best_mark(staff, archers))
        return staff.dispatches.attack(archers, mark->look->id, "Best mark");
    if (staff.plan.stance != Stance::fight) return;
    const auto is_its_target = [&](const Piece& foe) { return archers.is_attacking(foe); };
    const Piece* foe = nearest_of(staff.situation.foes, archers.place, is_its_target);
    if (foe == nullptr) foe = nearest_of(staff.situation.foes, archers.place, [](const Piece&) { return true; });
    if (foe != nullptr) staff.dispatches.attack(archers, foe->look->id, "Get in range");
}

void direct_caster(const Staff& staff, Piece& caster) {
    caster.has_task = caster.opponent != nullptr;
    if (caster.has_task || staff.plan.stance != Stance::fight || join_a_fight(staff, caster)) return;
    const Piece* foe = nearest_of(staff.situation.foes, caster.place, [](const Piece&) { return true; });
    const Length range = staff.situation.rules().spells[caster.type->spells.front()].range;
    if (foe == nullptr) return;
    if (within(caster.place, foe->place, range - 2_m))
        return staff.dispatches.hold(caster, bearing(caster.place, foe->place), "Wait for the spell");
    const Point spot = foe->place + direction_to(foe->place, caster.place) * std::max(range - well_in_range, 0_m);
    staff.dispatches.hurry(caster, spot, 8_m, "Get in range");
}

}  // namespace

void shelter_shooters(const Staff& staff) {
    const Situation& situation = staff.situation;
    for (Piece& piece : staff.situation.friends) {
        if (piece.has_task || piece.fights_by_hand() || piece.opponent != nullptr) continue;
        const Piece* threat = nearest_of(situation.foes, piece.place, [&](const Piece& foe) {
            return foe.is_free() &&
                   within(foe.place, piece.place, 6_m + foe.type->speed * (staff.doctrine.alarm.count / 10)) &&
                   heads_for(foe, piece.place);
        });
        if (threat == nullptr) continue;
        const Piece* guard = nearest_of(situation.friends, piece.place, [&](const Piece& other) {
            return other.is_free() && within(other.place, piece.place, furthest_guard);
        });
        if (guard == nullptr ||
            distance_squared(guard->place, threat->place) < distance_squared(piece.place, threat->place))
            continue;
        staff.dispatches.hurry(piece, guard->place + direction_to(threat->place, guard->place) * behind_a_guard, 8_m,
                               "Get behind a guard");
    }
}

void direct_shooters(const Staff& staff) {
    for (Piece& piece : staff.situation.friends) {
        if (piece.has_task) continue;
        if (piece.arm == Arm::bows) direct_archers(staff, piece);
        if (piece.arm == Arm::caster) direct_caster(staff, piece);
    }
}

}  // namespace sandtable::battle::tactics
