#include "app/input/key_chord.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "sim/core/text.hpp"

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

/// For the letters that keyboards have. `std::towupper` would depend on the locale.
Key upper_case_of(Key code) {
    const auto is_in = [&](char32_t first, char32_t last) {
        return static_cast<char32_t>(code) >= first && static_cast<char32_t>(code) <= last;
    };
    if (is_in(U'÷', U'÷') || is_in(U'ς', U'ς') || is_in(U'ı', U'ı')) return code;
    if (is_in(U'a', U'z') || is_in(U'à', U'þ') || is_in(U'α', U'ω') || is_in(U'а', U'я')) return code - 32;
    if (is_in(U'ѐ', U'џ')) return code - 80;
    // In these ranges each capital comes just before its small letter.
    if (is_in(U'Ā', U'ķ') || is_in(U'Ŋ', U'ŷ') || is_in(U'Ґ', U'ҿ')) return code - code % 2;
    return is_in(U'Ĺ', U'ň') || is_in(U'Ź', U'ž') ? code - (code + 1) % 2 : code;
}

std::string character_text(Key code) {
    std::string text;
    append_utf8(text, static_cast<char32_t>(code));
    return text;
}

/// Empty for a code that is no key.
std::string name_of_key(Key code) {
    if (const auto* const named = std::ranges::find(key_names, code, &std::pair<Key, std::string_view>::first);
        named != key_names.end())
        return std::string(named->second);
    if (code >= key::function(2) && code <= key::function(10)) return "F" + std::to_string(code - key::function(0));
    return code > ' ' && code <= key::last_character ? character_text(upper_case_of(code)) : "";
}

bool equal_in_any_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b,
                              [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

std::optional<Key> key_named(std::string_view name) {
    if (name.size() == 1 && name[0] > ' ' && name[0] < key::erase) return std::tolower(name[0]);
    for (const auto& [code, known] : key_names) {
        if (equal_in_any_case(known, name)) return code;
    }
    for (Key code = key::function(2); code <= key::function(10); ++code) {
        if (equal_in_any_case(name_of_key(code), name)) return code;
    }
    // Downwards, so that a small letter is found before its capital.
    for (Key code = key::last_character; code >= static_cast<Key>(U'¡'); --code) {
        if (name == name_of_key(code) || name == character_text(code)) return code;
    }
    return std::nullopt;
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
    const auto code = key_named(text);
    if (!code) return std::nullopt;
    return *code == 0 ? KeyChord{} : of({.modifiers = modifiers, .key = *code});
}

std::string KeyChord::text() const {
    return std::string(control ? "Ctrl+" : "") + (alt ? "Alt+" : "") + name_of_key(key);
}

}  // namespace sandtable::app
