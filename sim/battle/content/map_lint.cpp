#include "sim/battle/content/map_lint.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "sim/battle/content/goal_lint.hpp"
#include "sim/battle/model/deployment_zone.hpp"
#include "sim/battle/model/ford_lane.hpp"
#include "sim/core/text.hpp"

namespace sandtable::content {
namespace {

using namespace battle;

/// A brook across a corner of a zone deserves no warning.
constexpr int tolerable_barrier_percent = 20;

/// A bank with less room than this, in square metres, is a dead end.
constexpr int least_room_beyond_a_ford = 200;
constexpr Length rocks_near_a_ford = 10_m;

struct ZoneSample {
    Point centre;
    int water_percent = 0;
    int rocks_percent = 0;
    /// The dry spot nearest to the middle of the zone.
    std::optional<Point> dry_centre;
};

ZoneSample sample_zone(const Box& area, const Barriers& barriers) {
    constexpr Length stride = 2_m;
    ZoneSample found;
    found.centre = area.centre;
    int spots = 0;
    int wet = 0;
    int rocky = 0;
    for (Length ahead = stride / 2 - area.half_depth; ahead < area.half_depth; ahead += stride) {
        for (Length aside = stride / 2 - area.half_width; aside < area.half_width; aside += stride) {
            const Point spot = area.centre + area.forward * ahead + area.forward.left() * aside;
            ++spots;
            if (const auto barrier = barriers.kind_at(spot)) {
                ++(barrier == BarrierKind::river ? wet : rocky);
            } else if (!found.dry_centre ||
                       distance_squared(spot, area.centre) < distance_squared(*found.dry_centre, area.centre)) {
                found.dry_centre = spot;
            }
        }
    }
    found.water_percent = wet * 100 / spots;
    found.rocks_percent = rocky * 100 / spots;
    return found;
}

void lint_ways_out(const Battlefield& field, const std::vector<ZoneSample>& zones, Seat seat, Point start,
                   std::vector<MapWarning>& warnings) {
    Words beyond_water;
    Words beyond_rocks;
    // Of two zones that rocks part, the one with less room is the one that is walled in.
    bool is_walled_in = false;
    for (Seat other; other.index < zones.size(); ++other.index) {
        const auto& theirs = zones[other.index].dry_centre;
        if (!theirs || field.route(start, *theirs, false)) continue;
        if (field.barrier_between(start, *theirs) == BarrierKind::river) {
            beyond_water.push_back(other.colour());
            continue;
        }
        beyond_rocks.push_back(other.colour());
        is_walled_in =
            is_walled_in || field.regions().size_of_region_at(start) <= field.regions().size_of_region_at(*theirs);
    }
    const std::string name = capitalised(seat.colour());
    const Point centre = zones[seat.index].centre;
    if (!beyond_water.empty()) {
        warnings.push_back(
            {fmt::format("{}'s zone is cut off from {}: a river needs a ford.", name, join_words(beyond_water, "and")),
             centre});
    }
    if (is_walled_in) {
        warnings.push_back(
            {fmt::format("{}'s zone is walled in by rocks, and cut off from {}. Leave a gap of 4 m or more.", name,
                         join_words(beyond_rocks, "and")),
             centre});
    }
}

void lint_zones(const Battlefield& field, const std::vector<ZoneSample>& zones, std::vector<MapWarning>& warnings) {
    for (Seat seat; seat.index < zones.size(); ++seat.index) {
        const auto& [centre, water_percent, rocks_percent, dry_centre] = zones[seat.index];
        const std::string name = capitalised(seat.colour());
        if (water_percent > tolerable_barrier_percent)
            warnings.push_back({fmt::format("{}'s zone is {}% under water.", name, water_percent), centre});
        if (rocks_percent > tolerable_barrier_percent)
            warnings.push_back({fmt::format("{}'s zone is {}% covered by rocks.", name, rocks_percent), centre});
        if (dry_centre) lint_ways_out(field, zones, seat, *dry_centre, warnings);
    }
}

/// Whether the lane ends in a pocket among rocks, from which the only way out is back through a ford.
bool ends_among_rocks(const Battlefield& field, const GroundRegions& banks, const FordLane& crossing) {
    return std::ranges::any_of(std::array{crossing.left_bank, crossing.right_bank}, [&](Point end) {
        const int room = banks.size_of_region_at(end);
        return field.rocks().is_impassable(end, rocks_near_a_ford) && room > 0 && room < least_room_beyond_a_ford;
    });
}

void lint_fords(const Battlefield& field, std::vector<MapWarning>& warnings) {
    const std::vector<FordGeometry>& fords = field.rivers().fords();
    if (fords.empty()) return;
    const Barriers without_rocks({.rivers = field.terrain().rivers});
    Terrain without_fords{.rivers = field.terrain().rivers, .rocks = field.terrain().rocks};
    for (River& river : without_fords.rivers) river.fords.clear();
    const GroundRegions banks(Barriers(without_fords), marching_limit);
    for (FordIndex ford = 0; ford < fords.size(); ++ford) {
        const auto crossing = find_lane(field.barriers(), fords[ford]);
        if (crossing && !ends_among_rocks(field, banks, *crossing)) continue;
        const std::string_view cause =
            find_lane(without_rocks, fords[ford])
                ? "rocks close it. Move it or them."
                : "a bend, another river or the edge of the field closes it. Move it or widen it.";
        warnings.push_back({fmt::format("{} cannot be crossed: {}", ford_id(ford), cause), fords[ford].centre});
    }
}

void lint_armies(const Map& map, const Battlefield& field, const std::vector<ZoneSample>& zones,
                 std::vector<MapWarning>& warnings) {
    for (Seat seat; seat.index < std::min(map.armies.size(), zones.size()); ++seat.index) {
        const Roster& roster = map.armies[seat.index].regiments;
        const auto is_steady = [](const RegimentSpec& spec) { return !spec.is_lost() && spec.morale > Ratio{}; };
        if (!roster.empty() && std::ranges::none_of(roster, is_steady)) {
            warnings.push_back({fmt::format("{}'s army is broken from the start.", capitalised(seat.colour())),
                                zones[seat.index].centre});
        }
        for (RegimentId id{seat, 0}; const RegimentSpec& spec : roster) {
            ++id.number;
            const auto can_reach = [&](const ZoneSample& zone) {
                return zone.dry_centre && field.route(*spec.position, *zone.dry_centre, false);
            };
            if (!spec.position || spec.is_lost() || std::ranges::any_of(zones, can_reach)) continue;
            const bool is_among_rocks = std::ranges::any_of(zones, [&](const ZoneSample& zone) {
                return field.barrier_between(*spec.position, zone.dry_centre.value_or(zone.centre)) ==
                       BarrierKind::rocks;
            });
            warnings.push_back({fmt::format("{} is marooned: {} it from every zone.", id.text(),
                                            is_among_rocks ? "rocks part" : "water parts"),
                                *spec.position});
        }
    }
}

}  // namespace

std::vector<MapWarning> lint_map(const Map& map, const Battlefield& field, std::size_t seats) {
    std::vector<ZoneSample> zones;
    for (Seat seat; seat.index < seats; ++seat.index)
        zones.push_back(sample_zone(zone_of(seat, seats, map.teams()).area, field.barriers()));
    std::vector<MapWarning> warnings;
    lint_zones(field, zones, warnings);
    lint_fords(field, warnings);
    lint_armies(map, field, zones, warnings);
    lint_goals(map, field, seats, warnings);
    return warnings;
}

}  // namespace sandtable::content
