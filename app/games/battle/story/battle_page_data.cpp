#include "app/games/battle/story/battle_page_data.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "app/games/battle/scene/unit_and_spell_styles.hpp"
#include "app/games/battle/story/battle_page_frames.hpp"
#include "app/page/page_data.hpp"

namespace sandtable::app {
namespace {

/// The frames' share of a page. The rest is for what the agents wrote.
constexpr std::size_t max_page_frame_bytes = 1'600'000;
/// Regiments times frames. It also bounds the memory that a phone needs.
constexpr std::int64_t max_page_samples = 300'000;

Json page_point_json(Point point) {
    return {{"x", rounded(point.x.amount(), 2)}, {"y", rounded(point.y.amount(), 2)}};
}

Json page_points_json(std::span<const Point> points) {
    Json list = Json::array();
    for (const Point point : points) list.push_back(page_point_json(point));
    return list;
}

/// A polygon has its bounding circle too.
Json page_area_json(const battle::Area& area) {
    const Circle circle = area.bounding_circle();
    Json json = page_point_json(circle.centre);
    json["radius"] = rounded(circle.radius.amount(), 2);
    json["corners"] = page_points_json(area.points);
    return json;
}

Json page_areas_json(std::span<const battle::Area> areas) {
    Json list = Json::array();
    for (const battle::Area& area : areas) list.push_back(page_area_json(area));
    return list;
}

Json page_terrain_json(const battle::Battlefield& field) {
    const battle::Terrain& terrain = field.terrain();
    Json json{{"woods", page_areas_json(terrain.woods)},
              {"marshes", page_areas_json(terrain.marshes)},
              {"rocks", page_areas_json(terrain.rocks)}};
    for (const char* list : {"hills", "stakes", "rivers", "fords"}) json[list] = Json::array();
    for (const battle::Hill& hill : terrain.hills)
        json["hills"].emplace_back(page_area_json(hill.area))["height"] = hill.height.amount();
    for (const battle::Stakes& stakes : terrain.stakes)
        json["stakes"].emplace_back(page_area_json(stakes.area))["facing"] = rounded(stakes.facing.degrees());
    for (const battle::River& river : terrain.rivers)
        json["rivers"].push_back({{"width", river.width.amount()}, {"points", page_points_json(river.points)}});
    for (const battle::FordGeometry& ford : field.rivers().fords()) {
        json["fords"].push_back({{"centre", page_point_json(ford.centre)},
                                 {"across", rounded(angle_of(ford.across.x, ford.across.y).degrees())},
                                 {"width", ford.width.amount()},
                                 {"riverWidth", ford.river_width.amount()}});
    }
    return json;
}

Json page_rules_json(const battle::Rulebook& rules) {
    constexpr std::array<std::string_view, unit_shape_count> shapes{"spear", "sword", "axe",  "bow",
                                                                    "horse", "lance", "staff"};
    constexpr std::array<std::string_view, 5> styles{"fire", "dread", "shield", "wind", "healing"};
    Json units = Json::array();
    for (const battle::UnitType& type : rules.units) {
        units.push_back({{"name", type.name},
                         {"shape", shapes.at(std::to_underlying(shape_of(type)))},
                         {"models", type.models},
                         {"front", type.front},
                         {"mounted", type.mounted},
                         {"modelWidth", type.model_width().amount()},
                         {"modelDepth", type.model_depth().amount()}});
    }
    Json spells = Json::array();
    for (const battle::Spell& spell : rules.spells)
        spells.push_back({{"name", spell.id}, {"style", styles.at(std::to_underlying(style_of(spell)))}});
    return {{"units", units},
            {"spells", spells},
            {"halfSize", battle::field_half_size.amount()},
            {"sight", battle::base_sight_range.amount()},
            {"hillSight", battle::hill_sight_range.amount()},
            {"woodsThatBlockSight", battle::woods_that_block_sight.amount()},
            {"alwaysVisible", battle::always_visible_range.amount()},
            {"arrowFlight", battle::arrow_flight.amount()}};
}

Json page_frames_json(replay::Playback& playback, Ticks interval) {
    const replay::Replay& replay = playback.replay();
    const std::size_t last = replay.moments().size() - 1;
    BattlePageFrames frames;
    for (std::int64_t tick = 0; tick < replay.moments()[last].time.count; tick += interval.count)
        frames.add(playback.at(replay.moment_at(Ticks{static_cast<std::int32_t>(tick)})));
    frames.add(playback.at(last));
    return frames.json();
}

}  // namespace

Json battle_page_data(replay::Playback& playback) {
    const auto end = playback.at(playback.replay().moments().size() - 1).for_viewer(spectator).view_as<battle::View>();
    const std::int64_t regiment_ticks =
        std::int64_t{end->time.count} * std::max<std::int64_t>(std::ssize(end->own), 32);
    Ticks interval{static_cast<std::int32_t>(std::max<std::int64_t>(regiment_ticks / max_page_samples + 1, 2))};
    Json frames = page_frames_json(playback, interval);
    while (interval < end->time && packed(frames).size() > max_page_frame_bytes) {
        interval = interval * 2;
        frames = page_frames_json(playback, interval);
    }
    return {{"rules", page_rules_json(*end->rules)},
            {"terrain", page_terrain_json(*end->field)},
            {"frames", std::move(frames)}};
}

}  // namespace sandtable::app
