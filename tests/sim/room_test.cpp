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
    return {"Duel", "", {}, {{battle::Roster{{0, at(0, -10)}}}, {battle::Roster{{1, at(0, 10)}}}}};
}

TEST(Phases, RunFromWaitingThroughConnectionDeploymentAndBattleToFinished) {
    RoomFixture fixture(match_of({agent, rush_bot}));
    const auto phase = [&] { return name_of(fixture.status().phase); };
    EXPECT_EQ(phase(), "waiting_for_players");
    fixture.room.start(fixture.now);
    fixture.wait(1000);
    EXPECT_EQ(phase(), "agent_connection");
    fixture.room.seat_agent(red, "tester", fixture.now);
    EXPECT_EQ(phase(), "deployment");
    must(fixture.act(red, ready));
    EXPECT_EQ(phase(), "battle");
    fixture.wait(600);
    EXPECT_EQ(phase(), "finished");
    EXPECT_EQ(fixture.event_texts(red, "phase").size(), 4U);
    EXPECT_EQ(fixture.event_texts(red, "phase").back(), fixture.status().result_text());
}

TEST(Phases, ACommandOutOfItsPhaseIsRefusedWithWhatToDo) {
    RoomFixture fixture(match_of({agent, rush_bot}));
    EXPECT_TRUE(is_refused(fixture.act(red, ready), error::wrong_phase, "has not begun"));
    fixture.open();
    EXPECT_TRUE(is_refused(fixture.order(red, {.regiment = "red-1"}), error::wrong_phase, "Deploy your army first"));
    must(fixture.act(red, ready));
    EXPECT_TRUE(is_refused(fixture.act(red, ready), error::wrong_phase, "Deployment is over"));
    fixture.wait(600);
    EXPECT_TRUE(is_refused(fixture.order(red, {.regiment = "red-1"}), error::wrong_phase, "The match is over"));
}

TEST(Phases, TheBattleStartsWhenEveryArmyIsFullyDeployed) {
    RoomFixture fixture(match_of({agent, agent}));
    fixture.open();
    must(fixture.act(blue, ready));
    must(fixture.act(blue, Deploy{{{"blue-1", at(40, 65)}}}));
    Deploy all_but_one = each_regiment_placed();
    all_but_one.placements.pop_back();
    must(fixture.act(red, all_but_one));
    EXPECT_EQ(fixture.status().phase, Phase::deployment);
    must(fixture.act(red, Deploy{{{"red-8"}}}));
    EXPECT_EQ(fixture.status().phase, Phase::battle);
    EXPECT_EQ(fixture.view(blue).own[0].pose.position, at(40, 65));
}

TEST(Phases, OneBadPlacementDeploysNothing) {
    RoomFixture fixture(match_of({agent, idle_bot}));
    fixture.open();
    EXPECT_TRUE(is_refused(fixture.act(red, Deploy{{{"red-1", at(40, -65)}, {"red-2", at(0, 0)}}, true}),
                           error::bad_argument, "Nothing was deployed"));
    EXPECT_FALSE(fixture.view(red).own[0].deployed);
}

TEST(Phases, AfterThreeMinutesWhatAnAgentHasLeftTakesItsSuggestedPosition) {
    RoomFixture fixture(match_of({agent, idle_bot}));
    fixture.open();
    must(fixture.act(red, Deploy{{{"red-1", at(40, -65)}}}));
    const Pose suggested = fixture.view(red).own[1].suggested_pose;
    fixture.wait(179.9);
    EXPECT_EQ(fixture.status().phase, Phase::deployment);
    fixture.wait(0.1);
    EXPECT_EQ(fixture.status().phase, Phase::battle);
    EXPECT_EQ(fixture.view(red).own[0].pose.position, at(40, -65));
    EXPECT_EQ(fixture.view(red).own[1].pose, suggested);
    EXPECT_EQ(fixture.event_texts(red, "timeout").size(), 1U);
}

TEST(Phases, AHumanHasNoDeadlineAndMustPressReady) {
    RoomFixture fixture(match_of({human, agent}));
    fixture.open();
    must(fixture.act(red, each_regiment_placed()));
    fixture.wait(10'000);
    EXPECT_EQ(fixture.status().phase, Phase::deployment);
    must(fixture.act(red, ready));
    EXPECT_EQ(fixture.status().phase, Phase::battle);
}

TEST(Phases, AScenarioThatPlacesEveryRegimentSkipsDeployment) {
    RoomFixture fixture(match_of({human, agent}, {}, duel()));
    fixture.open();
    EXPECT_EQ(fixture.status().phase, Phase::battle);
}

TEST(Room, AScenarioForOtherSeatsIsRefusedAndTheMatchGoesOn) {
    RoomFixture fixture(match_of({human, idle_bot}));
    fixture.begin_battle();
    EXPECT_TRUE(is_refused(fixture.room.set_up(match_of({human, agent, agent}, {}, duel())), error::bad_argument,
                           "needs 2 seats, not 3"));
    fixture.wait(1);
    EXPECT_EQ(fixture.status().time, 1_s);
}

TEST(Clock, GameTimeFollowsTheSpeedAndStopsWithAPause) {
    RoomFixture fixture(match_of({human, idle_bot}));
    fixture.begin_battle();
    fixture.wait(2);
    EXPECT_EQ(fixture.status().time, 2_s);
    fixture.room.set_speed(4, fixture.now);
    fixture.wait(2);
    EXPECT_EQ(fixture.status().time, 10_s);
    fixture.room.set_paused(true, fixture.now);
    fixture.wait(60);
    fixture.room.set_paused(false, fixture.now);
    fixture.wait(1);
    EXPECT_EQ(fixture.status().time, 14_s);
}

TEST(Clock, AfterALongStallTheBattleDoesNotRaceToCatchUp) {
    RoomFixture fixture(match_of({human, idle_bot}));
    fixture.begin_battle();
    fixture.now += 3600;
    fixture.wait(0);
    EXPECT_NEAR(fixture.status().time.amount(), 1, 0.15);
}

TEST(SilentAgent, AutoAdvanceAppliesOnlyToAgents) {
    RoomFixture fixture(match_of({agent, human, idle_bot}));
    fixture.begin_battle();
    fixture.wait(46);
    EXPECT_TRUE(fixture.view(red).own[0].auto_advancing);
    EXPECT_FALSE(fixture.view(blue).own[0].auto_advancing);
    EXPECT_FALSE(fixture.view(gold).own[0].auto_advancing);
}

TEST(Room, ASeatIsNotToldAnotherArmysOrders) {
    RoomFixture fixture(match_of({agent, agent}));
    fixture.begin_battle();
    must(fixture.order(blue, {.regiment = "blue-1"}));
    EXPECT_TRUE(fixture.event_texts(red, "order").empty());
    EXPECT_EQ(fixture.event_texts(blue, "order"), std::vector<std::string>{"blue-1: hold"});
    EXPECT_EQ(fixture.event_texts(spectator, "order").size(), 1U);
}

TEST(Rematch, AnAgentKeepsItsSeatAndItsEventIdsRunOn) {
    RoomFixture fixture(match_of({agent, rush_bot}, {}, duel()));
    fixture.room.seat_agent(red, "tester", fixture.now);
    fixture.open();
    fixture.wait(600);
    ASSERT_EQ(fixture.status().phase, Phase::finished);
    const std::size_t events = fixture.room.snapshot().for_viewer(red).events.size();

    must(fixture.room.set_up(match_of({agent, rush_bot})));
    fixture.room.start(fixture.now);
    EXPECT_EQ(fixture.status().phase, Phase::deployment);
    EXPECT_EQ(fixture.status().match_number, 2);
    EXPECT_EQ(fixture.status().participants[0].name, "tester");
    EXPECT_FALSE(fixture.status().result);
    const PlayerSnapshot player_snapshot = fixture.room.snapshot().for_viewer(red);
    EXPECT_EQ(player_snapshot.events.oldest(), events);
    EXPECT_EQ(player_snapshot.events[events].text, "Deployment begins");
}

TEST(Room, KeepsOnlyTheLatestEventsAndTheirIdsHold) {
    RoomFixture fixture(match_of({idle_bot, idle_bot}));
    fixture.open();
    const std::size_t before = fixture.room.snapshot().for_viewer(red).events.size();
    for (std::size_t count = 0; count < max_events_kept + 100; ++count)
        fixture.room.chat({"Ada", red}, std::to_string(count), red);
    const EventLog log = fixture.room.snapshot().for_viewer(red).events;
    EXPECT_EQ(log.oldest(), before + 100);
    EXPECT_TRUE(log[log.oldest()].text.ends_with(": 100"));
    EXPECT_TRUE(log[log.size() - 1].text.ends_with(": " + std::to_string(max_events_kept + 99)));
}

}  // namespace
}  // namespace sandtable::match
