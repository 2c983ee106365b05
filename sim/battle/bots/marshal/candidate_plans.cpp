#include "sim/battle/bots/marshal/candidate_plans.hpp"

#include <algorithm>
#include <map>

#include "sim/battle/bots/marshal/lone_attacks.hpp"

namespace sandtable::battle::marshal {
namespace {

using tactics::PlanWording;
using tactics::RegimentInfo;
using tactics::time_over;
using tactics::UnitRole;
using tactics::way_over;
using tactics::WorldModel;

constexpr PlanWording stand_here{"Stand here", "Form up here, and let the enemy come."};
constexpr PlanWording fall_back{"Fall back", "Give ground, and fight where the enemy is strung out."};
constexpr PlanWording shift_line{"Shift the line", "Shift the line sideways, to meet one wing only."};
constexpr PlanWording free_ford{"Cross by a free ford", "Cross by a free ford, and form up beyond it."};

// Postures.
constexpr Length furthest_ground = 50_m;
constexpr Length furthest_crossing = 110_m;
constexpr Length same_ground = 6_m;
/// A line needs this much room from the edge of the field.
constexpr Length line_margin = 10_m;
constexpr Length fall_back_distance = 18_m;
constexpr Length stand_off_distance = 32_m;
constexpr Length sideways_shift = 22_m;
constexpr Length line_from_the_water = 4_m;
/// A ford is worth holding while the enemy is this near it.
constexpr Length threatened_ford_distance = 60_m;
/// The army crosses by no ford that the enemy is this near.
constexpr Length guarded_ford_distance = 25_m;

// Marches.
constexpr Length obstacle_clearance = 2_m;
constexpr Length beyond_the_water = 12_m;
/// A regiment may break off from an enemy that is this near.
constexpr Length break_off_within = 25_m;
constexpr Length break_off_distance = 22_m;
/// Cavalry that crosses alone keeps this far from the enemy.
constexpr Length lone_crossing_clearance = 30_m;
/// Cavalry rides round to this far beside an enemy, and this far behind it.
constexpr Length flank_aside = 25_m;
constexpr Length flank_behind = 10_m;

// Archers and casters consider the targets that are this far out of range.
constexpr Length beyond_bow_range = 10_m;
constexpr Length beyond_spell_range = 12_m;

constexpr Ticks attack_lasts = 40_s;
constexpr Ticks cast_lasts = 20_s;
constexpr Ticks wait_lasts = 12_s;
constexpr Ticks longest_way_round = 80_s;
constexpr Ticks spell_ready_soon = 5_s;
constexpr int longest_attack_seconds = 35;
/// An attack on an enemy that is further off than this takes the regiment away from its friends.
constexpr int raid_seconds = 8;

// Each number given to `add` below is a weight: how likely that candidate is to get a rollout.

/// Collects candidates, and gives them back in a random order in which those of more weight tend to come last.
template <class Candidate>
class WeightedShuffle {
public:
    explicit WeightedShuffle(Random& random) : random_(&random) {}

    void add(int weight, Candidate candidate) {
        if (weight > 0) drawn_.emplace(random_->between(1, 100'000) / weight, std::move(candidate));
    }
    [[nodiscard]] std::vector<Candidate> take() {
        std::vector<Candidate> all;
        for (auto& [key, candidate] : drawn_) all.push_back(std::move(candidate));
        std::ranges::reverse(all);
        return all;
    }

private:
    Random* random_;
    std::multimap<int, Candidate> drawn_;
};

bool divides(const FordGeometry& ford, Point from, Point to) {
    return along(to - ford.centre, way_over(ford, from)) > 0_m;
}

void add_melee_attacks(const WorldModel& world, const RegimentInfo& unit, const RegimentInfo& foe,
                       Assignment assignment, WeightedShuffle<Assignment>& assignments) {
    const int seconds = time_over(distance(unit.place, foe.place), *unit.type).count / ticks_per_second;
    if (seconds > longest_attack_seconds || unit.opponent == &foe) return;
    // A player punishes a lone raid harder than the enemy in a rollout does.
    if (foe.opponent == nullptr && seconds > raid_seconds && is_outmatched_at(world, unit, foe)) return;
    if (unit.regiment->has_rallied && is_lone_attack(world, unit, foe)) return;
    int weight = 300 / (seconds + 10);
    if (foe.opponent != nullptr || !foe.fights_by_hand()) weight *= 2;
    if (unit.opponent != nullptr) weight /= 10;
    const auto* order = unit.is_attacking(foe) ? unit.order<AttackOrder>() : nullptr;
    if (order == nullptr || order->side) assignments.add(weight, assignment);
    if (foe.opponent == nullptr) return;
    for (const AttackSide side : {AttackSide::flank, AttackSide::rear}) {
        assignment.side = side;
        if (order == nullptr || order->side != side) assignments.add(weight / 2, assignment);
    }
}

void add_attacks(const WorldModel& world, const RegimentInfo& unit, WeightedShuffle<Assignment>& assignments) {
    for (const RegimentInfo& foe : world.foes) {
        const Assignment assignment{unit.regiment->id, AssignmentKind::attack, world.view().time + attack_lasts,
                                    foe.regiment->id};
        if (unit.fights_by_hand()) {
            add_melee_attacks(world, unit, foe, assignment, assignments);
        } else if (unit.role == UnitRole::bows && !unit.is_attacking(foe) &&
                   distance(unit.place, foe.place) < unit.type->bow.range + beyond_bow_range) {
            assignments.add(3, assignment);
        }
    }
}

void add_spells(const WorldModel& world, const RegimentInfo& caster, WeightedShuffle<Assignment>& assignments) {
    if (caster.own->spell_ready_in > spell_ready_soon || caster.regiment->activity == Activity::casting) return;
    for (const SpellIndex index : caster.type->spells) {
        const Spell& spell = world.rules().spells[index];
        for (const RegimentInfo& target : spell.hostile ? world.foes : world.friends) {
            if (!within(caster.place, target.place, spell.range + beyond_spell_range)) continue;
            assignments.add(target.opponent != nullptr ? 6 : 1, {.regiment = caster.regiment->id,
                                                                 .kind = AssignmentKind::cast,
                                                                 .until = world.view().time + cast_lasts,
                                                                 .target = target.regiment->id,
                                                                 .spell = index});
        }
    }
}

/// Marches by other fords, round either flank of the nearest enemy, and back from it.
void add_marches(const WorldModel& world, const RegimentInfo& unit, const RegimentInfo& foe,
                 WeightedShuffle<Assignment>& assignments) {
    const Ticks now = world.view().time;
    const auto add = [&](int weight, Point place) {
        place = clamped(place, marching_limit);
        const Ticks march = time_over(distance(unit.place, place), *unit.type);
        if (march < longest_way_round && !world.field().barriers().is_impassable(place, obstacle_clearance))
            assignments.add(weight, {.regiment = unit.regiment->id,
                                     .kind = AssignmentKind::march,
                                     .until = now + march * 2,
                                     .place = place});
    };
    const Direction back = direction_to(foe.place, unit.place);
    if (within(unit.place, foe.place, break_off_within))
        add(unit.opponent != nullptr ? 3 : 8, unit.place + back * break_off_distance);
    if (unit.role != UnitRole::horse || unit.opponent != nullptr) return;
    for (const FordGeometry& ford : world.field().rivers().fords()) {
        if (divides(ford, unit.place, foe.place) && !within(ford.centre, foe.place, lone_crossing_clearance))
            add(10, ford.centre + way_over(ford, unit.place) * (ford.river_width / 2 + beyond_the_water));
    }
    for (const Direction side : {back.left(), -back.left()})
        add(6, foe.place + side * flank_aside - back * flank_behind);
}

}  // namespace

std::vector<BattlePlan> other_postures(const WorldModel& world, const BattlePlan& present, Point enemy,
                                       Random& random) {
    WeightedShuffle<BattlePlan> plans(random);
    const Point centre = world.centre();
    const auto add = [&](int weight, const BattlePlan& plan) {
        if (plan.posture != present.posture || !within(plan.ground.position, present.ground.position, same_ground))
            plans.add(weight, plan);
    };
    const auto stand_at = [&](int weight, Point place, PlanWording wording) {
        if (within(centre, place, furthest_ground) && inside(place, marching_limit - line_margin) &&
            !world.field().barriers().is_impassable(place, obstacle_clearance) &&
            !world.field().rivers().ford_at(place))
            add(weight, {Posture::stand, {place, bearing(place, enemy)}, {}, wording});
    };
    const Direction back = direction_to(enemy, centre);
    add(40, {Posture::advance});
    add(20, {Posture::attack});
    stand_at(15, centre, stand_here);
    stand_at(8, centre + back * fall_back_distance, fall_back);
    stand_at(8, enemy + back * stand_off_distance, tactics::wording::shoot);
    for (const Direction side : {back.left(), -back.left()}) stand_at(3, centre + side * sideways_shift, shift_line);
    for (const Hill& hill : world.field().terrain().hills) {
        if (distance(centre, hill.area.centre) < distance(enemy, hill.area.centre))
            stand_at(12, hill.area.centre, tactics::wording::hold_hill);
    }
    for (const FordGeometry& ford : world.field().rivers().fords()) {
        if (!divides(ford, centre, enemy)) continue;
        const Direction over = way_over(ford, centre);
        const Pose bank = tactics::on_the_bank(ford, centre, line_from_the_water);
        if (within(centre, bank.position, furthest_ground) && within(enemy, ford.centre, threatened_ford_distance))
            add(15, {Posture::stand, bank, {}, tactics::wording::hold_ford});
        if (within(centre, ford.centre, furthest_crossing) && !within(enemy, ford.centre, guarded_ford_distance)) {
            const Point beyond = ford.centre + over * (ford.river_width / 2 + beyond_the_water);
            add(12, {Posture::cross, {beyond, bank.facing}, ford.centre, free_ford});
        }
    }
    return plans.take();
}

std::vector<Assignment> possible_assignments(const WorldModel& world, Random& random) {
    WeightedShuffle<Assignment> assignments(random);
    for (const RegimentInfo& unit : world.friends) {
        const RegimentInfo* foe = nearest_of(world.foes, unit.place, [](const RegimentInfo&) { return true; });
        if (foe == nullptr) break;
        add_attacks(world, unit, assignments);
        add_spells(world, unit, assignments);
        add_marches(world, unit, *foe, assignments);
        if (unit.is_free() && unit.order<AttackOrder>() != nullptr)
            assignments.add(15, {unit.regiment->id, AssignmentKind::wait, world.view().time + wait_lasts});
    }
    return assignments.take();
}

}  // namespace sandtable::battle::marshal
