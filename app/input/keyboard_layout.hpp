#pragma once

#include <array>
#include <span>
#include <string_view>

#include "app/input/input_event.hpp"

namespace sandtable::app {

/// Which `Key` each physical key is on the user's layout.
/// - A key is the character that it types, so that A attacks and Ctrl+Z undoes wherever those letters are.
/// - The number row is always the digits, which AZERTY types only with Shift.
/// - A layout of another alphabet has the keys of the US layout, under its own names.
class KeyboardLayout {
public:
    /// The keys that differ between layouts. A position is named by what it types on a US keyboard, and `<` is the
    /// extra key of a European one.
    static constexpr std::string_view positions = "abcdefghijklmnopqrstuvwxyz1234567890-=[]\\;'`,./<";
    /// What each position types with no modifier. 0 where that is unknown, as for a dead key.
    using Characters = std::array<char32_t, positions.size()>;

    /// The US layout.
    KeyboardLayout();
    explicit KeyboardLayout(const Characters& characters);

    /// 0 for a key that cannot be used.
    [[nodiscard]] Key key_at(char position) const { return keys_[positions.find(position)]; }
    /// Whether the key can be pressed with no modifier.
    [[nodiscard]] bool has(Key key) const;
    /// The character that is printed on the key. 0 for a dead key.
    [[nodiscard]] Key legend_of(Key key) const;
    /// The key to press for `wanted`: itself, or a free key if the layout lacks it. No two keys get the same
    /// substitute, and none gets one of `bound`, the keys that the user has chosen.
    [[nodiscard]] Key substitute_for(Key wanted, std::span<const Key> bound) const;

    friend bool operator==(const KeyboardLayout&, const KeyboardLayout&) = default;

private:
    /// Whether the key at that position is one that no default shortcut uses.
    [[nodiscard]] bool is_spare(char position) const;
    /// The best substitute for a key that the layout lacks, or 0.
    [[nodiscard]] Key preferred_substitute(Key missing) const;

    std::array<Key, positions.size()> keys_{};
    std::array<Key, positions.size()> legends_{};
};

/// The layout in force. The window sets it, and only the main thread may use it.
[[nodiscard]] const KeyboardLayout& keyboard_layout();
void set_keyboard_layout(const KeyboardLayout& layout);

}  // namespace sandtable::app
