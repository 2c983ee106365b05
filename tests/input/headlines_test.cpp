// Tests which headlines a match gives, and when each is on the screen.

#include <gmock/gmock.h>

#include "app/client/replay_client.hpp"
#include "app/games/hex/story/hex_chances.hpp"
#include "app/games/registry.hpp"
#include "app/story/headline_queue.hpp"
#include "app/story/lead_changes.hpp"
#include "sim/hex/model/view.hpp"
#include "tests/sim/recording_fixture.hpp"
#include "tests/sim/scenario_fixture.hpp"

namespace sandtable::app::headlines_test {
namespace {

using testing::ElementsAre;

std::vector<std::string> lines_of(const std::vector<Headline>& headlines, bool with_times = false) {
    std::vector<std::string> lines;
    for (const Headline& each : headlines)
        lines.push_back((with_times ? std::to_string(each.time.count) + " " : "") + each.title + ": " + each.text);
    return lines;
}

/// Plays a scenario between idle bots, and returns each viewer's headlines at its end, the spectator's last.
std::vector<std::vector<std::string>> headlines_of(const std::string& scenario) {
    const battle::Map map = must(battle::read_scenario(scenario));
    match::RoomFixture fixture(match::match_of(std::vector(map.armies.size(), match::idle_bot), {}, map));
    fixture.open();
    const GameInfo& game = game_named(game_list(), battle::game_name);
    StatsByViewer stats(game);
    for (stats.add(fixture.room.snapshot()); !fixture.status().result; stats.add(fixture.room.snapshot()))
        fixture.wait(1);
    std::vector<std::vector<std::string>> lines;
    const match::RoomSnapshot room = fixture.room.snapshot();
    for (const match::PlayerSnapshot& snapshot : room.per_viewer)
        lines.push_back(lines_of(game.headlines(snapshot, stats.of(snapshot.viewer))));
    return lines;
}

TEST(Headlines, TellOfAChargeARoutAndABrokenArmyButOnlyToThoseWhoSawThem) {
    const auto lines = headlines_of(R"({"time_limit_s": 90, "armies": [
        {"regiments": [{"unit_type": "spearmen", "x": -70, "y": -70}]},
        {"regiments": [{"unit_type": "knights", "x": 50, "y": 30, "facing": 90,
                        "order": {"kind": "attack", "target_regiment_id": "gold-1"}},
                       {"unit_type": "archers", "x": 20, "y": 50, "facing": 0}]},
        {"regiments": [{"unit_type": "spearmen", "x": 50, "y": 50, "facing": 90, "morale": 40,
                        "order": {"kind": "hold", "facing": 90}}]}]})");
    EXPECT_THAT(lines.back(), testing::IsSupersetOf({"Rear charge: Blue's knights hit Gold's spearmen in the rear",
                                                     "Rout: Blue's knights routed Gold's spearmen from the rear",
                                                     "Army broken: Gold's army is broken"}));
    EXPECT_EQ(lines.back().front(), "First blood: Blue's archers shot at Gold's spearmen");
    EXPECT_EQ(lines.back().back(), "Victory: Blue won on strength, at the time limit");
    EXPECT_THAT(lines[red.index],
                ElementsAre("Army broken: Gold's army is broken", "Defeat: Blue won on strength, at the time limit"));
}

TEST(Headlines, GiveNobodyTheLeadForWaitingOutOfSight) {
    // The three are worth as much as three regiments that have never been seen are taken to be.
    const auto lines = headlines_of(R"({"time_limit_s": 300, "armies": [
        {"regiments": [{"unit_type": "spearmen", "x": -20, "y": -70}, {"unit_type": "knights", "x": 0, "y": -70},
                       {"unit_type": "light_cavalry", "x": 20, "y": -70}]},
        {"regiments": [{"unit_type": "spearmen", "x": -20, "y": 70}, {"unit_type": "knights", "x": 0, "y": 70},
                       {"unit_type": "light_cavalry", "x": 20, "y": 70}]}]})");
    for (const auto& of_viewer : lines)
        EXPECT_THAT(of_viewer, testing::Not(testing::Contains(testing::HasSubstr("lead"))));
}

TEST(Headlines, TellOfAGoal) {
    const auto lines = headlines_of(R"({
        "goals": [{"kind": "hold", "seat": 1, "x": -70, "y": -70, "radius": 10, "seconds": 20}], "armies": [
        {"regiments": [{"unit_type": "spearmen", "x": -70, "y": -70}]},
        {"regiments": [{"unit_type": "spearmen", "x": 70, "y": 70}]}]})");
    EXPECT_THAT(lines.back(), testing::IsSupersetOf({"Ground taken: Red began to hold the circle",
                                                     "Goal met: Red met the goal: hold the circle for 20 s",
                                                     "Victory: Red won on goals"}));
}

TEST(Headlines, AreTheSameLiveAndAfterAnySeekAndAreNeverTakenBack) {
    replay::RecordingFixture recording(replay::quick_match({match::rush_bot, {match::SeatKind::bot, "tactician"}}, 3));
    const GameInfo& game = game_named(game_list(), battle::game_name);
    StatsByViewer stats(game);
    struct Moment {
        Ticks time;
        Viewer viewer;
        std::vector<std::string> lines;
    };
    std::vector<Moment> live;
    recording.play(battle::longest_battle, [&] {
        const match::RoomSnapshot room = recording.fixture.room.snapshot();
        stats.add(room);
        if (room.status().time.count % 73 != 0 && !room.status().result) return;
        for (const Viewer viewer : {spectator, Viewer(blue)})
            live.push_back({room.status().time, viewer,
                            lines_of(game.headlines(room.for_viewer(viewer), stats.of(viewer)), true)});
    });
    ASSERT_GT(live.back().lines.size(), 8U);

    ReplayClient client(recording.open(), game);
    for (std::size_t index = live.size(); index-- > 0;) {
        const auto& [time, viewer, lines] = live[index];
        client.seek_time(time);
        EXPECT_EQ(lines_of(game.headlines(*client.snapshot(viewer), client.stats(viewer)), true), lines) << time;
        if (index < 2) continue;
        const std::vector<std::string>& earlier = live[index - 2].lines;
        EXPECT_TRUE(earlier.size() <= lines.size() && std::equal(earlier.begin(), earlier.end(), lines.begin()))
            << time;
    }
}

TEST(Headlines, EachSampleReplayHasThemAndEndsInCertainty) {
    for (const std::string name : {"1", "1-hexwar", "2"}) {
        replay::Playback playback = must(replay::Playback::open(
            SANDTABLE_ROOT "/tests/samples/replay-format-" + name + ".jsonl.gz", replay_formats(game_list())));
        const GameInfo& game = game_named(game_list(), playback.at(0).status().game);
        const ReplayClient client(std::move(playback), game);
        const match::PlayerSnapshot& last = *client.last_snapshot(spectator);
        const std::vector<Headline> headlines = game.headlines(last, client.last_stats(spectator));
        ASSERT_FALSE(headlines.empty()) << name;
        EXPECT_EQ(headlines.back().kind, HeadlineKind::result);
        EXPECT_EQ(game.win_chances(last), final_chances(must(last.status.result).winners));
    }
}

TEST(Headlines, HexWarsKeyFramesGiveTheChancesOfEveryTick) {
    replay::Playback playback = must(replay::Playback::open(
        SANDTABLE_ROOT "/tests/samples/replay-format-1-hexwar.jsonl.gz", replay_formats(game_list())));
    const GameInfo& game = game_named(game_list(), hex::game_name);
    ReplayClient client(std::move(playback), game);
    const std::vector<ChanceSample> samples =
        hex_chance_history(*client.last_snapshot(spectator), client.last_stats(spectator));
    ASSERT_EQ(std::ssize(samples), client.last_snapshot(spectator)->view_as<hex::View>()->board.ticks_played + 1);
    for (const ChanceSample& sample : samples) {
        client.seek_time(sample.time);
        EXPECT_EQ(sample.chances, game.win_chances(*client.snapshot(spectator))) << sample.time;
    }
}

TEST(LeadChanges, NeedAClearLeadAndIgnoreTheStartAndTheResult) {
    std::vector<ChanceSample> samples;
    for (const float reds : {0.8F, 0.55F, 0.45F, 0.55F, 0.42F, 0.7F, 0.3F, 0.45F, 0.2F, 1.0F})
        samples.push_back({5_s * static_cast<int>(samples.size()), {reds, 1 - reds}});
    EXPECT_THAT(
        lines_of(lead_changes(samples, Teams(), true, [](Seat seat) { return std::string(seat.colour()); }), true),
        ElementsAre("300 Lead change: Blue took the lead: an estimated 70% to win"));
}

TEST(HeadlineQueue, ShowsTheGravestFirstDropsTheStaleAndKeepsTheResult) {
    using enum HeadlineKind;
    const std::vector<Headline> headlines{
        {10_s, first_blood, "", "a"}, {20_s, flank_attack, "", "b"}, {20_s, rout, "", "c"},
        {21_s, rout, "", "d"},        {22_s, lead_change, "", "e"},  {40_s, flank_attack, "", "f"},
        {40_s, rout, "", "g"},        {50_s, rout, "", "h"},         {51_s, result, "", "i"}};
    std::string each_second;
    for (Ticks now = 9_s; now < 60_s; now += 1_s) {
        const auto shown = headline_at(headlines, now, 4_s);
        each_second += shown ? shown->headline->text : ".";
    }
    EXPECT_EQ(each_second, ".aaaa......ccceeedddd..........gggffff...hiiiiiiiii");
}

}  // namespace
}  // namespace sandtable::app::headlines_test
