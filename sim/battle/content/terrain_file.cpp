#include "sim/battle/content/terrain_file.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/battle/model/order.hpp"
#include "sim/core/json/json_cursor.hpp"

namespace sandtable::content {
namespace {

using namespace battle;

constexpr std::size_t max_river_points = 200;
constexpr std::size_t max_fords = 40;
/// One square metre, as `Area::signed_double_size` counts it.
constexpr std::int64_t least_double_size = 2 * squared(1_m);

enum class FeatureKind : std::uint8_t { hill, woods, river, marsh, rocks, stakes };

Length read_size(const JsonCursor& node, SizeRange range) {
    return node.length(range.least.amount(), range.most.amount());
}

Ford read_ford(const JsonCursor& node, const River& river) {
    node.allow_keys({"x", "y", "width", "id"});
    const Ford ford{read_point(node, terrain_limit), read_size(node["width"], ford_widths)};
    for (std::size_t i = 1; i < river.points.size(); ++i) {
        const Segment reach{river.points[i - 1], river.points[i]};
        if (distance_squared(reach, ford.position) <= squared(river.width / 2 + 3_m)) return ford;
    }
    node.fail(fmt::format("{} is not on its river. Put it on the line through the river's points",
                          place_text(ford.position)));
}

River read_river(const JsonCursor& node) {
    node.allow_keys({"kind", "width", "points", "fords"});
    River river{read_size(node["width"], river_widths), {}, {}};
    for (const JsonCursor& point : node["points"].items(2, max_river_points)) {
        point.allow_keys({"x", "y"});
        const Point place = read_point(point, terrain_limit);
        if (river.points.empty() || river.points.back() != place) river.points.push_back(place);
    }
    if (river.points.size() < 2) node["points"].fail("a river needs two different points");
    if (const auto fords = node.find("fords")) {
        for (const JsonCursor& ford : fords->items(0, max_fords)) river.fords.push_back(read_ford(ford, river));
    }
    return river;
}

Circle read_circle(const JsonCursor& node) {
    return {read_point(node, terrain_limit), read_size(node["radius"], feature_radii)};
}

Area read_area(const JsonCursor& node) {
    const auto list = node.find("points");
    if (!list) return read_circle(node);
    if (node.find("x") || node.find("y") || node.find("radius"))
        node.fail("give either x, y and radius for a circle, or points for a polygon, but not both");
    Area area;
    // One more than the limit leaves room to repeat the first point.
    for (const JsonCursor& point : list->items(1, max_polygon_points + 1)) {
        point.allow_keys({"x", "y"});
        const Point place = read_point(point, terrain_limit);
        if (area.points.empty() || area.points.back() != place) area.points.push_back(place);
    }
    if (area.points.size() > 1 && area.points.back() == area.points.front()) area.points.pop_back();
    if (const auto error = polygon_error(area)) list->fail(*error);
    return area;
}

/// Returns how many polygon points the feature has.
std::size_t read_area_feature(const JsonCursor& node, FeatureKind kind, Terrain& terrain) {
    if (kind == FeatureKind::stakes) {
        node.allow_keys({"kind", "x", "y", "radius", "points", "facing"});
        terrain.stakes.push_back({read_area(node), read_facing(node).value_or(Stakes{}.facing)});
        return terrain.stakes.back().area.points.size();
    }
    node.allow_keys({"kind", "x", "y", "radius", "points"});
    if (kind == FeatureKind::woods) return terrain.woods.emplace_back(read_area(node)).points.size();
    return (kind == FeatureKind::marsh ? terrain.marshes : terrain.rocks).emplace_back(read_area(node)).points.size();
}

Json points_json(const std::vector<Point>& points, int decimals) {
    Json list = Json::array();
    for (const Point point : points) list.push_back(point_json(point, decimals));
    return list;
}

Json circle_json(std::string_view kind, const Circle& circle, int decimals) {
    Json json{{"kind", kind}};
    json.update(point_json(circle.centre, decimals));
    json["radius"] = rounded(circle.radius.amount(), decimals);
    return json;
}

Json area_json(std::string_view kind, const Area& area, int decimals) {
    if (!area.is_polygon()) return circle_json(kind, area.circle, decimals);
    return {{"kind", kind}, {"points", points_json(area.points, decimals)}};
}

}  // namespace

bool needs_format_2(const Terrain& terrain) {
    return !terrain.marshes.empty() || !terrain.rocks.empty() || !terrain.stakes.empty() ||
           std::ranges::any_of(terrain.woods, &Area::is_polygon);
}

std::optional<std::string> polygon_error(const Area& area) {
    if (!area.is_polygon()) return std::nullopt;
    const std::vector<Point>& points = area.points;
    const std::string start = place_text(points.front());
    if (points.size() > max_polygon_points)
        return fmt::format("the polygon at {} has more than {} points", start, max_polygon_points);
    const auto second = std::ranges::find_if(points, [&](Point point) { return point != points.front(); });
    if (std::ranges::all_of(points, [&](Point point) { return point == points.front() || point == *second; }))
        return fmt::format("the polygon at {} needs three different points", start);
    const auto is_in_line = [&](Point point) { return cross(*second - points.front(), point - points.front()) == 0; };
    if (std::ranges::all_of(points, is_in_line))
        return fmt::format("the polygon at {} has no area: its points lie on one line", start);
    if (const auto place = area.self_crossing())
        return fmt::format("the polygon crosses itself at {}. List its points in order round its edge",
                           place_text(*place));
    if (std::abs(area.signed_double_size()) < least_double_size)
        return fmt::format("the polygon at {} has no area to speak of: it must cover a square metre", start);
    return std::nullopt;
}

Point read_point(const JsonCursor& node, Length limit) {
    return {node["x"].length(-limit.amount(), limit.amount()), node["y"].length(-limit.amount(), limit.amount())};
}

std::optional<Angle> read_facing(const JsonCursor& node) {
    const auto facing = node.find("facing");
    return facing ? std::optional(Angle::from_degrees(facing->number(-360, 360))) : std::nullopt;
}

Terrain read_terrain(const JsonCursor& list) {
    Terrain terrain;
    std::size_t points = 0;
    std::size_t fords = 0;
    std::size_t polygon_points = 0;
    for (const JsonCursor& node : list.items(0, max_features)) {
        const auto kind =
            static_cast<FeatureKind>(node["kind"].choice({"hill", "woods", "river", "marsh", "rocks", "stakes"}));
        if (kind == FeatureKind::hill) {
            node.allow_keys({"kind", "x", "y", "radius", "height"});
            terrain.hills.push_back({read_circle(node), read_size(node["height"], hill_heights)});
        } else if (kind == FeatureKind::river) {
            const River& river = terrain.rivers.emplace_back(read_river(node));
            points += river.points.size();
            fords += river.fords.size();
        } else {
            polygon_points += read_area_feature(node, kind, terrain);
        }
        if (polygon_points > max_polygon_points_in_all)
            node.fail(fmt::format("a map's polygons may have {} points in all", max_polygon_points_in_all));
        if (terrain.rocks.size() > max_rocks) node.fail(fmt::format("a map may have {} rocks", max_rocks));
        if (points > max_river_points || fords > max_fords) {
            node.fail(
                fmt::format("a map's rivers may have {} points and {} fords in all", max_river_points, max_fords));
        }
    }
    return terrain;
}

Json point_json(Point point, int decimals) {
    return {{"x", rounded(point.x.amount(), decimals)}, {"y", rounded(point.y.amount(), decimals)}};
}

Json terrain_json(const Terrain& terrain, int decimals) {
    Json features = Json::array();
    for (const Hill& hill : terrain.hills) {
        features.emplace_back(circle_json("hill", hill.area, decimals))["height"] =
            rounded(hill.height.amount(), decimals);
    }
    for (const Area& wood : terrain.woods) features.push_back(area_json("woods", wood, decimals));
    for (const Area& marsh : terrain.marshes) features.push_back(area_json("marsh", marsh, decimals));
    for (const Area& rock : terrain.rocks) features.push_back(area_json("rocks", rock, decimals));
    for (const Stakes& stakes : terrain.stakes)
        features.emplace_back(area_json("stakes", stakes.area, decimals))["facing"] =
            rounded(stakes.facing.degrees(), decimals);
    FordIndex next_ford = 0;
    for (const River& river : terrain.rivers) {
        Json fords = Json::array();
        for (const Ford& ford : river.fords) {
            Json& entry = fords.emplace_back(point_json(ford.position, decimals));
            entry["width"] = rounded(ford.width.amount(), decimals);
            entry["id"] = ford_id(next_ford++);
        }
        features.push_back({{"kind", "river"},
                            {"width", rounded(river.width.amount(), decimals)},
                            {"points", points_json(river.points, decimals)},
                            {"fords", fords}});
    }
    return features;
}

}  // namespace sandtable::content
