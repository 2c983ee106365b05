#include "app/shell/key_catalog.hpp"

#include <fmt/format.h>

#include "app/input/camera_controls.hpp"
#include "app/input/camera_keys.hpp"
#include "app/input/key_names.hpp"
#include "app/shell/game_hud.hpp"
#include "app/shell/match_keys.hpp"

namespace sandtable::app {
namespace {

std::vector<KeyActionGroup> shared_key_groups() {
    using namespace camera_key;
    using namespace match_key;
    return {
        {"Camera",
         {},
         {pan_up, pan_left, pan_down, pan_right, zoom_in, zoom_out, orbit_left, orbit_right, top_view, whole_table}},
        {"Match",
         {},
         {match_key::pause, slower, faster, end_turn, skip_turns, next_view, chat, console, briefing, challenges,
          step_back, step_forward, to_start, to_end, play_from_here, clean_view}}};
}

std::string_view fixed_effect_of(KeyChord chord) {
    if (chord.key == key::escape) return "cancels";
    if (chord.key == key::tab) return "picks the next regiment or target";
    if (chord == KeyChord{key::enter}) return "confirms";
    if (chord.key == key::backspace || chord.key == key::erase) return "deletes";
    if (chord.key == key::help) return "lists the keys";
    if (arrow_of(chord.key) != glm::vec2()) return "moves the cursor or the camera";
    if (chord.key >= '0' && chord.key <= '9') return "is for groups, and for answers to an agent";
    if (chord.key >= key::function(2) && chord.key <= key::function(9)) return "shows a debug overlay";
    switch (chord.control ? chord.key : 0) {
        case 'n': return "starts a new match";
        case 'o': return "lists the replays";
        case 't': return "shows the ratings";
        case 'i': return "invites an agent";
        case 'e': return "opens the map editor";
        case 'l': return "lists the rooms";
        default: return {};
    }
}

}  // namespace

std::optional<std::string> fixed_use_of(KeyChord chord) {
    const std::string_view effect = fixed_effect_of(chord);
    if (effect.empty()) return std::nullopt;
    return fmt::format("{} {}, and cannot be rebound.", chord_name(chord), effect);
}

std::string KeyCatalog::Entry::title() const {
    return fmt::format("{} ({})", action.label, group);
}

KeyCatalog::KeyCatalog(GameModules games) {
    const auto add = [&](const std::vector<KeyActionGroup>& groups) {
        for (const KeyActionGroup& group : groups) {
            for (const KeyAction& action : group.actions) entries_.push_back({action, group.title, group.game});
        }
    };
    add(shared_key_groups());
    for (const GameModule& game : games) add(game.hud->key_actions());
}

std::vector<KeyCatalog::Entry> KeyCatalog::conflicts(const KeyBindings& keys, const Entry& entry,
                                                     KeyChord chord) const {
    std::vector<Entry> found;
    for (const Entry& other : entries_) {
        const bool apply_together = entry.game.empty() || other.game.empty() || entry.game == other.game;
        if (chord.is_bound() && apply_together && other.action.id != entry.action.id &&
            keys.chord_of(other.action) == keys.on_layout(chord))
            found.push_back(other);
    }
    return found;
}

void KeyCatalog::rebind(KeyBindings& keys, const Entry& entry, KeyChord chord) const {
    std::map<std::string_view, KeyChord> wanted;
    for (const Entry& other : entries_) wanted[other.action.id] = keys.chord_of(other.action);
    wanted[entry.action.id] = keys.on_layout(chord);
    for (const Entry& other : conflicts(keys, entry, chord)) {
        keys.bind(other.action, {});
        wanted[other.action.id] = {};
    }
    keys.bind(entry.action, chord);
    // Where a layout moves a default key, its place depends on the user's own keys. Any that has just moved is pinned.
    for (KeyBindings before; before != keys;) {
        before = keys;
        for (const Entry& other : entries_) {
            if (keys.chord_of(other.action) != wanted[other.action.id])
                keys.changes.insert_or_assign(std::string(other.action.id), wanted[other.action.id]);
        }
    }
}

std::vector<std::string> KeyCatalog::problems(const KeyBindings& keys) const {
    std::vector<std::string> found;
    Words ids;
    for (const Entry& entry : entries_) {
        ids.push_back(entry.action.id);
        const KeyChord chord = keys.chord_of(entry.action);
        for (const Entry& other : conflicts(keys, entry, chord)) {
            if (entry.action.id < other.action.id)
                found.push_back(
                    fmt::format("{} is the key of both {} and {}.", chord_name(chord), entry.title(), other.title()));
        }
    }
    for (const auto& [id, chord] : keys.changes) {
        if (std::ranges::count(ids, id) == 0)
            found.push_back(
                fmt::format("There is no action {}.{}", in_quotes(id), did_you_mean(similar_word(id, ids))));
    }
    return found;
}

}  // namespace sandtable::app
