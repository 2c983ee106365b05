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

/// What the host published as each tick came, and once all had acted on it.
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
        ASSERT_TRUE(are_alike(playback.at(playback.replay().moment_at(time)), live));
        const auto next = std::ranges::upper_bound(moments, time, {}, &Moment::time);
        ASSERT_TRUE(are_alike(playback.at(static_cast<std::size_t>(next - moments.begin()) - 1), film.last.at(time)));
    }
}

std::uint64_t hash_of(const Studio& studio) {
    EXPECT_TRUE(studio.table.status().result);
    return studio.table.room.snapshot().final_hash;
}

TEST(Replay, EverySeatsViewAtEveryTickIsTheLiveOne) {
    std::set<std::string> kinds;
    for (const MatchSetup& setup :
         {quick_match({agent, rush_bot}, 1), quick_match({rush_bot, agent, human}, 2, paced_lockstep),
          quick_match({agent, rush_bot, rush_bot, agent}, 3)}) {
        Studio studio(setup);
        Film film;
        studio.play(setup.seats.size() == 2 ? battle::longest_battle : 130_s, [&] { film.shoot(studio.table.room); });
        Playback playback = studio.open();
        expect_every_tick_to_match(playback, film);
        EXPECT_TRUE(playback.replay().is_complete());
        EXPECT_EQ(playback.warning(), "");
        EXPECT_TRUE(verify(playback));
        for (const Announcement& told : playback.replay().announcements_until(playback.replay().moments().size() - 1))
            kinds.insert(told.event.kind);
    }
    for (const char* kind : {"charge", "volley", "spell", "flee", "rally", "destroyed", "lost_sight", "army_broken"})
        EXPECT_TRUE(kinds.contains(kind)) << "no match had " << kind;
}

TEST(Replay, SeekingAnywhereGivesWhatPlayingThroughDoes) {
    Studio studio(quick_match({agent, rush_bot}, 4));
    studio.play(90_s);
    Playback playback = studio.open();
    std::vector<RoomSnapshot> played;
    for (std::size_t moment = 0; moment < playback.replay().moments().size(); ++moment)
        played.push_back(playback.at(moment));
    Random random(1, 0);
    for (int seek = 0; seek < 60; ++seek) {
        const std::size_t moment = 1 + random.next() % (played.size() - 1);
        ASSERT_TRUE(are_alike(playback.at(moment), played[moment]));
        ASSERT_TRUE(are_alike(playback.at(moment - 1), played[moment - 1]));
    }
}

TEST(Replay, ItKeepsDeploymentTakeoversAndThe45SecondRule) {
    Studio studio(quick_match({agent, rush_bot}, 5));
    Table& table = studio.table;
    table.open();
    must(table.act(red, battle::Deploy{{{"red-7", at(20.123, -63.456), Angle{12345}}}}));
    const RoomSnapshot deploying = table.room.snapshot();
    Film film;
    table.begin_battle();
    for (film.shoot(table.room); table.status().time < 50_s; film.shoot(table.room)) {
        if (table.status().time == 10_s || table.status().time == 20_s) {
            must(table.room.take_over(blue, table.status().time == 10_s, table.now));
            must(table.room.direct(red, "Hold the ford"));
            film.shoot(table.room);
        }
        table.wait(0.1);
    }
    ASSERT_FALSE(table.told(red, "auto_advance").empty());
    Playback playback = studio.open();
    EXPECT_TRUE(are_alike(playback.at(1), deploying));
    expect_every_tick_to_match(playback, film);
    EXPECT_TRUE(verify(playback));
}

TEST(Replay, AScenarioIsPlayedAgainExactly) {
    const std::string file = SANDTABLE_ROOT "/tests/samples/scenario-format-1.json";
    battle::Map map = must(content::parse_map(file, read_file(file), *battle::shipped().rules()));
    map.armies[0][0].position = *map.armies[0][0].position + at(0.001, 0.007);
    map.armies[0][0].facing = Angle{16385};
    Studio studio(match_of(std::vector(map.armies.size(), idle_bot), {}, map));
    studio.play(30_s);
    EXPECT_TRUE(verify(studio.open()));
}

TEST(Replay, ATapeCanBeFollowedWhileItsMatchRuns) {
    Studio studio(quick_match({agent, rush_bot}, 6));
    const auto tape = tape_of(studio.table.room.snapshot());
    const std::array games{battle::battle_format()};
    EXPECT_TRUE(is_refused(Playback::follow(tape, games), error::wrong_phase));
    Film film;
    const auto shoot = [&] { film.shoot(studio.table.room); };
    studio.play(3_s, shoot);
    auto playback = Playback::follow(tape, games);
    while (!playback) playback = Playback::follow(tape, games);
    for (const Ticks time : {4_s, 8_s, 22_s}) {
        studio.play(time, shoot);
        while (playback->replay().moments().back().time < time) playback->catch_up();
    }
    EXPECT_TRUE(must(summarise(tape->condition().path)).is_running);
    expect_every_tick_to_match(*playback, film);
}

TEST(Branch, WithTheOriginalOrdersItEndsOnTheOriginalHash) {
    Studio original(quick_match({agent, rush_bot}, 7));
    std::multimap<Ticks, battle::Orders> orders;
    Table& table = original.table;
    table.begin_battle();
    const auto rush = battle::make_bot("rush", 1);
    for (; !table.status().result; table.wait(0.7)) {
        const battle::Orders decided{rush->decide(table.view(red))};
        must(table.act(red, orders.emplace(table.status().time, decided)->second));
    }
    const Playback playback = original.open();

    for (const Ticks time : {0_s, 637_ticks, table.status().time - 1_ticks}) {
        Studio copy(must(branch(playback, playback.replay().moment_at(time), {agent, rush_bot}, {})));
        copy.table.open();
        ASSERT_EQ(copy.table.status().time, time);
        for (; !copy.table.status().result; copy.table.wait(0.1)) {
            const auto due = orders.find(copy.table.status().time);
            if (due != orders.end()) must(copy.table.act(red, due->second));
        }
        EXPECT_EQ(hash_of(copy), hash_of(original));
        EXPECT_EQ(must(verify(copy.open())), hash_of(original));
    }
}

TEST(Branch, AnySeatCanChangeHandsAndEachKeepsItsOwnPast) {
    Studio original(quick_match({rush_bot, agent}, 8, paced_lockstep));
    original.play(70_s);
    Playback playback = original.open();
    const std::size_t moment = playback.replay().moment_at(60_s);
    const RoomSnapshot then = playback.at(moment);

    Studio copy(must(branch(playback, moment, {human, rush_bot}, paced_lockstep)));
    const RoomSnapshot waiting = copy.table.room.snapshot();
    for (const Seat seat : {red, blue}) {
        EXPECT_EQ(waiting.outlook(seat).events.size(), then.outlook(seat).events.size());
        EXPECT_EQ(copy.table.view(seat).seen, then.outlook(seat).view_as<battle::View>()->seen);
    }
    copy.table.open();
    EXPECT_EQ(copy.table.status().turn, 21);
    EXPECT_EQ(copy.table.status().resumed_at, 60_s);
    EXPECT_TRUE(copy.table.status().awaits(red) && !copy.table.status().awaits(blue));
    copy.play(80_s);

    // Its own replay holds the whole story, and can be branched in turn.
    Playback second = copy.open();
    EXPECT_EQ(second.replay().header().origin->match_id, playback.replay().header().match_id);
    EXPECT_TRUE(are_alike(second.at(moment), then));
    const std::size_t end = second.replay().moments().size() - 1;
    EXPECT_EQ(seats_at(second.replay(), end), (std::vector{human, rush_bot}));
    Studio third(must(branch(second, end, {idle_bot, agent}, {})));
    third.play(85_s);
    EXPECT_TRUE(verify(third.open()));
}

TEST(Branch, ItCanBeginInDeploymentAndItsRematchStartsAfresh) {
    Studio original(quick_match({agent, human}, 9));
    original.play(5_s);
    const Playback playback = original.open();
    Studio copy(must(branch(playback, 0, {rush_bot, human}, {})));
    copy.table.open();
    EXPECT_EQ(copy.table.status().status_of(red), "deployed");
    EXPECT_EQ(copy.table.status().status_of(blue), "deploying");
    copy.play(5_s);
    EXPECT_TRUE(verify(copy.open()));
    must(copy.table.room.set_up(copy.table.room.setup()));
    EXPECT_EQ(copy.table.status().time, 0_s);
    EXPECT_FALSE(copy.table.status().resumed_at);
    EXPECT_TRUE(is_refused(branch(playback, 0, {agent, agent, agent}, {}), error::bad_argument, "has 2 seats, not 3"));
}

}  // namespace
}  // namespace sandtable::replay
