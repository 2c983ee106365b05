#include "sim/battle/content/terrain_file.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/map_lint.hpp"
#include "sim/battle/content/map_symmetry.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/drawn_ground.hpp"
#include "tests/sim/ground_fixture.hpp"

namespace sandtable::battle {
namespace {

Result<Map> map_of(const std::string& features, const std::string& more = {}) {
    return content::parse_map("mine.json", R"({"terrain": [)" + features + "]" + more + "}", *shipped().rules());
}

std::string rock_polygon(const std::vector<Point>& corners) {
    return content::terrain_json({.rocks = {Area(corners)}}, 3).at(0).dump();
}

std::string copies_of(const std::string& feature, std::size_t count) {
    std::string list = feature;
    for (std::size_t n = 1; n < count; ++n) list += "," + feature;
    return list;
}

std::string with_red_at(double x, double y) {
    return fmt::format(R"(, "armies": [{{"regiments": [{{"unit_type": "mage", "x": {}, "y": {}}}]}},
                                      {{"regiments": [{{"unit_type": "mage"}}]}}])",
                       x, y);
}

/// One to a line.
std::string warnings_of(const std::string& features, const std::string& more = {}) {
    const Map map = must(map_of(features, more));
    std::string text;
    for (const content::MapWarning& warning : content::lint_map(map, {"", map.terrain, shipped().rules()->ground}, 2))
        text += warning.text + "\n";
    return text;
}

TEST(TerrainFile, EveryKindAndShapeIsReadBackAsItWasWritten) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Terrain terrain = map_with_drawn_ground(seed).terrain;
        const std::string list = content::terrain_json(terrain, 3).dump();
        EXPECT_EQ(must(map_of(list.substr(1, list.size() - 2))).terrain, terrain) << seed;
    }
}

TEST(TerrainFile, OnlyTheNewGroundNeedsFormatTwo) {
    const auto needs_it = [](const std::string& feature) {
        return content::needs_format_2(must(map_of(feature)).terrain);
    };
    EXPECT_FALSE(needs_it(R"({"kind": "woods", "x": 0, "y": 0, "radius": 5})"));
    for (const char* kind : {"woods", "marsh", "rocks", "stakes"})
        EXPECT_TRUE(needs_it(patch(kind, 0, 0, 5, 5))) << kind;
}

TEST(TerrainFile, APolygonMayRepeatItsFirstPointAndStakesFaceNorthUnlessTold) {
    const Map closed = must(map_of(rock_polygon({at(0, 0), at(0, 9), at(0, 9), at(9, 0), at(0, 0)})));
    EXPECT_EQ(closed.terrain.rocks.at(0).points, (std::vector{at(0, 0), at(0, 9), at(9, 0)}));
    EXPECT_EQ(must(map_of(patch("stakes", 0, 0, 5, 5))).terrain.stakes.at(0).facing.degrees(), 90);
}

TEST(TerrainFile, ABadPolygonIsRefusedWithItsCauseAndPlace) {
    const std::vector<std::pair<std::vector<Point>, std::string>> cases{
        {{at(0, 0), at(10, 10), at(10, 0), at(0, 10)}, "the polygon crosses itself at (5, 5)"},
        {{at(0, 0), at(10, 0), at(10, 10), at(5, 0), at(0, 10)}, "the polygon crosses itself at (5, 0)"},
        {{at(0, 0), at(10, 0), at(6, 0), at(0, 10)}, "the polygon crosses itself at (10, 0)"},
        {{at(1, 2)}, "the polygon at (1, 2) needs three different points"},
        {{at(1, 2), at(5, 5), at(1, 2), at(5, 5)}, "the polygon at (1, 2) needs three different points"},
        {{at(1, 2), at(2, 3), at(9, 10)}, "the polygon at (1, 2) has no area"},
        {{at(1, 2), at(2, 2), at(1, 3)}, "the polygon at (1, 2) has no area"}};
    for (const auto& [corners, cause] : cases)
        EXPECT_TRUE(is_refused(map_of(rock_polygon(corners)), error::bad_file, "terrain[0].points: " + cause));
    EXPECT_TRUE(is_refused(map_of(patch("marsh", 0, 0, 5, 5, R"(, "radius": 3)")), error::bad_file, "but not both"));
    EXPECT_TRUE(is_refused(map_of(patch("marsh", 0, 0, 5, 5, R"(, "facing": 3)")), error::bad_file, "facing"));
}

TEST(TerrainFile, TheLimitsAreReachedAndNotPassed) {
    const std::string rock = R"({"kind": "rocks", "x": 0, "y": 0, "radius": 1})";
    EXPECT_TRUE(map_of(copies_of(rock, content::max_rocks)));
    EXPECT_TRUE(is_refused(map_of(copies_of(rock, content::max_rocks + 1)), error::bad_file, "rocks"));
    const std::size_t squares = content::max_polygon_points_in_all / 4;
    EXPECT_TRUE(map_of(copies_of(patch("marsh", 0, 0, 5, 5), squares)));
    EXPECT_TRUE(
        is_refused(map_of(copies_of(patch("marsh", 0, 0, 5, 5), squares + 1)), error::bad_file, "points in all"));
    std::vector<Point> ring;
    for (int i = 0; ring.size() <= content::max_polygon_points; ++i)
        ring.push_back(direction_of(Angle{} + i * 600) * 50_m);
    EXPECT_TRUE(is_refused(map_of(rock_polygon(ring)), error::bad_file, "has more than"));
    ring.back() = ring.front();
    EXPECT_TRUE(map_of(rock_polygon(ring)));
}

TEST(TerrainFile, ARegimentInRocksIsRefusedUnlessItIsAtTheirVeryEdge) {
    const std::string rocks = patch("rocks", -10, -10, 10, 10);
    EXPECT_TRUE(is_refused(map_of(rocks, with_red_at(3, 4)), error::bad_file, "(3, 4) is in rocks"));
    const Map map = must(map_of(rocks, with_red_at(10, 4)));
    EXPECT_LT(metres_between(must(map.armies.at(0).regiments.at(0).position), at(11.5, 4)), 0.1);
}

TEST(MirroredGround, TurnsStakesWithTheirPlaceAndDoesNotCopyWhatIsSymmetric) {
    const Map map = must(map_of(patch("stakes", -9, -30, 9, -27) + "," + patch("marsh", -20, -5, 20, 5)));
    const Terrain both = content::mirrored(map.terrain, 2);
    EXPECT_EQ(both.marshes.size(), 1U);
    EXPECT_EQ(both.stakes.at(1).area.centre(), at(0, 28.5));
    EXPECT_EQ(both.stakes.at(1).facing.degrees(), -90);
    EXPECT_EQ(content::mirrored(map.terrain, 4).marshes.size(), 2U);
}

TEST(RockWarnings, NameAZoneThatIsWalledInOrCovered) {
    EXPECT_EQ(warnings_of(patch("rocks", -90, -45, 90, -40)),
              "Red's zone is walled in by rocks, and cut off from blue. Leave a gap of 4 m or more.\n");
    EXPECT_EQ(warnings_of(patch("rocks", -90, -45, 30, -40) + "," + patch("rocks", 34, -45, 90, -40)), "");
    EXPECT_TRUE(mentions(warnings_of(patch("rocks", 0, 40, 90, 90)), "% covered by rocks"));
}

TEST(RockWarnings, NameAFordThatRocksCloseButLeaveTheRiverItsOwnFaults) {
    const auto river_with = [](std::string_view fords) {
        return fmt::format(
            R"({{"kind": "river", "width": 6, "points": [{{"x": -90, "y": 0}}, {{"x": 90, "y": 0}}], "fords": [{}]}},)",
            fords);
    };
    const std::string forded = river_with(R"({"x": 0, "y": 0, "width": 10}, {"x": 50, "y": 0, "width": 10})");
    const std::string closed = "ford-1 cannot be crossed: rocks close it. Move it or them.\n";
    EXPECT_EQ(warnings_of(forded + patch("rocks", -12, 3, 12, 9)), closed);
    const std::string pocket =
        rock_polygon({at(-12, 2), at(-9, 2), at(-9, 12), at(9, 12), at(9, 2), at(12, 2), at(12, 15), at(-12, 15)});
    EXPECT_EQ(warnings_of(forded + pocket), closed);
    EXPECT_EQ(warnings_of(forded + patch("rocks", -12, 10, 12, 15)), "");
    const std::string unforded = warnings_of(river_with("") + patch("rocks", -12, 10, 12, 15));
    EXPECT_TRUE(mentions(unforded, "a river needs a ford"));
    EXPECT_FALSE(unforded.contains("rocks"));
}

TEST(RockWarnings, NameAMaroonedRegiment) {
    const std::string bay = rock_polygon(
        {at(90, -20), at(50, -20), at(50, 20), at(90, 20), at(90, 15), at(55, 15), at(55, -15), at(90, -15)});
    EXPECT_EQ(warnings_of(bay, with_red_at(65, 0)), "red-1 is marooned: rocks part it from every zone.\n");
}

}  // namespace
}  // namespace sandtable::battle
