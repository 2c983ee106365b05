#include <utility>

#include "app/audio/instruments.hpp"
#include "app/games/battle/audio/sound_bank.hpp"

namespace sandtable::app::battle_sound {
namespace {

using namespace audio;

Samples finish_spell(Samples track, float level_db) {
    add_reverb(track, 0.4F, 1.6F);
    return finish_one_shot(std::move(track), level_db);
}

/// A hum, with glints of a pentatonic scale over it.
Samples make_casting() {
    constexpr float length_s = 3;
    Noise noise(31);
    Samples track;
    for (const float hz : {220.0F, 222.0F, 330.0F}) {
        for (const float time : {0.0F, 1.0F, 2.0F}) add(track, glide({0.8F, 2.5F}, {hz}), time, 0.3F);
    }
    for (float time = 0; const float hz : {880.0F, 1320.0F, 990.0F, 1760.0F, 1485.0F, 1100.0F, 1980.0F, 1320.0F}) {
        add(track, glide({0.12F, 0.9F}, {hz}), time, noise.between(0.15F, 0.3F));
        time += length_s / 8;
    }
    add_reverb(track, 0.5F, 1.2F);
    return finish_loop(std::move(track), length_s, -31);
}

Samples make_spell_launch() {
    Noise noise(32);
    Samples track = noise_burst(noise, {0.16F, 0.9F}, FilterKind::band_pass, {450, 4200}, 2.5F);
    add(track, glide({0.06F, 0.7F}, {260, 1100}), 0, 0.35F);
    add_reverb(track, 0.25F, 0.8F);
    return finish_one_shot(std::move(track), -24);
}

/// A blast, a roar that darkens, and embers that crackle.
Samples make_fireball() {
    Noise noise(33);
    Samples track = noise_burst(noise, {0.006F, 2.4F}, FilterKind::low_pass, {2600, 90});
    add(track, thud(noise, 62, 1.2F), 0, 1.1F);
    Samples flames = noise_burst(noise, {0.25F, 2.6F}, FilterKind::band_pass, {900, 350});
    apply_tremolo(flames, 13, 0.5F);
    add(track, flames, 0, 0.4F);
    for (int ember = 0; ember < 60; ++ember) {
        const float time = noise.between(0.1F, 2);
        const float hz = noise.between(1500, 5500);
        add(track, noise_burst(noise, {0.0005F, 0.02F}, FilterKind::band_pass, {hz}, 2), time, 0.4F * std::exp(-time));
    }
    return finish_spell(std::move(track), -15);
}

/// A wail that sinks, in clashing semitones and tritones, over a drone.
Samples make_terror() {
    Noise noise(34);
    Samples track;
    for (const float hz : {622.0F, 659.0F, 880.0F, 932.0F, 1245.0F}) {
        Samples wail = glide({0.25F, 4}, {hz, hz * 0.36F});
        apply_tremolo(wail, noise.between(6, 9), 0.6F);
        add(track, wail, 0, 200 / hz);
    }
    for (const float hz : {73.0F, 104.0F, 110.0F, 156.0F}) add(track, glide({0.05F, 3}, {hz, hz * 0.8F}), 0, 0.3F);
    add(track, noise_burst(noise, {0.1F, 2.4F}, FilterKind::band_pass, {2600, 500}, 4), 0, 0.45F);
    return finish_spell(std::move(track), -18);
}

/// A struck glass bowl, in open fifths.
Samples make_ward() {
    Noise noise(35);
    Samples track = glide({0.02F, 2.4F}, {147});
    for (const float hz : {294.0F, 441.0F, 588.0F, 882.0F, 1764.0F}) add(track, chime(hz, 3.2F), 0, 14 / std::sqrt(hz));
    add(track, noise_burst(noise, {0.01F, 0.9F}, FilterKind::band_pass, {7000, 4000}, 3), 0, 0.15F);
    return finish_spell(std::move(track), -19);
}

/// Gusts that rise, each sooner and higher than the last.
Samples make_haste() {
    Noise noise(36);
    Samples track;
    for (float hz = 480; const float time : {0.0F, 0.22F, 0.39F, 0.52F, 0.62F}) {
        add(track, noise_burst(noise, {0.07F, 0.6F}, FilterKind::band_pass, {hz, hz * 6}, 4), time);
        add(track, glide({0.03F, 0.5F}, {hz, hz * 2.5F}), time, 0.3F);
        hz *= 1.26F;
    }
    return finish_spell(std::move(track), -21);
}

/// A major chord of bells, from the bottom up.
Samples make_mend() {
    Samples track;
    for (float time = 0; const float hz : {523.3F, 659.3F, 784.0F, 1046.5F, 1318.5F, 1568.0F}) {
        add(track, chime(hz, 1.9F), time, 1 - time * 0.7F);
        time += 0.12F;
    }
    for (const float hz : {261.6F, 392.0F}) add(track, glide({0.4F, 2.2F}, {hz}), 0, 0.3F);
    return finish_spell(std::move(track), -20);
}

}  // namespace

const Sound casting("casting", make_casting, 2);
const Sound spell_launch("spell launch", make_spell_launch, 2);
const Sound fireball("fireball", make_fireball, 2);
const Sound terror("terror", make_terror, 2);
const Sound ward("ward", make_ward, 2);
const Sound haste("haste", make_haste, 2);
const Sound mend("mend", make_mend, 2);

}  // namespace sandtable::app::battle_sound
