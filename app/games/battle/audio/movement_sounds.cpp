#include <utility>

#include "app/audio/instruments.hpp"
#include "app/games/battle/audio/sound_bank.hpp"

namespace sandtable::app::battle_sound {
namespace {

using namespace audio;

/// A body of men in mail, whose feet fall within `scatter_s` of each beat.
Samples make_footfalls(Noise noise, float step_s, int steps, float scatter_s, float level_db) {
    Samples track;
    for (int step = 0; step < steps; ++step) {
        const float beat = static_cast<float>(step) * step_s;
        // The left foot comes down harder.
        const float accent = step % 2 == 0 ? 1 : 0.8F;
        for (int man = 0; man < 7; ++man) {
            const float time = beat + noise.between(0, scatter_s) + noise.between(0, scatter_s);
            const float gain = accent * noise.between(0.4F, 1);
            add(track, footstep(noise), time, gain);
        }
        // Mail rustles and buckles clink between the steps.
        add(track, noise_burst(noise, {0.1F, 0.8F}, FilterKind::band_pass, {4500}, 1.5F), beat, 0.06F);
        for (int buckle = 0; buckle < 3; ++buckle) {
            const float time = beat + noise.between(0.04F, step_s * 0.6F);
            add(track, steel(noise, noise.between(2400, 3800), 0.12F), time, 0.2F);
        }
    }
    add_reverb(track, 0.3F, 0.7F);
    return finish_loop(std::move(track), static_cast<float>(steps) * step_s, level_db);
}

Samples hoof(Noise& noise, float weight) {
    const float hz = noise.between(480, 820);
    Samples track = noise_burst(noise, {0.001F, 0.07F}, FilterKind::band_pass, {hz, hz * 0.8F}, 5);
    add(track, noise_burst(noise, {0.002F, 0.06F}, FilterKind::band_pass, {2200}), 0, 0.2F);
    add(track, thud(noise, noise.between(95, 135), 0.14F), 0, weight);
    return track;
}

/// Four horses, a little out of step. `beats` gives the share of a stride at which each hoof falls.
Samples make_hoofbeats(Noise& noise, float stride_s, int strides, std::initializer_list<float> beats, float weight) {
    Samples track;
    for (const float lag : {0.0F, 0.05F, 0.09F, 0.41F}) {
        const float nearness = lag == 0 ? 1 : 0.5F;
        for (int stride = 0; stride < strides; ++stride) {
            for (const float beat : beats) {
                const float time = (static_cast<float>(stride) + lag + beat) * stride_s + noise.between(0, 0.018F);
                const float gain = nearness * noise.between(0.6F, 1);
                add(track, hoof(noise, weight), time, gain);
            }
        }
    }
    return track;
}

Samples make_hooves() {
    Noise noise(11);
    return finish_loop(make_hoofbeats(noise, 1.05F, 4, {0, 0.22F, 0.5F, 0.72F}, 0.35F), 4 * 1.05F, -28);
}

Samples make_gallop() {
    Noise noise(12);
    Samples track = make_hoofbeats(noise, 0.45F, 8, {0, 0.19F, 0.38F}, 0.9F);
    add_reverb(track, 0.2F, 0.6F);
    return finish_loop(std::move(track), 8 * 0.45F, -22);
}

Samples make_wind() {
    constexpr float length_s = 9;
    constexpr float overlap_s = 1;
    Noise noise(13);
    Filter rush(FilterKind::low_pass, 400);
    Filter whistle(FilterKind::band_pass, 600, 5);
    Samples track(samples_in(length_s + overlap_s));
    float gust = 0;
    for (std::size_t at = 0; at < track.size(); ++at) {
        if (at % 64 == 0) {
            const float turn = two_pi * seconds_in(at) / length_s;
            gust = 0.6F + 0.25F * std::sin(turn) + 0.15F * std::sin(3 * turn + 1);
            rush.tune(200 + 500 * gust);
            whistle.tune(350 + 550 * gust);
        }
        const float air = noise.next();
        track[at] = gust * (rush.next(air) + gust * whistle.next(air));
    }
    fade_ends(track, overlap_s, overlap_s);
    return finish_loop(std::move(track), length_s, -42);
}

}  // namespace

const Sound march("march", [] { return make_footfalls(Noise(14), 0.55F, 8, 0.06F, -27); });
const Sound run("run", [] { return make_footfalls(Noise(15), 0.31F, 10, 0.15F, -26); });
const Sound hooves("hooves", make_hooves);
const Sound gallop("gallop", make_gallop);
const Sound wind("wind", make_wind);

}  // namespace sandtable::app::battle_sound
