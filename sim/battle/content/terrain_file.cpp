#include "sim/battle/content/terrain_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/battle/model/order.hpp"
#include "sim/core/json/json_cursor.hpp"

namespace sandtable::content {
namespace {

using namespace battle;

constexpr std::size_t max_features = 500;
constexpr std::size_t max_river_points = 200;
constexpr std::size_t max_fords = 40;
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

Json circle_json(std::string_view kind, const Circle& circle, int decimals) {
    Json json{{"kind", kind}};
    json.update(point_json(circle.centre, decimals));
    json["radius"] = rounded(circle.radius.amount(), decimals);
    return json;
}

}  // namespace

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
    for (const JsonCursor& node : list.items(0, max_features)) {
        const auto read_circle = [&] {
            return Circle{read_point(node, terrain_limit), read_size(node["radius"], feature_radii)};
        };
        const std::size_t kind = node["kind"].choice({"hill", "woods", "river"});
        if (kind == 0) {
            node.allow_keys({"kind", "x", "y", "radius", "height"});
            terrain.hills.push_back({read_circle(), read_size(node["height"], hill_heights)});
        } else if (kind == 1) {
            node.allow_keys({"kind", "x", "y", "radius"});
            terrain.woods.push_back(read_circle());
        } else {
            const River& river = terrain.rivers.emplace_back(read_river(node));
            points += river.points.size();
            fords += river.fords.size();
        }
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
    for (const Circle& wood : terrain.woods) features.push_back(circle_json("woods", wood, decimals));
    FordIndex next_ford = 0;
    for (const River& river : terrain.rivers) {
        Json points = Json::array();
        for (const Point point : river.points) points.push_back(point_json(point, decimals));
        Json fords = Json::array();
        for (const Ford& ford : river.fords) {
            Json& entry = fords.emplace_back(point_json(ford.position, decimals));
            entry["width"] = rounded(ford.width.amount(), decimals);
            entry["id"] = ford_id(next_ford++);
        }
        features.push_back({{"kind", "river"},
                            {"width", rounded(river.width.amount(), decimals)},
                            {"points", points},
                            {"fords", fords}});
    }
    return features;
}

}  // namespace sandtable::content
