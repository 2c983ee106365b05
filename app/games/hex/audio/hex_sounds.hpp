#pragma once

#include <memory>

#include "app/audio/game_sounds.hpp"
#include "app/games/hex/scene/turn_animation.hpp"

namespace sandtable::app {

/// The sounds of a `HexScene`: one for each step of a tick's animation.
class HexSounds final : public GameSounds {
public:
    void add_cues(const Scene& scene, float seconds, float speed, audio::Cues& cues) override;
    [[nodiscard]] std::vector<const audio::Sound*> sounds() const override;

private:
    bool has_started_ = false;
    /// The last step that was heard, and the number of its tick.
    std::optional<std::pair<std::size_t, TickStep>> heard_;
};

[[nodiscard]] std::unique_ptr<GameSounds> make_hex_sounds();

}  // namespace sandtable::app
