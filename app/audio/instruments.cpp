#include "app/audio/instruments.hpp"

#include <array>

namespace sandtable::app::audio {

Samples steel(Noise& noise, float hz, float ring_s) {
    // The modes of a free bar are at 1, 2.76, 5.40 and 8.93. A blade is also a plate, which adds the others.
    Samples track;
    for (const float ratio : {1.0F, 1.47F, 2.32F, 2.76F, 3.58F, 4.41F, 5.40F, 6.67F, 8.93F}) {
        const float partial = hz * ratio * noise.between(0.98F, 1.02F);
        const float gain = noise.between(0.08F, 0.26F);
        add_partial(track, partial, gain, ring_s * noise.between(0.6F, 1) / std::pow(ratio, 0.35F));
    }
    add(track, noise_burst(noise, {0.0004F, 0.045F}, FilterKind::band_pass, {4200}), 0, 0.5F);
    return track;
}

Samples wood(Noise& noise, float hz) {
    Samples track;
    for (const float ratio : {1.0F, 1.59F, 2.3F, 3.7F})
        add_partial(track, hz * ratio * noise.between(0.95F, 1.05F), 0.4F / std::sqrt(ratio), 0.13F / std::sqrt(ratio));
    add(track, noise_burst(noise, {0.0006F, 0.06F}, FilterKind::band_pass, {hz * 5, hz * 3}), 0, 0.45F);
    return track;
}

Samples thud(Noise& noise, float hz, float decay_s) {
    Samples track = glide({0.003F, decay_s}, {hz * 1.3F, hz * 0.5F});
    add(track, noise_burst(noise, {0.002F, decay_s * 0.7F}, FilterKind::low_pass, {hz * 6, hz * 2}), 0, 0.5F);
    return track;
}

Samples footstep(Noise& noise) {
    const float weight_hz = noise.between(170, 300);
    const float grit_hz = noise.between(1100, 2600);
    Samples track = noise_burst(noise, {0.004F, 0.13F}, FilterKind::low_pass, {weight_hz}, 1.2F);
    add(track, noise_burst(noise, {0.012F, 0.15F}, FilterKind::band_pass, {grit_hz}, 0.9F), 0.008F, 0.4F);
    return track;
}

Samples chime(float hz, float ring_s) {
    Samples track;
    add_partial(track, hz, 0.5F, ring_s);
    // A second partial just beside the first makes it shimmer.
    add_partial(track, hz + 3.5F, 0.25F, ring_s);
    add_partial(track, hz * 2, 0.18F, ring_s * 0.6F);
    add_partial(track, hz * 4.07F, 0.08F, ring_s * 0.25F);
    fade_ends(track, 0.004F, 0.02F);
    return track;
}

Samples shout(Noise& noise, float hz, float seconds) {
    std::array formants{Filter(FilterKind::band_pass, noise.between(560, 850), 4),
                        Filter(FilterKind::band_pass, noise.between(1000, 1500), 5),
                        Filter(FilterKind::band_pass, noise.between(2400, 2900), 6)};
    Samples track(samples_in(seconds));
    float phase = 0;
    float jitter = 0;
    for (std::size_t at = 0; at < track.size(); ++at) {
        const float share = seconds_in(at) / seconds;
        const float breath = noise.next();
        jitter += 0.004F * (breath - jitter);
        // The pitch rises into the cry, and sags at its end.
        phase += sample_s * hz * (0.88F + share * (0.7F - 0.85F * share) + 1.6F * jitter);
        if (phase > 1) phase -= 1;
        const float source = 2 * phase - 1 + 2.2F * breath * phase;
        track[at] = 1.5F * formants[0].next(source) + 1.2F * formants[1].next(source) + 0.4F * formants[2].next(source);
    }
    fade_ends(track, seconds * 0.2F, seconds * 0.55F);
    return track;
}

Samples brass(Noise& noise, float hz, float seconds) {
    constexpr float attack_s = 0.06F;
    constexpr float release_s = 0.12F;
    Filter bell(FilterKind::band_pass, 1100, 1.1F);
    Samples track(samples_in(seconds + release_s));
    float phase = 0;
    float waver = 0;
    for (std::size_t at = 0; at < track.size(); ++at) {
        const float time = seconds_in(at);
        const float onset = std::exp(-time / attack_s);
        waver += 0.0008F * (noise.next() - waver);
        // The player tongues the note hard, slides up to its pitch, and cannot hold it quite steady.
        const float level = std::min({time / attack_s, 1.0F, (seconds + release_s - time) / release_s}) *
                            (0.88F + 0.3F * onset + 2 * waver);
        phase += two_pi * sample_s * hz * (1 - 0.05F * onset + 0.25F * waver);
        if (phase > two_pi) phase -= two_pi;
        // The closed form of the sum of brightness^(n - 1) × sin(n × phase) over every harmonic n.
        const float brightness = 0.3F + 0.5F * std::min(level, 1.0F);
        const float wave = std::sin(phase) / (1 + brightness * (brightness - 2 * std::cos(phase)));
        track[at] = level * (0.12F * wave + 0.45F * bell.next(wave + 0.1F * noise.next()));
    }
    return track;
}

}  // namespace sandtable::app::audio
