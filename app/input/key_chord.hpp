#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/input/input_event.hpp"

namespace sandtable::app {

/// A key with Ctrl or Alt. Shift is never part of a chord, because it varies what an action does.
struct KeyChord {
    /// 0 for no key.
    Key key = 0;
    bool control = false;
    bool alt = false;

    /// The chord of a keystroke.
    [[nodiscard]] static KeyChord of(const InputEvent& event);
    /// Reads what `text` writes, in any letter case. Empty if it names no key.
    [[nodiscard]] static std::optional<KeyChord> parse(std::string_view text);

    [[nodiscard]] bool is_bound() const { return key != 0; }
    /// "A", "Ctrl+Enter", or "No key", as the settings file has it. `chord_name` is for the screen.
    [[nodiscard]] std::string text() const;

    friend bool operator==(const KeyChord&, const KeyChord&) = default;
};

[[nodiscard]] constexpr KeyChord with_control(Key key) {
    return {key, true};
}

}  // namespace sandtable::app
