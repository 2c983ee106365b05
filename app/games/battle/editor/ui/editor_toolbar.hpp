#pragma once

#include <cstdint>

#include "app/games/battle/editor/map_editor.hpp"

namespace sandtable::app {

/// A command from one of the editor's buttons, or from a keyboard shortcut.
enum class EditorCommand : std::uint8_t {
    none,
    new_map,
    random,
    open,
    save,
    save_a_copy,
    help,
    play,
    playtest,
    leave,
    briefing,
    armies,
    units,
    copy,
    cut,
    paste,
    paste_in_place
};

[[nodiscard]] constexpr bool uses_clipboard(EditorCommand command) {
    return command >= EditorCommand::copy;
}

/// Returns the command that was clicked. Undo and Redo are carried out here.
[[nodiscard]] EditorCommand draw_editor_toolbar(const Rect& box, MapEditor& editor, bool shows_playtest);
/// The command for a key, if it is a shortcut.
[[nodiscard]] EditorCommand editor_shortcut(const InputEvent& event);

}  // namespace sandtable::app
