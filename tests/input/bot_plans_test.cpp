// Bots' plans, from the game through the room and the replay to the window's clients.

#include <set>

#include <gmock/gmock.h>

#include "app/client/live_client.hpp"
#include "app/games/registry.hpp"
#include "app/shell/video/reading_pauses.hpp"
#include "sim/arena/bot_match.hpp"
#include "sim/battle/model/player_commands.hpp"
#include "sim/core/end_match_command.hpp"
#include "sim/hex/game/hex_match.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/match_recorder.hpp"
#include "tests/sim/room_fixture.hpp"

namespace sandtable::app {
namespace {

class BotPlansTest : public testing::Test {
protected:
    static constexpr Seat bots_seat{1};

    /// A paused battle against the tactician, which has had time to make a plan.
    void start(const match::SeatSetup& opponent) {
        room_id = host.open_room(match::match_of({opponent, {match::SeatKind::bot, "tactician"}})).value();
        change([](match::Room& room, match::WallTime now) {
            room.start(now);
            room.set_paused(true, now);
            std::ignore = room.act(Seat{0}, battle::Deploy{{}, true}, std::nullopt, now);
            return room.step(3_s, now);
        });
        connection = connect_to_room(host, room_id, game_list());
    }

    void change(const std::function<Result<>(match::Room&, match::WallTime)>& action) {
        ASSERT_TRUE(host.change_room(room_id, action));
    }

    /// The tactician's plan, as the window may read it.
    std::string shown_plan() {
        std::ignore = connection->poll();
        for (const AuthoredThoughts& each : connection->thoughts()) {
            if (each.author.army == bots_seat) return each.thoughts.plan;
        }
        return {};
    }

    replay::ReplayWriterThread replay_writer;
    match::Host host{replay::recorder_factory(replay_writer, {})};
    std::string room_id;
    std::unique_ptr<RoomConnection> connection;
};

TEST_F(BotPlansTest, AHumanReadsTheEnemysPlanOnlyOnceTheMatchIsOver) {
    start(match::human);
    ASSERT_NE(host.snapshot(room_id)->bot_plans, nullptr);
    const std::string plan = host.snapshot(room_id)->bot_plans->at(bots_seat.index);
    ASSERT_NE(plan, "");
    EXPECT_EQ(shown_plan(), "");
    EXPECT_FALSE(connection->open_recording());
    EXPECT_EQ(connection->recording(), nullptr);
    change([](match::Room& room, match::WallTime now) {
        EXPECT_TRUE(room.act(Seat{0}, EndMatch{}, std::nullopt, now));
        return Result<>();
    });
    EXPECT_FALSE(host.snapshot(room_id)->status().playtest);
    EXPECT_EQ(shown_plan(), plan);
}

TEST_F(BotPlansTest, APlanGoesWhileItsBotIsTakenOverAndWithANewMatch) {
    start(match::idle_bot);
    const std::string plan = shown_plan();
    ASSERT_NE(plan, "");
    change([](match::Room& room, match::WallTime now) { return room.take_over(bots_seat, true, now); });
    EXPECT_EQ(shown_plan(), "");
    change([](match::Room& room, match::WallTime now) { return room.take_over(bots_seat, false, now); });
    EXPECT_EQ(shown_plan(), plan);
    change([](match::Room& room, match::WallTime) { return room.set_up(room.setup()); });
    EXPECT_EQ(shown_plan(), "");
}

TEST(BotPlans, AReplayHasEachPlanAtItsTimeAndAVideoDoesNotWaitForThem) {
    const match::SeatSetup tactician{match::SeatKind::bot, "tactician"};
    for (const match::MatchSetup& setup : {match::match_of({tactician, match::rush_bot}),
                                           hex::hex_match({{}, {tactician, match::rush_bot}, {}, 1, {}})}) {
        const auto recorded = arena::record_bot_match(setup, "test").value();
        const auto playback = replay::Playback::follow(recorded.replay, replay_formats(game_list())).value();
        const replay::Replay& replay = playback.replay();
        const auto game = setup.make_game(setup).value();
        std::set<std::string> plans;
        for (game->start(); !game->progress().result && game->progress().time < 60_s;) {
            const match::RoomStatus status = replay.status_at(replay.moment_at(game->progress().time));
            game->step();
            ASSERT_EQ(replay.display_log().thoughts_at({false, 1}, status).plan, game->bot_plan(Seat{0}));
            plans.insert(game->bot_plan(Seat{0}));
        }
        EXPECT_GT(plans.size(), 1U) << setup.game;
        EXPECT_THAT(reading_pauses(replay, spectator, 0_s, replay.moments().back().time), testing::IsEmpty());
    }
}

}  // namespace
}  // namespace sandtable::app
