#include "sim/battle/bots/marshal/hidden_enemies.hpp"

#include <algorithm>

#include "sim/battle/model/line_of_sight.hpp"

namespace sandtable::battle::marshal {
namespace {

/// A regiment that left sight on the march is taken to have gone on for at most this long.
constexpr Ticks longest_march = 12_s;
/// Of the runaways that leave sight, about this many rally.
constexpr Ratio chance_to_rally = 70_percent;
constexpr int attempts_to_hide = 12;
constexpr Length spread_per_attempt = 4_m;
/// How far behind its army's visible regiments a regiment is looked for.
constexpr Length behind_its_army = 12_m;

bool would_be_seen(const View& view, Point place) {
    const auto sees = [&](const OwnRegiment& regiment) {
        const Point eye = regiment.pose.position;
        return regiment.on_field() &&
               sight_line(*view.field, eye, view.field->terrain().on_hill(eye), place) == SightLine::clear;
    };
    return std::ranges::any_of(view.own, sees) || std::ranges::any_of(view.allies, sees);
}

/// A place out of sight, and as near to `likely` as a few random tries can find. Else it is `fallback`.
Point hiding_place(const View& view, Point likely, Point fallback, Random& random) {
    for (int attempt = 1; attempt <= attempts_to_hide; ++attempt) {
        const int spread = spread_per_attempt.count * attempt;
        const Point offset{{random.between(-spread, spread)}, {random.between(-spread, spread)}};
        const Point place = clamped(likely + offset, marching_limit);
        if (!view.field->barriers().is_impassable(place, 2_m) && !would_be_seen(view, place)) return place;
    }
    return fallback;
}

VisibleRegiment lost_regiment(RegimentId id) {
    VisibleRegiment lost;
    lost.id = id;
    lost.activity = Activity::destroyed;
    return lost;
}

VisibleRegiment fresh_regiment(const View& view, RegimentId id, UnitIndex type, Pose pose) {
    VisibleRegiment fresh;
    fresh.id = id;
    fresh.type = type;
    fresh.pose = pose;
    fresh.models = view.rules->units[type].models;
    fresh.health = fresh.morale = 100_percent;
    return fresh;
}

VisibleRegiment guess_remembered(const View& view, const Sighting& sighting, const EnemyRecord* record,
                                 Random& random) {
    if (sighting.destroyed) return lost_regiment(sighting.id);
    VisibleRegiment guess =
        record != nullptr ? record->regiment : fresh_regiment(view, sighting.id, sighting.type, sighting.pose);
    const UnitType& type = view.type_of(guess);
    const Ticks age = view.time - sighting.time;
    Length way;
    if (guess.activity == Activity::moving || sighting.fleeing)
        way = scaled(type.speed, std::min(age, longest_march).count, ticks_per_second);
    const Point last = sighting.pose.position;
    guess.pose = {hiding_place(view, last + direction_of(sighting.pose.facing) * way, last, random),
                  sighting.pose.facing};
    guess.opponent.reset();
    guess.activity = sighting.fleeing ? Activity::fleeing : Activity::idle;
    if (sighting.fleeing && age > view.rules->morale.time_to_rally) {
        if (!random.chance(chance_to_rally)) return lost_regiment(sighting.id);
        guess.activity = Activity::idle;
        guess.has_rallied = true;
        guess.morale = view.rules->morale.rally_morale;
    }
    return guess;
}

/// Where the regiments that have never been seen are likely to be: behind those that have, or on their way from their
/// zone to the middle of the field.
Pose likely_pose(const View& view, Seat enemy) {
    const Zone& zone = view.armies[enemy.index].zone;
    Point sum;
    int count = 0;
    for (const VisibleRegiment& regiment : view.seen) {
        if (regiment.id.seat != enemy || !regiment.steady()) continue;
        sum += regiment.pose.position;
        ++count;
    }
    const Length marched = std::min(scaled(1_m, view.time.count, ticks_per_second), 50_m);
    const Point on_the_way = zone.area.centre + direction_of(zone.facing) * marched;
    if (count == 0) return {on_the_way, zone.facing};
    const Point middle{sum.x / count, sum.y / count};
    const Point behind = middle - direction_of(zone.facing) * behind_its_army;
    // One regiment alone is probably a scout, and says little of where its army is.
    return {count == 1 ? point_along({on_the_way, behind}, 1, 2) : behind, zone.facing};
}

/// The highest number that the army knows an enemy's regiment to have.
int highest_number(const View& view, Seat enemy) {
    int highest = view.armies[enemy.index].regiments;
    const auto consider = [&](RegimentId id) { highest = id.seat == enemy ? std::max(highest, id.number) : highest; };
    for (const VisibleRegiment& regiment : view.seen) consider(regiment.id);
    for (const Sighting& sighting : view.remembered) consider(sighting.id);
    for (const Goal& goal : view.goals) consider(goal.regiment.value_or(RegimentId{}));
    // A scenario's orders may name a reinforcement that has not been seen.
    const auto consider_order = [&](const Order& order) {
        consider(order.target().value_or(RegimentId{}));
        consider(order.watched.value_or(RegimentId{}));
    };
    for (const auto* side : {&view.own, &view.allies}) {
        for (const OwnRegiment& regiment : *side) {
            if (regiment.order) consider_order(*regiment.order);
            std::ranges::for_each(regiment.queued, consider_order);
        }
    }
    return highest;
}

bool is_named_by_a_goal(const View& view, RegimentId id) {
    return std::ranges::any_of(view.goals, [&](const Goal& goal) { return goal.regiment == id; });
}

}  // namespace

std::vector<VisibleRegiment> guess_army(const View& view, const EnemyMemory& memory, Seat enemy, Random& random) {
    const std::vector<UnitIndex>& standard = view.rules->standard_army;
    const Zone& zone = view.armies[enemy.index].zone;
    const Pose likely = likely_pose(view, enemy);
    int unseen = view.never_seen(enemy);
    std::vector<VisibleRegiment> army;
    const int highest = highest_number(view, enemy);
    for (RegimentId id{enemy, 1}; id.number <= highest; ++id.number) {
        const VisibleRegiment* seen = view.find_seen(id);
        const Sighting* sighting = view.find_remembered(id);
        const bool is_unknown = seen == nullptr && sighting == nullptr;
        if (view.armies[enemy.index].broken || (is_unknown && unseen-- <= 0 && !is_named_by_a_goal(view, id))) {
            army.push_back(lost_regiment(id));
        } else if (seen != nullptr) {
            army.push_back(*seen);
        } else if (sighting != nullptr) {
            army.push_back(guess_remembered(view, *sighting, memory.find(id), random));
        } else {
            const Pose pose{hiding_place(view, likely.position, zone.area.centre, random), likely.facing};
            army.push_back(fresh_regiment(view, id, standard[army.size() % standard.size()], pose));
        }
    }
    return army;
}

}  // namespace sandtable::battle::marshal
