#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

constexpr double full_volley_on_spears = 18 * 1.8 * 0.80;

bool shoots_at(double range, const BattleOptions& options = {}) {
    BattleFixture field({{{"archers"}}, {{"spearmen", 0, range}}}, options);
    return field.harm_to("blue-1", 5_s) > 0;
}

TEST(Missiles, AnIdleRegimentShootsAtWhatIsWithinFortyFiveMetres) {
    EXPECT_TRUE(shoots_at(45));
    EXPECT_FALSE(shoots_at(45.1));
}

TEST(Hills, AddTenMetresOfRange) {
    const BattleOptions hill{R"({"kind": "hill", "x": 0, "y": 0, "radius": 10, "height": 4})"};
    EXPECT_TRUE(shoots_at(55, hill));
    EXPECT_FALSE(shoots_at(55.1, hill));
}

TEST(Missiles, AVolleyFliesEveryTenSeconds) {
    BattleFixture field({{{"archers"}}, {{"spearmen", 0, 40}}});
    EXPECT_NEAR(field.harm_to("blue-1", 10_s), full_volley_on_spears, 0.01);
    field.run(11_s);
    const std::vector<Event> volleys = field.events(EventKind::volley);
    ASSERT_EQ(volleys.size(), 3U);
    EXPECT_EQ(volleys[2].time - volleys[1].time, 10_s);
}

TEST(Missiles, AboutThirtyFiveArrowsInAHundredHit) {
    constexpr std::uint64_t battles = 20;
    double harm = 0;
    for (std::uint64_t seed = 0; seed < battles; ++seed) {
        harm += BattleFixture({{{"archers"}}, {{"spearmen", 0, 40}}}, {.with_luck = true, .seed = seed})
                    .harm_to("blue-1", 100_s);
    }
    EXPECT_NEAR(harm / (battles * 10 * full_volley_on_spears), 0.35, 0.03);
}

TEST(Missiles, WoodsHalveAVolley) {
    BattleFixture field({{{"archers"}}, {{"spearmen", 0, 40}}}, {R"({"kind": "woods", "x": 0, "y": 40, "radius": 6})"});
    EXPECT_NEAR(field.harm_to("blue-1", 5_s), full_volley_on_spears / 2, 0.01);
}

TEST(Missiles, AMeleeHalvesAVolley) {
    const auto harm_with_archers_at = [](double y) {
        return BattleFixture({{{"archers", 0, y}, {"swordsmen", 0, 36.8}}, {{"spearmen", 0, 40, south}}})
            .harm_to("blue-1", 5_s);
    };
    EXPECT_NEAR(harm_with_archers_at(0) - harm_with_archers_at(-40), full_volley_on_spears / 2, 0.01);
}

TEST(Missiles, ArchersDoNotShootOnTheMarchOrInMelee) {
    BattleFixture field({{{"archers"}, {"archers", 30}}, {{"spearmen", 30, 2.7, south}}});
    field.move("red-1", 0, 30);
    field.run(20_s);
    EXPECT_TRUE(field.events(EventKind::volley).empty());
}

}  // namespace
}  // namespace sandtable::battle
