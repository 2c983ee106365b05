#include <utility>

#include "app/audio/instruments.hpp"
#include "app/games/battle/audio/sound_bank.hpp"

namespace sandtable::app::battle_sound {
namespace {

using namespace audio;

/// One blow: on a blade, along a blade, on a shield or on a man.
Samples weapon_blow(Noise& noise) {
    const float kind = noise.between(0, 1);
    if (kind > 0.85F) return thud(noise, noise.between(110, 160), 0.14F);
    if (kind > 0.55F) return wood(noise, noise.between(170, 340));
    const float hz = noise.between(620, 1500);
    Samples track = steel(noise, hz, noise.between(0.18F, 0.6F));
    if (kind < 0.12F) add(track, noise_burst(noise, {0.05F, 0.3F}, FilterKind::band_pass, {3200, 6500}, 6), 0, 0.3F);
    return track;
}

void add_shouts(Samples& track, Noise& noise, int count, float within_s, float gain) {
    for (int man = 0; man < count; ++man) {
        const float time = within_s * (static_cast<float>(man) + noise.between(0, 1)) / static_cast<float>(count);
        const float hz = noise.between(150, 300);
        const float level = gain * (0.3F + 0.7F * std::pow(noise.between(0, 1), 2.0F));
        add(track, shout(noise, hz, noise.between(0.45F, 1.3F)), time, level);
    }
}

/// Blows that come thick at first, and thin out over `within_s`.
void add_first_blows(Samples& track, Noise& noise, int count, float within_s) {
    for (int blow = 0; blow < count; ++blow) {
        const float share = static_cast<float>(blow) / static_cast<float>(count);
        const float time = within_s * share * share + noise.between(0, 0.02F);
        add(track, weapon_blow(noise), time, 1 - 0.6F * share);
    }
}

Samples make_melee() {
    constexpr float length_s = 7;
    constexpr int blows = 84;
    Noise noise(21);
    Samples track;
    for (int blow = 0; blow < blows; ++blow) {
        const float time = length_s * (static_cast<float>(blow) + noise.between(0, 3)) / blows;
        // A few blows are near, and most are further along the line.
        const float gain = 0.25F + 0.75F * std::pow(noise.between(0, 1), 2.0F);
        add(track, weapon_blow(noise), time, gain);
    }
    add_reverb(track, 0.3F, 0.9F);
    return finish_loop(std::move(track), length_s, -22);
}

Samples make_cries() {
    constexpr float length_s = 5.3F;
    Noise noise(22);
    Samples track;
    add_shouts(track, noise, 30, length_s, 1);
    add_reverb(track, 0.7F, 1.2F);
    return finish_loop(std::move(track), length_s, -27.5F);
}

Samples make_clash() {
    Noise noise(23);
    Samples track = wood(noise, 190);
    add_first_blows(track, noise, 12, 0.6F);
    add_shouts(track, noise, 4, 0.25F, 0.3F);
    add_reverb(track, 0.25F, 0.9F);
    return finish_one_shot(std::move(track), -20);
}

Samples make_charge_crash() {
    Noise noise(24);
    Samples track;
    add(track, thud(noise, 70, 0.9F), 0, 2.2F);
    add(track, thud(noise, 95, 0.4F), 0.07F, 1.4F);
    // Shafts splinter.
    add(track, noise_burst(noise, {0.004F, 0.7F}, FilterKind::band_pass, {2400, 700}), 0, 1.3F);
    add_first_blows(track, noise, 30, 0.9F);
    add_shouts(track, noise, 9, 0.5F, 0.45F);
    // The men who were thrown come down.
    for (const float time : {0.45F, 0.62F, 0.85F}) add(track, thud(noise, 105, 0.2F), time, 0.7F);
    add_reverb(track, 0.3F, 1.3F);
    return finish_one_shot(std::move(track), -15.5F);
}

Samples make_volley_loose() {
    Noise noise(25);
    Samples track;
    for (int bow = 0; bow < 11; ++bow) {
        const float hz = noise.between(125, 190);
        Samples twang = noise_burst(noise, {0.0005F, 0.03F}, FilterKind::band_pass, {1700});
        for (const float harmonic : {1.0F, 2.0F, 3.0F, 4.0F, 5.0F})
            add_partial(twang, hz * harmonic, 0.6F / harmonic, 0.25F / std::sqrt(harmonic));
        add(twang, noise_burst(noise, {0.09F, 1.3F}, FilterKind::band_pass, {hz * 28, hz * 11}, 7), 0.02F, 0.2F);
        const float gain = noise.between(0.5F, 1);
        add(track, twang, bow == 0 ? 0 : noise.between(0, 0.3F), gain);
    }
    add_reverb(track, 0.15F, 0.7F);
    return finish_one_shot(std::move(track), -21);
}

Samples make_volley_fall() {
    Noise noise(26);
    Samples track;
    for (int arrow = 0; arrow < 15; ++arrow) {
        const float time = arrow == 0 ? 0 : noise.between(0, 0.4F);
        const float gain = noise.between(0.4F, 1);
        add(track, noise_burst(noise, {0.035F, 0.04F}, FilterKind::band_pass, {5200, 2200}, 4), time, 0.3F * gain);
        // Most hit the ground or a shield, and a few glance off a helmet.
        const Samples hit = arrow % 5 == 4   ? steel(noise, noise.between(1700, 2400), 0.15F)
                            : arrow % 2 == 0 ? wood(noise, noise.between(330, 560))
                                             : thud(noise, noise.between(160, 230), 0.07F);
        add(track, hit, time + 0.04F, gain);
    }
    add_reverb(track, 0.15F, 0.7F);
    return finish_one_shot(std::move(track), -21);
}

}  // namespace

const Sound melee("melee", make_melee);
const Sound cries("cries", make_cries);
const Sound clash("clash", make_clash, 3);
const Sound charge_crash("charge crash", make_charge_crash, 3);
const Sound volley_loose("volley loose", make_volley_loose, 3);
const Sound volley_fall("volley fall", make_volley_fall, 3);

}  // namespace sandtable::app::battle_sound
