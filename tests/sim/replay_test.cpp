#include <algorithm>
#include <map>
#include <set>

#include "sim/battle/content/map_file.hpp"
#include "sim/os/files.hpp"
#include "sim/replay/replay_index.hpp"
#include "sim/replay/resimulate.hpp"
#include "tests/sim/recording_fixture.hpp"

namespace sandtable::replay {
namespace {

using namespace match;

const ClockSetup paced_lockstep{.kind = ClockKind::lockstep, .turn_length = 3_s};

/// The snapshots that the host published right after each tick, and after every player had acted on the tick.
struct Film {
    std::map<Ticks, RoomSnapshot> first;
    std::map<Ticks, RoomSnapshot> last;

    void shoot(const Room& room) {
        first.try_emplace(room.status().time, room.snapshot());
        last.insert_or_assign(room.status().time, room.snapshot());
    }
};

void expect_every_tick_to_match(Playback& playback, const Film& film) {
    const std::vector<Moment>& moments = playback.replay().moments();
    for (const auto& [time, live] : film.first) {
        ASSERT_TRUE(snapshots_match(playback.at(playback.replay().moment_at(time)), live));
        const auto next = std::ranges::upper_bound(moments, time, {}, &Moment::time);
        ASSERT_TRUE(
            snapshots_match(playback.at(static_cast<std::size_t>(next - moments.begin()) - 1), film.last.at(time)));
    }
}

std::uint64_t hash_of(const RecordingFixture& recording) {
    EXPECT_TRUE(recording.fixture.status().result);
    return recording.fixture.room.snapshot().final_hash;
}

TEST(Replay, EverySeatsViewAtEveryTickIsTheLiveOne) {
    std::set<std::string> kinds;
    for (const MatchSetup& setup :
         {quick_match({agent, rush_bot}, 1), quick_match({rush_bot, agent, human}, 2, paced_lockstep),
          quick_match({agent, rush_bot, rush_bot, agent}, 3)}) {
        RecordingFixture recording(setup);
        Film film;
        recording.play(setup.seats.size() == 2 ? battle::longest_battle : 130_s,
                       [&] { film.shoot(recording.fixture.room); });
        Playback playback = recording.open();
        expect_every_tick_to_match(playback, film);
        EXPECT_TRUE(playback.replay().is_complete());
        EXPECT_EQ(playback.warning(), "");
        EXPECT_TRUE(verify(playback));
        for (const Announcement& announcement :
             playback.replay().announcements_until(playback.replay().moments().size() - 1))
            kinds.insert(announcement.event.kind);
    }
    for (const char* kind : {"charge", "volley", "spell", "flee", "rally", "destroyed", "lost_sight", "army_broken"})
        EXPECT_TRUE(kinds.contains(kind)) << "no match had " << kind;
}

TEST(Replay, SeekingAnywhereGivesWhatPlayingThroughDoes) {
    RecordingFixture recording(quick_match({agent, rush_bot}, 4));
    recording.play(90_s);
    Playback playback = recording.open();
    std::vector<RoomSnapshot> played;
    for (std::size_t moment = 0; moment < playback.replay().moments().size(); ++moment)
        played.push_back(playback.at(moment));
    Random random(1, 0);
    for (int seek = 0; seek < 60; ++seek) {
        const std::size_t moment = 1 + random.next() % (played.size() - 1);
        ASSERT_TRUE(snapshots_match(playback.at(moment), played[moment]));
        ASSERT_TRUE(snapshots_match(playback.at(moment - 1), played[moment - 1]));
    }
}

TEST(Replay, ItKeepsDeploymentTakeoversAndThe45SecondRule) {
    RecordingFixture recording(quick_match({agent, rush_bot}, 5));
    RoomFixture& fixture = recording.fixture;
    fixture.open();
    must(fixture.act(red, battle::Deploy{{{"red-7", at(20.123, -63.456), Angle{12345}}}}));
    const RoomSnapshot deploying = fixture.room.snapshot();
    Film film;
    fixture.begin_battle();
    for (film.shoot(fixture.room); fixture.status().time < 50_s; film.shoot(fixture.room)) {
        if (fixture.status().time == 10_s || fixture.status().time == 20_s) {
            must(fixture.room.take_over(blue, fixture.status().time == 10_s, fixture.now));
            must(fixture.room.send_directive(red, "Hold the ford"));
            film.shoot(fixture.room);
        }
        fixture.wait(0.1);
    }
    ASSERT_FALSE(fixture.event_texts(red, "auto_advance").empty());
    Playback playback = recording.open();
    EXPECT_TRUE(snapshots_match(playback.at(1), deploying));
    expect_every_tick_to_match(playback, film);
    EXPECT_TRUE(verify(playback));
}

TEST(Replay, AScenarioIsPlayedAgainExactly) {
    const std::string file = SANDTABLE_ROOT "/tests/samples/scenario-format-1.json";
    battle::Map map = must(content::parse_map(file, os::read_file(file), *battle::shipped().rules()));
    map.armies[0].regiments[0].position = *map.armies[0].regiments[0].position + at(0.001, 0.007);
    map.armies[0].regiments[0].facing = Angle{16385};
    RecordingFixture recording(match_of(std::vector(map.armies.size(), idle_bot), {}, map));
    recording.play(30_s);
    EXPECT_TRUE(verify(recording.open()));
}

TEST(Replay, TeamsGoalsAndReinforcementsAreShownAsTheyWereAndPlayAgainExactly) {
    const battle::Map map = must(battle::shipped().load_map(SANDTABLE_ROOT "/tests/samples/scenario-format-2.json"));
    RecordingFixture recording(match_of({idle_bot, rush_bot, rush_bot}, {}, map));
    Film film;
    recording.play(battle::longest_battle, [&] { film.shoot(recording.fixture.room); });
    Playback playback = recording.open();
    expect_every_tick_to_match(playback, film);
    EXPECT_EQ(playback.at(0).status().teams, map.teams());
    EXPECT_EQ(must(recording.fixture.status().result).reason, "goal_reached");
    EXPECT_TRUE(verify(playback));
}

TEST(Replay, AReplayBufferCanBeFollowedWhileItsMatchRuns) {
    RecordingFixture recording(quick_match({agent, rush_bot}, 6));
    const auto replay_buffer = replay_buffer_of(recording.fixture.room.snapshot());
    const std::array games{battle::battle_format()};
    EXPECT_TRUE(is_refused(Playback::follow(replay_buffer, games), error::wrong_phase));
    Film film;
    const auto shoot = [&] { film.shoot(recording.fixture.room); };
    recording.play(3_s, shoot);
    auto playback = Playback::follow(replay_buffer, games);
    while (!playback) playback = Playback::follow(replay_buffer, games);
    for (const Ticks time : {4_s, 8_s, 22_s}) {
        recording.play(time, shoot);
        while (playback->replay().moments().back().time < time) playback->catch_up();
    }
    EXPECT_TRUE(must(read_summary(replay_buffer->file_status().path)).is_running);
    expect_every_tick_to_match(*playback, film);
}

TEST(Branch, WithTheOriginalOrdersItEndsOnTheOriginalHash) {
    RecordingFixture original(quick_match({agent, rush_bot}, 7));
    std::multimap<Ticks, battle::Orders> orders;
    RoomFixture& fixture = original.fixture;
    fixture.begin_battle();
    const auto rush = battle::make_bot("rush", 1);
    for (; !fixture.status().result; fixture.wait(0.7)) {
        const battle::Orders decided{rush->decide(fixture.view(red))};
        must(fixture.act(red, orders.emplace(fixture.status().time, decided)->second));
    }
    const Playback playback = original.open();

    for (const Ticks time : {0_s, 637_ticks, fixture.status().time - 1_ticks}) {
        RecordingFixture copy(must(branch(playback, playback.replay().moment_at(time), {agent, rush_bot}, {})));
        copy.fixture.open();
        ASSERT_EQ(copy.fixture.status().time, time);
        for (; !copy.fixture.status().result; copy.fixture.wait(0.1)) {
            const auto due = orders.find(copy.fixture.status().time);
            if (due != orders.end()) must(copy.fixture.act(red, due->second));
        }
        EXPECT_EQ(hash_of(copy), hash_of(original));
        EXPECT_EQ(must(verify(copy.open())), hash_of(original));
    }
}

TEST(Branch, AnySeatCanChangeHandsAndEachKeepsItsOwnPast) {
    RecordingFixture original(quick_match({rush_bot, agent}, 8, paced_lockstep));
    original.play(70_s);
    Playback playback = original.open();
    const std::size_t moment = playback.replay().moment_at(60_s);
    const RoomSnapshot then = playback.at(moment);

    RecordingFixture copy(must(branch(playback, moment, {human, rush_bot}, paced_lockstep)));
    const RoomSnapshot waiting = copy.fixture.room.snapshot();
    for (const Seat seat : {red, blue}) {
        EXPECT_EQ(waiting.for_viewer(seat).events.size(), then.for_viewer(seat).events.size());
        EXPECT_EQ(copy.fixture.view(seat).seen, then.for_viewer(seat).view_as<battle::View>()->seen);
    }
    copy.fixture.open();
    EXPECT_EQ(copy.fixture.status().turn, 21);
    EXPECT_EQ(copy.fixture.status().resumed_at, 60_s);
    EXPECT_TRUE(copy.fixture.status().awaits(red) && !copy.fixture.status().awaits(blue));
    copy.play(80_s);

    // The branch's replay holds the whole match, and can itself be branched.
    Playback second = copy.open();
    EXPECT_EQ(second.replay().header().origin->match_id, playback.replay().header().match_id);
    EXPECT_TRUE(snapshots_match(second.at(moment), then));
    const std::size_t end = second.replay().moments().size() - 1;
    EXPECT_EQ(seats_at(second.replay(), end), (std::vector{human, rush_bot}));
    RecordingFixture third(must(branch(second, end, {idle_bot, agent}, {})));
    third.play(85_s);
    EXPECT_TRUE(verify(third.open()));
}

TEST(Branch, ItCanBeginInDeploymentAndItsRematchStartsAfresh) {
    RecordingFixture original(quick_match({agent, human}, 9));
    original.play(5_s);
    const Playback playback = original.open();
    RecordingFixture copy(must(branch(playback, 0, {rush_bot, human}, {})));
    copy.fixture.open();
    EXPECT_EQ(copy.fixture.status().status_of(red), "deployed");
    EXPECT_EQ(copy.fixture.status().status_of(blue), "deploying");
    copy.play(5_s);
    EXPECT_TRUE(verify(copy.open()));
    must(copy.fixture.room.set_up(copy.fixture.room.setup()));
    EXPECT_EQ(copy.fixture.status().time, 0_s);
    EXPECT_FALSE(copy.fixture.status().resumed_at);
    EXPECT_TRUE(is_refused(branch(playback, 0, {agent, agent, agent}, {}), error::bad_argument, "has 2 seats, not 3"));
}

}  // namespace
}  // namespace sandtable::replay
