// Tests the synthesis of every sound, and the mixer, by measuring their samples. Also the volume setting.

#include <deque>
#include <numeric>

#include <gmock/gmock.h>

#include "app/audio/game_sounds.hpp"
#include "app/audio/horn_calls.hpp"
#include "app/audio/instruments.hpp"
#include "app/audio/mixer.hpp"
#include "app/games/registry.hpp"
#include "app/shell/settings.hpp"
#include "tests/input/audio_meter.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::app::audio {
namespace {

/// A second of two tones, which loops without a seam.
Samples make_two_tones() {
    Samples track(sample_rate);
    for (std::size_t at = 0; at < track.size(); ++at) {
        const float phase = two_pi * 100 * seconds_in(at % 480);
        track[at] = 0.2F * (std::sin(2 * phase) + std::sin(80 * phase));
    }
    return track;
}

Samples make_low_tone() {
    Samples track(sample_rate);
    for (std::size_t at = 0; at < track.size(); ++at) track[at] = 0.3F * std::sin(two_pi * 100 * seconds_in(at % 480));
    return track;
}

const Sound two_tones("two tones", make_two_tones);
const Sound low_tone("low tone", make_low_tone);

Samples mix_for(Mixer& mixer, float seconds) {
    Samples stereo(2 * samples_in(seconds), 1);
    mixer.mix(stereo);
    return stereo;
}

Samples heard_at(glm::vec2 place, const Listener& listener, std::size_t channel) {
    Mixer mixer;
    mixer.update({.one_shots = {{&two_tones, place}}}, listener);
    return channel_of(mix_for(mixer, 0.1F), channel);
}

TEST(Synthesis, EverySoundIsAudibleAndHasNoClippingNoDcAndNoClickAtItsEnds) {
    std::vector<const Sound*> sounds{&victory_horns, &defeat_horns};
    for (const GameModule& game : game_modules())
        std::ranges::copy(game.make_sounds()->sounds(), std::back_inserter(sounds));
    for (const Sound* sound : sounds) {
        SCOPED_TRACE(sound->name());
        const Samples& samples = sound->samples();
        ASSERT_GT(samples.size(), samples_in(0.2F));
        EXPECT_GT(level_of(samples), -50);
        EXPECT_LT(level_of(samples), -16);
        EXPECT_LT(peak_of(samples), limiter_ceiling);
        EXPECT_NEAR(std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size()), 0,
                    5e-4);
        // A one-shot starts and ends at zero, and a loop's seam is no steeper than its neighbourhood.
        const float nearby = std::max(steepest_step_of(std::span(samples).last(200)), 0.001F);
        EXPECT_LE(std::abs(samples.front() - samples.back()), 2 * nearby);
    }
}

TEST(Synthesis, AHornIsAHarmonicSeriesThatSwellsAndSteelIsNot) {
    Noise noise(1);
    const Samples horn = brass(noise, 250, 1);
    const auto held = std::span(horn).subspan(samples_in(0.5F), samples_in(0.05F));
    for (int harmonic = 1; harmonic <= 8; ++harmonic)
        EXPECT_GT(amplitude_at(held, 250 * harmonic), 8 * amplitude_at(held, 250 * harmonic + 125)) << harmonic;
    EXPECT_LT(level_of(std::span(horn).first(samples_in(0.01F))), level_of(held) - 15);

    const Samples blade = steel(noise, 1000, 2);
    const auto ringing = std::span(blade).subspan(samples_in(0.06F), samples_in(0.015F));
    EXPECT_GT(amplitude_at(ringing, 2760), 8 * amplitude_at(ringing, 2000));
    EXPECT_GT(amplitude_at(ringing, 1470), 8 * amplitude_at(ringing, 4000));
}

TEST(Mixer, PansByTheCameraAndMakesWhatIsFarQuieterAndDuller) {
    const Listener facing_north{};
    const Listener facing_south{.right = {-1, 0}};

    EXPECT_NEAR(level_of(heard_at({0, 0}, facing_north, 0)), level_of(heard_at({0, 0}, facing_north, 1)), 0.01);
    EXPECT_GT(level_of(heard_at({20, 0}, facing_north, 1)), level_of(heard_at({20, 0}, facing_north, 0)) + 8);
    EXPECT_GT(level_of(heard_at({20, 0}, facing_south, 0)), level_of(heard_at({20, 0}, facing_south, 1)) + 8);

    const Samples near = heard_at({0, 0}, facing_north, 0);
    const auto brightness = [](const Samples& mono) { return amplitude_at(mono, 8000) / amplitude_at(mono, 200); };
    for (const Samples& far : {heard_at({0, 90}, facing_north, 0), heard_at({0, 0}, {.distance = 400}, 0)}) {
        EXPECT_LT(amplitude_at(far, 200), amplitude_at(near, 200) * 0.6);
        EXPECT_LT(brightness(far), brightness(near) / 2);
    }
}

TEST(Mixer, NoStartMoveOrStopClicks) {
    Mixer mixer;
    Samples stereo;
    const auto play = [&](float seconds) { add(stereo, mix_for(mixer, seconds), seconds_in(stereo.size()) + 1e-5F); };
    const Cues loop{.loops = {{.sound = &low_tone, .place = glm::vec2(), .source = 3}}};
    mixer.update(loop, {});
    play(0.5025F);
    mixer.update(loop, {.focus = {70, 0}});
    play(0.1F);
    mixer.update(loop, {});
    play(0.7F);
    mixer.set_gain(0.5F);
    play(0.1F);
    mixer.stop();
    play(0.02F);
    EXPECT_GT(peak_of(stereo), 0.2F);
    EXPECT_LT(steepest_step_of(channel_of(stereo, 0)), steepest_step_of(low_tone.samples()));
    EXPECT_EQ(peak_of(mix_for(mixer, 0.1F)), 0);
}

TEST(Mixer, KeepsTheLoudestVoicesAndNeverClips) {
    std::deque<Sound> sounds;
    Cues cues;
    for (int index = 0; index < 50; ++index)
        cues.one_shots.push_back({&sounds.emplace_back("copy", make_low_tone), glm::vec2(index, 0)});
    Mixer mixer;
    mixer.update(cues, {});
    EXPECT_EQ(mixer.voice_count(), Mixer::max_voices);
    const Samples crowded = mix_for(mixer, 0.2F);
    EXPECT_LE(peak_of(crowded), limiter_ceiling);
    // Turned down and not squared off, so the tone has gained few overtones.
    const Samples left = channel_of(std::span(crowded).last(2 * samples_in(0.1F)), 0);
    EXPECT_GT(amplitude_at(left, 100), 20 * amplitude_at(left, 300));

    mixer.update({.one_shots = {{.sound = &two_tones, .gain = 0.05F}}}, {});
    EXPECT_LT(amplitude_at(channel_of(mix_for(mixer, 0.1F), 0), 8000), 1e-5);
    mixer.update({.one_shots = {{.sound = &two_tones, .gain = 2}}}, {});
    EXPECT_GT(amplitude_at(channel_of(mix_for(mixer, 0.1F), 0), 8000), 0.005);
    EXPECT_EQ(mixer.voice_count(), Mixer::max_voices);
}

TEST(Mixer, PlaysOneSoundOnlyAFewTimesOverAndOnceFromEachPlace) {
    Mixer mixer;
    mixer.update({.one_shots = {{&low_tone, glm::vec2()}, {&low_tone, glm::vec2(1, 0)}}}, {});
    EXPECT_EQ(mixer.voice_count(), 1U);
    Cues loops;
    for (int source = 0; source < 20; ++source) loops.loops.push_back({.sound = &two_tones, .source = source});
    mixer.update(loops, {});
    EXPECT_EQ(mixer.voice_count(), 1 + two_tones.max_voices());
    mixer.update({}, {});
    EXPECT_EQ(mixer.voice_count(), 1U);
}

TEST(Mixer, TheSizeOfItsBuffersChangesNoSample) {
    const auto mix_in_buffers_of = [](std::size_t size) {
        Mixer mixer;
        mixer.update({.one_shots = {{.sound = &two_tones, .gain = 5, .pitch = 7.3F}}, .loops = {{&low_tone}}}, {});
        Samples stereo(24'000);
        for (std::size_t at = 0; at < stereo.size(); at += size) mixer.mix(std::span(stereo).subspan(at, size));
        return stereo;
    };
    EXPECT_TRUE(mix_in_buffers_of(6) == mix_in_buffers_of(24'000));
}

TEST(Volume, IsSavedAndOneOutOfRangeIsIgnoredWithAWarning) {
    const ScratchFolder folder;
    const auto file = folder.write("settings.json", R"({"volume": 101})");
    auto [settings, warnings] = load_settings(file).value();
    EXPECT_EQ(settings, Settings());
    EXPECT_THAT(warnings, testing::ElementsAre(testing::StartsWith("volume:")));
    settings.volume = 0;
    ASSERT_TRUE(save_settings(file, settings));
    EXPECT_EQ(load_settings(file).value().settings.volume, 0);
}

}  // namespace
}  // namespace sandtable::app::audio
