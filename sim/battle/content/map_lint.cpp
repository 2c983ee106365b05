#include "sim/battle/content/map_lint.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/battle/content/goal_lint.hpp"
#include "sim/battle/model/deployment_zone.hpp"
#include "sim/battle/model/ford_lane.hpp"
#include "sim/core/text.hpp"

namespace sandtable::content {
namespace {

using namespace battle;

/// A brook across a corner of a zone deserves no warning.
constexpr int tolerable_water_percent = 20;

struct ZoneSample {
    Point centre;
    int water_percent = 0;
    /// The dry spot nearest to the middle of the zone.
    std::optional<Point> dry_centre;
};

ZoneSample sample_zone(const Box& area, const RiverGeometry& rivers) {
    constexpr Length stride = 2_m;
    ZoneSample found;
    found.centre = area.centre;
    int spots = 0;
    int wet = 0;
    for (Length ahead = stride / 2 - area.half_depth; ahead < area.half_depth; ahead += stride) {
        for (Length aside = stride / 2 - area.half_width; aside < area.half_width; aside += stride) {
            const Point spot = area.centre + area.forward * ahead + area.forward.left() * aside;
            ++spots;
            if (rivers.is_impassable(spot)) {
                ++wet;
            } else if (!found.dry_centre ||
                       distance_squared(spot, area.centre) < distance_squared(*found.dry_centre, area.centre)) {
                found.dry_centre = spot;
            }
        }
    }
    found.water_percent = wet * 100 / spots;
    return found;
}

void lint_zones(const Battlefield& field, const std::vector<ZoneSample>& zones, std::vector<MapWarning>& warnings) {
    for (Seat seat; seat.index < zones.size(); ++seat.index) {
        const auto& [centre, water_percent, dry_centre] = zones[seat.index];
        const std::string name = capitalised(seat.colour());
        if (water_percent > tolerable_water_percent)
            warnings.push_back({fmt::format("{}'s zone is {}% under water.", name, water_percent), centre});
        Words beyond_reach;
        for (Seat other; dry_centre && other.index < zones.size(); ++other.index) {
            const auto& theirs = zones[other.index].dry_centre;
            if (theirs && !field.route(*dry_centre, *theirs, false)) beyond_reach.push_back(other.colour());
        }
        if (beyond_reach.empty()) continue;
        warnings.push_back(
            {fmt::format("{}'s zone is cut off from {}: a river needs a ford.", name, join_words(beyond_reach, "and")),
             centre});
    }
}

void lint_fords(const RiverGeometry& rivers, std::vector<MapWarning>& warnings) {
    for (FordIndex ford = 0; ford < rivers.fords().size(); ++ford) {
        if (find_lane(rivers, rivers.fords()[ford])) continue;
        warnings.push_back({fmt::format("{} cannot be crossed: a bend, another river or the edge of the field closes "
                                        "it. Move it or widen it.",
                                        ford_id(ford)),
                            rivers.fords()[ford].centre});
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
            if (spec.position && !spec.is_lost() && std::ranges::none_of(zones, can_reach))
                warnings.push_back({id.text() + " is marooned: water parts it from every zone.", *spec.position});
        }
    }
}

}  // namespace

std::vector<MapWarning> lint_map(const Map& map, const Battlefield& field, std::size_t seats) {
    std::vector<ZoneSample> zones;
    for (Seat seat; seat.index < seats; ++seat.index)
        zones.push_back(sample_zone(zone_of(seat, seats, map.teams()).area, field.rivers()));
    std::vector<MapWarning> warnings;
    lint_zones(field, zones, warnings);
    lint_fords(field.rivers(), warnings);
    lint_armies(map, field, zones, warnings);
    lint_goals(map, field, seats, warnings);
    return warnings;
}

}  // namespace sandtable::content
