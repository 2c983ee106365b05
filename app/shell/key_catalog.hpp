#pragma once

#include "app/input/key_bindings.hpp"
#include "app/shell/game_module.hpp"

namespace sandtable::app {

/// What a key that cannot be rebound is for, as a sentence. Empty for any other key.
[[nodiscard]] std::optional<std::string> fixed_use_of(KeyChord chord);

/// Every action that can be rebound: the window's own, and each game's.
class KeyCatalog {
public:
    explicit KeyCatalog(GameModules games);

    /// An action, and where it applies.
    struct Entry {
        KeyAction action;
        std::string_view group;
        /// Empty for every game.
        std::string_view game;

        /// "Attack (Battle orders)".
        [[nodiscard]] std::string title() const;
    };

    /// The actions of a group are together.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// The other actions that have `chord`, and apply in a game in which `entry` does.
    [[nodiscard]] std::vector<Entry> conflicts(const KeyBindings& keys, const Entry& entry, KeyChord chord) const;
    /// Gives the chord to `entry`, leaves each action that conflicts with no key, and every other where it is.
    void rebind(KeyBindings& keys, const Entry& entry, KeyChord chord) const;
    /// The unknown actions and the conflicts that a settings file has brought in, each as a sentence.
    [[nodiscard]] std::vector<std::string> problems(const KeyBindings& keys) const;

private:
    std::vector<Entry> entries_;
};

}  // namespace sandtable::app
