#include "app/audio/horn_calls.hpp"

#include <initializer_list>
#include <utility>

#include "app/audio/instruments.hpp"

namespace sandtable::app::audio {
namespace {

struct HornNote {
    /// In semitones above the C below middle C.
    float pitch = 0;
    float seconds = 0;
};

void add_horn_part(Samples& track, Noise& noise, float start_s, float gain, std::initializer_list<HornNote> notes) {
    // The silence between two tongued notes.
    constexpr float gap_s = 0.07F;
    for (const auto [pitch, seconds] : notes) {
        add(track, brass(noise, 130.81F * std::exp2(pitch / 12), seconds - gap_s), start_s, gain);
        start_s += seconds;
    }
}

Samples finish_horns(Samples track, float level_db) {
    add_reverb(track, 0.3F, 1.8F);
    return finish_one_shot(std::move(track), level_db);
}

Samples make_rout_horn() {
    Noise noise(1);
    Samples track;
    add_horn_part(track, noise, 0, 1, {{10, 0.3F}, {4, 0.5F}, {10, 0.3F}, {4, 0.95F}});
    return finish_horns(std::move(track), -18);
}

Samples make_rally_horn() {
    Noise noise(2);
    Samples track;
    add_horn_part(track, noise, 0, 1, {{7, 0.18F}, {12, 0.18F}, {16, 0.6F}});
    return finish_horns(std::move(track), -21);
}

Samples make_victory_horns() {
    Noise noise(3);
    Samples track;
    add_horn_part(track, noise, 0, 1, {{7, 0.2F}, {12, 0.2F}, {16, 0.2F}, {19, 0.55F}, {16, 0.25F}, {19, 1.4F}});
    add_horn_part(track, noise, 0.61F, 0.7F, {{16, 0.55F}, {12, 0.25F}, {16, 1.4F}});
    add_horn_part(track, noise, 0.62F, 0.7F, {{0, 0.55F}, {7, 0.25F}, {0, 1.4F}});
    for (const float beat : {0.6F, 1.15F, 1.4F}) add(track, thud(noise, 75, 0.7F), beat, 0.7F);
    return finish_horns(std::move(track), -16);
}

Samples make_defeat_horns() {
    Noise noise(4);
    Samples track;
    add_horn_part(track, noise, 0, 1, {{7, 0.6F}, {5, 0.6F}, {3, 1.5F}});
    add_horn_part(track, noise, 0.01F, 0.7F, {{0, 0.6F}, {-4, 0.6F}, {-5, 1.5F}});
    add_horn_part(track, noise, 1.22F, 0.6F, {{-12, 1.5F}});
    return finish_horns(std::move(track), -19);
}

}  // namespace

const Sound rout_horn("rout horn", make_rout_horn, 1);
const Sound rally_horn("rally horn", make_rally_horn, 1);
const Sound victory_horns("victory horns", make_victory_horns, 1);
const Sound defeat_horns("defeat horns", make_defeat_horns, 1);

}  // namespace sandtable::app::audio
