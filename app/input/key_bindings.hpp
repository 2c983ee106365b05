#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <vector>

#include "app/input/key_chord.hpp"

namespace sandtable::app {

/// A set of keys for every action, which the user's own changes start from.
enum class KeyPreset : std::uint8_t { classic, wasd };
inline constexpr std::array<std::string_view, 2> key_preset_names{"classic", "wasd"};

/// Something that a key does, where the user can choose the key.
struct KeyAction {
    /// Its name in the settings file.
    std::string_view id;
    std::string_view label;
    KeyChord classic;
    /// Empty if it is the same in both presets.
    std::optional<KeyChord> wasd = std::nullopt;
};

/// Actions that are listed together.
struct KeyActionGroup {
    std::string_view title;
    /// The game in which they apply. Empty for every game.
    std::string_view game;
    std::vector<KeyAction> actions;
};

/// The key in force for each action.
struct KeyBindings {
    KeyPreset preset = KeyPreset::classic;
    /// The keys that differ from the preset's, by the action's id.
    std::map<std::string, KeyChord, std::less<>> changes = {};

    /// The key to press on the layout in force.
    [[nodiscard]] KeyChord chord_of(const KeyAction& action) const;
    /// The chord itself, or its substitute if the layout lacks its key.
    [[nodiscard]] KeyChord on_layout(KeyChord chord) const;
    /// Whether the event is a stroke of the action's key.
    [[nodiscard]] bool matches(const KeyAction& action, const InputEvent& event) const;
    /// It does not look for conflicts, nor for other actions that it moves. `KeyCatalog::rebind` does.
    void bind(const KeyAction& action, KeyChord chord);

    /// The key's name, for a button. Empty if the action has no key.
    [[nodiscard]] std::string name_of(const KeyAction& action) const;
    /// "M, G, A", for the help. An action with no key is listed as "none".
    [[nodiscard]] std::string names_of(std::initializer_list<KeyAction> actions) const;
    /// "Pause (Space)", or only the text if the action has no key.
    [[nodiscard]] std::string hint(std::string_view text, const KeyAction& action) const;

    friend bool operator==(const KeyBindings&, const KeyBindings&) = default;
};

}  // namespace sandtable::app
