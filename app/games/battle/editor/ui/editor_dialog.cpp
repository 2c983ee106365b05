#include "app/games/battle/editor/ui/editor_dialog.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/input/key_names.hpp"
#include "app/input/list_navigation.hpp"
#include "app/shell/dialogs/help_dialog.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

/// Returns true if the dialog's Close button was clicked.
bool draw_editor_keys() {
    return draw_keys_dialog(
               {{"DRAW",
                 {{name_keys("<H>"), "A hill: click, and drag to set the size"},
                  {name_keys("<W>, <A>, <K>, <S>"), "Woods, marsh, rocks, stakes"},
                  {name_keys("<P>"), "Draw those as circles or as polygons"},
                  {name_keys("<R>"), "A river: click along it, then press Enter"},
                  {name_keys("<F>"), "A ford: click on a river"},
                  {name_keys("<U>"), "A regiment: click, and drag to set its facing"},
                  {name_keys("<G>"), "A goal: click a place or a regiment"},
                  {name_keys("<M>"), "Mirror each change for every seat"}}},
                {"CHANGE",
                 {{"Drag, or the arrow keys", "Move; Shift for long steps"},
                  {name_keys("Drag a handle, or <[> and <]>"), "Resize"},
                  {name_keys("<Q>, <E>"), "Turn a regiment or stakes"},
                  {"Insert", "Add a corner to a polygon"},
                  {"Right-click", "A regiment's first order: move, or attack"},
                  {"Shift+right-click", "Queue a further order"},
                  {"Del", "Delete"},
                  {name_keys("<Ctrl+Z>, <Ctrl+Y>"), "Undo, redo"}}},
                {"PLAYTEST",
                 {{"Space", "Stop, or play more games"},
                  {name_keys("1 to 5, 0; Tab; <B>"), "Heat map, none; seat; before or after"}}}},
               {{"SELECT",
                 {{name_keys("<V>, then click or Tab"), "Select one thing"},
                  {name_keys("Drag a box, Shift-click, <Ctrl+A>"), "Select many; with Shift a box starts anywhere"},
                  {name_keys("<Ctrl+C>, <Ctrl+X>"), "Copy, cut"},
                  {name_keys("<Ctrl+V>, <Ctrl+Shift+V>"), "Paste at the pointer; paste in place"}}},
                {"MAP",
                 {{name_keys("<Ctrl+B>, <Ctrl+T>, <Ctrl+U>"), "Briefing; armies and teams; unit types"},
                  {name_keys("<Ctrl+Enter>"), "Play the map now"},
                  {name_keys("<Ctrl+P>"), "Playtest it with bots"},
                  {name_keys("<Ctrl+E>"), "Leave the editor, or return to it"},
                  {name_keys("<Ctrl+S>, <Ctrl+Shift+S>"), "Save; save a copy"},
                  {name_keys("<Ctrl+N>, <Ctrl+R>, <Ctrl+O>"), "New, random, open"}}},
                {"VIEW",
                 {{"F2 to F7", "Grid, ground, graph, routes, arcs, ranges"},
                  {"F8, F9", "Sight probe; ruler and route"},
                  {name_keys("Scroll, <Ctrl>+scroll, <+> and <->"), "Zoom"},
                  {name_keys("<Ctrl>+drag, middle button"), name_keys("Pan; the right button or <Alt> orbits")},
                  {name_keys("<T>, Home"), "Top view; show the whole field"}}}}) == MenuChoice::close;
}

}  // namespace

void EditorDialog::show_help() {
    close();
    kind_ = Kind::help;
}

void EditorDialog::show_open(std::vector<MapListing> maps, std::function<void(const std::string&)> open) {
    close();
    kind_ = Kind::open;
    maps_ = std::move(maps);
    on_open_ = std::move(open);
}

void EditorDialog::ask_to_save(std::string_view map_name, std::string_view save_error, Action save, Action discard) {
    close();
    kind_ = Kind::unsaved;
    question_ = fmt::format("“{}” has unsaved changes.{}{}", map_name, save_error.empty() ? "" : "\n", save_error);
    on_accept_ = std::move(save);
    on_discard_ = std::move(discard);
}

void EditorDialog::ask_to_recover(std::string_view map_name, Action recover, Action discard) {
    close();
    kind_ = Kind::recovery;
    question_ = fmt::format("Sandtable stopped while “{}” had unsaved changes. It kept a copy of them.", map_name);
    on_accept_ = std::move(recover);
    on_discard_ = std::move(discard);
}

void EditorDialog::answer(Answer given) {
    if (given == Answer::none) return;
    // Close first, because the action may show another dialog.
    const EditorDialog closed = std::exchange(*this, {});
    if (given == Answer::discard && closed.on_discard_) closed.on_discard_();
    if (given != Answer::accept) return;
    if (closed.on_accept_) closed.on_accept_();
    if (!closed.maps_.empty()) closed.on_open_(closed.maps_[closed.chosen_map_].source);
}

void EditorDialog::handle(const InputEvent& event) {
    if (const auto row = row_after_key(event.key, chosen_map_, maps_.size())) {
        chosen_map_ = *row;
        scrolls_to_chosen_map_ = true;
    }
    if (event.key == key::enter) answer(Answer::accept);
    if (event.key == 'd' && kind_ != Kind::open) answer(Answer::discard);
    if (event.key == key::escape || (event.key == key::help && kind_ == Kind::help)) answer(Answer::cancel);
}

void EditorDialog::draw() {
    switch (kind_) {
        case Kind::none: break;
        case Kind::help: answer(draw_editor_keys() ? Answer::cancel : Answer::none); break;
        case Kind::open: answer(draw_map_list()); break;
        case Kind::unsaved:
            answer(draw_question("unsaved", "Save your changes?", "Save (Enter)", "Keep editing (Esc)"));
            break;
        case Kind::recovery:
            answer(draw_question("recovery", "Recover unsaved work?", "Recover (Enter)", "Not now (Esc)"));
            break;
    }
}

EditorDialog::Answer EditorDialog::draw_question(const char* name, std::string_view title,
                                                 std::string_view accept_label, std::string_view cancel_label) const {
    constexpr float dialog_width = 520;
    const float height = ui::text_height(question_, ui::body, dialog_width - 4 * ui::padding) + 132;
    ui::Panel panel(name, ui::window_rect().centred({dialog_width, height}), ui::PanelKind::dialog);
    panel.text(panel.rest.cut_top(24, 8), title, ui::heading);
    panel.paragraph(panel.rest, question_, ui::body.coloured(ui::muted));
    ui::test_dump::record_fact(name, question_);
    Rect row = panel.rest.cut_bottom(34);
    const std::string prefix = name;
    const bool accepted = panel.button(row.cut_right(150, ui::gap), prefix + ".yes", accept_label, {.primary = true});
    const bool cancelled = panel.button(row.cut_right(150), prefix + ".cancel", cancel_label);
    if (panel.button(row.cut_left(110), prefix + ".no", name_keys("Discard (<D>)"))) return Answer::discard;
    return accepted ? Answer::accept : cancelled ? Answer::cancel : Answer::none;
}

EditorDialog::Answer EditorDialog::draw_map_list() {
    constexpr float map_row_height = 30;
    const float rows = std::min(static_cast<float>(maps_.size()), 16.0F);
    ui::Panel panel("open_map", ui::window_rect().centred({900, map_row_height * rows + 92}), ui::PanelKind::dialog);
    Answer given = panel.title_bar("Open a map") ? Answer::cancel : Answer::none;
    const auto scroll_to = std::exchange(scrolls_to_chosen_map_, false) ? std::optional(chosen_map_) : std::nullopt;
    for (std::size_t index = panel.scroll_rows("maps", panel.rest, map_row_height, maps_.size(), scroll_to);
         index < maps_.size() && panel.rest.size().y >= map_row_height; ++index) {
        Rect row = panel.rest.cut_top(map_row_height);
        const ui::WidgetState widget = panel.hit_area(row, fmt::format("open_map.{}", index));
        if (widget.hovered || index == chosen_map_) panel.fill(row, ui::raised_surface, 4);
        if (index == chosen_map_) panel.stroke_rect(row, ui::accent, 4);
        row = row.grown(-10, 0);
        panel.text(row.cut_left(190, ui::gap), maps_[index].name, ui::label);
        panel.text(row, maps_[index].description, ui::small_muted);
        if (!widget.clicked) continue;
        chosen_map_ = index;
        given = Answer::accept;
    }
    return given;
}

}  // namespace sandtable::app
