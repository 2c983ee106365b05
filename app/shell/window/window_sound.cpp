#include "app/shell/window/window_sound.hpp"

#include "app/audio/horn_calls.hpp"
#include "app/shell/match_controller.hpp"

namespace sandtable::app {
namespace {

/// Makes each sound before it is first cued, which would otherwise hold up that frame.
void synthesise_ahead(const std::stop_token& stop, GameModules games) {
    std::vector<const audio::Sound*> sounds;
    for (const GameModule& game : games) {
        if (game.make_sounds != nullptr) std::ranges::copy(game.make_sounds()->sounds(), std::back_inserter(sounds));
    }
    sounds.insert(sounds.end(), {&audio::victory_horns, &audio::defeat_horns});
    for (const audio::Sound* sound : sounds) {
        if (!stop.stop_requested()) sound->samples();
    }
}

}  // namespace

void WindowSound::update(const MatchController* shown, int volume, float seconds) {
    if (volume == 0) {
        device_.reset();
        has_tried_device_ = false;
        return;
    }
    if (shown != nullptr && shown->status().phase >= match::Phase::deployment && !has_tried_device_) open_device();
    if (!device_ || !soundtrack_) return;
    // The ear hears a squared gain as about even steps.
    const float share = static_cast<float>(volume) / max_volume;
    soundtrack_->set_gain(share * share);
    shown != nullptr ? soundtrack_->update(*shown, seconds) : soundtrack_->stop();
}

void WindowSound::open_device() {
    has_tried_device_ = true;
    Soundtrack& soundtrack = soundtrack_.emplace(games_);
    device_ = AudioDevice::open(audio::sample_rate, [&soundtrack](std::span<float> buffer) { soundtrack.mix(buffer); });
    if (device_ && !synthesiser_.joinable()) synthesiser_ = std::jthread(synthesise_ahead, games_);
}

std::string_view WindowSound::state() const {
    if (device_) return "playing";
    return has_tried_device_ ? "no_device" : "closed";
}

}  // namespace sandtable::app
