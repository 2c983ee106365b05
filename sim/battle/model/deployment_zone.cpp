#include "sim/battle/model/deployment_zone.hpp"

#include <algorithm>
#include <array>

namespace sandtable::battle {
namespace {

struct Layout {
    Length width;
    Length depth;
    /// From the centre of the field to the centre of the zone.
    Length offset;
};

/// For two, three and four armies. With three, the far corners stay 5 m inside the circle of radius 80.
constexpr std::array<Layout, 3> layouts{{{120_m, 20_m, 65_m}, {70_m, 18_m, 57_m}, {80_m, 18_m, 66_m}}};

Zone team_zone(std::size_t team, std::size_t teams) {
    const Layout& layout = layouts.at(teams - min_seats);
    // The first team is in the south, and the others follow anticlockwise.
    const Angle facing = Angle{} + delta_degrees(90 + static_cast<int>(360 * team / teams));
    const Direction forward = direction_of(facing);
    return {{-forward * layout.offset, forward, layout.width / 2, layout.depth / 2}, facing};
}

}  // namespace

Zone zone_of(Seat seat, std::size_t armies, const Teams& teams) {
    const std::vector<Seat> allies = teams.members_of(seat);
    const std::vector<Seat> firsts = teams.first_seats(armies);
    const auto team = static_cast<std::size_t>(std::ranges::find(firsts, allies.front()) - firsts.begin());
    // The editor draws the zones of a map that has only one team so far.
    Zone zone = team_zone(team, std::max(firsts.size(), min_seats));
    const auto place = static_cast<int>(std::ranges::find(allies, seat) - allies.begin());
    const Length half_width = zone.area.half_width / static_cast<int>(allies.size());
    zone.area.centre += zone.area.forward.left() * (zone.area.half_width - half_width * (2 * place + 1));
    zone.area.half_width = half_width;
    return zone;
}

Point retreat_place(const Zone& zone, Point from) {
    const Box& area = zone.area;
    const auto held_within = [&](Direction axis, Length half_size) {
        const Length room = half_size - 5_m;
        return axis * std::clamp(along(from - area.centre, axis), -room, room);
    };
    return area.centre + held_within(area.forward, area.half_depth) + held_within(area.forward.left(), area.half_width);
}

}  // namespace sandtable::battle
