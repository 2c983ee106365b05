// The virtues and mistakes by which a spectator tells the recruit from the sergeant, and the choice of spells.

#include <algorithm>

#include "tests/sim/bot_game.hpp"
#include "tests/sim/scenario_fixture.hpp"

namespace sandtable::battle {
namespace {

double north_of(BotGame& game, const std::string& id) {
    return game.field[id].position().y.amount();
}

/// Red's spearmen are in melee, and four more of its regiments stand idle behind them.
BattleFixture melee_with_onlookers() {
    return BattleFixture(
        {{{"spearmen"}, {"swordsmen", -30, -30}, {"swordsmen", -10, -30}, {"knights", 10, -30}, {"mage", 30, -40}},
         {{"swordsmen", 0, 3.3, south}, {"spearmen", 30, 25, south}}});
}

TEST(Attention, TheRecruitOrdersOneRegimentAtATimeAndTheSergeantTwoAndNeitherAtOnce) {
    for (const auto& [name, at_a_time] : {std::pair("recruit", 1U), std::pair("sergeant", 2U)}) {
        BotGame game(name, BattleFixture(Map{}, 2, 1));
        game.enemy = make_bot("rush", 1, blue);
        game.play_for(150_s);
        EXPECT_TRUE(game.orders.front().empty()) << name;
        std::vector<std::size_t> batches;
        for (const auto& orders : game.orders) {
            if (!orders.empty()) batches.push_back(orders.size());
        }
        EXPECT_EQ(batches.front(), 8U) << name;
        EXPECT_EQ(*std::max_element(batches.begin() + 1, batches.end()), at_a_time) << name;
    }
}

TEST(Attention, KeepsAHugeArmyWithinTheOrderLimit) {
    Map map;
    map.armies = {{Roster(40, {0})}, {}};
    BotGame game("sergeant", BattleFixture(map, 2, 1));
    game.play_for(60_s);
    std::size_t most = 0;
    for (std::size_t first = 0; first + 10 <= game.orders.size(); ++first) {
        std::size_t sent = 0;
        for (std::size_t second = first; second < first + 10; ++second) sent += game.orders[second].size();
        most = std::max(most, sent);
    }
    EXPECT_EQ(most, order_limit);
}

TEST(Attention, NeitherBotKeepsAReserveOrGoesRoundAFlank) {
    for (const char* name : {"recruit", "sergeant"}) {
        BotGame game(name, melee_with_onlookers());
        game.play_for(15_s);
        for (const char* id : {"red-2", "red-3", "red-4"}) {
            const auto* attack = order_as<AttackOrder>(game.field[id].order);
            ASSERT_NE(attack, nullptr) << name << ' ' << id;
            EXPECT_FALSE(attack->side) << name << ' ' << id;
        }
    }
}

TEST(Recruit, WaitsWithItsShootersInTheFrontRankUntilItIsBored) {
    BotGame game("recruit", BattleFixture(Map{}, 2, 1));
    game.play_for(100_s);
    const double rank = north_of(game, "red-1");
    EXPECT_NEAR(rank, -8, 8);
    EXPECT_NEAR(north_of(game, "red-5"), rank, 4);
    EXPECT_NEAR(north_of(game, "red-8"), rank, 4);
    game.play_for(80_s);
    EXPECT_GT(north_of(game, "red-1"), rank + 15);
}

TEST(Recruit, StandsIdleUnderArrowsFromItsFlank) {
    BotGame game("recruit", BattleFixture({{{"swordsmen", 0, -60}}, {{"archers", 72, 60, south}}}));
    game.play_for(55_s);
    const Point post = game.field["red-1"].position();
    game.field["blue-1"].pose = {post + at(-40, 0), Angle{}};
    game.play_for(40_s);
    EXPECT_LT(game.field["red-1"].health, game.field["red-1"].type->full_health());
    EXPECT_LT(metres_between(game.field["red-1"].position(), post), 2);
}

TEST(Chases, TheRecruitsCavalryFollowsARunawayAndTheSergeantsTurnsOnTheNextEnemy) {
    for (const auto& [name, target] : {std::pair("recruit", "blue-1"), std::pair("sergeant", "blue-2")}) {
        BotGame game(name, BattleFixture({{{"spearmen", -30, 0}, {"knights", 10, -20}},
                                          {{"light_cavalry", 10, 10, south}, {"swordsmen", -30, 3.3, south}}}));
        ASSERT_TRUE(game.play_until([&] { return target_of(game.field["red-2"].order) == id_of("blue-1"); }, 10_s));
        game.field["blue-1"].morale = {};
        game.play_for(8_s);
        EXPECT_EQ(target_of(game.field["red-2"].order), id_of(target)) << name;
    }
}

TEST(Sergeant, MarchesWithItsShootersBehindItsInfantryAndItsCavalryOnTheWings) {
    BotGame game("sergeant", BattleFixture(Map{}, 2, 1));
    game.play_for(45_s);
    for (const char* foot : {"red-1", "red-2", "red-3", "red-4"}) {
        EXPECT_GT(north_of(game, foot), -35) << foot;
        EXPECT_GT(north_of(game, foot), std::max(north_of(game, "red-5"), north_of(game, "red-8"))) << foot;
        EXPECT_GT(game.field[foot].position().x, game.field["red-6"].position().x) << foot;
        EXPECT_LT(game.field[foot].position().x, game.field["red-7"].position().x) << foot;
    }
}

TEST(Sergeant, WaitsOnFirmGroundBehindAMarsh) {
    BotGame game("sergeant", BattleFixture({{{"swordsmen", 0, -50}, {"swordsmen", 12, -50}}, {{"spearmen", 0, 70}}},
                                           {R"({"kind": "marsh", "points": [{"x": -80, "y": -20}, {"x": 80, "y": -20},
                                                {"x": 80, "y": 0}, {"x": -80, "y": 0}]})"}));
    game.play_for(60_s);
    EXPECT_NEAR(north_of(game, "red-1"), -26, 5);
    EXPECT_TRUE(mentions(game.plans.back(), "wade"));
}

TEST(Sergeant, BracesAgainstHorseInFrontButIsBlindToHorseBehind) {
    const auto braces_against_horse_from = [](double y, double facing) {
        BotGame game("sergeant", BattleFixture({{{"spearmen", 0, -30}}, {{"knights", 0, y, facing}}}));
        game.field.attack("blue-1", "red-1");
        EXPECT_TRUE(game.play_until([&] { return game.field.activity("blue-1") == Activity::fighting; }));
        return !game.field.events(EventKind::charge_stopped).empty();
    };
    EXPECT_TRUE(braces_against_horse_from(30, south));
    EXPECT_FALSE(braces_against_horse_from(-70, north));
}

TEST(Sergeant, SendsItsCavalryAtArchersRatherThanAtNearerInfantry) {
    BotGame game("sergeant",
                 BattleFixture({{{"spearmen", -50, 0}, {"knights", 10, -20}},
                                {{"swordsmen", -50, 3.3, south}, {"swordsmen", -5, 5}, {"archers", 30, 8}}}));
    game.play_for(8_s);
    EXPECT_EQ(target_of(game.field["red-2"].order), id_of("blue-3"));
}

TEST(SpellChoice, FireballForArchersWhoseEveryModelCounts) {
    BotGame game("tactician", BattleFixture({{{"mage"}}, {{"archers", 0, 30}}}));
    EXPECT_EQ(game.first_spell(), "fireball blue-1");
}

TEST(SpellChoice, TerrorForAnEnemyInMelee) {
    BotGame game("tactician", BattleFixture({{{"mage", 0, -25}, {"swordsmen"}}, {{"swordsmen", 0, 3.3, south}}}));
    game.field.run(1_s);
    EXPECT_EQ(game.first_spell(), "terror blue-1");
}

TEST(SpellChoice, MendForAHurtFriendWhenNoEnemyIsInRange) {
    BotGame game("tactician", BattleFixture({{{"mage", 0, -60}, {"knights", 10, -60}}, {blue_reserve}}));
    game.field["red-2"].health = game.field["red-2"].health / 2;
    game.field["red-2"].morale = Morale::from(40);
    EXPECT_EQ(game.first_spell(), "mend red-2");
}

TEST(SpellChoice, HasteForAFriendThatIsMarchingToJoinAMelee) {
    BotGame game("tactician", BattleFixture({{{"mage", 0, -60}, {"great_weapons", 0, -45}, {"spearmen"}},
                                             {{"swordsmen", 0, 3.3, south}}}));
    game.field.run(1_s);
    EXPECT_EQ(game.first_spell(), "haste red-2");
}

TEST(SpellChoice, FollowsTheNumbersOfARulesFileAndNotTheNames) {
    BotGame game("tactician", begin_scenario(R"({"rules": {"spells": {"terror": {"morale": -2}}}, "armies": [
        {"regiments": [{"unit_type": "mage", "x": 0, "y": -25}, {"unit_type": "swordsmen", "x": 0, "y": 0}]},
        {"regiments": [{"unit_type": "swordsmen", "x": 0, "y": 3.3}]}]})"));
    game.field.run(1_s);
    EXPECT_EQ(game.first_spell(), "fireball blue-1");
}

}  // namespace
}  // namespace sandtable::battle
