#include <glm/geometric.hpp>

#include "app/games/battle/render/ground_decals.hpp"
#include "app/games/battle/scene/effect_timing.hpp"
#include "app/scene/banner_layout.hpp"
#include "tests/input/battle_scene_fixture.hpp"

namespace sandtable::app {
namespace {

using battle::Activity;
using battle::blue_reserve;
using battle::red_reserve;

constexpr const char* river_along_the_middle =
    R"({"kind": "river", "width": 6, "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}],
        "fords": [{"x": 30, "y": 0, "width": 12}]})";

std::ptrdiff_t count_figures(const RegimentVisual& visual, const std::function<bool(const Figure&)>& matches) {
    return std::ranges::count_if(visual.figures, matches);
}

/// Red's knights have just reached the front of Blue's regiment.
WatchedBattle knights_charge(std::string_view victims) {
    WatchedBattle watched({{{"knights", 0, -25}, red_reserve}, {{victims, 0, 0, battle::south}, blue_reserve}});
    watched.hold("blue-1");
    watched.attack("red-1", "blue-1");
    EXPECT_TRUE(watched.show_until([&] { return watched.activity("red-1") == Activity::fighting; }));
    return watched;
}

/// Red's mage has just cast a fireball at Blue's swordsmen.
WatchedBattle fireball_cast(double swordsmen_health) {
    WatchedBattle watched({{{"mage", 0, -25}, red_reserve}, {{"swordsmen", 0, 0}, blue_reserve}});
    watched["blue-1"].health = battle::Health::from(swordsmen_health);
    watched.show_for(1);
    watched.cast("red-1", "fireball", "blue-1");
    EXPECT_TRUE(watched.show_until([&] { return !watched.scene().view().effects.empty(); }));
    return watched;
}

TEST(FightScene, ARiderCarriesOnAndMenAreThrownAndAllRecover) {
    WatchedBattle watched = knights_charge("swordsmen");
    float deepest = 0;
    float highest = 0;
    watched.show_for(2, [&] {
        for (const Figure& rider : watched.visual("red-1").figures)
            deepest = std::max(deepest, watched.stagger_of(rider).offset.y);
        for (const Figure& man : watched.visual("blue-1").figures)
            highest = std::max(highest, watched.stagger_of(man).lift);
    });
    EXPECT_GT(deepest, 2);
    EXPECT_GT(highest, 1);

    watched.show_for(5);
    for (const std::string id : {"red-1", "blue-1"}) {
        EXPECT_EQ(count_figures(watched.visual(id),
                                [&](const Figure& each) { return watched.stagger_of(each).offset != glm::vec2(); }),
                  0);
    }
}

TEST(FightScene, HorsesRearBeforeBracedSpearsAndThrowRiders) {
    WatchedBattle watched = knights_charge("spearmen");
    ASSERT_EQ(watched.events(battle::EventKind::charge_stopped).size(), 1U);
    watched.show_for(1.1F);
    const RegimentVisual& knights = watched.visual("red-1");
    EXPECT_EQ(count_figures(knights, [&](const Figure& each) { return watched.stagger_of(each).rearing > 0.5F; }), 10);
    EXPECT_EQ(count_figures(knights, [&](const Figure& each) { return watched.stagger_of(each).out_of_saddle > 0; }),
              3);
    EXPECT_EQ(
        count_figures(watched.visual("blue-1"), [&](const Figure& each) { return watched.stagger_of(each).lift > 0; }),
        0);
}

TEST(FightScene, FiguresPairOffOnWhicheverSideIsAttacked) {
    for (const double facing : {battle::south, battle::east, battle::north}) {
        WatchedBattle watched({{{"swordsmen", 0, -12}, red_reserve}, {{"spearmen", 0, 0, facing}, blue_reserve}});
        watched.attack("red-1", "blue-1");
        ASSERT_TRUE(watched.show_until([&] { return watched.activity("red-1") == Activity::fighting; }));
        watched.show_for(1);
        int pairs = 0;
        for (const Figure& figure : watched.visual("red-1").figures) {
            if (!figure.duel || figure.duel->reach == 0) continue;
            ++pairs;
            const glm::vec2 ahead = figure.position + heading(figure.facing) * figure.duel->reach;
            EXPECT_GE(count_figures(watched.visual("blue-1"),
                                    [&](const Figure& enemy) {
                                        return glm::distance(enemy.position, ahead) < 0.8F &&
                                               std::cos(enemy.facing - figure.facing) < -0.8F;
                                    }),
                      1)
                << facing;
        }
        EXPECT_GE(pairs, 3) << facing;
    }
}

TEST(FightScene, NobodyFallsAndNoBarDropsBeforeAFireballLands) {
    // The second regiment is destroyed by it.
    for (const int men : {24, 1}) {
        WatchedBattle watched = fireball_cast(10 * men - 5);
        const BattleScene& scene = watched.scene();
        const float impact = impact_time(scene.view().effects.front(), *scene.view().rules);
        const Ratio health = watched.visual("blue-1").state.health;
        const std::ptrdiff_t dead_before = 24 - men;
        ASSERT_LT(scene.view().find_own(battle::id_of("blue-1"))->health, health);
        for (; scene.time() < impact; watched.show_frame()) {
            ASSERT_EQ(watched.visual("blue-1").state.health, health);
            ASSERT_EQ(std::ssize(watched.visual("blue-1").figures), men);
            ASSERT_EQ(std::ssize(scene.casualties().corpses()), dead_before);
        }
        watched.show_frame();
        EXPECT_EQ(std::ssize(scene.casualties().corpses()), dead_before + std::min(men, 2));
        const RegimentVisual* after = scene.find(battle::id_of("blue-1"));
        EXPECT_TRUE(men == 1 ? after == nullptr : after->state.health < health && after->figures.size() == 22);
    }
}

TEST(FightScene, ASeekToAFireballInTheAirShowsItsTargetUnhurt) {
    WatchedBattle watched({{{"mage", 0, -25}, red_reserve}, {{"swordsmen", 0, 0}, blue_reserve}});
    const BattleStats at_key_frame = watched.scene().stats();
    watched.cast("red-1", "fireball", "blue-1");
    ASSERT_TRUE(watched.show_until([&] { return !watched.scene().view().effects.empty(); }));
    ASSERT_EQ(watched["blue-1"].models(), 23);
    const BattleScene sought = watched.scene_after_seek(at_key_frame);
    EXPECT_EQ(sought.find(battle::id_of("blue-1"))->state.health, 100_percent);
    EXPECT_EQ(sought.find(battle::id_of("blue-1"))->figures.size(), 24U);
    EXPECT_TRUE(sought.casualties().corpses().empty());
}

TEST(FightScene, EachManLostLiesWhereAFigureStoodAndStaysThere) {
    WatchedBattle watched = knights_charge("swordsmen");
    const BattleStats at_key_frame = watched.scene().stats();
    const auto& corpses = watched.scene().casualties().corpses();
    std::vector<glm::vec2> places;
    std::vector<Figure> before = watched.visual("blue-1").figures;
    watched.show_for(14, [&] {
        for (const FallenSoldier& corpse : std::span(corpses).subspan(places.size())) {
            EXPECT_TRUE(std::ranges::any_of(before, [&](const Figure& figure) {
                return glm::distance(figure.position + watched.stagger_of(figure).offset, corpse.stood) < 0.2F;
            }));
            places.push_back(corpse.stood);
        }
        before = watched.visual("blue-1").figures;
    });
    watched.wait(1);
    ASSERT_GE(places.size(), 2U);
    EXPECT_EQ(std::ssize(corpses), 24 - watched["blue-1"].models());
    for (std::size_t index = 0; index < places.size(); ++index) EXPECT_EQ(corpses[index].stood, places[index]);
    EXPECT_EQ(watched.scene_after_seek(at_key_frame).casualties().corpses().size(), corpses.size());
}

TEST(FightScene, RunawaysDropTheirArmsAndKeepOutOfWaterAndRocks) {
    const std::string rocks = R"(, {"kind": "rocks", "x": 12, "y": -14, "radius": 6})";
    // Blue is on Red's bank, and flees home along the river, past the rocks and over the ford.
    WatchedBattle watched({{{"swordsmen", -22, -6}, red_reserve}, {{"spearmen", -8, -8}, blue_reserve}},
                          {.terrain = river_along_the_middle + rocks});
    watched["blue-1"].morale = {};
    watched.show_for(0.5F);
    const battle::Battlefield& field = *watched.scene().view().field;
    const Remains& remains = watched.scene().stats().remains();
    ASSERT_EQ(remains.arms().size(), 24U);
    EXPECT_EQ(std::ranges::count(remains.arms(), true, &DroppedArms::is_shield), 12);

    int near_a_barrier = 0;
    watched.show_for(14, [&] {
        const RegimentVisual& runaways = watched.visual("blue-1");
        ASSERT_EQ(runaways.state.activity, Activity::fleeing);
        ASSERT_EQ(tray_opacity(runaways, watched.scene().terrain()), 0);
        for (const Figure& figure : runaways.figures) {
            ASSERT_FALSE(field.is_impassable(to_point(figure.position)));
            near_a_barrier += field.rivers().is_impassable(to_point(figure.position), 20_cm) ? 1 : 0;
        }
    });
    EXPECT_GT(near_a_barrier, 0);
    EXPECT_EQ(remains.arms().size(), 24U);
}

TEST(FightScene, ARegimentThatRoutsForGoodRunsOffAndLeavesNoDead) {
    WatchedBattle watched({{{"swordsmen", 0, -12}, red_reserve}, {{"spearmen", 0, 0}, blue_reserve}});
    watched["blue-1"].has_rallied = true;
    watched["blue-1"].morale = {};
    watched.show_for(1);
    const Casualties& casualties = watched.scene().casualties();
    EXPECT_EQ(watched.scene().find(battle::id_of("blue-1")), nullptr);
    ASSERT_EQ(casualties.runaways().size(), 1U);
    EXPECT_EQ(casualties.runaways().front().visual.figures.size(), 24U);
    watched.show_for(Runaways::lifetime_s);
    EXPECT_TRUE(casualties.runaways().empty());
    EXPECT_TRUE(casualties.corpses().empty());
}

TEST(FightScene, NoTrayLiesOverAFord) {
    WatchedBattle watched({{{"light_cavalry", 30, -16}, red_reserve}, {blue_reserve}},
                          {.terrain = river_along_the_middle});
    const TerrainVisual& terrain = watched.scene().terrain();
    EXPECT_EQ(tray_opacity(watched.visual("red-1"), terrain), 1);
    watched.move("red-1", 30, 16);
    watched.show_for(18, [&] {
        const RegimentVisual& riders = watched.visual("red-1");
        const bool is_wet = std::abs(riders.footprint.centre.y) < 3 + riders.footprint.half_size.x + 0.6F;
        ASSERT_TRUE(!is_wet || tray_opacity(riders, terrain) == 0) << riders.footprint.centre.y;
    });
    EXPECT_GT(watched.visual("red-1").footprint.centre.y, 12);
    EXPECT_EQ(tray_opacity(watched.visual("red-1"), terrain), 1);
}

TEST(FightScene, ItComesToRestUnlessAmbientMotionIsOn) {
    WatchedBattle watched = fireball_cast(235);
    BattleScene& scene = watched.scene();
    for (int second = 0; second < 3; ++second) watched.wait(1);
    EXPECT_FALSE(scene.is_moving());
    EXPECT_EQ(scene.clock().animation_time(), scene.time());
    EXPECT_TRUE(scene.casualties().corpses().empty());

    const float game_time = scene.time();
    scene.set_ambient_motion(true);
    for (int second = 0; second < 5; ++second) watched.wait(1);
    EXPECT_TRUE(scene.is_moving());
    EXPECT_EQ(scene.time(), game_time);
    EXPECT_FLOAT_EQ(scene.clock().animation_time(), game_time + 5);
    EXPECT_EQ(scene.casualties().corpses().size(), 2U) << "the fireball does not hang in the air";

    scene.set_ambient_motion(false);
    watched.wait(1);
    EXPECT_FALSE(scene.is_moving());
}

TEST(FightScene, BannersShrinkFromAfarAndSeldomMove) {
    std::vector<std::vector<battle::Unit>> armies(2);
    for (const double x : {-18, -9, 0, 9, 18}) {
        armies[0].push_back({"swordsmen", x, -10});
        armies[1].push_back({"spearmen", x, 10, battle::south});
    }
    WatchedBattle watched(armies);
    for (int number = 1; number <= 5; ++number)
        watched.attack("red-" + std::to_string(number), "blue-" + std::to_string(6 - number));
    Viewport viewport{watched.shared_scene(), {}, {{0, 0}, {1280, 720}}};
    viewport.camera.frame_table(pi / 2);
    BannerLayout layout;
    layout.arrange(viewport, 0);
    EXPECT_EQ(layout.banners().front().box.size(), BannerLayout::small_size);

    int flips = 0;
    watched.show_for(30, [&] {
        const std::vector<UnitBanner> before = layout.banners();
        layout.arrange(viewport, WatchedBattle::frame_s);
        const auto is_above = [](const UnitBanner& banner) { return banner.box.centre().y < banner.foot.y; };
        for (std::size_t index = 0; index < before.size(); ++index)
            flips += is_above(before[index]) != is_above(layout.banners().at(index)) ? 1 : 0;
    });
    EXPECT_LE(flips, 10);

    viewport.camera.look_closely_at({});
    layout.arrange(viewport, 0);
    EXPECT_EQ(layout.banners().front().box.size(), BannerLayout::full_size);
}

}  // namespace
}  // namespace sandtable::app
