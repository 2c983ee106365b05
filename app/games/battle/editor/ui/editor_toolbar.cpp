
#include "app/games/battle/editor/ui/editor_panels.hpp"
#include "app/games/battle/hud/debug_panels.hpp"
#include "app/shell/panels/title_bar.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

std::string_view next_step(const Editor& editor) {
    if (editor.instruments().is_probing()) return "Click two points. Esc puts the probe away";
    switch (editor.tool()) {
        case Tool::hill:
        case Tool::woods: return "Click where its middle goes, and drag for its size";
        case Tool::river:
            return editor.river_so_far().empty()
                       ? "Click along the river's course. An end near the edge is taken to it"
                       : "Click the next point. Enter or a right click finishes, and Esc gives up";
        case Tool::ford: return "Click on a river, and drag for the ford's width";
        case Tool::regiment: return "Click where it stands, and drag for its facing";
        case Tool::select: break;
    }
    const auto piece = editor.selected();
    if (!piece) return "Click something to change it, or pick a tool to add to the map";
    if (piece->kind == Piece::Kind::regiment)
        return "Drag it, or its grip to turn it. Right-click to give its first order";
    if (piece->kind == Piece::Kind::river || piece->kind == Piece::Kind::bend)
        return "Drag the river or a bend. A hollow grip makes a new bend";
    return "Drag it, or a grip for its size";
}

}  // namespace

EditorChoice editor_bar(const Rect& box, Editor& editor) {
    Masthead bar(box);
    EditorChoice choice = EditorChoice::none;
    const auto left = [&](const char* name, std::string_view words, std::string_view hint, bool enabled = true) {
        return bar.button(bar.rest.cut_left(ui::width_of(words, ui::label) + 20, ui::tight_gap), name, words,
                          {.enabled = enabled, .hint = hint});
    };
    bar.text(bar.rest.cut_left(110), "Map editor", ui::body.in(ui::dusty));
    if (left("editor.new", "New", "An empty field (Ctrl+N)")) choice = EditorChoice::blank;
    if (left("editor.random", "Random", "Fresh terrain for this many seats, as a step that can be undone (Ctrl+R)"))
        choice = EditorChoice::random;
    if (left("editor.open", "Open", "A shipped map or one of yours. A file can be dropped here too (Ctrl+O)"))
        choice = EditorChoice::open;
    if (left("editor.save", "Save", "Ctrl+S")) choice = EditorChoice::save;
    if (left("editor.save_a_copy", "Save a copy", "As a new one of your maps (Ctrl+Shift+S)"))
        choice = EditorChoice::save_a_copy;
    bar.rest.cut_left(14);
    if (left("editor.undo", "Undo", "Ctrl+Z", editor.document().draft().can_undo())) editor.undo();
    if (left("editor.redo", "Redo", "Ctrl+Y", editor.document().draft().can_redo())) editor.redo();

    if (bar.button(bar.rest.cut_right(104, ui::gap), "editor.play", "Play now",
                   {.primary = true, .hint = "Ctrl+Enter. Ctrl+E comes back"}))
        choice = EditorChoice::play;
    if (bar.button(bar.rest.cut_right(56, ui::tight_gap), "editor.leave", "Leave",
                   {.hint = "The map stays open here (Ctrl+E)"}))
        choice = EditorChoice::leave;
    if (bar.button(bar.rest.cut_right(50, 14), "help", "Keys", {.hint = "The mouse and the keys (F1)"}))
        choice = EditorChoice::help;

    const Document& document = editor.document();
    const std::string file = document.file() ? printable(document.file()->filename().string(), 60) : "No file yet";
    const std::string state = document.is_unsaved() ? file + " · unsaved changes" : file;
    bar.text(bar.rest.grown(-ui::gap, 0), state,
             ui::aside.in(document.is_unsaved() ? ui::brass : ui::dusty).to_right());
    ui::probe::note_fact("editor.file", state);
    return choice;
}

void editor_footer(Rect stage, Editor& editor) {
    // With no battle there are no numbers.
    constexpr std::size_t switch_count = std::to_underlying(Instrument::numbers);
    const Rect box = stage.cut_bottom(36).centred({switches_width(switch_count) + 10, 36});
    {
        const ui::Panel panel("instruments", box);
        Rect row = box.grown(-5);
        instrument_switches(panel, row, editor.instruments(), switch_count);
    }
    const bool is_news = !editor.message().empty();
    const std::string_view words = is_news ? editor.message() : next_step(editor);
    const float width = std::min(ui::width_of(words, ui::body) + 34, stage.size().x);
    const float height = ui::height_of(words, ui::body, width - 32) + 14;
    const Rect line = stage.cut_top(height).centred({width, height});
    const ui::Painter painter = ui::Painter::under_panels();
    painter.fill(line, ui::night.faded(0.9F), 15);
    painter.frame(line, is_news ? ui::brass : ui::seam, 15);
    Rect rest = line.grown(-16, -7);
    painter.paragraph(rest, words, ui::body.in(is_news ? ui::chalk : ui::dusty));
    ui::probe::note_fact("prompt", words);
}

}  // namespace sandtable::app
