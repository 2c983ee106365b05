#pragma once

namespace sandtable::app {

/// Turns what a scene shows into sounds.
class GameSounds {
public:
    virtual ~GameSounds() = default;
};

}  // namespace sandtable::app
