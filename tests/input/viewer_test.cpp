// The viewer with no window: a desk on a real host that records its match.

#include <gtest/gtest.h>

#include "app/input/list_keys.hpp"
#include "app/shell/match_controller.hpp"
#include "sim/battle/content/asset_catalog.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/replay/match_recorder.hpp"
#include "sim/replay/resimulate.hpp"

namespace sandtable::app {
namespace {

using match::Phase;
using match::SeatKind;
using Seats = std::vector<match::SeatSetup>;

constexpr Seat red{0};
constexpr Seat blue{1};
const match::SeatSetup bot{SeatKind::bot, "rush"};
const match::SeatSetup human{SeatKind::human};
constexpr match::ClockSetup turn_by_turn{match::ClockKind::lockstep, std::nullopt};

/// A room of two bots, paused at 70 s of their battle, by when there has been fighting.
class Viewing : public testing::Test {
protected:
    Viewing() {
        desk.set_window({1280, 720}, {{0, 0}, {1280, 720}}, {{0, 0}, {1280, 720}});
        run_until(70_s);
    }

    match::MatchSetup setup_of(Seats seats, match::ClockSetup clock) const {
        return battle::battle_match({{}, std::move(seats), clock, 1, {}}, library.rules(),
                                    library.load_map("two-fords").value());
    }
    void start(match::MatchSetup setup, bool paused = false) {
        ASSERT_TRUE(host.set_up(room_id, std::move(setup)));
        host.adjust_room(room_id, [&](match::Room& room, match::WallTime now) {
            room.set_paused(paused, now);
            room.start(now);
        });
        desk.advance(0);
    }
    /// By a clock of the test's own, so that it stops at exactly that time.
    void run_until(Ticks time) {
        host.adjust_room(room_id, [&](match::Room& room, match::WallTime now) {
            room.start(now);
            room.set_paused(false, now);
            while (room.status().time < time && !room.status().result) room.advance(now += 0.05);
            room.set_paused(true, now);
        });
        desk.advance(0);
        wait_until([&] {
            const auto playback = vantage().follow_room();
            return playback && playback->replay().moments().back().time == vantage().live_status().time;
        });
    }
    /// For the tape, which another thread writes.
    void wait_until(const std::function<bool()>& holds) {
        const match::WallTime deadline = match::wall_now() + 120;
        for (desk.advance(0); !holds(); desk.advance(0)) {
            ASSERT_LT(match::wall_now(), deadline);
            std::ignore = host.wait_for(room_id, match::wall_now() + 0.02, [](const auto&) { return false; });
        }
    }
    void press(Key key, Modifiers modifiers = {}) {
        desk.handle({.kind = InputEvent::Kind::keystroke, .modifiers = modifiers, .key = key});
        desk.advance(0);
    }
    void watch() { desk.watch(vantage().follow_room().value(), 0); }
    Vantage& vantage() { return desk.vantage(); }
    [[nodiscard]] std::size_t fallen() const { return desk.battle().scene().chronicle().fallen().size(); }
    [[nodiscard]] std::vector<glm::vec2> places() const {
        std::vector<glm::vec2> all;
        for (const Troop& troop : desk.battle().scene().troops()) all.push_back(troop.footprint.centre);
        return all;
    }

    const std::array<replay::GameFormat, 1> games{battle::battle_format()};
    const content::Library library = content::Library::open(SANDTABLE_ROOT "/assets").value();
    replay::Scribe scribe;
    match::Host host{replay::recorder_maker(scribe, {})};
    const std::string room_id = host.open_room(setup_of({bot, bot}, {})).value();
    Settings settings;
    Desk desk{host, room_id, settings, games};
};

TEST_F(Viewing, ASeekCutsToWhatPlayingThroughShows) {
    watch();
    press(' ');
    while (desk.battle().view().time < 52_s) desk.advance(0.1F);
    press(' ');
    desk.advance(10);
    const Ticks time = desk.battle().view().time;
    const auto played = places();
    const std::size_t fallen_in_play = fallen();
    const auto strength = desk.battle().scene().chronicle().musters().back().strength;
    ASSERT_GT(fallen_in_play, 0U);

    for (const Ticks from : {0_s, 70_s}) {
        desk.scrub_to(from);
        EXPECT_NE(fallen(), fallen_in_play);
        desk.scrub_to(time);
        EXPECT_EQ(places(), played);
        EXPECT_EQ(fallen(), fallen_in_play);
        EXPECT_EQ(desk.battle().scene().chronicle().musters().back().strength, strength);
        EXPECT_EQ(desk.battle().scene().chronicle().musters().front().time, 0_s);
    }
}

TEST_F(Viewing, TheKeysStepByOneTickOrTenSecondsAndJumpToEitherEnd) {
    watch();
    press('l');
    press('l');
    EXPECT_EQ(desk.battle().view().time, 2_ticks);
    press('l', {.shift = true});
    press('j');
    EXPECT_EQ(desk.battle().view().time, 101_ticks);
    press(key::end);
    press('l');
    EXPECT_EQ(desk.battle().view().time, 70_s);
    press(key::home, {.control = true});
    press('j');
    EXPECT_EQ(vantage().reel()->moment(), 0U);
}

TEST_F(Viewing, AReplaysControlsNeverReachTheRoom) {
    watch();
    for (const Key key : std::initializer_list<Key>{' ', ']', ']'}) press(key);
    desk.advance(1);
    EXPECT_EQ(desk.battle().view().time, 4_s);
    EXPECT_TRUE(vantage().live_status().paused);
    EXPECT_EQ(vantage().live_status().clock.speed, 1.0);
    press(key::escape);
    EXPECT_EQ(desk.battle().view().time, 70_s);
}

TEST_F(Viewing, AnArmysEyesHoldOnlyItsOwnCurveAndFog) {
    watch();
    desk.scrub_to(1_s);
    vantage().look_through(red);
    EXPECT_EQ(desk.battle().view().viewer, red);
    EXPECT_LT(places().size(), 16U);
    for (const Muster& muster : vantage().latest_chronicle().musters()) EXPECT_EQ(muster.strength[blue.index], 0);
    EXPECT_EQ(vantage().latest_chronicle().musters().back().time, 70_s);
}

TEST_F(Viewing, ASpectatorLooksBackAndPlaysOnIntoThePresent) {
    press('j', {.shift = true});
    EXPECT_EQ(desk.battle().view().time, 60_s);
    EXPECT_EQ(vantage().live_status().time, 70_s);
    press(' ');
    desk.advance(9);
    EXPECT_FALSE(vantage().is_live());
    desk.advance(2);
    EXPECT_TRUE(vantage().is_live());
    EXPECT_EQ(desk.battle().view().time, 70_s);
}

TEST_F(Viewing, TheLookBackEndsWhenAHumanSitsDownAndNoRouteLeadsBackToIt) {
    desk.scrub_to(10_s);
    ASSERT_FALSE(vantage().is_live());
    for (const Seats& seats : {Seats{human, bot}, Seats{human, human}}) {
        start(setup_of(seats, turn_by_turn));
        EXPECT_TRUE(vantage().is_live());
        wait_until([&] {
            if (vantage().is_curtained()) press(key::enter);
            vantage().skip_recap();
            if (desk.status().time >= 10_s && !vantage().is_curtained()) return true;
            press(key::enter, {.control = true});
            return false;
        });
        press('j');
        press(key::home, {.control = true});
        desk.scrub_to(1_s);
        EXPECT_TRUE(vantage().is_live());
        EXPECT_NE(vantage().viewer(), spectator);
        EXPECT_FALSE(vantage().follow_room());
    }
}

TEST_F(Viewing, APlayerWhoWatchesAnOldMatchGivesNoOrdersAndComesBackToTheirOwnEyes) {
    auto old = vantage().follow_room().value();
    start(setup_of({human, bot}, turn_by_turn));
    desk.watch(std::move(old), 0);
    vantage().look_through(blue);
    press(key::enter, {.control = true});
    EXPECT_FALSE(vantage().command());
    EXPECT_EQ(vantage().live_status().phase, Phase::deployment);
    press(key::escape);
    EXPECT_EQ(desk.battle().view().viewer, red);
    EXPECT_TRUE(vantage().command());
}

TEST_F(Viewing, ABranchShowsItsHumanTheirOwnPast) {
    const auto playback = vantage().follow_room().value();
    start(replay::branch(playback, playback.replay().moment_at(60_s), {human, bot}, turn_by_turn).value());
    wait_until([&] { return desk.battle().scene().chronicle().musters().front().time == 0_s; });
    EXPECT_EQ(desk.battle().view().time, 60_s);
    EXPECT_GT(fallen(), 0U);
    for (const Muster& muster : desk.battle().scene().chronicle().musters()) EXPECT_EQ(muster.strength[blue.index], 0);
    desk.scrub_to(1_s);
    EXPECT_TRUE(vantage().is_live());
}

TEST(ListKeys, StopAtBothEnds) {
    EXPECT_EQ(row_after(key::up, 0, 25), 0U);
    EXPECT_EQ(row_after(key::page_down, 3, 25), 13U);
    EXPECT_EQ(row_after(key::page_down, 20, 25), 24U);
    EXPECT_EQ(row_after(key::page_up, 3, 25), 0U);
    EXPECT_EQ(row_after(key::down, 0, 0), std::nullopt);
    EXPECT_EQ(row_after('x', 0, 25), std::nullopt);
}

}  // namespace
}  // namespace sandtable::app
