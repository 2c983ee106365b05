// What every bot that plays to win must do, and the order of their strength.

#include <algorithm>

#include <fmt/format.h>

#include "sim/battle/content/map_generator.hpp"
#include "tests/sim/bot_game.hpp"
#include "tests/sim/scenario_fixture.hpp"

namespace sandtable::battle {
namespace {

class SimpleBot : public testing::TestWithParam<const char*> {
protected:
    /// Red has knights and spears in the south. Blue has archers and spears in the north, out of sight.
    static BotGame with_goal(const std::string& goal) {
        return {GetParam(), begin_scenario(fmt::format(R"({{"goals": [{}], "armies": [
            {{"regiments": [{{"unit_type": "knights", "x": 0, "y": -40}}, {{"unit_type": "spearmen", "x": -15, "y": -40}}]}},
            {{"regiments": [{{"unit_type": "archers", "x": 0, "y": 60}}, {{"unit_type": "spearmen", "x": 70, "y": 70}}]}}]}})",
                                                       goal))};
    }
};

TEST_P(SimpleBot, RunsForAPlaceToReach) {
    BotGame game = with_goal(R"({"kind": "reach", "seat": 1, "x": 60, "y": -60})");
    game.play_for(40_s);
    EXPECT_EQ(game.field.battle.outcome, (BattleResult{{red}, EndReason::goal_reached}));
}

TEST_P(SimpleBot, HoldsAPlace) {
    BotGame game = with_goal(R"({"kind": "hold", "seat": 1, "x": 50, "y": -50, "seconds": 150})");
    game.play_for(220_s);
    EXPECT_EQ(game.field.battle.outcome, (BattleResult{{red}, EndReason::goal_reached}));
}

TEST_P(SimpleBot, DeniesAnEnemyItsPlace) {
    BotGame game = with_goal(R"({"kind": "hold", "seat": 2, "x": 0, "y": 60, "seconds": 120})");
    EXPECT_TRUE(game.play_until([&] { return game.field["blue-1"].fleeing(); }, 115_s));
}

TEST_P(SimpleBot, KeepsARegimentThatItMustProtectOutOfTheFight) {
    BotGame game = with_goal(R"({"kind": "protect", "seat": 1, "regiment_id": "red-1"})");
    EXPECT_TRUE(game.play_until([&] { return !game.field.events(EventKind::clash, "red-2").empty(); }, 400_s));
    EXPECT_EQ(game.field["red-1"].health, game.field["red-1"].type->full_health());
}

TEST_P(SimpleBot, HelpsAnAllyRatherThanAttackANearerEnemy) {
    BotGame game(GetParam(), begin_scenario(R"({"armies": [
        {"team": 1, "regiments": [{"unit_type": "swordsmen", "x": 0, "y": -25}]},
        {"team": 1, "regiments": [{"unit_type": "spearmen", "x": 25, "y": 0, "facing": 0}]},
        {"regiments": [{"unit_type": "spearmen", "x": 28.3, "y": 0, "facing": 180}, {"unit_type": "mage", "x": -37, "y": -25}]}]})"));
    game.field.run(1_s);
    ASSERT_TRUE(game.play_until([&] { return !game.field.events(EventKind::clash, "red-1").empty(); }));
    EXPECT_EQ(game.field.events(EventKind::clash, "red-1").front().target, id_of("gold-1"));
}

TEST_P(SimpleBot, WardsARegimentThatIsBesetOnAllSides) {
    BotGame game(
        GetParam(),
        BattleFixture(
            {{{"mage", 0, -25}, {"swordsmen"}},
             {{"great_weapons", 0, 3.3, south}, {"great_weapons", 5.8, 0, west}, {"great_weapons", -5.8, 0, east}}}));
    game.field.run(1_s);
    EXPECT_EQ(game.first_spell(), "ward red-2");
}

TEST_P(SimpleBot, FindsAnEnemyThatHidesInAWoodInACorner) {
    BotGame game(GetParam(), BattleFixture({{{"light_cavalry", 0, -60}, {"swordsmen", 12, -60}}, {{"mage", -64, 62}}},
                                           {R"({"kind": "woods", "x": -64, "y": 62, "radius": 14})"}));
    EXPECT_TRUE(game.play_until([&] { return !game.field.events(EventKind::clash).empty(); }, 500_s));
}

TEST_P(SimpleBot, OpensDifferentlyWithEachSeed) {
    const auto position_with = [](std::uint64_t seed) {
        BotGame game(GetParam(), BattleFixture(Map{}, 2, 1), seed);
        game.play_for(15_s);
        return game.field["red-1"].position();
    };
    EXPECT_NE(position_with(1), position_with(2));
}

/// `BotGame` fails on any order that the rules refuse, and on any without a reason.
TEST_P(SimpleBot, GivesLegalOrdersAndFewPlansOnEveryShippedMap) {
    for (const std::string& name : shipped().map_names()) {
        BotGame game(GetParam(), BattleFixture(name, 2, 1));
        game.enemy = make_bot("rush", 1, blue);
        game.play_for(600_s);
        EXPECT_NE(must(game.field.battle.outcome).ending, EndReason::time_limit) << name;
        EXPECT_GE(game.plans.size(), 2U) << name;
        EXPECT_LE(std::ssize(game.plans), 2 * game.field.battle.time.count / (60_s).count + 1) << name;
    }
}

INSTANTIATE_TEST_SUITE_P(Bots, SimpleBot, testing::Values("rush", "recruit", "sergeant"),
                         [](const auto& test) { return std::string(test.param); });

TEST(BotPlans, EveryBotButIdleStatesOneInEveryStance) {
    const BattleFixture field({{{"spearmen"}}, {blue_reserve}});
    for (const BotStance stance : {BotStance::attack, BotStance::defend, BotStance::keep_orders}) {
        for (const std::string_view name : {"idle", "random", "rush", "recruit", "sergeant"}) {
            const auto bot = make_bot(name, 1, red, stance);
            std::ignore = bot->decide(field.view(red));
            EXPECT_EQ(bot->plan().empty(), name == "idle") << name;
        }
    }
}

TEST(BotLadder, EachBotBeatsTheOneBelowIt) {
    constexpr std::array<std::string_view, 4> ladder{"rush", "recruit", "sergeant", "tactician"};
    constexpr int games = 30;
    for (std::size_t rung = 1; rung < ladder.size(); ++rung) {
        int wins = 0;
        for (std::uint64_t seed = 0; seed < games; ++seed) {
            const Seat higher = seed % 2 == 0 ? red : blue;
            Words names{ladder[rung], ladder[rung - 1]};
            if (higher == blue) std::ranges::reverse(names);
            BattleFixture field(content::generate_map(seed, 2), 2, seed);
            wins += static_cast<int>(std::ranges::count(play_with_bots(field, names, seed).winners, higher));
        }
        EXPECT_GT(wins, games / 2) << ladder[rung];
    }
}

}  // namespace
}  // namespace sandtable::battle
