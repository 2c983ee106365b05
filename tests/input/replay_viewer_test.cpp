// Tests the replay viewer with no window: a MatchController on a real host that records its match.

#include <gtest/gtest.h>

#include "app/games/battle/input/battle_input.hpp"
#include "app/games/registry.hpp"
#include "app/input/list_navigation.hpp"
#include "app/shell/match_controller.hpp"
#include "app/shell/time_controls.hpp"
#include "sim/battle/content/asset_catalog.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/match/host.hpp"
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
class ReplayViewerTest : public testing::Test {
protected:
    ReplayViewerTest() {
        controller.set_window({1280, 720}, {{0, 0}, {1280, 720}}, {{0, 0}, {1280, 720}});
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
        controller.advance(0);
    }
    /// Runs the match on the test's own clock, so that it stops at exactly that time.
    void run_until(Ticks time) {
        host.adjust_room(room_id, [&](match::Room& room, match::WallTime now) {
            room.start(now);
            room.set_paused(false, now);
            while (room.status().time < time && !room.status().result) room.advance(now += 0.05);
            room.set_paused(true, now);
        });
        controller.advance(0);
        wait_until([&] {
            const auto playback = presenter().room().connection().open_recording();
            return playback && playback->replay().moments().back().time == presenter().live_status().time;
        });
    }
    /// Waits for the recording, which another thread writes.
    void wait_until(const std::function<bool()>& holds) {
        const match::WallTime deadline = match::wall_now() + 120;
        for (controller.advance(0); !holds(); controller.advance(0)) {
            ASSERT_LT(match::wall_now(), deadline);
            std::ignore = host.wait_for(room_id, match::wall_now() + 0.02, [](const auto&) { return false; });
        }
    }
    void press(Key key, KeyModifiers modifiers = {}) {
        controller.handle({.kind = InputEvent::Kind::keystroke, .modifiers = modifiers, .key = key});
        controller.advance(0);
    }
    void watch() { controller.watch(presenter().room().connection().open_recording().value(), 0); }
    MatchPresenter& presenter() { return controller.presenter(); }
    [[nodiscard]] std::size_t corpses() const {
        return battle_input(controller).scene().stats().remains().corpses().size();
    }
    [[nodiscard]] std::vector<glm::vec2> places() const {
        std::vector<glm::vec2> all;
        for (const RegimentVisual& visual : battle_input(controller).scene().regiments())
            all.push_back(visual.footprint.centre);
        return all;
    }

    const content::AssetCatalog library = content::AssetCatalog::open(SANDTABLE_ROOT "/assets").value();
    replay::ReplayWriterThread replay_writer;
    match::Host host{replay::recorder_factory(replay_writer, {})};
    const std::string room_id = host.open_room(setup_of({bot, bot}, {})).value();
    Settings settings;
    MatchController controller{connect_to_room(host, room_id, game_list()), game_modules(), settings};
};

TEST_F(ReplayViewerTest, SeekingShowsTheSameAsPlayingThrough) {
    watch();
    press(' ');
    while (battle_input(controller).view().time < 52_s) controller.advance(0.1F);
    press(' ');
    controller.advance(10);
    const Ticks time = battle_input(controller).view().time;
    const auto played = places();
    const std::size_t fallen_in_play = corpses();
    const auto strength = battle_input(controller).scene().stats().strength_samples().back().strength;
    ASSERT_GT(fallen_in_play, 0U);

    for (const Ticks from : {0_s, 70_s}) {
        scrub_to(controller, from);
        EXPECT_NE(corpses(), fallen_in_play);
        scrub_to(controller, time);
        EXPECT_EQ(places(), played);
        EXPECT_EQ(corpses(), fallen_in_play);
        EXPECT_EQ(battle_input(controller).scene().stats().strength_samples().back().strength, strength);
        EXPECT_EQ(battle_input(controller).scene().stats().strength_samples().front().time, 0_s);
    }
}

TEST_F(ReplayViewerTest, TheKeysStepByOneTickOrTenSecondsAndJumpToEitherEnd) {
    watch();
    press('l');
    press('l');
    EXPECT_EQ(battle_input(controller).view().time, 2_ticks);
    press('l', {.shift = true});
    press('j');
    EXPECT_EQ(battle_input(controller).view().time, 101_ticks);
    press(key::end);
    press('l');
    EXPECT_EQ(battle_input(controller).view().time, 70_s);
    press(key::home, {.control = true});
    press('j');
    EXPECT_EQ(presenter().replay_client()->moment(), 0U);
}

TEST_F(ReplayViewerTest, AReplaysControlsNeverReachTheRoom) {
    watch();
    for (const Key key : std::initializer_list<Key>{' ', ']', ']'}) press(key);
    controller.advance(1);
    EXPECT_EQ(battle_input(controller).view().time, 4_s);
    EXPECT_TRUE(presenter().live_status().paused);
    EXPECT_EQ(presenter().live_status().clock.speed, 1.0);
    press(key::escape);
    EXPECT_EQ(battle_input(controller).view().time, 70_s);
}

TEST_F(ReplayViewerTest, AnArmysViewHasOnlyItsOwnCurveAndFog) {
    watch();
    scrub_to(controller, 1_s);
    presenter().set_viewer(red);
    EXPECT_EQ(battle_input(controller).view().viewer, red);
    EXPECT_LT(places().size(), 16U);
    for (const StrengthSample& sample : battle_stats(*presenter().last_stats()).strength_samples())
        EXPECT_EQ(sample.strength[blue.index], 0);
    EXPECT_EQ(battle_stats(*presenter().last_stats()).strength_samples().back().time, 70_s);
}

TEST_F(ReplayViewerTest, ASpectatorRewindsAndPlaysOnIntoThePresent) {
    press('j', {.shift = true});
    EXPECT_EQ(battle_input(controller).view().time, 60_s);
    EXPECT_EQ(presenter().live_status().time, 70_s);
    press(' ');
    controller.advance(9);
    EXPECT_FALSE(presenter().is_live());
    controller.advance(2);
    EXPECT_TRUE(presenter().is_live());
    EXPECT_EQ(battle_input(controller).view().time, 70_s);
}

TEST_F(ReplayViewerTest, RewindingEndsWhenAHumanTakesASeatAndCannotBeResumed) {
    scrub_to(controller, 10_s);
    ASSERT_FALSE(presenter().is_live());
    for (const Seats& seats : {Seats{human, bot}, Seats{human, human}}) {
        start(setup_of(seats, turn_by_turn));
        EXPECT_TRUE(presenter().is_live());
        wait_until([&] {
            if (presenter().is_curtained()) press(key::enter);
            presenter().room().skip_recap();
            if (controller.status().time >= 10_s && !presenter().is_curtained()) return true;
            press(key::enter, {.control = true});
            return false;
        });
        press('j');
        press(key::home, {.control = true});
        scrub_to(controller, 1_s);
        EXPECT_TRUE(presenter().is_live());
        EXPECT_NE(presenter().viewer(), spectator);
        EXPECT_FALSE(presenter().room().connection().open_recording());
    }
}

TEST_F(ReplayViewerTest, APlayerWhoWatchesAnOldMatchGivesNoOrdersAndReturnsToTheirOwnView) {
    auto old = presenter().room().connection().open_recording().value();
    start(setup_of({human, bot}, turn_by_turn));
    controller.watch(std::move(old), 0);
    presenter().set_viewer(blue);
    press(key::enter, {.control = true});
    EXPECT_FALSE(presenter().commanded_seat());
    EXPECT_EQ(presenter().live_status().phase, Phase::deployment);
    press(key::escape);
    EXPECT_EQ(battle_input(controller).view().viewer, red);
    EXPECT_TRUE(presenter().commanded_seat());
}

TEST_F(ReplayViewerTest, ABranchShowsItsHumanTheirOwnPast) {
    const auto playback = presenter().room().connection().open_recording().value();
    start(replay::branch(playback, playback.replay().moment_at(60_s), {human, bot}, turn_by_turn).value());
    wait_until([&] { return battle_input(controller).scene().stats().strength_samples().front().time == 0_s; });
    EXPECT_EQ(battle_input(controller).view().time, 60_s);
    EXPECT_GT(corpses(), 0U);
    for (const StrengthSample& sample : battle_input(controller).scene().stats().strength_samples())
        EXPECT_EQ(sample.strength[blue.index], 0);
    scrub_to(controller, 1_s);
    EXPECT_TRUE(presenter().is_live());
}

TEST(ListNavigation, StopAtBothEnds) {
    EXPECT_EQ(row_after_key(key::up, 0, 25), 0U);
    EXPECT_EQ(row_after_key(key::page_down, 3, 25), 13U);
    EXPECT_EQ(row_after_key(key::page_down, 20, 25), 24U);
    EXPECT_EQ(row_after_key(key::page_up, 3, 25), 0U);
    EXPECT_EQ(row_after_key(key::down, 0, 0), std::nullopt);
    EXPECT_EQ(row_after_key('x', 0, 25), std::nullopt);
}

}  // namespace
}  // namespace sandtable::app
