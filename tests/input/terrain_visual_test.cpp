#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "app/games/battle/scene/battle_terrain_visual.hpp"
#include "app/scene/patch_scenery.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::app {
namespace {

battle::Area polygon_in_metres(std::initializer_list<glm::vec2> corners) {
    battle::Area area;
    for (const glm::vec2 corner : corners) area.points.push_back(to_point(corner));
    return area;
}

/// A concave shape with slanted edges and a thin spur, which runs off the field.
battle::Area jagged_area() {
    return polygon_in_metres({{-30, -20}, {25, -31}, {31, 2}, {95, 41}, {30, 4}, {12, 33}, {1, -3}, {-24, 19}});
}

std::shared_ptr<const TerrainVisual> visual_of_terrain(const battle::Terrain& terrain,
                                                       const std::shared_ptr<const TerrainVisual>& known = nullptr) {
    return terrain_of(battle::Battlefield("test", terrain, battle::shipped().rules()->ground), known);
}

TEST(TerrainVisual, DistancesAgreeWithTheRules) {
    const std::vector<battle::Area> areas{jagged_area(), {{-50_m, 50_m}, 11_m}};
    const auto visual = visual_of_terrain({.marshes = areas});
    for (int row = 0; row < sample_grid::side; row += 3) {
        for (int column = 0; column < sample_grid::side; column += 3) {
            const Point place = to_point(sample_grid::place_of(column, row));
            const float wanted = to_float(std::min(areas[0].signed_distance(place), areas[1].signed_distance(place)));
            ASSERT_NEAR(visual->patches().marsh.at(column, row).distance,
                        std::clamp(wanted, -DistanceField::reach, DistanceField::reach), 0.01F)
                << column << ", " << row;
        }
    }
}

TEST(TerrainVisual, RocksFillTheirShapeAndStayWithinIt) {
    const battle::Area area = jagged_area();
    const std::vector<SceneryObject> rocks = rocks_of(*visual_of_terrain({.rocks = {area}}));
    for (const SceneryObject& rock : rocks)
        ASSERT_LT(to_float(area.signed_distance(to_point(rock.foot))) + rock.size, 1.3F);
    for (int row = 4; row < sample_grid::side - 4; row += 2) {
        for (int column = 4; column < sample_grid::side - 4; column += 2) {
            const glm::vec2 place = sample_grid::place_of(column, row);
            if (!area.covers(to_point(place))) continue;
            const auto is_near = [&](const SceneryObject& rock) {
                return glm::distance(glm::vec2(rock.foot), place) < rock.size + 1.3F;
            };
            ASSERT_TRUE(std::ranges::any_of(rocks, is_near)) << place.x << ", " << place.y;
        }
    }
}

TEST(TerrainVisual, StakesFollowTheirFacing) {
    std::shared_ptr<const TerrainVisual> visual;
    for (const int degrees : {0, 135, 270}) {
        const Angle facing = Angle{} + delta_degrees(degrees);
        visual = visual_of_terrain({.stakes = {{jagged_area(), facing}}}, visual);
        const std::vector<SceneryObject> stakes = stakes_of(*visual);
        ASSERT_GT(stakes.size(), 200U);
        for (const SceneryObject& pair : stakes) {
            ASSERT_GT(glm::dot(heading(pair.facing), heading(to_radians(facing))), 0.99F);
            ASSERT_LT(jagged_area().signed_distance(to_point(pair.foot)), 1_m);
        }
    }
}

TEST(TerrainVisual, AFieldFullOfOneKindHasABoundedNumberOfModelsAllOverIt) {
    const battle::Area everywhere({0_m, 0_m}, 120_m);
    const auto check = [](const std::vector<SceneryObject>& models, std::size_t most) {
        EXPECT_LE(models.size(), most);
        for (const glm::vec2 corner : {glm::vec2(-70, -70), glm::vec2(70, 70)}) {
            const auto is_near = [&](const SceneryObject& model) {
                return glm::distance(glm::vec2(model.foot), corner) < 15;
            };
            EXPECT_TRUE(std::ranges::any_of(models, is_near));
        }
    };
    check(rocks_of(*visual_of_terrain({.rocks = {everywhere}})), max_rock_models);
    check(reeds_of(*visual_of_terrain({.marshes = {everywhere}})), max_reed_models);
    check(stakes_of(*visual_of_terrain({.stakes = std::vector<battle::Stakes>(3, {everywhere})})), max_stake_models);
}

}  // namespace
}  // namespace sandtable::app
