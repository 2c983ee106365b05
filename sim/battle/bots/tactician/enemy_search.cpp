#include "sim/battle/bots/tactician/enemy_search.hpp"

#include <algorithm>
#include <limits>

namespace sandtable::battle::tactics {
namespace {

/// A place counts as searched once a regiment is this near. Even in woods it sees a little further than this.
constexpr Length search_radius = 8_m;
/// The same when no woods lie between the regiment and the place.
constexpr Length search_radius_in_the_open = 30_m;
constexpr Ticks trail_lasts = 90_s;
/// For each second since a place was last searched, the bot will march this much further to reach it.
constexpr Length worth_of_a_second = 50_cm;
constexpr Length worth_of_a_trail = 300_m;
constexpr std::size_t max_woods_searched = 16;

bool is_searched(const WorldModel& world, Point place) {
    const WoodsGeometry& woods = world.field().woods();
    return std::ranges::any_of(world.friends, [&](const RegimentInfo& unit) {
        return within(unit.place, place, search_radius_in_the_open) &&
               (within(unit.place, place, search_radius) || woods.along({unit.place, place}) == 0_m) &&
               !world.field().rocks_block_sight(unit.place, place);
    });
}

}  // namespace

void EnemySearch::create_spots(const WorldModel& world, Random& random) {
    const View& view = world.view();
    const Battlefield& field = world.field();
    const auto is_walled_off = [&](Point place) {
        if (field.rocks().empty() || world.friends.empty()) return false;
        return field.rocks().is_impassable(place) || !field.may_reach(world.friends.front().place, place);
    };
    const auto add = [&](Point place, Ticks likelihood) {
        // A little randomness breaks ties between equal places, so that no seat is always searched first.
        if (!field.barriers().is_impassable(place) && !is_walled_off(clamped(place, marching_limit)))
            spots_.push_back({clamped(place, marching_limit), -likelihood - Ticks{random.between(0, 50)}});
    };
    const Direction forward = view.armies[view.viewer->index].zone.area.forward;
    add(forward.left() * Length{random.between(-15'000, 15'000)}, 400_s);
    for (std::size_t step = 1; step < view.armies.size(); ++step) {
        const Seat other{(world.seat().index + step) % view.armies.size()};
        if (!view.teams.same_team(other, world.seat())) add(view.armies[other.index].zone.area.centre, 200_s);
    }
    for (const Length ahead : {-55_m, 0_m, 55_m}) {
        for (const Length aside : {-55_m, 0_m, 55_m}) add(forward * ahead + forward.left() * aside, 0_s);
    }
    const std::vector<Area>& woods = world.field().terrain().woods;
    for (std::size_t i = 0; i < std::min(woods.size(), max_woods_searched); ++i) add(woods[i].inner_point(), 0_s);
}

void EnemySearch::follow(const WorldModel& world, const Sighting& sighting) {
    auto trail = std::ranges::find(trails_, sighting.id, &Trail::enemy);
    if (trail == trails_.end()) trail = trails_.insert(trail, {sighting.id, sighting.time, sighting.pose.position});
    if (trail->seen_at != sighting.time) *trail = {sighting.id, sighting.time, sighting.pose.position};
    trail->is_cold = trail->is_cold || sighting.destroyed || world.view().armies[sighting.id.seat.index].broken ||
                     now_ - sighting.time > trail_lasts || is_searched(world, trail->place);
}

void EnemySearch::update(const WorldModel& world, Random& random) {
    now_ = world.view().time;
    if (spots_.empty()) create_spots(world, random);
    if (!world.foes.empty()) return;
    for (const Sighting& sighting : world.view().remembered) follow(world, sighting);
    for (SearchSpot& spot : spots_) {
        if (is_searched(world, spot.place)) spot.searched_at = now_;
    }
}

Point EnemySearch::best_place(Point from, std::optional<Point> taken) const {
    Point best = from;
    Length least{std::numeric_limits<std::int32_t>::max()};
    const auto consider = [&](Point place, Length worth) {
        const Length cost = distance(from, place) - worth;
        if (cost >= least || (taken && within(*taken, place, search_radius_in_the_open))) return;
        least = cost;
        best = place;
    };
    for (const Trail& trail : trails_) {
        if (!trail.is_cold) consider(trail.place, worth_of_a_trail + worth_of_a_second * (now_.count / 10));
    }
    for (const SearchSpot& spot : spots_)
        consider(spot.place, worth_of_a_second * ((now_ - spot.searched_at).count / 10));
    return best;
}

}  // namespace sandtable::battle::tactics
