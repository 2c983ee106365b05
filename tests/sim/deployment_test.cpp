#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

BattleFixture open_ground() {
    return {"kings-hill", 2, 1};
}

TEST(Deployment, APositionIsTheCentreOfTheFormation) {
    BattleFixture match = open_ground();
    ASSERT_TRUE(match.place({"red-1", at(40, -65)}));
    begin(match.battle);
    EXPECT_EQ(match["red-1"].formation.corners(),
              (std::array{at(44, -63.5), at(36, -63.5), at(36, -66.5), at(44, -66.5)}));
}

TEST(Deployment, TheWholeFormationLiesInsideTheZone) {
    BattleFixture match = open_ground();
    EXPECT_TRUE(match.place({"red-1", at(56, -56.5)}));
    EXPECT_TRUE(is_refused(match.place({"red-1", at(57, -65)}), error::bad_argument, "wholly inside your zone"));
    EXPECT_TRUE(is_refused(match.place({"red-1", at(56, -56.5), Angle::from_degrees(east)}), error::bad_argument));
    EXPECT_TRUE(is_refused(match.place({"red-1", at(0, 65)}), error::bad_argument));
}

TEST(Deployment, AFormationOverlapsNoneOfTheArmysOthers) {
    BattleFixture match = open_ground();
    ASSERT_TRUE(match.place({"red-1", at(40, -65)}));
    EXPECT_TRUE(is_refused(match.place({"red-2", at(47, -65)}), error::bad_argument, "overlap red-1"));
    EXPECT_TRUE(match.place({"red-2", at(48, -65)}));
}

TEST(Deployment, ARefusalOffersASpotThatIsAccepted) {
    BattleFixture match = open_ground();
    EXPECT_TRUE(is_refused(match.place({"red-1", at(70, -65)}), error::bad_argument, "x 56.0, y -65.0"));
    EXPECT_TRUE(match.place({"red-1", at(56, -65)}));
}

TEST(Deployment, TheSuggestedPositionIsUsedWhenNoneIsGiven) {
    BattleFixture match = open_ground();
    const Pose suggested = match.view(red).own[2].suggested_pose;
    EXPECT_EQ(must(match.place({"red-3"})).pose, suggested);
}

TEST(Deployment, EverySuggestedPositionIsLegalOnEveryMap) {
    for (const std::string& map : shipped().map_names()) {
        for (std::size_t armies = min_seats; armies <= max_seats; ++armies) {
            BattleFixture match(map, armies, 1);
            for (const OwnRegiment& regiment : match.view(spectator).own) {
                const Pose pose = regiment.suggested_pose;
                EXPECT_TRUE(match.place({regiment.id.text(), pose.position, pose.facing}))
                    << regiment.id.text() << " of " << armies << " armies on " << map;
            }
        }
    }
}

TEST(Deployment, ASuggestionGivesWayToARegimentPlacedOnIt) {
    BattleFixture match = open_ground();
    const Point taken = match["red-2"].position();
    ASSERT_TRUE(match.place({"red-1", taken}));
    begin(match.battle);
    EXPECT_EQ(match["red-1"].position(), taken);
    EXPECT_GE(separation(match["red-1"].formation, match["red-2"].formation).gap, 0_m);
}

TEST(Deployment, ARegimentCanBePlacedAgain) {
    BattleFixture match = open_ground();
    ASSERT_TRUE(match.place({"red-1", at(40, -65)}));
    ASSERT_TRUE(match.place({"red-1", at(42, -65)}));
    EXPECT_EQ(match["red-1"].position(), at(42, -65));
}

TEST(Deployment, TwoRegimentsPlacedTogetherCanSwap) {
    BattleFixture match = open_ground();
    ASSERT_TRUE(match.place({"red-1", at(40, -65)}));
    ASSERT_TRUE(match.place({"red-2", at(-40, -65)}));
    const std::vector<PlacementRequest> swap{{"red-1", at(-40, -65)}, {"red-2", at(40, -65)}};
    EXPECT_TRUE(check_placements(match.view(red), swap));
}

TEST(Deployment, NobodyDeploysInARiver) {
    BattleFixture match("two-fords", 4, 1);
    EXPECT_TRUE(is_refused(match.place({"blue-1", at(66, 23)}), error::bad_argument, "in the river"));
}

TEST(Deployment, IsBlind) {
    BattleFixture match("three-springs", 3, 1);
    ASSERT_TRUE(match.place({"red-1", at(30, -50)}));
    EXPECT_TRUE(match.view(blue).seen.empty());
    begin(match.battle);
    EXPECT_TRUE(match.sees(blue, "red-1"));
}

}  // namespace
}  // namespace sandtable::battle
