#include "app/input/key_chord.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace sandtable::app {
namespace {

constexpr auto key_names = std::to_array<std::pair<Key, std::string_view>>({{0, "No key"},
                                                                            {' ', "Space"},
                                                                            {',', "Comma"},
                                                                            {'.', "Period"},
                                                                            {key::backspace, "Backspace"},
                                                                            {key::tab, "Tab"},
                                                                            {key::enter, "Enter"},
                                                                            {key::escape, "Esc"},
                                                                            {key::erase, "Del"},
                                                                            {key::up, "Up"},
                                                                            {key::down, "Down"},
                                                                            {key::left, "Left"},
                                                                            {key::right, "Right"},
                                                                            {key::home, "Home"},
                                                                            {key::help, "F1"},
                                                                            {key::end, "End"},
                                                                            {key::page_up, "Page Up"},
                                                                            {key::page_down, "Page Down"},
                                                                            {key::insert, "Insert"}});

/// Empty for a code that is no key.
std::string name_of_key(Key code) {
    if (const auto* const named = std::ranges::find(key_names, code, &std::pair<Key, std::string_view>::first);
        named != key_names.end())
        return std::string(named->second);
    if (code >= key::function(2) && code <= key::function(10)) return "F" + std::to_string(code - key::function(0));
    if (code <= ' ' || code >= key::erase || std::isupper(code) != 0) return {};
    return {static_cast<char>(std::toupper(code))};
}

bool equal_in_any_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b,
                              [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

}  // namespace

KeyChord KeyChord::of(const InputEvent& event) {
    // Many keyboards have + and = on one key.
    return {event.key == '=' ? '+' : event.key, event.modifiers.control, event.modifiers.alt};
}

std::optional<KeyChord> KeyChord::parse(std::string_view text) {
    const auto take_prefix = [&](std::string_view prefix) {
        const bool has_it = equal_in_any_case(text.substr(0, prefix.size()), prefix);
        if (has_it) text.remove_prefix(prefix.size());
        return has_it;
    };
    KeyModifiers modifiers;
    modifiers.control = take_prefix("Ctrl+");
    modifiers.alt = take_prefix("Alt+");
    for (Key code = 0; code <= key::function(10) && !text.empty(); ++code) {
        if (equal_in_any_case(name_of_key(code), text))
            return code == 0 ? KeyChord{} : of({.modifiers = modifiers, .key = code});
    }
    return std::nullopt;
}

std::string KeyChord::text() const {
    return std::string(control ? "Ctrl+" : "") + (alt ? "Alt+" : "") + name_of_key(key);
}

}  // namespace sandtable::app
