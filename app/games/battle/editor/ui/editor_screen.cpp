#include "app/games/battle/editor/ui/editor_screen.hpp"

#include "app/input/list_keys.hpp"
#include "app/session/game_setup.hpp"
#include "app/shell/game_hud.hpp"
#include "app/shell/window_layout.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/os/entropy.hpp"

namespace sandtable::app {
namespace {

MenuChoice editor_help() {
    return keys_dialog({{"DRAW",
                         {{"H, W", "A hill, or woods: click, and drag for the size"},
                          {"R", "A river: click along it, then Enter"},
                          {"F", "A ford: click on a river"},
                          {"U", "A regiment: click, and drag for its facing"},
                          {"M", "Mirror each change for every seat"}}},
                        {"CHANGE",
                         {{"V, then click or Tab", "Select"},
                          {"Drag, or the arrow keys", "Move; Shift for long steps"},
                          {"Drag a grip, or [ and ]", "Resize"},
                          {"Q, E", "Turn a regiment"},
                          {"Right-click", "A regiment's first order: move, or attack"},
                          {"Del", "Delete"},
                          {"Ctrl+Z, Ctrl+Y", "Undo, redo"}}}},
                       {{"MAP",
                         {{"Ctrl+Enter", "Play it now"},
                          {"Ctrl+E", "Leave the editor, and come back"},
                          {"Ctrl+S, Ctrl+Shift+S", "Save; save a copy"},
                          {"Ctrl+N, Ctrl+R, Ctrl+O", "New, random, open"}}},
                        {"LOOK",
                         {{"F2 to F7", "Grid, ground, graph, routes, arcs, ranges"},
                          {"F8, F9", "Sight probe; ruler and route"},
                          {"Wheel, + and -", "Zoom"},
                          {"Drag the ground", "Pan; the right button or Alt orbits"},
                          {"T, Home", "From straight above; the whole table"}}}});
}

}  // namespace

EditorScreen::EditorScreen(Session& session, MapToEdit to_edit) : session_(&session) {
    begin(std::move(to_edit));
    look_for_abandoned_work();
}

bool EditorScreen::advance(float seconds) {
    return editor_->advance(seconds);
}

MatchConfig EditorScreen::trial() const {
    MatchConfig choice;
    choice.seats.assign(players_.begin(), players_.begin() + static_cast<std::ptrdiff_t>(editor_->seats()));
    choice.trial = {editor_->map(), editor_->document().undo_stack().rules()};
    return choice;
}

EditorCommand EditorScreen::shortcut_for(const InputEvent& event) {
    if (event.key == key::help) return EditorCommand::help;
    if (!event.modifiers.control) return EditorCommand::none;
    switch (event.key) {
        case 'n': return EditorCommand::blank;
        case 'r': return EditorCommand::random;
        case 'o': return EditorCommand::open;
        case 's': return event.modifiers.shift ? EditorCommand::save_a_copy : EditorCommand::save;
        case 'e': return EditorCommand::leave;
        case key::enter: return EditorCommand::play;
        default: return EditorCommand::none;
    }
}

void EditorScreen::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    const bool is_key = event.kind == keystroke || event.kind == typing;
    if (dialog_ != Dialog::none) return handle_in_dialog(event);
    if (map_panel_.handle(event, *editor_)) return;
    if (const EditorCommand choice = shortcut_for(event); choice != EditorCommand::none) return act_on(choice);
    is_key || !ui::captures_pointer() ? editor_->handle(event) : editor_->pointer_left_field();
}

void EditorScreen::handle_in_dialog(const InputEvent& event) {
    editor_->pointer_left_field();
    if (const auto row = dialog_ == Dialog::open ? row_after(event.key, chosen_map_, maps_.size()) : std::nullopt) {
        chosen_map_ = *row;
        reveals_chosen_map_ = true;
    }
    if (event.key == key::enter) answer(DialogAnswer::yes);
    if (event.key == 'd' && dialog_ != Dialog::open) answer(DialogAnswer::no);
    if (event.key == key::escape || (event.key == key::help && dialog_ == Dialog::help)) answer(DialogAnswer::cancel);
}

void EditorScreen::act_on(EditorCommand choice) {
    if (choice == EditorCommand::none) return;
    map_panel_.finish_typing(*editor_);
    switch (choice) {
        case EditorCommand::none: break;
        case EditorCommand::blank: edit_map(blank_map_to_edit(*session_, editor_->seats())); break;
        case EditorCommand::open: list_maps(); break;
        case EditorCommand::save: save(false); break;
        case EditorCommand::save_a_copy: save(true); break;
        case EditorCommand::help: dialog_ = Dialog::help; break;
        case EditorCommand::leave: request_ = Request::leave; break;
        case EditorCommand::play:
            editor_->set_tool(editor_->tool());
            request_ = Request::play;
            break;
        case EditorCommand::random: {
            battle::Map map = content::generate_map(os::random_seed(), editor_->seats());
            map.armies = editor_->map().armies;
            map.seed = editor_->map().seed;
            editor_->replace_map(MapEdit(map, editor_->seats(), false).result());
            editor_->select(std::nullopt);
        }
    }
}

void EditorScreen::answer(DialogAnswer given) {
    if (given == DialogAnswer::none || (dialog_ == Dialog::unsaved && given == DialogAnswer::yes && !save(false)))
        return;
    const Dialog asked = std::exchange(dialog_, Dialog::none);
    const auto next = std::exchange(pending_, nullptr);
    if (given == DialogAnswer::cancel) return;
    if (asked == Dialog::unsaved) next();
    if (asked == Dialog::open && !maps_.empty()) open(maps_[chosen_map_].source);
    if (asked != Dialog::recovery || !abandoned_) return;
    if (given == DialogAnswer::yes) return recover();
    Autosave::remove(abandoned_->copy);
    look_for_abandoned_work();
}

void EditorScreen::draw_dialog() {
    switch (dialog_) {
        case Dialog::none: break;
        case Dialog::help:
            answer(editor_help() == MenuChoice::close ? DialogAnswer::cancel : DialogAnswer::none);
            break;
        case Dialog::open:
            answer(open_map_dialog(maps_, chosen_map_, std::exchange(reveals_chosen_map_, false)));
            break;
        case Dialog::unsaved: answer(unsaved_dialog(editor_->map().name, trouble_)); break;
        case Dialog::recovery: answer(recovery_dialog(abandoned_name_)); break;
    }
}

Rect EditorScreen::draw(FieldRenderer& renderer, const RenderSurface& surface, GraphicsQuality quality) {
    Layout layout = lay_out_columns(ui::window_rect().size(), 0);
    Rect field = ui::window_rect();
    field.cut_top(layout.top_bar.size().y);
    editor_->set_window(ui::window_rect().size(), field, layout.middle.grown(36, -34));
    renderer.draw(editor_->viewports().panes(), surface, quality);
    editor_overlay(*editor_);
    ui::test_dump::record_projection(editor_->viewport().camera.world_to_clip());
    ui::test_dump::record_fact("editor.map", content::map_text(editor_->map(), editor_->rules()));

    tools_panel(layout.left, *editor_);
    if (editor_->tool() == EditorTool::regiment) recruits_panel(layout.left, *editor_);
    if (layout.left.size().y >= 260)
        seats_panel(layout.left, *editor_, players_, game_named(battle::game_name).default_bot);
    map_panel_.draw(layout.right, *editor_);
    object_panel(layout.right, *editor_);
    warnings_panel(layout.right, *editor_);
    editor_footer(layout.middle, *editor_);
    act_on(editor_bar(layout.top_bar, *editor_));
    draw_dialog();
    return layout.middle;
}

}  // namespace sandtable::app
