#include "sim/arena/bot_match.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

/// Red has one regiment of spearmen in the middle, and blue two in a corner. Nobody moves.
arena::GameResult idle_scenario_with(const std::string& fields) {
    const std::string text = R"({"format": 2, "time_limit_s": 20, "armies": [
        {"regiments": [{"unit_type": "spearmen", "x": 0, "y": 0}]},
        {"regiments": [{"unit_type": "spearmen", "x": 70, "y": 70}, {"unit_type": "spearmen", "x": 50, "y": 70}]}])" +
                             fields + "}";
    const match::SeatSetup idle{match::SeatKind::bot, "idle"};
    arena::GameResult result;
    must(arena::play_bot_match(battle_match({{}, {idle, idle}, {}, 1, {}}, shipped().rules(),
                                            must(content::parse_map("test.json", text, *shipped().rules()))),
                               result));
    return result;
}

TEST(FinalScores, AtTheTimeLimitUnequalArmiesAreOnOneScale) {
    const arena::GameResult result = idle_scenario_with("");
    EXPECT_EQ(result.winners, std::vector{blue});
    EXPECT_EQ(must(result.scores).by_seat, (std::vector<double>{50, 100}));
}

TEST(FinalScores, AnArmyThatLosesToAGoalScoresNothingHoweverStrong) {
    const arena::GameResult result =
        idle_scenario_with(R"(, "goals": [{"kind": "survive", "seat": 1, "seconds": 10}])");
    EXPECT_EQ(result.reason, "goal_reached");
    EXPECT_EQ(must(result.scores).by_seat, (std::vector<double>{50, 0}));
}

}  // namespace
}  // namespace sandtable::battle
