#include "tests/sim/room_fixture.hpp"

namespace sandtable::match {
namespace {

using battle::Deploy;

const Deploy ready{{}, true};

Deploy each_regiment_placed() {
    Deploy all;
    for (int number = 1; number <= 8; ++number) all.placements.push_back({battle::RegimentId{red, number}.text()});
    return all;
}

battle::Map duel() {
    return {"Duel", "", {}, {{{0, at(0, -10)}}, {{1, at(0, 10)}}}};
}

TEST(Phases, RunFromWaitingThroughConnectionDeploymentAndBattleToFinished) {
    Table table(match_of({agent, rush_bot}));
    const auto phase = [&] { return name_of(table.status().phase); };
    EXPECT_EQ(phase(), "waiting_for_players");
    table.room.start(table.now);
    table.wait(1000);
    EXPECT_EQ(phase(), "agent_connection");
    table.room.seat_agent(red, "tester", table.now);
    EXPECT_EQ(phase(), "deployment");
    must(table.act(red, ready));
    EXPECT_EQ(phase(), "battle");
    table.wait(600);
    EXPECT_EQ(phase(), "finished");
    EXPECT_EQ(table.told(red, "phase").size(), 4U);
    EXPECT_EQ(table.told(red, "phase").back(), table.status().result_text());
}

TEST(Phases, ACommandOutOfItsPhaseIsRefusedWithWhatToDo) {
    Table table(match_of({agent, rush_bot}));
    EXPECT_TRUE(is_refused(table.act(red, ready), error::wrong_phase, "has not begun"));
    table.open();
    EXPECT_TRUE(is_refused(table.order(red, {.regiment = "red-1"}), error::wrong_phase, "Deploy your army first"));
    must(table.act(red, ready));
    EXPECT_TRUE(is_refused(table.act(red, ready), error::wrong_phase, "Deployment is over"));
    table.wait(600);
    EXPECT_TRUE(is_refused(table.order(red, {.regiment = "red-1"}), error::wrong_phase, "The match is over"));
}

TEST(Phases, TheBattleStartsWhenEveryArmyIsFullyDeployed) {
    Table table(match_of({agent, agent}));
    table.open();
    must(table.act(blue, ready));
    must(table.act(blue, Deploy{{{"blue-1", at(40, 65)}}}));
    Deploy all_but_one = each_regiment_placed();
    all_but_one.placements.pop_back();
    must(table.act(red, all_but_one));
    EXPECT_EQ(table.status().phase, Phase::deployment);
    must(table.act(red, Deploy{{{"red-8"}}}));
    EXPECT_EQ(table.status().phase, Phase::battle);
    EXPECT_EQ(table.view(blue).own[0].pose.position, at(40, 65));
}

TEST(Phases, OneBadPlacementDeploysNothing) {
    Table table(match_of({agent, idle_bot}));
    table.open();
    EXPECT_TRUE(is_refused(table.act(red, Deploy{{{"red-1", at(40, -65)}, {"red-2", at(0, 0)}}, true}),
                           error::bad_argument, "Nothing was deployed"));
    EXPECT_FALSE(table.view(red).own[0].deployed);
}

TEST(Phases, AfterThreeMinutesWhatAnAgentHasLeftTakesItsSuggestedPosition) {
    Table table(match_of({agent, idle_bot}));
    table.open();
    must(table.act(red, Deploy{{{"red-1", at(40, -65)}}}));
    const Pose suggested = table.view(red).own[1].suggested_pose;
    table.wait(179.9);
    EXPECT_EQ(table.status().phase, Phase::deployment);
    table.wait(0.1);
    EXPECT_EQ(table.status().phase, Phase::battle);
    EXPECT_EQ(table.view(red).own[0].pose.position, at(40, -65));
    EXPECT_EQ(table.view(red).own[1].pose, suggested);
    EXPECT_EQ(table.told(red, "timeout").size(), 1U);
}

TEST(Phases, AHumanHasNoDeadlineAndMustPressReady) {
    Table table(match_of({human, agent}));
    table.open();
    must(table.act(red, each_regiment_placed()));
    table.wait(10'000);
    EXPECT_EQ(table.status().phase, Phase::deployment);
    must(table.act(red, ready));
    EXPECT_EQ(table.status().phase, Phase::battle);
}

TEST(Phases, AScenarioThatPlacesEveryRegimentSkipsDeployment) {
    Table table(match_of({human, agent}, {}, duel()));
    table.open();
    EXPECT_EQ(table.status().phase, Phase::battle);
}

TEST(Room, AScenarioForOtherSeatsIsRefusedAndTheMatchGoesOn) {
    Table table(match_of({human, idle_bot}));
    table.begin_battle();
    EXPECT_TRUE(is_refused(table.room.set_up(match_of({human, agent, agent}, {}, duel())), error::bad_argument,
                           "needs 2 seats, not 3"));
    table.wait(1);
    EXPECT_EQ(table.status().time, 1_s);
}

TEST(Clock, GameTimeFollowsTheSpeedAndStopsWithAPause) {
    Table table(match_of({human, idle_bot}));
    table.begin_battle();
    table.wait(2);
    EXPECT_EQ(table.status().time, 2_s);
    table.room.set_speed(4, table.now);
    table.wait(2);
    EXPECT_EQ(table.status().time, 10_s);
    table.room.set_paused(true, table.now);
    table.wait(60);
    table.room.set_paused(false, table.now);
    table.wait(1);
    EXPECT_EQ(table.status().time, 14_s);
}

TEST(Clock, AfterALongStallTheBattleDoesNotRaceToCatchUp) {
    Table table(match_of({human, idle_bot}));
    table.begin_battle();
    table.now += 3600;
    table.wait(0);
    EXPECT_NEAR(table.status().time.amount(), 1, 0.15);
}

TEST(SilentAgent, TheRuleBindsAgentsOnly) {
    Table table(match_of({agent, human, idle_bot}));
    table.begin_battle();
    table.wait(46);
    EXPECT_TRUE(table.view(red).own[0].auto_advancing);
    EXPECT_FALSE(table.view(blue).own[0].auto_advancing);
    EXPECT_FALSE(table.view(gold).own[0].auto_advancing);
}

TEST(Room, ASeatIsNotToldAnotherArmysOrders) {
    Table table(match_of({agent, agent}));
    table.begin_battle();
    must(table.order(blue, {.regiment = "blue-1"}));
    EXPECT_TRUE(table.told(red, "order").empty());
    EXPECT_EQ(table.told(blue, "order"), std::vector<std::string>{"blue-1: hold"});
    EXPECT_EQ(table.told(spectator, "order").size(), 1U);
}

TEST(Rematch, AnAgentKeepsItsSeatAndItsEventIdsRunOn) {
    Table table(match_of({agent, rush_bot}, {}, duel()));
    table.room.seat_agent(red, "tester", table.now);
    table.open();
    table.wait(600);
    ASSERT_EQ(table.status().phase, Phase::finished);
    const std::size_t events = table.room.snapshot().outlook(red).events.size();

    must(table.room.set_up(match_of({agent, rush_bot})));
    table.room.start(table.now);
    EXPECT_EQ(table.status().phase, Phase::deployment);
    EXPECT_EQ(table.status().match_number, 2);
    EXPECT_EQ(table.status().participants[0].name, "tester");
    EXPECT_FALSE(table.status().result);
    const Outlook outlook = table.room.snapshot().outlook(red);
    EXPECT_EQ(outlook.events.oldest(), events);
    EXPECT_EQ(outlook.events[events].text, "Deployment begins");
}

TEST(Room, KeepsOnlyTheLatestEventsAndTheirIdsHold) {
    Table table(match_of({idle_bot, idle_bot}));
    table.open();
    const std::size_t before = table.room.snapshot().outlook(red).events.size();
    for (std::size_t count = 0; count < most_events_kept + 100; ++count)
        table.room.chat({"Ada", red}, std::to_string(count), red);
    const EventLog log = table.room.snapshot().outlook(red).events;
    EXPECT_EQ(log.oldest(), before + 100);
    EXPECT_TRUE(log[log.oldest()].text.ends_with(": 100"));
    EXPECT_TRUE(log[log.size() - 1].text.ends_with(": " + std::to_string(most_events_kept + 99)));
}

}  // namespace
}  // namespace sandtable::match
