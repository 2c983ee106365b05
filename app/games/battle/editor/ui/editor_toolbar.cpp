#include "app/games/battle/editor/ui/editor_toolbar.hpp"

#include "app/input/key_names.hpp"
#include "app/shell/panels/title_bar.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

EditorCommand draw_editor_toolbar(const Rect& box, MapEditor& editor, bool shows_playtest) {
    TitleBar bar(box);
    EditorCommand command = EditorCommand::none;
    const auto left_button = [&](const char* name, std::string_view label, std::string_view hint, bool enabled = true) {
        return bar.button(bar.rest.cut_left(ui::text_width(label, ui::label) + 20, ui::tight_gap), name, label,
                          {.enabled = enabled, .hint = hint});
    };
    bar.text(bar.rest.cut_left(110), "Map editor", ui::body.coloured(ui::muted));
    if (left_button("editor.new", "New", name_keys("Start with an empty field (<Ctrl+N>)")))
        command = EditorCommand::new_map;
    if (left_button("editor.random", "Random",
                    name_keys("Generate terrain for this many seats. You can undo it (<Ctrl+R>)")))
        command = EditorCommand::random;
    if (left_button("editor.open", "Open",
                    name_keys("Open a shipped map or one of yours. You can also drop a file here (<Ctrl+O>)")))
        command = EditorCommand::open;
    if (left_button("editor.save", "Save", name_keys("<Ctrl+S>"))) command = EditorCommand::save;
    if (left_button("editor.save_a_copy", "Save a copy",
                    name_keys("Save as a new file among your maps (<Ctrl+Shift+S>)")))
        command = EditorCommand::save_a_copy;
    bar.rest.cut_left(14);
    if (left_button("editor.undo", "Undo", name_keys("<Ctrl+Z>"), editor.document().undo_stack().can_undo()))
        editor.undo();
    if (left_button("editor.redo", "Redo", name_keys("<Ctrl+Y>"), editor.document().undo_stack().can_redo()))
        editor.redo();

    if (bar.button(
            bar.rest.cut_right(104, ui::tight_gap), "editor.play", "Play now",
            {.primary = true, .hint = name_keys("Play this map (<Ctrl+Enter>). <Ctrl+E> returns to the editor")}))
        command = EditorCommand::play;
    if (bar.button(bar.rest.cut_right(76, ui::gap), "editor.playtest", "Playtest",
                   {.selected = shows_playtest,
                    .hint = name_keys("Have bots play this map many times, and see the results (<Ctrl+P>)")}))
        command = EditorCommand::playtest;
    if (bar.button(bar.rest.cut_right(56, ui::tight_gap), "editor.leave", "Leave",
                   {.hint = name_keys("Leave the editor. The map stays open (<Ctrl+E>)")}))
        command = EditorCommand::leave;
    if (bar.button(bar.rest.cut_right(50, 14), "help", "Keys", {.hint = "List the mouse and keyboard controls (F1)"}))
        command = EditorCommand::help;

    const MapDocument& document = editor.document();
    const std::string file = document.file() ? printable(document.file()->filename().string(), 60) : "No file yet";
    const std::string state = document.is_unsaved() ? file + " · unsaved changes" : file;
    bar.text(bar.rest.grown(-ui::gap, 0), state,
             ui::small_muted.coloured(document.is_unsaved() ? ui::accent : ui::muted).right_aligned());
    ui::test_dump::record_fact("editor.file", state);
    return command;
}

EditorCommand editor_shortcut(const InputEvent& event) {
    if (event.key == key::help) return EditorCommand::help;
    if (!event.modifiers.control) return EditorCommand::none;
    switch (event.key) {
        case 'n': return EditorCommand::new_map;
        case 'r': return EditorCommand::random;
        case 'o': return EditorCommand::open;
        case 's': return event.modifiers.shift ? EditorCommand::save_a_copy : EditorCommand::save;
        case 'e': return EditorCommand::leave;
        case 'p': return EditorCommand::playtest;
        case 'b': return EditorCommand::briefing;
        case 't': return EditorCommand::armies;
        case 'u': return EditorCommand::units;
        case 'c': return EditorCommand::copy;
        case 'x': return EditorCommand::cut;
        case 'v': return event.modifiers.shift ? EditorCommand::paste_in_place : EditorCommand::paste;
        case key::enter: return EditorCommand::play;
        default: return EditorCommand::none;
    }
}

}  // namespace sandtable::app
