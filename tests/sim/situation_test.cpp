#include "sim/battle/model/situation.hpp"

#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

Situation situation_in(const BattleFixture& game, const std::string& id) {
    const View view = game.view(id_of(id).seat);
    return situation_of(view, *view.find_own(id_of(id)));
}

TEST(Situation, AnEnemyIsAThreatBeforeItChargesAndArrivesWhenItWasSaidTo) {
    for (const std::string_view type : {"knights", "light_cavalry", "swordsmen"}) {
        BattleFixture game({{{"archers", 0, 0, south}, {"spearmen", 0, -20}}, {{type, 60, 0, west}}});
        game.attack("blue-1", "red-1");
        game.hold("red-1", south);
        ASSERT_TRUE(game.run_until([&] { return !situation_in(game, "red-1").threats.empty(); })) << type;
        const Threat threat = situation_in(game, "red-1").threats.front();
        EXPECT_EQ(std::tuple(threat.enemy, threat.arc, threat.is_charging),
                  std::tuple(id_of("blue-1"), Arc::flank, false));
        EXPECT_GT(threat.contact_in, 10_s);
        const Ticks due = game.battle.time + threat.contact_in;

        ASSERT_TRUE(game.run_until(EventKind::charge, "blue-1"));
        EXPECT_TRUE(situation_in(game, "red-1").threats.at(0).is_charging);
        EXPECT_TRUE(situation_in(game, "red-2").threats.empty());
        ASSERT_TRUE(game.run_until(EventKind::clash, "blue-1"));
        EXPECT_LE(abs(game.battle.time - due), 2_s) << type;
        EXPECT_TRUE(situation_in(game, "red-1").threats.empty());
    }
}

TEST(Situation, AnEnemyThatPassesByOrIsAcrossDeepWaterIsNoThreat) {
    BattleFixture passing({{{"spearmen", 0, 0}}, {{"knights", 30, 18, west}}});
    passing.move("blue-1", -30, 18);
    BattleFixture across({{{"spearmen", 0, -10}}, {{"knights", 0, 35, south}}},
                         {.terrain = R"({"kind": "river", "width": 4, "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}],
                                         "fords": [{"x": 60, "y": 0, "width": 14}]})"});
    across.move("blue-1", 0, 8);
    for (BattleFixture* game : {&passing, &across})
        EXPECT_FALSE(game->run_until([&] { return !situation_in(*game, "red-1").threats.empty(); }, 30_s));
}

TEST(Situation, BowsAreNamedToTheirTargetAloneUntilTheyStop) {
    BattleFixture game({{{"spearmen", 0, 0}, {"spearmen", 20, 0}}, {{"archers", 0, 30, south}}});
    game.attack("blue-1", "red-2");
    game.run(3_s);
    EXPECT_FALSE(
        game.run_until([&] { return situation_in(game, "red-2").shooters != std::vector{id_of("blue-1")}; }, 25_s));
    EXPECT_TRUE(situation_in(game, "red-1").shooters.empty());
    game.move("blue-1", 0, 70);
    game.run(12_s);
    EXPECT_TRUE(situation_in(game, "red-2").shooters.empty());
}

TEST(Situation, AShooterThatIsOutOfSightIsNotNamed) {
    BattleFixture game({{{"spearmen", 0, 0}}, {{"archers", 0, 30, south}}});
    game.attack("blue-1", "red-1");
    ASSERT_TRUE(game.run_until([&] { return !situation_in(game, "red-1").shooters.empty(); }));
    game["blue-1"].pose.position = {0_m, 75_m};
    game.run(1_s);
    ASSERT_FALSE(game.sees(red, "blue-1"));
    ASSERT_FALSE(game.view(red).blows.empty());
    EXPECT_TRUE(situation_in(game, "red-1").shooters.empty());
}

TEST(Situation, ARegimentTakenInTheRearKnowsBothOpponentsThatItIsLosingAndWhy) {
    BattleFixture game({{{"spearmen", 0, 0}, red_reserve}, {{"spearmen", 0, 6, south}, {"swordsmen", 0, -12}}});
    game.attack("blue-1", "red-1");
    ASSERT_TRUE(game.run_until(EventKind::clash, "blue-1"));
    game.run(2_s);
    EXPECT_EQ(situation_in(game, "red-1").balance, MeleeBalance::even);

    game.attack("blue-2", "red-1");
    ASSERT_TRUE(game.run_until(EventKind::clash, "blue-2"));
    game.run(2_s);
    const Situation situation = situation_in(game, "red-1");
    EXPECT_EQ(situation.opponents, (std::vector<MeleeOpponent>{{id_of("blue-1"), Arc::front, Arc::front},
                                                               {id_of("blue-2"), Arc::rear, Arc::front}}));
    EXPECT_EQ(situation.balance, MeleeBalance::losing);
    EXPECT_EQ(situation_in(game, "blue-2").balance, MeleeBalance::winning);

    const View view = game.view(red);
    const auto losses = morale_losses(view, view.own[0]);
    ASSERT_EQ(losses.size(), 2U);
    EXPECT_EQ(std::tuple(losses[0].cause, losses[1].cause), std::tuple("rear", "losses"));
    EXPECT_LE(abs(view.own[0].morale + losses[0].share + losses[1].share - 100_percent), 1_percent);
    EXPECT_TRUE(morale_losses(view, view.own[0], view.own[0].morale_ledger).empty());
}

TEST(Situation, TheRegimentSaidToBeWinningADuelIsNotTheFirstToFlee) {
    int decided = 0;
    for (const UnitType& own : shipped().rules()->units) {
        for (const UnitType& other : shipped().rules()->units) {
            if (own.bows || other.bows) continue;
            BattleFixture game({{{own.id, 0, 0}, red_reserve}, {{other.id, 0, 8, south}, blue_reserve}});
            game.attack("red-1", "blue-1");
            ASSERT_TRUE(game.run_until([&] { return situation_in(game, "red-1").balance.has_value(); }));
            game.run(5_s);
            const MeleeBalance balance = must(situation_in(game, "red-1").balance);
            if (balance == MeleeBalance::even) continue;
            ASSERT_TRUE(game.run_until([&] { return !game["red-1"].steady() || !game["blue-1"].steady(); }, 500_s));
            EXPECT_EQ(game["red-1"].steady(), balance == MeleeBalance::winning) << own.id << " against " << other.id;
            ++decided;
        }
    }
    EXPECT_GE(decided, 10);
}

TEST(Situation, KnownStrengthCountsWhatIsSeenOrRememberedAndNothingElse) {
    BattleFixture game({{{"spearmen", 0, -30}}, {{"knights", 0, 30}, {"swordsmen", 70, 70}}});
    const auto points = [&](Viewer viewer, Seat army) { return known_strength(game.view(viewer), army).amount(); };
    EXPECT_EQ(std::tuple(points(red, red), points(red, blue), points(spectator, blue)), std::tuple(120, 165, 305));
    game.move("blue-1", 0, 70);
    ASSERT_TRUE(game.run_until([&] { return !game.sees(red, "blue-1"); }));
    game["blue-1"].health = game["blue-1"].health / 2;
    EXPECT_EQ(std::tuple(points(red, blue), points(blue, blue)), std::tuple(165, 222.5));
}

}  // namespace
}  // namespace sandtable::battle
