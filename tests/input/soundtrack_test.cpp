// Records what a MatchController on a real host sounds like, with no window and no audio device.

#include "app/shell/soundtrack.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "app/audio/horn_calls.hpp"
#include "app/games/registry.hpp"
#include "app/shell/match_controller.hpp"
#include "sim/hex/game/hex_match.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/match_recorder.hpp"
#include "tests/input/audio_meter.hpp"
#include "tests/sim/room_fixture.hpp"
#include "tests/sim/scenario_fixture.hpp"

namespace sandtable::app::audio {
namespace {

/// Above the wind, which is all that a quiet field has.
constexpr double above_wind_db = -39;

/// A room on the test's own clock, with a frame for each tick.
class SoundRecorder {
public:
    explicit SoundRecorder(match::MatchSetup setup)
        : room_id_(must(host_.open_room(std::move(setup)))),
          controller(connect_to_room(host_, room_id_, game_list()), game_modules(), settings_) {
        controller.set_window({1280, 720}, {{0, 0}, {1280, 720}}, {{0, 0}, {1280, 720}});
        adjust([](match::Room& room, match::WallTime now) { room.start(now); });
    }

    void adjust(const std::function<void(match::Room&, match::WallTime)>& change) {
        host_.adjust_room(room_id_, [&](match::Room& room, match::WallTime) { change(room, now_); });
        controller.advance(0);
    }
    /// The stereo samples of the next `seconds` of wall time.
    Samples record(float seconds) {
        Samples stereo;
        Samples frame(2 * sample_rate / 10);
        for (auto frames = std::lround(seconds * 10); frames > 0; --frames) {
            now_ += 0.100001;
            adjust([](match::Room& room, match::WallTime now) { room.advance(now); });
            controller.advance(0.100001F);
            soundtrack_.update(controller, 0.1F);
            soundtrack_.mix(frame);
            stereo.insert(stereo.end(), frame.begin(), frame.end());
        }
        return stereo;
    }
    /// Whether the sound stops within 20 ms, and stays stopped for a second.
    [[nodiscard]] bool falls_silent() {
        const Samples stereo = record(1);
        return peak_of(std::span(stereo).subspan(2 * samples_in(0.02F))) == 0;
    }
    /// Leaves the room paused, and opens its replay at the start.
    void watch_replay() {
        adjust([](match::Room& room, match::WallTime now) { room.set_paused(true, now); });
        const match::WallTime deadline = match::wall_now() + 120;
        for (;; std::this_thread::yield()) {
            ASSERT_LT(match::wall_now(), deadline);
            auto playback = controller.presenter().room().connection().open_recording();
            if (playback && playback->replay().moments().back().time == controller.status().time)
                return controller.watch(std::move(*playback));
        }
    }

private:
    replay::ReplayWriterThread replay_writer_;
    match::Host host_{replay::recorder_factory(replay_writer_, {})};
    std::string room_id_;
    Settings settings_;
    Soundtrack soundtrack_{game_modules()};
    /// So far ahead that the room's own thread never finds a tick due.
    match::WallTime now_ = match::wall_now() + 1e6;

public:
    MatchController controller;
};

/// `more` is further JSON members of the regiment, each after a comma.
std::string placed(std::string_view type, int x, int y, int facing, std::string_view more = "") {
    return fmt::format(R"({{"unit_type": "{}", "x": {}, "y": {}, "facing": {}{}}})", type, x, y, facing, more);
}

std::string attacks(std::string_view target) {
    return fmt::format(R"(, "order": {{"kind": "attack", "target_regiment_id": "{}"}})", target);
}

match::MatchSetup scenario_match(std::vector<match::SeatSetup> seats, const std::vector<std::string>& armies,
                                 match::ClockSetup clock = {}, std::string_view more = "") {
    std::string json;
    for (const std::string& army : armies)
        json += fmt::format(R"({}{{"regiments": [{}]}})", json.empty() ? "" : ",", army);
    return match::match_of(
        std::move(seats), clock,
        must(battle::read_scenario(fmt::format(R"({{"format": 2, "terrain": [], "armies": [{}]{}}})", json, more))));
}

/// Red's knights charge Blue's swordsmen in the middle of the field, and reach them after about 3 s.
match::MatchSetup charge_match(std::vector<match::SeatSetup> seats, match::ClockSetup clock = {},
                               std::string_view more = "") {
    return scenario_match(std::move(seats),
                          {placed("knights", 0, -14, 90, attacks("blue-1")), placed("swordsmen", 0, 0, -90)}, clock,
                          more);
}

/// Red marches and shoots at Blue in one corner. In the opposite one, Blue and Gold stand apart, or else charge, shoot,
/// cast and rout.
match::MatchSetup twin_match(const match::SeatSetup& red_player, bool with_hidden_fight) {
    const auto order = [&](const std::string& text) { return with_hidden_fight ? text : ""; };
    const std::string fireball = R"(, "order": {"kind": "cast", "spell": "fireball", "target_regiment_id": "gold-1"})";
    return scenario_match(
        {red_player, match::idle_bot, match::idle_bot},
        {placed("archers", -60, -70, 90, attacks("blue-1")) + "," +
             placed("spearmen", -45, -70, 90, R"(, "order": {"kind": "move", "x": -45, "y": -50})"),
         placed("spearmen", -60, -35, -90) + "," + placed("knights", 60, 46, 90, order(attacks("gold-1"))) + "," +
             placed("mage", 45, 50, 45, order(fireball)),
         placed("spearmen", 60, 60, 90) + "," + placed(with_hidden_fight ? "archers" : "swordsmen", 72, 72, -90)},
        {}, R"(, "rules": {"morale": {"rear_shock": 100}})");
}

int count_events(const match::PlayerSnapshot& snapshot, std::string_view kind) {
    int count = 0;
    for (std::size_t index = 0; index < snapshot.events.size(); ++index)
        count += snapshot.events[index].kind == kind ? 1 : 0;
    return count;
}

TEST(Soundtrack, AHiddenFightChangesNoSampleOfASeatedHuman) {
    const auto recording = [](bool with_hidden_fight) {
        SoundRecorder recorder(twin_match(match::human, with_hidden_fight));
        // The camera is right over the hidden fight, where any leak would be loudest.
        recorder.controller.viewports().look_at({55, 55});
        Samples stereo = recorder.record(6);
        recorder.controller.viewports().look_at({-55, -55});
        std::ranges::copy(recorder.record(2), std::back_inserter(stereo));
        return stereo;
    };
    const Samples without = recording(false);
    EXPECT_TRUE(without == recording(true));
    EXPECT_GT(level_of(std::span(without).last(2 * samples_in(1))), above_wind_db);
}

TEST(Soundtrack, ASpectatorHearsThatFightAndAnArmysViewOfTheReplayDoesNot) {
    std::array<Samples, 2> spectators;
    std::array<Samples, 2> reds;
    for (const std::size_t fights : {0U, 1U}) {
        SoundRecorder recorder(twin_match(match::idle_bot, fights == 1));
        recorder.controller.viewports().look_at({55, 55});
        spectators[fights] = recorder.record(8);
        for (const std::string_view kind : {"clash", "spell", "flee"})
            EXPECT_EQ(count_events(recorder.controller.presenter().snapshot(), kind) > 0, fights == 1) << kind;
        recorder.watch_replay();
        recorder.controller.presenter().set_viewer(red);
        reds[fights] = recorder.record(7);
        // The spectator's last sounds fade under the start, and the limiter takes a moment to forget them.
        reds[fights].erase(reds[fights].begin(), reds[fights].begin() + 2 * sample_rate);
    }
    EXPECT_GT(level_of(spectators[1]), level_of(spectators[0]) + 10);
    EXPECT_TRUE(reds[0] == reds[1]);
    EXPECT_GT(level_of(reds[0]), -50);
}

TEST(Soundtrack, AMeleeIsAtASensibleLevelFromNearAndFarInASplitAndAtEightTimesTheSpeed) {
    SoundRecorder recorder(charge_match({match::idle_bot, match::idle_bot}));
    recorder.record(6);
    const double far = level_of(recorder.record(3));
    recorder.controller.viewports().look_at({0, 0});
    recorder.controller.handle({.kind = InputEvent::Kind::wheel, .pointer = {640, 360}, .notches = 5});
    const double near = level_of(recorder.record(3));
    EXPECT_NEAR(near, -25, 3);
    EXPECT_NEAR(near - far, 6, 3);

    recorder.controller.presenter().split();
    EXPECT_NEAR(level_of(recorder.record(3)), near, 2.5);
    recorder.controller.presenter().set_viewer(spectator);
    recorder.adjust([](match::Room& room, match::WallTime now) { room.set_speed(8, now); });
    EXPECT_NEAR(level_of(recorder.record(2)), near, 2.5);
}

TEST(Soundtrack, APauseIsSilentAndNeitherASeekNorAStepLeavesOldSoundsToPlay) {
    SoundRecorder recorder(charge_match({match::idle_bot, match::idle_bot}));
    MatchPresenter& presenter = recorder.controller.presenter();
    const float crash = peak_of(recorder.record(6));
    const double din = level_of(recorder.record(2));
    recorder.adjust([](match::Room& room, match::WallTime now) { room.set_paused(true, now); });
    EXPECT_TRUE(recorder.falls_silent());

    recorder.watch_replay();
    EXPECT_GT(level_of(recorder.record(2)), above_wind_db);
    for (const MatchCommand& jump : std::vector<MatchCommand>{command::Step{2_s}, command::Step{-1_s}}) {
        must(presenter.send(jump));
        EXPECT_TRUE(recorder.falls_silent());
        must(presenter.send(command::TogglePause{}));
        const Samples resumed = recorder.record(1);
        EXPECT_LT(peak_of(resumed), crash * 0.7F);
        EXPECT_NEAR(level_of(resumed), din, 4);
    }
}

TEST(Soundtrack, AHotSeatsCurtainCutsOffTheLastHumansSound) {
    SoundRecorder recorder(charge_match({match::human, match::human}, {match::ClockKind::lockstep}));
    const auto end_turn = [&] {
        const Seat seat = must(recorder.controller.presenter().viewer());
        recorder.adjust([&](match::Room& room, match::WallTime now) {
            must(room.end_turn(seat, must(room.status().turn), {}, now));
        });
    };
    EXPECT_TRUE(recorder.falls_silent());
    for (int human = 0; human < 2; ++human) {
        recorder.controller.lift_curtain();
        EXPECT_GT(peak_of(recorder.record(0.5F)), 0);
        end_turn();
    }
    // The turn, with its charge, is played behind the curtain, and heard only in the recap.
    const Samples curtained = recorder.record(11);
    ASSERT_EQ(recorder.controller.status().turn, 2);
    EXPECT_EQ(peak_of(std::span(curtained).subspan(2 * samples_in(0.02F))), 0);
    recorder.controller.lift_curtain();
    EXPECT_GT(level_of(recorder.record(3.5F)), above_wind_db);
    end_turn();
    ASSERT_TRUE(recorder.controller.presenter().is_curtained());
    EXPECT_TRUE(recorder.falls_silent());
}

/// How much of `sound` is in the left channel of the recording, from its start: 1 for all of it, and 0 for none.
double likeness(const Samples& stereo, const Sound& sound) {
    const Samples left = channel_of(stereo, 0);
    double product = 0;
    double energy = 0;
    for (std::size_t at = 0; at < std::min(left.size(), sound.samples().size()); ++at) {
        product += left[at] * sound.samples()[at];
        energy += sound.samples()[at] * sound.samples()[at];
    }
    return product / energy * std::numbers::sqrt2;
}

TEST(Soundtrack, TheEndHasHornsThatOutlastTheChangeOfViewAndTheLosersAreSad) {
    // Red's knights are the stronger at the time limit.
    for (const auto& [seats, horns] : std::vector<std::pair<std::vector<match::SeatSetup>, const Sound*>>{
             {{match::idle_bot, match::idle_bot}, &victory_horns},
             {{match::human, match::idle_bot}, &victory_horns},
             {{match::idle_bot, match::human}, &defeat_horns}}) {
        SoundRecorder recorder(scenario_match(seats, {placed("knights", 0, -40, 90), placed("archers", 0, 40, -90)}, {},
                                              R"(, "time_limit_s": 30)"));
        recorder.adjust([](match::Room& room, match::WallTime now) {
            must(room.step(29_s, now));
            room.set_paused(false, now);
        });
        Samples stereo;
        for (int frame = 0; frame < 20 && !recorder.controller.status().result; ++frame) stereo = recorder.record(0.1F);
        recorder.controller.presenter().set_viewer(blue);
        std::ranges::copy(recorder.record(5), std::back_inserter(stereo));
        EXPECT_NEAR(likeness(stereo, *horns), 1, 0.1) << horns->name();
        EXPECT_TRUE(recorder.falls_silent());
    }
}

TEST(Soundtrack, HexWarSoundsItsStepsAndTheSameGameGivesTheSameSamples) {
    const auto recording = [] {
        const match::SeatSetup tactician{match::SeatKind::bot, "tactician"};
        return SoundRecorder(hex::hex_match({{}, {tactician, tactician}, {}, 1, {}})).record(10);
    };
    const Samples stereo = recording();
    EXPECT_GT(peak_of(stereo), 0.05F);
    EXPECT_TRUE(stereo == recording());
}

}  // namespace
}  // namespace sandtable::app::audio
