#include "app/input/key_bindings.hpp"

#include <algorithm>

#include "app/input/key_names.hpp"
#include "app/input/keyboard_layout.hpp"

namespace sandtable::app {
namespace {

/// The keys that the user has bound with the same modifiers as `chord`.
std::vector<Key> keys_bound_like(KeyChord chord, const KeyBindings& keys) {
    std::vector<Key> bound;
    for (const auto& [id, own] : keys.changes) {
        if (own.control == chord.control && own.alt == chord.alt) bound.push_back(own.key);
    }
    return bound;
}

/// Moves W, A, S and D to the keys that are in their places on a US keyboard. Whatever was on those keys gets the
/// letters that become free. A key that the user has bound takes no part.
Key with_wasd_in_place(Key key, const KeyBindings& keys) {
    const auto is_bound = [&](Key wanted) {
        return std::ranges::any_of(
            keys.changes, [&](const auto& change) { return keys.on_layout(change.second) == KeyChord{wanted}; });
    };
    constexpr std::string_view places = "wasd";
    // The four pan keys, and then `key`.
    std::array<Key, 5> moved{'w', 'a', 's', 'd', key};
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Key from = moved[index];
        const Key to = keyboard_layout().key_at(places[index]);
        if (to == from || to == 0 || is_bound(from) || is_bound(to)) continue;
        for (Key& each : moved) {
            if (each == from || each == to) each = each == from ? to : from;
        }
    }
    return moved.back();
}

}  // namespace

KeyChord KeyBindings::on_layout(KeyChord chord) const {
    const KeyboardLayout& layout = keyboard_layout();
    if (!layout.has(chord.key)) chord.key = layout.substitute_for(chord.key, keys_bound_like(chord, *this));
    return chord;
}

KeyChord KeyBindings::chord_of(const KeyAction& action) const {
    if (const auto changed = changes.find(action.id); changed != changes.end()) return on_layout(changed->second);
    if (preset == KeyPreset::classic) return on_layout(action.classic);
    const KeyChord chord = on_layout(action.wasd.value_or(action.classic));
    return chord.control || chord.alt ? chord : KeyChord{with_wasd_in_place(chord.key, *this)};
}

bool KeyBindings::matches(const KeyAction& action, const InputEvent& event) const {
    if (event.kind != InputEvent::Kind::keystroke) return false;
    const KeyChord chord = chord_of(action);
    // The keypad has + and - even where the layout lacks them.
    return chord.is_bound() && chord == on_layout(KeyChord::of(event));
}

void KeyBindings::bind(const KeyAction& action, KeyChord chord) {
    changes.erase(std::string(action.id));
    if (on_layout(chord) != chord_of(action)) changes.emplace(action.id, chord);
}

std::string KeyBindings::name_of(const KeyAction& action) const {
    const KeyChord chord = chord_of(action);
    return chord.is_bound() ? chord_name(chord) : "";
}

std::string KeyBindings::names_of(std::initializer_list<KeyAction> actions) const {
    std::string names;
    for (const KeyAction& action : actions) {
        if (!names.empty()) names += ", ";
        names += chord_of(action).is_bound() ? name_of(action) : "none";
    }
    return names;
}

std::string KeyBindings::hint(std::string_view text, const KeyAction& action) const {
    return std::string(text) + (chord_of(action).is_bound() ? " (" + name_of(action) + ")" : "");
}

}  // namespace sandtable::app
