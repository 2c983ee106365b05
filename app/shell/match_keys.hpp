#pragma once

#include "app/input/key_bindings.hpp"

namespace sandtable::app::match_key {

inline constexpr KeyAction pause{"pause", "Pause", {' '}};
inline constexpr KeyAction slower{"slower", "Slower", {'['}};
inline constexpr KeyAction faster{"faster", "Faster", {']'}};
inline constexpr KeyAction end_turn{"end_turn", "Ready, or end the turn", with_control(key::enter)};
inline constexpr KeyAction skip_turns{"skip_turns", "Skip to the next event", {'n'}};
inline constexpr KeyAction next_view{"next_view", "Next view or army", {'w'}, KeyChord{'k'}};
inline constexpr KeyAction chat{"chat", "Chat", {'y'}};
inline constexpr KeyAction console{"console", "Lua console", {'`'}};
inline constexpr KeyAction briefing{"briefing", "Briefing", with_control('b')};
inline constexpr KeyAction challenges{"challenges", "Challenges", with_control('h')};
inline constexpr KeyAction step_back{"step_back", "Step back", {'j'}};
inline constexpr KeyAction step_forward{"step_forward", "Step forward", {'l'}};
inline constexpr KeyAction to_start{"to_start", "Go to the start", with_control(key::home)};
inline constexpr KeyAction to_end{"to_end", "Go to the end", {key::end}};
inline constexpr KeyAction play_from_here{"play_from_here", "Play from here", {'p'}};
inline constexpr KeyAction clean_view{"clean_view", "Clean view", {key::function(10)}};
/// Only a game that has a director lists this one, so that another game may use its key.
inline constexpr KeyAction director{"director", "Follow the action", {'f'}, KeyChord{'o'}};

}  // namespace sandtable::app::match_key
