#pragma once

#include "app/audio/sound.hpp"

namespace sandtable::app::audio {

/// Two falling notes, twice.
extern const Sound rout_horn;
/// Three quick rising notes.
extern const Sound rally_horn;
/// A fanfare in three parts, which ends on a major chord.
extern const Sound victory_horns;
/// A slow fall to a minor chord, for a defeat or a draw.
extern const Sound defeat_horns;

}  // namespace sandtable::app::audio
