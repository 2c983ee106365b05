#include "app/games/battle/editor/ui/editor_screen.hpp"

#include <algorithm>
#include <tuple>

#include "app/games/battle/editor/map_clipboard.hpp"
#include "app/games/battle/editor/ui/army_panels.hpp"
#include "app/games/battle/editor/ui/editor_overlay.hpp"
#include "app/games/battle/editor/ui/editor_status.hpp"
#include "app/games/battle/editor/ui/goal_panels.hpp"
#include "app/games/battle/editor/ui/map_panel.hpp"
#include "app/games/battle/editor/ui/object_panel.hpp"
#include "app/games/battle/editor/ui/playtest_controls.hpp"
#include "app/games/battle/setup/battle_config.hpp"
#include "app/platform/clipboard.hpp"
#include "app/session/session.hpp"
#include "app/shell/window_layout.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/os/entropy.hpp"

namespace sandtable::app {
namespace {

/// Replaces the terrain, with its name and description, and keeps the rest of the scenario.
void randomise_terrain(MapEditor& editor) {
    battle::Map map = editor.map();
    const battle::Map generated = content::generate_map(os::random_seed(), map.teams().count(editor.seats()));
    map.name = generated.name;
    map.description = generated.description;
    map.terrain = generated.terrain;
    editor.replace_map(MapEdit(map, editor.seats(), false).result());
    editor.select(std::nullopt);
}

}  // namespace

EditorScreen::EditorScreen(Session& session, MapToEdit to_edit) : session_(&session) {
    start_editing(std::move(to_edit));
    offer_recovery();
}

void EditorScreen::start_editing(MapToEdit to_edit) {
    if (editor_) editor_->document().discard_autosave();
    editor_ = std::make_unique<MapEditor>(std::move(to_edit.document), to_edit.seats);
    if (to_edit.view) editor_->view().set_field_view(*to_edit.view);
    input_ = {};
    fields_ = {};
    scenario_dialog_ = {};
    lab_.clear();
    players_.fill(PlaytestPlayer::bot);
    players_.front() = PlaytestPlayer::you;
    std::ranges::copy(to_edit.players, players_.begin());
}

void EditorScreen::edit_map(MapToEdit to_edit) {
    after_unsaved_check(
        [this, held = std::make_shared<MapToEdit>(std::move(to_edit))] { start_editing(std::move(*held)); });
}

void EditorScreen::open(const std::string& source) {
    // The file is read only after the user has answered, because saving may change that same file.
    after_unsaved_check([this, source] {
        auto to_edit = load_map_to_edit(*session_, source, 0, editor_->seats());
        to_edit ? start_editing(std::move(*to_edit)) : editor_->show_message(to_edit.error().message);
    });
}

void EditorScreen::quit() {
    after_unsaved_check([this] {
        editor_->document().discard_autosave();
        request_ = Request::quit;
    });
}

void EditorScreen::finish_pending_input() {
    fields_.finish_typing();
    scenario_dialog_.close();
    editor_->finish_tool();
}

Result<std::string> EditorScreen::save(bool as_copy) {
    finish_pending_input();
    auto saved = save_edited_map(*session_, editor_->document(), as_copy);
    editor_->show_message(saved ? *saved : saved.error().message);
    return saved;
}

void EditorScreen::after_unsaved_check(const std::function<void()>& next) {
    finish_pending_input();
    editor_->advance(0);
    dialog_.close();
    editor_->document().is_unsaved() ? ask_to_save(next, "") : next();
}

void EditorScreen::ask_to_save(const std::function<void()>& next, std::string_view save_error) {
    const auto save_and_go_on = [this, next] {
        const auto saved = save(false);
        saved ? next() : ask_to_save(next, saved.error().message);
    };
    dialog_.ask_to_save(editor_->map().name, save_error, save_and_go_on, next);
}

void EditorScreen::offer_recovery() {
    const auto abandoned = find_abandoned_map(*session_);
    if (!abandoned) return;
    const auto discard = [this, copy = abandoned->autosave.copy] {
        Autosave::remove(copy);
        offer_recovery();
    };
    dialog_.ask_to_recover(abandoned->name, [this, found = *abandoned] { recover(found); }, discard);
}

void EditorScreen::recover(const AbandonedMap& abandoned) {
    auto to_edit = load_abandoned_map(*session_, abandoned, editor_->seats());
    if (!to_edit) return editor_->show_message(to_edit.error().message);
    start_editing(std::move(*to_edit));
    // The new editor has written its own autosave. If that failed it shows a message, and the old copy must stay.
    if (editor_->message().empty()) Autosave::remove(abandoned.autosave.copy);
}

void EditorScreen::show_scenario_page(ScenarioDialog::Page page) {
    editor_->show_message("");
    scenario_dialog_.show(page);
}

void EditorScreen::toggle_playtest() {
    input_.pointer_left_field(*editor_);
    const bool is_current = lab_.runner().change(*editor_) == PlaytestChange::none;
    lab_.is_open() && is_current ? lab_.close(*editor_) : lab_.open_and_play(*editor_);
}

void EditorScreen::copy(bool cuts) {
    if (const auto text = cuts ? cut_selection(*editor_) : copy_selection(*editor_)) copy_to_clipboard(*text);
}

void EditorScreen::run(EditorCommand command) {
    if (command == EditorCommand::none) return;
    fields_.finish_typing();
    scenario_dialog_.close();
    // A game that is still loading must not open over whatever comes next.
    lab_.loader().cancel();
    if (uses_clipboard(command)) lab_.close(*editor_);
    switch (command) {
        case EditorCommand::none: break;
        case EditorCommand::new_map: edit_map(blank_map_to_edit(*session_, editor_->seats())); break;
        case EditorCommand::random: randomise_terrain(*editor_); break;
        case EditorCommand::open:
            dialog_.show_open(list_maps_to_edit(*session_), [this](const std::string& source) { open(source); });
            break;
        case EditorCommand::save: std::ignore = save(false); break;
        case EditorCommand::save_a_copy: std::ignore = save(true); break;
        case EditorCommand::help: dialog_.show_help(); break;
        case EditorCommand::leave: request_ = Request::leave; break;
        case EditorCommand::play:
            if (editor_->finish_tool()) request_ = Request::play;
            break;
        case EditorCommand::playtest: toggle_playtest(); break;
        case EditorCommand::briefing: show_scenario_page(ScenarioDialog::Page::briefing); break;
        case EditorCommand::armies: show_scenario_page(ScenarioDialog::Page::armies); break;
        case EditorCommand::units: show_scenario_page(ScenarioDialog::Page::units); break;
        case EditorCommand::copy: copy(false); break;
        case EditorCommand::cut: copy(true); break;
        case EditorCommand::paste: paste_objects(*editor_, clipboard_text(), input_.cursor()); break;
        case EditorCommand::paste_in_place: paste_objects(*editor_, clipboard_text(), std::nullopt); break;
    }
}

void EditorScreen::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (dialog_.is_open()) {
        input_.pointer_left_field(*editor_);
        return dialog_.handle(event);
    }
    if (scenario_dialog_.is_open()) {
        input_.pointer_left_field(*editor_);
        if (scenario_dialog_.handle(event, *editor_)) return;
    }
    if (fields_.handle(event)) return;
    if (const EditorCommand command = editor_shortcut(event); command != EditorCommand::none) return run(command);
    const bool is_key = event.kind == keystroke || event.kind == typing;
    if (!is_key && ui::captures_pointer()) return input_.pointer_left_field(*editor_);
    lab_.is_open() ? lab_.handle(event, *editor_) : input_.handle(event, *editor_);
}

bool EditorScreen::advance(float seconds) {
    const bool has_playtest_news = lab_.advance();
    return editor_->advance(seconds) || has_playtest_news;
}

void EditorScreen::on_reload(const ReloadReport& reload) {
    if (const auto applied = apply_reload(*session_, reload, editor_->document()); !applied)
        editor_->show_message(applied.error().message);
}

MatchConfig EditorScreen::test_match() const {
    MatchConfig config;
    const GameInfo& game = game_named(session_->games(), battle::game_name);
    const std::vector<battle::ArmySpec>& armies = editor_->map().armies;
    for (std::size_t seat = 0; seat < editor_->seats(); ++seat) {
        const std::string own_bot = seat < armies.size() ? armies[seat].bot : "";
        config.seats.push_back(
            game.seat_for(players_[seat] == PlaytestPlayer::you ? match::SeatKind::human : match::SeatKind::bot,
                          players_[seat] == PlaytestPlayer::orders ? "idle" : own_bot));
    }
    config.game = battle::game_name;
    config.unsaved_map = UnsavedMap{editor_->map(), editor_->document().undo_stack().rules()};
    return config;
}

Rect EditorScreen::draw(FieldRenderer& renderer, const RenderSurface& surface, GraphicsQuality quality) {
    WindowLayout layout = lay_out_columns(ui::window_rect().size(), 0);
    if (lab_.is_open()) PlaytestScreen::make_room(layout);
    Rect field = ui::window_rect();
    field.cut_top(layout.top_bar.size().y);
    EditorView& view = editor_->view();
    view.set_window(ui::window_rect().size(), field, layout.middle.grown(36, -34), layout.middle);
    editor_->advance(0);
    lab_.advance();
    draw_field(renderer, surface, quality);
    ui::test_dump::record_projection(view.viewport().camera.world_to_clip());
    ui::test_dump::record_fact("editor.map", content::map_text(editor_->map(), editor_->base_rules()));

    lab_.is_open() ? lab_screen_.draw_panels(layout, lab_, *editor_) : draw_editing_panels(layout);
    run(draw_editor_toolbar(layout.top_bar, *editor_, lab_.is_open()));
    scenario_dialog_.draw(*editor_);
    dialog_.draw();
    return layout.middle;
}

void EditorScreen::draw_field(FieldRenderer& renderer, const RenderSurface& surface, GraphicsQuality quality) {
    const HeatOverlay* heat = lab_.shown_heat();
    const auto saved = lab_screen_.saved_viewport(lab_, *editor_);
    const Viewport& viewport = saved ? *saved : editor_->view().viewport();
    renderer.draw({&viewport, 1}, surface, quality, {}, heat != nullptr ? heat->tint() : nullptr);
    if (!saved) draw_editor_overlay(*editor_, input_);
}

void EditorScreen::draw_editing_panels(WindowLayout layout) {
    draw_tools_panel(layout.left, *editor_);
    draw_army_list(layout.left, *editor_);
    draw_tool_options(layout.left, *editor_);
    draw_seats_panel(layout.left, *editor_, players_);
    const EditorCommand map_command = draw_map_panel(layout.right, *editor_, fields_);
    draw_goal_list(layout.right, *editor_);
    const EditorCommand object_command = draw_object_panel(layout.right, *editor_, fields_);
    fields_.end_frame();
    draw_map_warnings(layout.right, *editor_);
    draw_editor_debug_switches(layout.middle, *editor_);
    draw_editor_prompt(layout.middle, *editor_);
    layout.middle.cut_bottom(36, ui::narrow_gap);
    draw_playtest_strip(layout.middle, lab_, *editor_);
    for (const EditorCommand command : {map_command, object_command}) run(command);
}

}  // namespace sandtable::app
