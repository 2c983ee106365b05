#include "app/audio/mixer.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

namespace sandtable::app::audio {
namespace {

constexpr float quick_fade_s = 0.015F;
constexpr float loop_fade_s = 0.35F;

bool is_same_loop(const Voice& voice, const Cue& cue) {
    return voice.is_loop() && !voice.is_fading_out() && voice.cue().sound == cue.sound &&
           voice.cue().source == cue.source;
}

/// Drops what is too quiet to hear, and puts the loudest first.
void rank_cues(std::vector<Cue>& cues, const Listener& listener) {
    std::vector<std::pair<float, std::size_t>> order;
    for (std::size_t index = 0; index < cues.size(); ++index) {
        if (const float gain = listener.place(cues[index]).gain; gain > 0.01F) order.emplace_back(-gain, index);
    }
    std::ranges::sort(order);
    std::vector<Cue> ranked;
    ranked.reserve(order.size());
    for (const auto& [gain, index] : order) ranked.push_back(cues[index]);
    cues = std::move(ranked);
}

}  // namespace

void Mixer::update(Cues cues, const Listener& listener) {
    for (std::vector<Cue>* list : {&cues.loops, &cues.one_shots}) {
        rank_cues(*list, listener);
        // Synthesis comes before the lock, or a device would run dry meanwhile.
        for (const Cue& cue : *list) cue.sound->samples();
    }
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_) voice.follow(voice.cue(), listener);
    update_loops(cues.loops, listener);
    for (const Cue& cue : cues.one_shots) {
        if (!has_just_started(cue)) start(Voice::one_shot(cue, listener));
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.is_over(); });
}

void Mixer::update_loops(const std::vector<Cue>& loops, const Listener& listener) {
    for (Voice& voice : voices_) {
        if (!voice.is_loop()) continue;
        const auto cue = std::ranges::find_if(loops, [&](const Cue& loop) { return is_same_loop(voice, loop); });
        cue != loops.end() ? voice.follow(*cue, listener) : voice.fade_out(loop_fade_s);
    }
    for (const Cue& cue : loops) {
        if (std::ranges::none_of(voices_, [&](const Voice& voice) { return is_same_loop(voice, cue); }))
            start(Voice::loop(cue, listener, clock_));
    }
}

// Two copies of a sound from one place, as a split view gives, would only double its level.
bool Mixer::has_just_started(const Cue& one_shot) const {
    return std::ranges::any_of(voices_, [&](const Voice& voice) {
        return voice.cue().sound == one_shot.sound && !voice.is_fading_out() && voice.age_s() < 0.08F &&
               glm::distance(voice.cue().place.value_or(glm::vec2()), one_shot.place.value_or(glm::vec2())) < 10;
    });
}

void Mixer::start(const Voice& voice) {
    const Sound* sound = voice.cue().sound;
    if (make_room(voice, sound, sound->max_voices()) && make_room(voice, nullptr, max_voices)) voices_.push_back(voice);
}

bool Mixer::make_room(const Voice& voice, const Sound* sound, std::size_t limit) {
    std::size_t count = 0;
    Voice* quietest = nullptr;
    for (Voice& other : voices_) {
        if (other.is_fading_out() || (sound != nullptr && other.cue().sound != sound)) continue;
        ++count;
        if (quietest == nullptr || other.importance() < quietest->importance()) quietest = &other;
    }
    if (count < limit) return true;
    // Without the margin, two voices of much the same level would keep cutting each other off.
    if (quietest == nullptr || voice.importance() < (voice.is_loop() ? 1.3F : 2) * quietest->importance()) return false;
    quietest->fade_out(quietest->is_loop() ? loop_fade_s : 4 * quick_fade_s);
    return true;
}

void Mixer::stop() {
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_) voice.fade_out(quick_fade_s);
}

void Mixer::set_gain(float gain) {
    const std::scoped_lock lock(mutex_);
    wanted_gain_ = gain;
    if (voices_.empty()) gain_ = gain;
}

void Mixer::mix(std::span<float> interleaved_stereo) {
    std::ranges::fill(interleaved_stereo, 0.0F);
    const std::scoped_lock lock(mutex_);
    clock_ += interleaved_stereo.size() / 2;
    for (Voice& voice : voices_) voice.add_to(interleaved_stereo);
    std::erase_if(voices_, [](const Voice& voice) { return voice.is_over(); });
    limiter_.process(interleaved_stereo);
    constexpr float gain_step = sample_s / 0.1F;
    for (float& sample : interleaved_stereo) {
        gain_ += std::clamp(wanted_gain_ - gain_, -gain_step, gain_step);
        sample *= gain_;
    }
}

std::size_t Mixer::voice_count() const {
    const std::scoped_lock lock(mutex_);
    return voices_.size() - static_cast<std::size_t>(std::ranges::count_if(voices_, &Voice::is_fading_out));
}

}  // namespace sandtable::app::audio
