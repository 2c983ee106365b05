#pragma once

#include "app/audio/sound.hpp"

namespace sandtable::app::battle_sound {

// Loops, in movement_sounds.cpp.
extern const audio::Sound march;
extern const audio::Sound run;
extern const audio::Sound hooves;
extern const audio::Sound gallop;
extern const audio::Sound wind;

// In combat_sounds.cpp. The first two are loops.
extern const audio::Sound melee;
extern const audio::Sound cries;
extern const audio::Sound clash;
extern const audio::Sound charge_crash;
extern const audio::Sound volley_loose;
extern const audio::Sound volley_fall;

// In spell_sounds.cpp. The first is a loop.
extern const audio::Sound casting;
extern const audio::Sound spell_launch;
extern const audio::Sound fireball;
extern const audio::Sound terror;
extern const audio::Sound ward;
extern const audio::Sound haste;
extern const audio::Sound mend;

}  // namespace sandtable::app::battle_sound
