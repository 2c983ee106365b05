#include "sim/battle/content/match_options.hpp"

#include <algorithm>

#include "sim/battle/content/goal_lint.hpp"
#include "sim/battle/model/edit_commands.hpp"

namespace sandtable::content {
namespace {

using namespace battle;

constexpr Length central_radius = 20_m;
constexpr Length widest_central_radius = 50_m;
/// Long enough for infantry to come by a far ford and contest what horse has taken.
constexpr Ticks central_hold = 90_s;

int team_points(const Map& map, Seat seat, const Rulebook& rules) {
    int points = 0;
    for (const Seat member : map.teams().members_of(seat))
        points += points_of(map.armies[member.index].regiments, rules);
    return points;
}

/// Repeats the roster's types in turn, and skips any that costs more than is left.
void add_regiments(Roster& roster, int points, const Rulebook& rules) {
    const std::size_t originals = roster.size();
    for (std::size_t next = 0, skipped = 0; skipped < originals && roster.size() < max_regiments_per_army; ++next) {
        const UnitIndex type = roster[next % originals].type;
        skipped = rules.units[type].points > points ? skipped + 1 : 0;
        if (skipped > 0) continue;
        points -= rules.units[type].points;
        roster.push_back({type});
    }
}

}  // namespace

void add_central_goals(Map& map, const Rulebook& rules) {
    const Battlefield field(map.name, map.terrain, rules.ground);
    const Teams teams = map.teams();
    const std::vector<Seat> firsts = teams.first_seats(map.armies.size());
    Circle place{{}, central_radius};
    // A regiment must have room to stand well inside the circle.
    const auto can_reach = [&](Seat seat) {
        return can_reach_place(field, zone_of(seat, map.armies.size(), teams).area.centre, {{}, place.radius - 5_m});
    };
    while (place.radius < widest_central_radius && !std::ranges::all_of(firsts, can_reach)) place.radius += 5_m;
    for (const Seat seat : firsts) {
        if (map.goals.size() < max_goals) map.goals.push_back({GoalKind::hold, seat, central_hold, place});
    }
}

void even_out_points(Map& map, const Rulebook& rules) {
    const std::vector<Seat> firsts = map.teams().first_seats(map.armies.size());
    int most = 0;
    for (const Seat seat : firsts) most = std::max(most, team_points(map, seat, rules));
    for (const Seat first : firsts) {
        const std::vector<Seat> members = map.teams().members_of(first);
        const int each = (most - team_points(map, first, rules)) / static_cast<int>(members.size());
        for (const Seat seat : members) add_regiments(map.armies[seat.index].regiments, each, rules);
    }
}

}  // namespace sandtable::content
