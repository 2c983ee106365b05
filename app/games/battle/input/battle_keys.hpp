#pragma once

#include <array>

#include "app/input/key_bindings.hpp"

namespace sandtable::app::battle_key {

inline constexpr KeyAction select_all{"select_all", "Select the whole army", with_control('a')};
inline constexpr KeyAction move{"move", "Move", {'m'}};
inline constexpr KeyAction engage{"engage", "Engage", {'g'}};
inline constexpr KeyAction attack{"attack", "Attack", {'a'}, KeyChord{'f'}};
inline constexpr KeyAction hold{"hold", "Hold", {'h'}};
inline constexpr KeyAction defend{"defend", "Defend", {'d'}, KeyChord{'t'}};
inline constexpr KeyAction retreat{"retreat", "Retreat", {'r'}};
/// In the rulebook's order. The labels name the standard rules' spells.
inline constexpr std::array<KeyAction, 5> spells{{{"spell_1", "Spell 1: fireball", {'z'}},
                                                  {"spell_2", "Spell 2: terror", {'x'}},
                                                  {"spell_3", "Spell 3: ward", {'c'}},
                                                  {"spell_4", "Spell 4: haste", {'v'}},
                                                  {"spell_5", "Spell 5: mend", {'b'}}}};
inline constexpr KeyAction turn_left{"turn_left", "Turn the facing left", {'q'}};
inline constexpr KeyAction turn_right{"turn_right", "Turn the facing right", {'e'}};
inline constexpr KeyAction form_line{"form_line", "Form a line", with_control('m')};
inline constexpr KeyAction numbers{"numbers", "A regiment's numbers", {'i'}};

}  // namespace sandtable::app::battle_key
