#include <nlohmann/json.hpp>

#include "sim/content/map_file.hpp"

namespace sandtable::content {
namespace {

Json circle_json(std::string_view kind, const Circle& circle) {
    return {{"kind", kind},
            {"x", rounded(circle.centre.x.amount())},
            {"y", rounded(circle.centre.y.amount())},
            {"radius", rounded(circle.radius.amount())}};
}

}  // namespace

Json point_json(Point point) {
    return {{"x", rounded(point.x.amount())}, {"y", rounded(point.y.amount())}};
}

Json terrain_json(const battle::Terrain& terrain) {
    Json features = Json::array();
    for (const battle::Hill& hill : terrain.hills) {
        features.emplace_back(circle_json("hill", hill.area))["height"] = rounded(hill.height.amount());
    }
    for (const Circle& wood : terrain.woods) features.push_back(circle_json("woods", wood));
    battle::FordIndex next_ford = 0;
    for (const battle::River& river : terrain.rivers) {
        Json points = Json::array();
        for (const Point point : river.points) points.push_back(point_json(point));
        Json fords = Json::array();
        for (const battle::Ford& ford : river.fords) {
            Json& entry = fords.emplace_back(point_json(ford.position));
            entry["width"] = rounded(ford.width.amount());
            entry["id"] = battle::ford_id(next_ford++);
        }
        features.push_back(
            {{"kind", "river"}, {"width", rounded(river.width.amount())}, {"points", points}, {"fords", fords}});
    }
    return features;
}

}  // namespace sandtable::content
