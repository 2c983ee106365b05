#include "app/input/keyboard_layout.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace sandtable::app {
namespace {

/// The punctuation of the default shortcuts.
constexpr std::string_view shortcut_punctuation = "+-,.[]`";
/// Where to look for a free key, in order.
constexpr std::string_view punctuation_positions = ";'\\/[]-=.,`";

KeyboardLayout layout_in_force;

bool is_latin_letter(Key key) {
    return key >= 'a' && key <= 'z';
}

bool is_digit_key(Key key) {
    return key >= '0' && key <= '9';
}

KeyboardLayout::Characters us_characters() {
    KeyboardLayout::Characters characters{};
    std::ranges::copy(KeyboardLayout::positions, characters.begin());
    return characters;
}

}  // namespace

KeyboardLayout::KeyboardLayout() : KeyboardLayout(us_characters()) {}

KeyboardLayout::KeyboardLayout(const Characters& characters) {
    const auto types = [&](Key letter) { return std::ranges::count(characters, static_cast<char32_t>(letter)) > 0; };
    const bool is_latin = std::ranges::count_if(positions.substr(0, 26), types) > 13;
    for (std::size_t index = 0; index < positions.size(); ++index) {
        const Key us = static_cast<unsigned char>(positions[index]);
        const auto own = static_cast<Key>(characters[index]);
        // Keyboards of the scripts that the font lacks have the US characters printed on them too.
        const bool has_name = own > ' ' && own <= key::last_character;
        const bool adds_letter = is_latin_letter(us) && !types(us) && !is_latin_letter(own);
        if (!is_latin || is_digit_key(us) || adds_letter) {
            keys_[index] = us;
            legends_[index] = has_name && !is_digit_key(us) ? own : us;
        } else if (has_name) {
            keys_[index] = legends_[index] = own;
        } else if (us == '`' && !types(us)) {
            // Games have their console here, even where it is a dead key.
            keys_[index] = us;
        }
        // Many keyboards have + and = on one key.
        if (keys_[index] == '=') keys_[index] = '+';
        if (legends_[index] == '=') legends_[index] = '+';
    }
}

bool KeyboardLayout::has(Key key) const {
    const bool is_character = key > ' ' && key != key::erase && key <= key::last_character;
    return !is_character || std::ranges::count(keys_, key) > 0;
}

Key KeyboardLayout::legend_of(Key key) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(keys_, key) - keys_.begin());
    return index < keys_.size() && key != 0 ? legends_[index] : key;
}

bool KeyboardLayout::is_spare(char position) const {
    const Key key = key_at(position);
    return key != 0 && !is_latin_letter(key) && !is_digit_key(key) &&
           std::ranges::count(shortcut_punctuation, key) == 0;
}

Key KeyboardLayout::preferred_substitute(Key missing) const {
    const auto spare_at = [&](char position) { return is_spare(position) ? key_at(position) : 0; };
    switch (missing) {
        case '-':
        case '`': return spare_at(static_cast<char>(missing));
        case '+': return spare_at('=');
        case ',':
        case '.': return is_spare(',') ? key_at(',') : spare_at('.');
        case '[':
        case ']':
            // Less and more belong side by side.
            for (const std::string_view pair : {";'", "'\\", "[]", "./"}) {
                if (is_spare(pair[0]) && is_spare(pair[1])) return key_at(pair[missing == '[' ? 0 : 1]);
            }
            return 0;
        default: return 0;
    }
}

Key KeyboardLayout::substitute_for(Key wanted, std::span<const Key> bound) const {
    if (has(wanted)) return wanted;
    // A letter of another alphabet means the key that it is printed on.
    const auto printed = static_cast<std::size_t>(std::ranges::find(legends_, wanted) - legends_.begin());
    if (printed < keys_.size()) return keys_[printed];

    std::set<Key> taken(bound.begin(), bound.end());
    taken.insert(shortcut_punctuation.begin(), shortcut_punctuation.end());
    taken.insert(wanted);
    std::map<Key, Key> substitutes;
    for (const Key key : taken) {
        if (!has(key)) substitutes.emplace(key, 0);
    }
    const auto take = [&](Key key) { return key != 0 && taken.insert(key).second ? key : 0; };
    // Every key gets its first choice before any takes what is left, so that one that is displaced moves no other.
    for (auto& [missing, substitute] : substitutes) substitute = take(preferred_substitute(missing));
    for (auto& [missing, substitute] : substitutes) {
        for (const char position : punctuation_positions) {
            if (substitute == 0 && is_spare(position)) substitute = take(key_at(position));
        }
    }
    return substitutes[wanted] != 0 ? substitutes[wanted] : wanted;
}

const KeyboardLayout& keyboard_layout() {
    return layout_in_force;
}

void set_keyboard_layout(const KeyboardLayout& layout) {
    layout_in_force = layout;
}

}  // namespace sandtable::app
