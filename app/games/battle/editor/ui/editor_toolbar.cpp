
#include "app/games/battle/editor/ui/editor_panels.hpp"
#include "app/games/battle/hud/debug_panels.hpp"
#include "app/shell/panels/title_bar.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

std::string_view next_step(const MapEditor& editor) {
    if (editor.debug_overlays().is_probing()) return "Click two points. Esc puts the probe away";
    switch (editor.tool()) {
        case EditorTool::hill:
        case EditorTool::woods: return "Click where its middle goes, and drag for its size";
        case EditorTool::river:
            return editor.river_in_progress().empty()
                       ? "Click along the river's course. An end near the edge is taken to it"
                       : "Click the next point. Enter or a right click finishes, and Esc gives up";
        case EditorTool::ford: return "Click on a river, and drag for the ford's width";
        case EditorTool::regiment: return "Click where it stands, and drag for its facing";
        case EditorTool::select: break;
    }
    const auto object = editor.selected();
    if (!object) return "Click something to change it, or pick a tool to add to the map";
    if (object->kind == MapObject::Kind::regiment)
        return "Drag it, or its grip to turn it. Right-click to give its first order";
    if (object->kind == MapObject::Kind::river || object->kind == MapObject::Kind::bend)
        return "Drag the river or a bend. A hollow grip makes a new bend";
    return "Drag it, or a grip for its size";
}

}  // namespace

EditorCommand editor_bar(const Rect& box, MapEditor& editor) {
    TitleBar bar(box);
    EditorCommand choice = EditorCommand::none;
    const auto left = [&](const char* name, std::string_view words, std::string_view hint, bool enabled = true) {
        return bar.button(bar.rest.cut_left(ui::text_width(words, ui::label) + 20, ui::tight_gap), name, words,
                          {.enabled = enabled, .hint = hint});
    };
    bar.text(bar.rest.cut_left(110), "Map editor", ui::body.coloured(ui::muted));
    if (left("editor.new", "New", "An empty field (Ctrl+N)")) choice = EditorCommand::blank;
    if (left("editor.random", "Random", "Fresh terrain for this many seats, as a step that can be undone (Ctrl+R)"))
        choice = EditorCommand::random;
    if (left("editor.open", "Open", "A shipped map or one of yours. A file can be dropped here too (Ctrl+O)"))
        choice = EditorCommand::open;
    if (left("editor.save", "Save", "Ctrl+S")) choice = EditorCommand::save;
    if (left("editor.save_a_copy", "Save a copy", "As a new one of your maps (Ctrl+Shift+S)"))
        choice = EditorCommand::save_a_copy;
    bar.rest.cut_left(14);
    if (left("editor.undo", "Undo", "Ctrl+Z", editor.document().undo_stack().can_undo())) editor.undo();
    if (left("editor.redo", "Redo", "Ctrl+Y", editor.document().undo_stack().can_redo())) editor.redo();

    if (bar.button(bar.rest.cut_right(104, ui::gap), "editor.play", "Play now",
                   {.primary = true, .hint = "Ctrl+Enter. Ctrl+E comes back"}))
        choice = EditorCommand::play;
    if (bar.button(bar.rest.cut_right(56, ui::tight_gap), "editor.leave", "Leave",
                   {.hint = "The map stays open here (Ctrl+E)"}))
        choice = EditorCommand::leave;
    if (bar.button(bar.rest.cut_right(50, 14), "help", "Keys", {.hint = "The mouse and the keys (F1)"}))
        choice = EditorCommand::help;

    const MapDocument& document = editor.document();
    const std::string file = document.file() ? printable(document.file()->filename().string(), 60) : "No file yet";
    const std::string state = document.is_unsaved() ? file + " · unsaved changes" : file;
    bar.text(bar.rest.grown(-ui::gap, 0), state,
             ui::small_muted.coloured(document.is_unsaved() ? ui::accent : ui::muted).right_aligned());
    ui::test_dump::record_fact("editor.file", state);
    return choice;
}

void editor_footer(Rect stage, MapEditor& editor) {
    // With no battle there are no numbers.
    constexpr std::size_t switch_count = std::to_underlying(DebugOverlay::numbers);
    const Rect box = stage.cut_bottom(36).centred({switches_width(switch_count) + 10, 36});
    {
        const ui::Panel panel("instruments", box);
        Rect row = box.grown(-5);
        debug_switches(panel, row, editor.debug_overlays(), switch_count);
    }
    const bool is_news = !editor.message().empty();
    const std::string_view words = is_news ? editor.message() : next_step(editor);
    const float width = std::min(ui::text_width(words, ui::body) + 34, stage.size().x);
    const float height = ui::text_height(words, ui::body, width - 32) + 14;
    const Rect line = stage.cut_top(height).centred({width, height});
    const ui::Painter painter = ui::Painter::under_panels();
    painter.fill(line, ui::background.faded(0.9F), 15);
    painter.stroke_rect(line, is_news ? ui::accent : ui::border, 15);
    Rect rest = line.grown(-16, -7);
    painter.paragraph(rest, words, ui::body.coloured(is_news ? ui::foreground : ui::muted));
    ui::test_dump::record_fact("prompt", words);
}

}  // namespace sandtable::app
