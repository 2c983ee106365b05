#pragma once

#include "app/audio/cue.hpp"

namespace sandtable::app {

class Scene;

/// Says what is heard of one scene of a game. It is given nothing else, so it cannot reveal anything hidden.
class GameSounds {
public:
    virtual ~GameSounds() = default;

    /// Adds what is heard `seconds` of wall time after the last call, at `speed` game seconds for each wall second.
    /// The first call adds no one-shot for anything that is already past.
    virtual void add_cues(const Scene& scene, float seconds, float speed, audio::Cues& cues) = 0;
    /// Every sound that it may cue, with those that are needed first at the front.
    [[nodiscard]] virtual std::vector<const audio::Sound*> sounds() const = 0;
};

}  // namespace sandtable::app
