// Agents' thoughts, from the writer through the host and the replay to the window's clients.

#include <gmock/gmock.h>

#include "app/client/live_client.hpp"
#include "app/client/replay_client.hpp"
#include "app/games/registry.hpp"
#include "sim/battle/content/asset_catalog.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/battle/model/player_commands.hpp"
#include "sim/match/host.hpp"
#include "sim/match/thought_writer.hpp"
#include "sim/replay/match_recorder.hpp"

namespace sandtable::app {
namespace {

class ThoughtsTest : public testing::Test {
protected:
    static constexpr Seat first{0};
    static constexpr Seat second{1};
    using Plans = std::vector<std::string>;

    /// A paused battle, with an agent in the first seat.
    void start(const match::SeatSetup& opponent = {match::SeatKind::bot, "idle"}) {
        room_id = host.open_room(setup_with(opponent)).value();
        agent = join({room_id, first});
        host.adjust_room(room_id, [&](match::Room& room, match::WallTime now) {
            room.start(now);
            room.set_paused(true, now);
            EXPECT_TRUE(room.act(first, battle::Deploy{{}, true}, std::nullopt, now));
        });
    }

    static match::MatchSetup setup_with(const match::SeatSetup& opponent) {
        const auto assets = content::AssetCatalog::open(SANDTABLE_ROOT "/assets").value();
        return battle::battle_match({{}, {{match::SeatKind::agent}, opponent}, {match::ClockKind::realtime}, 1, {}},
                                    assets.rules(), assets.load_map("two-fords").value());
    }

    std::shared_ptr<match::Agent> join(const match::RoleAssignment& assignment) {
        return host.pair(host.new_pairing_code(assignment).value(), "someone").value();
    }

    void think(std::string_view text, const match::TokenUsage& usage = {}) {
        match::ThoughtWriter writer(host, agent);
        writer.begin_thinking();
        writer.add_thinking(text);
        writer.end_thinking(usage);
    }

    void play_a_second() {
        ASSERT_TRUE(
            host.change_room(room_id, [](match::Room& room, match::WallTime now) { return room.step(1_s, now); }));
    }

    ReplayClient end_and_watch() {
        const auto connection = connect_to_room(host, room_id, game_list());
        host.stop();
        replay_writer.reset();
        return {connection->open_recording().value(), game_named(game_list(), battle::game_name)};
    }

    static Plans plans_in(const MatchClient& client) {
        Plans plans;
        for (const AuthoredThoughts& each : client.thoughts()) plans.push_back(each.thoughts.plan);
        return plans;
    }

    [[nodiscard]] std::string thinking() const { return agent->thoughts.contents().thinking; }

    std::optional<replay::ReplayWriterThread> replay_writer{std::in_place};
    match::Host host{replay::recorder_factory(*replay_writer, {})};
    std::string room_id;
    std::shared_ptr<match::Agent> agent;
};

TEST_F(ThoughtsTest, TheOldThinkingStaysUntilTheNextRequestHasText) {
    start();
    think("Old.");
    {
        match::ThoughtWriter writer(host, agent);
        writer.begin_thinking();
        writer.add_thinking("\n");
        EXPECT_EQ(thinking(), "Old.");
        writer.add_thinking("New.");
        EXPECT_EQ(thinking(), "New.");
        EXPECT_TRUE(agent->thoughts.contents().is_thinking);
    }
    EXPECT_FALSE(agent->thoughts.contents().is_thinking);
}

TEST_F(ThoughtsTest, NoPartOfASecretShowsWhereverThePiecesEnd) {
    start();
    const std::string code = host.new_pairing_code({room_id, spectator, match::Role::observer}).value();
    const std::string padded = "st" + std::string(500, '\t') + agent->token.substr(3);
    const std::string text = "Voilà 🐎 " + agent->token + ",\r\n" + code + ", " + padded + "\x1b\xff. Go west";
    const std::string clean = "Voilà 🐎 ***,\n***, *** \uFFFD. Go west";
    for (std::size_t size = 1; size < 30; ++size) {
        think("V");
        match::ThoughtWriter writer(host, agent);
        writer.begin_thinking();
        for (std::size_t at = 0; at < text.size(); at += size) {
            writer.add_thinking(std::string_view(text).substr(at, size));
            ASSERT_THAT(clean, testing::StartsWith(thinking()));
        }
        writer.end_thinking({});
        EXPECT_EQ(thinking(), clean);
    }
}

TEST_F(ThoughtsTest, LongThinkingKeepsItsEndAndALongPlanItsStart) {
    start();
    std::string text;
    while (text.size() < 3 * match::max_thinking_bytes) text += "⚔";
    think(text + "!!");
    EXPECT_LE(thinking().size(), match::max_thinking_bytes);
    EXPECT_TRUE(is_utf8(thinking()) && thinking().ends_with("⚔!!"));

    const std::string filler(match::max_plan_length - 15, 'a');
    match::ThoughtWriter(host, agent).set_plan(filler + "\n" + agent->token + filler);
    EXPECT_EQ(agent->thoughts.contents().plan, filler + " ***aaaaaaaaaa…");
}

TEST_F(ThoughtsTest, ANewMatchDropsEverythingAndAReplyThatWasUnderWay) {
    start();
    think("Old.", {10, 0, 1});
    match::ThoughtWriter writer(host, agent);
    writer.set_plan("Old.");
    writer.begin_thinking();
    ASSERT_TRUE(host.set_up(room_id, setup_with({match::SeatKind::bot, "idle"})));
    writer.add_thinking("Late.");
    writer.end_thinking({20, 0, 2});
    EXPECT_TRUE(agent->thoughts.contents().empty());
    think("New.");
    EXPECT_EQ(thinking(), "New.");
}

TEST_F(ThoughtsTest, ASeatedHumanIsHandedOnlyTheirOwnCoachsThoughts) {
    start({match::SeatKind::human});
    match::ThoughtWriter(host, join({room_id, second})).set_plan("coach");
    match::ThoughtWriter(host, join({room_id, second, match::Role::observer})).set_plan("commentator");
    LiveClient client(connect_to_room(host, room_id, game_list()));
    EXPECT_EQ(plans_in(client), Plans{"coach"});

    think("Hidden.");
    match::ThoughtWriter(host, agent).set_plan("enemy");
    EXPECT_FALSE(client.update(0));
    EXPECT_EQ(plans_in(client), Plans{"coach"});

    ASSERT_TRUE(client.send(command::BeginPlaytest{}));
    client.update(0);
    EXPECT_EQ(plans_in(client), (Plans{"enemy", "coach", "commentator"}));
}

TEST_F(ThoughtsTest, AReplayHasTheThoughtsOfEachMomentInBothDirections) {
    start();
    play_a_second();
    think("One.\nTwo.", {5'000'000'000, 40, 7, 0.25});
    match::ThoughtWriter(host, agent).set_plan("Hold.");
    play_a_second();
    think("", {6'000'000'000, 50, 9});
    ReplayClient client = end_and_watch();

    client.seek_time(2_s);
    match::Thoughts seen = client.thoughts().at(0).thoughts;
    EXPECT_EQ(seen.thinking + seen.plan, "One.\nTwo.Hold.");
    EXPECT_EQ(seen.usage->total_tokens(), 6'000'000'009);
    EXPECT_FALSE(seen.usage->cost_usd);
    client.seek_time(1_s);
    seen = client.thoughts().at(0).thoughts;
    EXPECT_EQ(seen.usage->cached_tokens, 40);
    EXPECT_EQ(seen.usage->cost_usd, 0.25);
    client.seek_time(1_s - 1_ticks);
    EXPECT_TRUE(client.thoughts().empty());
}

TEST_F(ThoughtsTest, AFloodTakesBoundedSpaceInTheReplay) {
    start();
    const auto recorder = host.snapshot(room_id)->recorder;
    const match::GroundDrawing drawing{{"mark"}, match::GroundDrawing::Shape::text, {Point{}}};
    for (int count = 1; count <= 300; ++count) think(std::string(match::max_thinking_bytes, 'a'), {count});
    recorder->record_overlay(agent->key(), 0_s, drawing);
    play_a_second();
    for (int count = 0; count < 11'000; ++count) recorder->record_overlay(agent->key(), 1_s, drawing);
    ReplayClient client = end_and_watch();

    EXPECT_THAT(client.thoughts().at(0).thoughts.thinking, testing::HasSubstr("no room"));
    EXPECT_EQ(client.thoughts().at(0).thoughts.usage->input_tokens, 300);
    EXPECT_EQ(client.overlays({}).drawings.size(), 1U);
    client.seek_time(1_s);
    EXPECT_EQ(client.overlays({}).drawings.size(), 0U);
}

}  // namespace
}  // namespace sandtable::app
