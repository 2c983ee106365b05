#include <fmt/format.h>

#include "sim/battle/content/map_lint.hpp"
#include "sim/battle/content/match_options.hpp"
#include "tests/sim/scenario_fixture.hpp"

namespace sandtable::battle {
namespace {

/// Red has knights near the middle and spears in a corner. Blue has archers and spears, far to the north.
std::string scenario_with_goals(const std::string& goals, const std::string& more = "") {
    return fmt::format(R"({{{} "goals": [{}], "armies": [
        {{"regiments": [{{"unit_type": "knights", "x": 0, "y": -20}}, {{"unit_type": "spearmen", "x": -70, "y": -70}}]}},
        {{"regiments": [{{"unit_type": "archers", "x": 0, "y": 60}}, {{"unit_type": "spearmen", "x": 70, "y": 70}}]}}]}})",
                       more, goals);
}

BattleResult reached_by(Seat seat) {
    return {{seat}, EndReason::goal_reached};
}

std::string goal_warnings(const std::string& json) {
    const Map map = must(read_scenario(json));
    std::string text;
    for (const content::MapWarning& warning : content::lint_map(map, {"", map.terrain, shipped().rules()->ground}, 2))
        text += warning.text + "\n";
    return text;
}

TEST(Goals, SurvivingWinsOnTheTickAndEvenAtTheTimeLimit) {
    BattleFixture field = begin_scenario(
        scenario_with_goals(R"({"kind": "survive", "seat": 2, "seconds": 30})", R"("time_limit_s": 30,)"));
    field.run(60_s);
    EXPECT_EQ(field.battle.time, 30_s);
    EXPECT_EQ(field.battle.outcome, reached_by(blue));
    EXPECT_EQ(event_text(field.events(EventKind::goal_met).at(0), *field.battle.rules),
              "Goal met by blue: survive for 30 s");
}

TEST(Goals, TwoTeamsThatMeetAGoalTogetherDraw) {
    BattleFixture field = begin_scenario(scenario_with_goals(
        R"({"kind": "survive", "seat": "red", "seconds": 5}, {"kind": "survive", "seat": 2, "seconds": 5})"));
    field.run(60_s);
    EXPECT_EQ(field.battle.outcome, (BattleResult{{}, EndReason::goal_reached}));
}

TEST(Goals, AHoldCountsWhileHeldPausesWhileContestedAndResetsWhenLeft) {
    BattleFixture field = begin_scenario(
        scenario_with_goals(R"({"kind": "hold", "seat": 1, "x": 0, "y": -20, "radius": 15, "seconds": 20})"));
    const GoalStatus& goal = field.battle.goals[0];
    field.run(5_s);
    EXPECT_EQ(std::pair(goal.state, goal.held_for), std::pair(GoalState::holding, 5_s));

    field["blue-2"].pose.position = at(0, -7);
    field.run(5_s);
    EXPECT_EQ(std::pair(goal.state, goal.held_for), std::pair(GoalState::contested, 5_s));

    field["blue-2"].pose.position = at(70, 70);
    field["red-1"].pose.position = at(0, -36);
    field.run(1_s);
    EXPECT_EQ(std::pair(goal.state, goal.held_for), std::pair(GoalState::open, 0_s));
    EXPECT_EQ(field.events(EventKind::place_lost).size(), 1U);

    field["red-1"].pose.position = at(0, -34);
    field.run(60_s);
    EXPECT_EQ(field.battle.time, 31_s);
    EXPECT_EQ(field.battle.outcome, reached_by(red));
    EXPECT_EQ(field.events(EventKind::place_taken).size(), 2U);
}

TEST(Goals, AFleeingRegimentReachesNothing) {
    BattleFixture field = begin_scenario(scenario_with_goals(R"({"kind": "reach", "seat": 1, "x": 0, "y": -45})"));
    field["red-1"].morale = {};
    ASSERT_TRUE(field.run_until([&] { return within(field["red-1"].position(), at(0, -45), 5_m); }));
    EXPECT_FALSE(field.battle.outcome);
    field.move("red-2", 0, -45);
    field.run(200_s);
    EXPECT_EQ(field.battle.outcome, reached_by(red));
}

TEST(Goals, AReachThatNamesARegimentCountsNoOther) {
    BattleFixture field = begin_scenario(
        scenario_with_goals(R"({"kind": "reach", "seat": 1, "x": 0, "y": -20, "radius": 20, "regiment_id": "red-2"})"));
    field.run(5_s);
    EXPECT_FALSE(field.battle.outcome);
    field.move("red-2", -10, -30);
    field.run(200_s);
    EXPECT_EQ(field.battle.outcome, reached_by(red));
}

TEST(Goals, DestroyingTheTargetWinsAndLosingAWardLoses) {
    for (const char* goal : {R"({"kind": "destroy", "seat": 1, "regiment_id": "blue-1"})",
                             R"({"kind": "protect", "seat": 2, "regiment_id": "blue-1"})"}) {
        BattleFixture field = begin_scenario(scenario_with_goals(goal));
        field["blue-1"].has_rallied = true;
        field.move("red-1", 0, 20);
        field.run(15_s);
        field.attack("red-1", "blue-1");
        field.run(200_s);
        EXPECT_EQ(field.battle.outcome, reached_by(red)) << goal;
        EXPECT_FALSE(field["blue-1"].on_field());
        EXPECT_TRUE(field["blue-2"].steady());
    }
}

TEST(Goals, AWardThatLastsWinsForItsTeam) {
    for (const auto& [seconds, end] : {std::pair{R"("seconds": 12,)", 12_s}, {"", 40_s}}) {
        BattleFixture field = begin_scenario(
            scenario_with_goals(fmt::format(R"({{{} "kind": "protect", "seat": 2, "regiment_id": "blue-1"}})", seconds),
                                R"("time_limit_s": 40,)"));
        field.run(60_s);
        EXPECT_EQ(field.battle.time, end);
        EXPECT_EQ(field.battle.outcome, reached_by(blue));
    }
}

TEST(Goals, AnAllyCanMeetASeatsGoal) {
    BattleFixture field =
        begin_scenario(R"({"goals": [{"kind": "hold", "seat": 1, "x": 0, "y": 0, "seconds": 3}], "armies": [
        {"team": 2, "regiments": [{"unit_type": "mage", "x": -70, "y": -70}]}, {"regiments": [{"unit_type": "mage", "x": 70, "y": 70}]},
        {"team": 2, "regiments": [{"unit_type": "mage", "x": 0, "y": 0}]}]})");
    field.run(10_s);
    EXPECT_EQ(field.battle.outcome, (BattleResult{{red, gold}, EndReason::goal_reached}));
}

TEST(Goals, AFaultyGoalIsRefusedWithItsPlaceAndCause) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {R"({"kind": "destroy", "seat": 1, "regiment_id": "blue-9"})", "goals[0].regiment_id: 'blue-9' is no regiment"},
        {R"({"kind": "destroy", "seat": 1})", "regiment_id"},
        {R"({"kind": "destroy", "seat": 1, "regiment_id": "red-2"})", "needs an enemy"},
        {R"({"kind": "protect", "seat": 1, "regiment_id": "blue-2"})", "of its own team"},
        {R"({"kind": "survive", "seat": 3, "seconds": 5})", "goals[0].seat"},
        {R"({"kind": "hold", "seat": 1, "x": 0, "y": 0})", "seconds"},
        {R"({"kind": "reach", "seat": 1, "x": 90, "y": 0})", "goals[0].x"},
        {R"({"kind": "survive", "seat": 1, "seconds": 5, "x": 0})", "unknown key 'x'"},
        {R"({"kind": "capture", "seat": 1})", "must be survive, hold, reach, destroy or protect"}};
    for (const auto& [goal, cause] : faults)
        EXPECT_TRUE(is_refused(read_scenario(scenario_with_goals(goal)), error::bad_file, cause)) << goal;
}

TEST(Goals, AGoalThatCannotBeMetIsWarnedOf) {
    const std::string river =
        R"("terrain": [{"kind": "river", "width": 6, "points": [{"x": -90, "y": 0}, {"x": 90, "y": 0}]}],)";
    const std::string rocks = R"("terrain": [{"kind": "rocks", "x": 40, "y": 0, "radius": 15}],)";
    const auto reach = [](int y) { return fmt::format(R"({{"kind": "reach", "seat": 1, "x": 40, "y": {}}})", y); };
    EXPECT_TRUE(mentions(goal_warnings(scenario_with_goals(reach(30), river)),
                         "Red's goal to reach the ground within 10 m of (40, 30) cannot be reached"));
    EXPECT_FALSE(mentions(goal_warnings(scenario_with_goals(reach(0), river)), "goal"));
    EXPECT_TRUE(mentions(goal_warnings(scenario_with_goals(reach(0), rocks)), "cannot be reached"));
    EXPECT_EQ(goal_warnings(scenario_with_goals(reach(12), rocks)), "");
    EXPECT_TRUE(mentions(goal_warnings(scenario_with_goals(R"({"kind": "survive", "seat": 1, "seconds": 700})")),
                         "the time limit is 600 s"));
    EXPECT_TRUE(mentions(
        goal_warnings(scenario_with_goals(R"({"kind": "destroy", "seat": 1, "regiment_id": "blue-1"})", river)),
        "goal to destroy blue-1"));
}

TEST(Goals, TheCentralGroundGrowsUntilEveryTeamCanStandInIt) {
    Map map = must(read_scenario(
        R"({"terrain": [{"kind": "rocks", "x": 0, "y": 0, "radius": 24}], "armies": [{"team": 1}, {"team": 1}, {}]})"));
    content::add_central_goals(map, *shipped().rules());
    ASSERT_EQ(map.goals.size(), 2U);
    EXPECT_EQ(map.goals[1].seat, gold);
    EXPECT_EQ(map.goals[1].place.radius, 35_m);
}

TEST(Goals, TheTacticianTakesTheCentralGroundOfEveryShippedMapAndDeniesIt) {
    for (const std::string& name : shipped().map_names()) {
        Map map = must(shipped().load_map(name));
        map.armies.resize(2);
        content::add_central_goals(map, *shipped().rules());
        BattleFixture unopposed(map, 2, 1);
        EXPECT_EQ(play_with_bots(unopposed, {"idle", "tactician"}), reached_by(blue)) << name;

        map.goals.resize(1);
        map.armies[0].regiments = {{.type = 0, .position = at(0, -12)}};
        BattleFixture held(map, 2, 1);
        EXPECT_EQ(play_with_bots(held, {"idle", "tactician"}).winners, std::vector{blue}) << name;
    }
}

TEST(Goals, TheTacticianRunsForAPlaceToReach) {
    BattleFixture field = begin_scenario(scenario_with_goals(R"({"kind": "reach", "seat": 1, "x": 60, "y": -60})"));
    EXPECT_EQ(play_with_bots(field, {"tactician", "idle"}), reached_by(red));
    EXPECT_LT(field.battle.time, 40_s);
}

}  // namespace
}  // namespace sandtable::battle
