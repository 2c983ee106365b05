#include "sim/hex/game/hex_match.hpp"

#include <algorithm>

#include "sim/core/end_match_command.hpp"
#include "sim/hex/bots/bots.hpp"
#include "sim/hex/rules/rules.hpp"
#include "sim/replay/resimulate.hpp"
#include "tests/sim/recording_fixture.hpp"

namespace sandtable::hex {
namespace {

using namespace match;
using enum ActionKind;

const SeatSetup tactician_bot{SeatKind::bot, "tactician"};

MatchSetup game_of(std::vector<SeatSetup> seats, ClockSetup clock = {}, std::uint64_t seed = 7) {
    return hex_match({"", std::move(seats), clock, seed, {}});
}

View view_in(const RoomSnapshot& room, Viewer viewer) {
    return *room.for_viewer(viewer).view_as<View>();
}

View view_at(const RoomFixture& fixture, Viewer viewer = spectator) {
    return view_in(fixture.room.snapshot(), viewer);
}

/// Plays as the rush bot half of the time, so that players meet and fight.
SubmitAction any_move(const View& view, Random& random) {
    const Action action = find_bot(random.chance(50_percent) ? "rush" : "random")(view, random);
    return {action.kind, view.board.grid->hex(action.target), "plan " + std::to_string(random.next())};
}

std::vector<Seat> awaited(const RoomFixture& fixture) {
    std::vector<Seat> seats;
    for (Seat seat; seat.index < fixture.status().participants.size(); ++seat.index) {
        if (fixture.status().awaits(seat)) seats.push_back(seat);
    }
    return seats;
}

replay::Playback playback_of(const std::filesystem::path& file) {
    return must(replay::Playback::open(file, std::array{hex_format()}));
}

TEST(HexTick, ItEndsWhenAllHaveSubmittedAndTheLastAcceptedActionCounts) {
    RoomFixture fixture(game_of({agent, agent}));
    fixture.open();
    EXPECT_EQ(fixture.status().phase, Phase::battle);
    must(fixture.act(red, SubmitAction{expand, Hex{2, 0}}));
    must(fixture.act(red, SubmitAction{fortify, Hex{3, 0}}));
    EXPECT_FALSE(fixture.act(red, SubmitAction{expand, Hex{0, 0}}));
    fixture.wait(20);
    EXPECT_EQ(fixture.status().turn, 1);
    must(fixture.end_turn(blue, 1));
    fixture.wait(0);
    EXPECT_EQ(fixture.status().turn, 2);
    EXPECT_EQ(fixture.event_texts(blue, "action"),
              (std::vector<std::string>{"red fortifies (3, 0) to power 3", "blue rallies"}));
    EXPECT_EQ(view_at(fixture).board.energy, (std::array{2, 4, 0, 0}));
    EXPECT_TRUE(is_refused(fixture.act(red, SubmitAction{}, 1), error::stale_turn));
}

TEST(HexTick, InRealTimeASilentPlayerRalliesAfter30Seconds) {
    RoomFixture fixture(game_of({human, agent}));
    fixture.open();
    fixture.wait(29.9);
    EXPECT_EQ(fixture.status().turn, 1);
    fixture.wait(0.2);
    EXPECT_EQ(fixture.status().turn, 2);
    EXPECT_EQ(view_at(fixture).board.energy, (std::array{4, 4, 0, 0}));
}

TEST(HexTick, InLockstepAnAgentHasTheTurnTimeoutAndAHumanNoLimit) {
    RoomFixture fixture(game_of({human, agent}, lockstep));
    fixture.open();
    must(fixture.act(red, SubmitAction{}));
    fixture.wait(119);
    EXPECT_EQ(fixture.status().turn, 1);
    fixture.wait(2);
    must(fixture.act(blue, SubmitAction{}, 2));
    fixture.wait(10'000);
    EXPECT_EQ(fixture.status().turn, 2);
}

TEST(HexTick, APauseHoldsItsDeadline) {
    RoomFixture fixture(game_of({agent, idle_bot}));
    fixture.open();
    fixture.wait(20);
    fixture.room.set_paused(true, fixture.now);
    fixture.wait(100);
    fixture.room.set_paused(false, fixture.now);
    fixture.wait(9);
    EXPECT_EQ(fixture.status().turn, 1);
    fixture.wait(2);
    EXPECT_EQ(fixture.status().turn, 2);
}

/// Submits the moves in a random order. Each replaces an earlier move, except the last, which ends the tick.
void submit_shuffled(RoomFixture& fixture, const std::array<SubmitAction, max_seats>& moves, Random& random) {
    std::vector<Seat> seats = awaited(fixture);
    for (std::size_t left = seats.size(); left > 1; --left) std::swap(seats[left - 1], seats[random.next() % left]);
    for (std::size_t early = 0; early + 1 < seats.size(); ++early)
        must(fixture.act(seats[early], any_move(view_at(fixture, seats[early]), random)));
    for (const Seat seat : seats) must(fixture.act(seat, moves[seat.index]));
    fixture.wait(0);
}

TEST(HexProperty, TheOrderInWhichActionsArriveNeverChangesTheResult) {
    std::ptrdiff_t fights = 0;
    for (std::uint64_t seed = 0; seed < 18; ++seed) {
        const MatchSetup setup = game_of(std::vector(2 + seed % 3, agent));
        std::array tables{RoomFixture(setup), RoomFixture(setup)};
        for (RoomFixture& fixture : tables) fixture.open();
        for (Random random(seed, 0); !tables[0].status().result;) {
            std::array<SubmitAction, max_seats> moves;
            for (const Seat seat : awaited(tables[0])) moves[seat.index] = any_move(view_at(tables[0], seat), random);
            for (RoomFixture& fixture : tables) submit_shuffled(fixture, moves, random);
            ASSERT_EQ(view_at(tables[0]), view_at(tables[1])) << "seed " << seed;
        }
        EXPECT_EQ(tables[0].status().result, tables[1].status().result);
        EXPECT_EQ(tables[0].event_texts(red, "action"), tables[1].event_texts(red, "action"));
        fights += std::ranges::count_if(tables[0].event_texts(red, "action"),
                                        [](const std::string& text) { return text.contains("attacks"); });
    }
    EXPECT_GT(fights, 30);
}

TEST(HexProperty, ABotCannotTellWhatAnotherHasSubmitted) {
    std::vector<Action> replies;
    for (const SubmitAction& move :
         {SubmitAction{}, SubmitAction{expand, Hex{2, 0}}, SubmitAction{fortify, Hex{3, 0}}}) {
        RoomFixture fixture(game_of({agent, tactician_bot}));
        fixture.open();
        must(fixture.act(red, move));
        EXPECT_FALSE(view_at(fixture, blue).pending);
        EXPECT_FALSE(view_at(fixture, spectator).pending);
        fixture.wait(0);
        replies.push_back(must(view_at(fixture).last).resolved_actions[blue.index].action);
    }
    EXPECT_EQ(std::ranges::count(replies, replies.front()), 3);
}

/// Red plays by `random` and the others are bots. `watch` is called whenever red has a move to make.
template <class Watch>
void play_out(RoomFixture& fixture, std::uint64_t seed, const Watch& watch) {
    fixture.open();
    while (!fixture.status().result) {
        if (fixture.status().awaits(red)) {
            watch();
            Random random = bot_random(seed, view_at(fixture, red));
            must(fixture.act(red, any_move(view_at(fixture, red), random)));
        }
        fixture.wait(3);
    }
}

TEST(HexReplay, EveryTickShowsAsItWasPlayedAndVerifies) {
    replay::RecordingFixture recording(game_of({agent, rush_bot, tactician_bot, rush_bot}));
    std::vector<RoomSnapshot> film;
    play_out(recording.fixture, 1, [&] { film.push_back(recording.fixture.room.snapshot()); });
    film.push_back(recording.fixture.room.snapshot());
    replay::Playback playback = playback_of(recording.finish_recording().path);
    ASSERT_GT(film.size(), 20U);
    // Go backwards, so that each step is a seek.
    std::ranges::reverse(film);
    for (const RoomSnapshot& live : film) {
        const RoomSnapshot shown = playback.at(playback.replay().moment_at(live.status().time));
        EXPECT_EQ(view_in(shown, red), view_in(live, red));
        EXPECT_EQ(shown.status().turn, live.status().turn);
    }
    EXPECT_EQ(playback.warning(), "");
    EXPECT_EQ(must(replay::verify(playback)), film.front().final_hash);
}

TEST(HexReplay, ABranchFromAnyMomentWithTheSameMovesEndsOnTheSameHash) {
    const std::vector seats{agent, tactician_bot, rush_bot};
    replay::RecordingFixture recording(game_of(seats));
    play_out(recording.fixture, 2, [] {});
    const replay::Playback playback = playback_of(recording.finish_recording().path);
    for (const Ticks time : {0_s, 30_s, 31_s, 72_s}) {
        RoomFixture branch(must(replay::branch(playback, playback.replay().moment_at(time), seats, {})));
        play_out(branch, 2, [] {});
        EXPECT_EQ(branch.room.snapshot().final_hash, recording.fixture.room.snapshot().final_hash) << time;
    }
}

// The sample is never rewritten. If the hash fails, the rules play differently: raise `rules_revision`.
TEST(HexReplay, ASampleOfFormat1StillPlaysWhole) {
    auto playback = playback_of(SANDTABLE_ROOT "/tests/samples/replay-format-1-hexwar.jsonl.gz");
    const Board board = view_in(playback.at(playback.replay().moment_at(30_s)), red).board;
    EXPECT_EQ((std::vector{board.ticks_played, board.hexes(red), board.hexes(blue), board.hexes(gold)}),
              (std::vector{10, 9, 10, 3}));
    EXPECT_EQ((std::vector{board.total_power(gold), board.energy[blue.index]}), (std::vector{8, 2}));
    EXPECT_EQ(playback.at(playback.replay().moments().size() - 1).status().result, (MatchResult{{red}, "most_hexes"}));
    EXPECT_EQ(playback.warning(), "");
    if (rules_revision == 1) {
        EXPECT_EQ(must(replay::verify(playback)), 0xEDFDCA4E2F568B18U);
    } else {
        EXPECT_TRUE(is_refused(replay::verify(playback), error::bad_file, "rules have changed"));
    }
}

TEST(HexReplay, AGameThatTheHostEndedVerifies) {
    replay::RecordingFixture recording(game_of({agent, rush_bot}));
    recording.fixture.open();
    recording.fixture.wait(100);
    EXPECT_TRUE(
        is_refused(recording.fixture.room.intervene(red, EndMatch{gold}, 0), error::bad_argument, "from 1 to 2"));
    must(recording.fixture.room.intervene(red, EndMatch{red}, recording.fixture.now));
    EXPECT_EQ(recording.fixture.status().result, (MatchResult{{red}, "ended_by_host"}));
    EXPECT_TRUE(replay::verify(playback_of(recording.finish_recording().path)));
}

}  // namespace
}  // namespace sandtable::hex
