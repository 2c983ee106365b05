#pragma once

#include "app/input/key_bindings.hpp"

namespace sandtable::app::camera_key {

// The classic preset has orders on A and D, so it pans only with the arrow keys.
inline constexpr KeyAction pan_up{"pan_up", "Pan up", {}, KeyChord{'w'}};
inline constexpr KeyAction pan_left{"pan_left", "Pan left", {}, KeyChord{'a'}};
inline constexpr KeyAction pan_down{"pan_down", "Pan down", {}, KeyChord{'s'}};
inline constexpr KeyAction pan_right{"pan_right", "Pan right", {}, KeyChord{'d'}};
inline constexpr KeyAction zoom_in{"zoom_in", "Zoom in", {'+'}};
inline constexpr KeyAction zoom_out{"zoom_out", "Zoom out", {'-'}};
inline constexpr KeyAction orbit_left{"orbit_left", "Orbit left", {','}};
inline constexpr KeyAction orbit_right{"orbit_right", "Orbit right", {'.'}};
inline constexpr KeyAction top_view{"top_view", "View from above", {'t'}, KeyChord{'u'}};
inline constexpr KeyAction whole_table{"whole_table", "Whole table", {key::home}};

}  // namespace sandtable::app::camera_key

namespace sandtable::app {

/// What the WASD preset does, with the keys that it has on the layout in force.
[[nodiscard]] inline std::string wasd_preset_summary() {
    using namespace camera_key;
    return KeyBindings{KeyPreset::wasd}.names_of({pan_up, pan_left, pan_down, pan_right}) +
           " pan the camera, and their orders move to other keys.";
}

}  // namespace sandtable::app
