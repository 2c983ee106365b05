// What a MatchClient hands the window, and what it keeps from it.

#include <gtest/gtest.h>

#include "app/client/live_client.hpp"
#include "app/client/replay_client.hpp"
#include "app/games/battle/scene/battle_stats.hpp"
#include "app/games/registry.hpp"
#include "sim/battle/content/asset_catalog.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/battle/model/player_commands.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/match_recorder.hpp"

namespace sandtable::app {
namespace {

class LiveClientTest : public testing::Test {
protected:
    static constexpr Seat first{0};
    static constexpr Seat second{1};
    using Viewers = std::vector<Viewer>;

    LiveClient start(std::vector<match::SeatSetup> seats, match::ClockKind clock = match::ClockKind::lockstep) {
        const auto assets = content::AssetCatalog::open(SANDTABLE_ROOT "/assets").value();
        room_id = host.open_room(battle::battle_match({{}, std::move(seats), {clock}, 1, {}}, assets.rules(),
                                                      assets.load_map("two-fords").value()))
                      .value();
        host.adjust_room(room_id, [](match::Room& room, match::WallTime now) { room.start(now); });
        return LiveClient(connect_to_room(host, room_id, game_list()));
    }

    /// The viewers for which the client returns any data.
    static Viewers handed_to(const MatchClient& client) {
        Viewers viewers;
        for (const Viewer viewer : Viewers{first, second, spectator}) {
            if (client.snapshot(viewer) != nullptr || client.view(viewer) != nullptr ||
                client.stats(viewer) != nullptr || client.last_snapshot(viewer) != nullptr)
                viewers.push_back(viewer);
        }
        return viewers;
    }

    static Result<match::AnyReceipt> finish_deployment(LiveClient& client, Seat seat) {
        auto receipt = client.send(command::Act{seat, battle::Deploy{{}, true}});
        client.update(0);
        return receipt;
    }

    const match::SeatSetup person{match::SeatKind::human};
    const match::SeatSetup idle_bot{match::SeatKind::bot, "idle"};
    replay::ReplayWriterThread replay_writer;
    match::Host host{replay::recorder_factory(replay_writer, {})};
    std::string room_id;
};

TEST_F(LiveClientTest, ASeatedHumanIsHandedOnlyTheirOwnView) {
    LiveClient client = start({idle_bot, person});
    ASSERT_TRUE(finish_deployment(client, second));
    EXPECT_EQ(handed_to(client), Viewers{second});
    EXPECT_EQ(client.snapshot(second)->view_as<battle::View>()->viewer, second);
    EXPECT_FALSE(client.seed());
    EXPECT_EQ(client.connection().open_recording().error().code, error::forbidden);
}

TEST_F(LiveClientTest, AHumanCannotCommandAnotherSeat) {
    LiveClient client = start({idle_bot, person});
    EXPECT_EQ(finish_deployment(client, first).error().code, error::forbidden);
    EXPECT_EQ(client.send(command::EndTurn{first, 1}).error().code, error::forbidden);
    EXPECT_EQ(client.send(command::ToggleTurnSkipping{first}).error().code, error::forbidden);
}

TEST_F(LiveClientTest, AHotSeatHandsOverNothingBehindTheCurtainAndOneViewAtATime) {
    LiveClient client = start({person, person});
    for (const Seat seat : {first, second}) {
        EXPECT_EQ(handed_to(client), Viewers{});
        EXPECT_EQ(finish_deployment(client, seat).error().code, error::forbidden);
        ASSERT_TRUE(client.send(command::LiftCurtain{}));
        client.update(0);
        EXPECT_EQ(handed_to(client), Viewers{seat});
        ASSERT_TRUE(finish_deployment(client, seat));
    }
    EXPECT_EQ(client.status().phase, match::Phase::battle);
}

TEST_F(LiveClientTest, AHotSeatKeepsTheCodeOfEachHumansCoachFromTheOther) {
    LiveClient client = start({person, person});
    for (const Seat seat : {first, second}) ASSERT_TRUE(host.new_pairing_code({room_id, seat}));
    ASSERT_TRUE(client.send(command::LiftCurtain{}));
    client.update(0);
    EXPECT_TRUE(client.connection().unused_code({room_id, first}));
    EXPECT_FALSE(client.connection().unused_code({room_id, second}));
}

TEST_F(LiveClientTest, APlaytestHandsOverEveryViewWithItsHistorySinceTheStart) {
    LiveClient client = start({idle_bot, person}, match::ClockKind::realtime);
    ASSERT_TRUE(client.send(command::Pause{}));
    ASSERT_TRUE(finish_deployment(client, second));
    ASSERT_TRUE(client.send(command::Step{3_s}));
    client.update(0);
    EXPECT_EQ(handed_to(client), Viewers{second});

    ASSERT_TRUE(client.send(command::BeginPlaytest{}));
    client.update(0);
    EXPECT_EQ(handed_to(client), (Viewers{first, second, spectator}));
    EXPECT_EQ(client.seed(), 1U);
    const auto& samples = battle_stats(*client.stats(spectator)).strength_samples();
    EXPECT_EQ(samples.front().time, 0_s);
    EXPECT_EQ(samples.back().time, 3_s);
    EXPECT_GT(samples.front().strength[first.index], 0);
}

TEST(ReplayClientTest, ItObeysTheClocksCommandsAndRefusesTheRest) {
    ReplayClient client(
        replay::Playback::open(SANDTABLE_ROOT "/tests/samples/replay-format-1.jsonl.gz", replay_formats(game_list()))
            .value(),
        game_list().front());
    ASSERT_TRUE(client.send(command::Step{1_s}));
    const Ticks stepped_to = client.time();
    ASSERT_TRUE(client.send(command::SetSpeed{2}));
    client.update(1);
    EXPECT_EQ(client.time(), stepped_to + 2_s);
    ASSERT_TRUE(client.send(command::TogglePause{}));
    EXPECT_FALSE(client.update(1));
    EXPECT_EQ(client.send(command::BeginPlaytest{}).error().code, error::forbidden);
}

}  // namespace
}  // namespace sandtable::app
