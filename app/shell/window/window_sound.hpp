#pragma once

#include <thread>

#include "app/platform/audio_device.hpp"
#include "app/shell/soundtrack.hpp"

namespace sandtable::app {

/// Plays the window's `Soundtrack` on the audio device, which it opens when a match is first on the screen.
class WindowSound {
public:
    explicit WindowSound(GameModules games) : games_(games) {}

    /// `shown` is null while no match is on the screen. `volume` is the setting, and at 0 no device is open.
    void update(const MatchController* shown, int volume, float seconds);

    /// "playing", "closed" or "no_device".
    [[nodiscard]] std::string_view state() const;

private:
    void open_device();

    GameModules games_;
    /// A machine with no device is asked again only after the volume has been at 0.
    bool has_tried_device_ = false;
    std::optional<Soundtrack> soundtrack_;
    /// Declared after the soundtrack, which it reads until it is closed.
    std::unique_ptr<AudioDevice> device_;
    std::jthread synthesiser_;
};

}  // namespace sandtable::app
