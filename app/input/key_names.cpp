#include "app/input/key_names.hpp"

#include "app/input/keyboard_layout.hpp"

namespace sandtable::app {
namespace {

std::string control_name(ModifierNames names, Key key = 0) {
    // With Cmd, macOS takes these keys to hide, minimise, quit and close. Its own Ctrl key works as well.
    const bool is_system_shortcut = key == 'h' || key == 'm' || key == 'q' || key == 'w';
    return names == ModifierNames::mac && !is_system_shortcut ? "Cmd" : "Ctrl";
}

std::string alt_name(ModifierNames names) {
    return names == ModifierNames::mac ? "Option" : "Alt";
}

std::string name_with_modifiers(KeyChord chord, bool shift, ModifierNames names) {
    const Key legend = keyboard_layout().legend_of(chord.key);
    std::string name;
    if (chord.control) name += control_name(names, chord.key) + '+';
    if (chord.alt) name += alt_name(names) + '+';
    if (shift) name += "Shift+";
    // In a list of keys, a semicolon would read as punctuation.
    if (legend == ';') return name + "Semicolon";
    // SDL does not say what is printed on a dead key, and this is the only one that can be used.
    return name + (chord.is_bound() && legend == 0 ? "Left of 1" : KeyChord{legend}.text());
}

std::string fixed_shortcut_name(std::string text, ModifierNames names) {
    if (text == "Ctrl") return control_name(names);
    if (text == "Alt") return alt_name(names);
    constexpr std::string_view shift_prefix = "Shift+";
    const std::size_t shift = text.find(shift_prefix);
    if (shift != std::string::npos) text.erase(shift, shift_prefix.size());
    KeyChord chord = KeyChord::parse(text).value_or(KeyChord{});
    chord.key = keyboard_layout().substitute_for(chord.key, {});
    return name_with_modifiers(chord, shift != std::string::npos, names);
}

}  // namespace

std::string chord_name(KeyChord chord, ModifierNames names) {
    return name_with_modifiers(chord, false, names);
}

std::string name_keys(std::string_view text, ModifierNames names) {
    std::string named;
    while (true) {
        const std::size_t open = text.find('<');
        const std::size_t close = text.find('>', open);
        if (close == std::string_view::npos) return named + std::string(text);
        named += text.substr(0, open);
        named += fixed_shortcut_name(std::string(text.substr(open + 1, close - open - 1)), names);
        text.remove_prefix(close + 1);
    }
}

}  // namespace sandtable::app
