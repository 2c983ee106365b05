#include "app/games/battle/scene/sight_and_route_probes.hpp"

#include <fmt/format.h>

#include "sim/battle/model/order.hpp"

namespace sandtable::app {

std::vector<glm::vec2> sight_outline(const battle::Battlefield& field, Point eye) {
    constexpr int rays = 128;
    std::vector<glm::vec2> rim;
    rim.reserve(rays);
    for (int ray = 0; ray < rays; ++ray) {
        const Direction direction = direction_of(Angle{} + delta_degrees(360) / rays * ray);
        rim.push_back(to_metres(eye + direction * field.sight_along(eye, direction)));
    }
    return rim;
}

SightReport probe_sight(const battle::Battlefield& field, const Segment& line) {
    using battle::SightLine;
    const battle::Terrain& terrain = field.terrain();
    const auto [eye, target] = line;
    const Length length = distance(eye, target);
    const bool from_hill = terrain.on_hill(eye);
    SightReport report{sight_line(field, eye, from_hill, target), target, {}, {}};
    const double woods = field.woods().along(line).amount();
    if (report.verdict == SightLine::clear) {
        report.text = fmt::format("In sight at {:.1f} m{}.", length.amount(),
                                  woods > 0 ? fmt::format(", through {:.1f} m of woods", woods) : "");
        return report;
    }
    const Direction direction = direction_to(eye, target);
    report.ends_at = eye + direction * std::min(field.sight_along(eye, direction), length);
    if (report.verdict == SightLine::too_long) {
        report.text = fmt::format("Too far: {:.1f} m, and sight from {} ends at {:g} m.", length.amount(),
                                  from_hill ? "a hill" : "level ground", terrain.sight_range_from(eye).amount());
        return report;
    }
    constexpr std::size_t most_named = 3;
    std::vector<std::string> places;
    const bool is_rocky = report.verdict == SightLine::rocky;
    for (const battle::Area& area : is_rocky ? terrain.rocks : terrain.woods) {
        if (area.intervals_inside(line).empty()) continue;
        report.blockers.push_back(area);
        if (places.size() < most_named) places.push_back(battle::place_text(area.inner_point()));
    }
    if (report.blockers.size() > most_named) places.emplace_back("more");
    report.text = is_rocky ? fmt::format("Blocked by the rocks at {}.", join_words(places, "and"))
                           : fmt::format("Blocked by the woods at {}: {:.1f} m of trees, and sight passes {:g} m.",
                                         join_words(places, "and"), woods, battle::woods_that_block_sight.amount());
    return report;
}

std::string ground_text(const battle::Battlefield& field, Point place) {
    if (field.rivers().is_impassable(place)) return "deep water or its bank: no regiment's centre can be here";
    if (field.rocks().is_impassable(place)) return "rocks or their foot: no regiment's centre can be here";
    const battle::GroundType ground_type = field.ground_type_at(place);
    std::string name = ground_type.ford ? battle::ford_id(*ground_type.ford) : std::string(ground_type.name());
    std::ranges::replace(name, '_', ' ');
    std::string text =
        fmt::format("{}, {:.1f} m up · foot × {:g}, horse × {:g}", name, field.terrain().height_at(place).amount(),
                    field.pace_on(ground_type, false).amount(), field.pace_on(ground_type, true).amount());
    if (ground_type.marsh) text += " · no charge";
    const std::vector<battle::Stakes>& belts = field.terrain().stakes;
    const auto stakes =
        std::ranges::find_if(belts, [&](const battle::Stakes& belt) { return belt.area.covers(place); });
    if (stakes != belts.end()) text += fmt::format(" · they face {:.0f}°", stakes->facing.degrees());
    return text;
}

std::vector<FordRoute> alternative_routes(const battle::Battlefield& field, Point from, const std::vector<Point>& taken,
                                          bool mounted) {
    std::vector<battle::FordIndex> used;
    for (Point last = from; const Point waypoint : taken)
        field.rivers().add_fords_along({std::exchange(last, waypoint), waypoint}, used);
    std::vector<FordRoute> others;
    for (battle::FordIndex ford = 0; ford < field.rivers().fords().size() && !taken.empty(); ++ford) {
        if (std::ranges::count(used, ford) > 0) continue;
        if (auto route = field.route_by(ford, from, taken.back(), mounted)) others.push_back({ford, std::move(*route)});
    }
    return others;
}

}  // namespace sandtable::app
