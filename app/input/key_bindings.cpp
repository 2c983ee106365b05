#include "app/input/key_bindings.hpp"

namespace sandtable::app {

KeyChord KeyBindings::chord_of(const KeyAction& action) const {
    if (const auto changed = changes.find(action.id); changed != changes.end()) return changed->second;
    return preset == KeyPreset::wasd ? action.wasd.value_or(action.classic) : action.classic;
}

bool KeyBindings::matches(const KeyAction& action, const InputEvent& event) const {
    const KeyChord chord = chord_of(action);
    return event.kind == InputEvent::Kind::keystroke && chord.is_bound() && chord == KeyChord::of(event);
}

void KeyBindings::bind(const KeyAction& action, KeyChord chord) {
    changes.erase(std::string(action.id));
    if (chord != chord_of(action)) changes.emplace(action.id, chord);
}

std::string KeyBindings::name_of(const KeyAction& action) const {
    const KeyChord chord = chord_of(action);
    return chord.is_bound() ? chord.text() : "";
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
