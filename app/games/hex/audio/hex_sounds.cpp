#include "app/games/hex/audio/hex_sounds.hpp"

#include "app/audio/instruments.hpp"
#include "app/games/hex/scene/hex_scene.hpp"

namespace sandtable::app {
namespace {

/// Plays `stroke` at each of `times`, with a little reverberation.
template <class Stroke>
audio::Samples hex_strokes(std::initializer_list<float> times, float level_db, const Stroke& stroke) {
    audio::Noise noise(times.size());
    audio::Samples track;
    for (const float time : times) audio::add(track, stroke(noise), time);
    audio::add_reverb(track, 0.2F, 0.8F);
    return audio::finish_one_shot(std::move(track), level_db);
}

const audio::Sound hex_drum("drum", [] {
    return hex_strokes({0, 0.14F}, -25, [](audio::Noise& noise) { return audio::thud(noise, 140, 0.35F); });
});
const audio::Sound hex_mallet("mallet", [] {
    return hex_strokes({0, 0.12F, 0.24F}, -22, [](audio::Noise& noise) { return audio::wood(noise, 300); });
});
const audio::Sound hex_swords("swords", [] {
    return hex_strokes({0, 0.09F, 0.21F}, -18,
                       [](audio::Noise& noise) { return audio::steel(noise, noise.between(700, 1200), 0.6F); });
});
const audio::Sound hex_steps("steps", [] { return hex_strokes({0, 0.13F, 0.26F, 0.39F}, -22, audio::footstep); });
const audio::Sound hex_collapse("collapse", [] {
    return hex_strokes({0}, -21, [](audio::Noise& noise) { return audio::thud(noise, 85, 0.8F); });
});
const audio::Sound hex_coins("coins", [] {
    return hex_strokes({0, 0.07F}, -31,
                       [](audio::Noise& noise) { return audio::chime(noise.between(1900, 2500), 0.5F); });
});

/// In the order of `TickStep`.
constexpr std::array hex_step_sounds{&hex_drum, &hex_mallet, &hex_swords, &hex_steps, &hex_collapse, &hex_coins};

}  // namespace

void HexSounds::add_cues(const Scene& scene, float /*seconds*/, float speed, audio::Cues& cues) {
    const HexScene& shown = hex_scene(scene);
    const bool is_first = !std::exchange(has_started_, true);
    const auto step = shown.animation().step();
    // An attack is heard when the figures meet.
    if (!step || shown.animation().share() < (step == TickStep::attack ? 0.4F : 0.02F)) return;
    const std::pair now(shown.view().history.size(), *step);
    if (std::exchange(heard_, now) == now || is_first) return;
    for (Seat seat; seat.index < shown.view().board.seats; ++seat.index) {
        if (!shown.animation().actors(*step).has(seat)) continue;
        audio::Cue& cue = cues.one_shots.emplace_back(audio::Cue{.sound = hex_step_sounds[std::to_underlying(*step)],
                                                                 .gain = std::pow(std::clamp(speed, 1.0F, 8.0F), -0.3F),
                                                                 .carry = 0.7F});
        if (const hex::ResolvedAction* resolved = shown.animated_action(seat);
            resolved && resolved->action.has_target()) {
            cue.place = shown.layout().centre_of(resolved->action.target);
            cue.pitch = 0.94F + 0.05F * static_cast<float>(seat.index);
        }
    }
}

std::vector<const audio::Sound*> HexSounds::sounds() const {
    return {hex_step_sounds.begin(), hex_step_sounds.end()};
}

std::unique_ptr<GameSounds> make_hex_sounds() {
    return std::make_unique<HexSounds>();
}

}  // namespace sandtable::app
