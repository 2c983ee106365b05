#include "app/games/battle/editor/ui/editor_screen.hpp"

#include <algorithm>
#include <tuple>

#include "app/games/battle/editor/ui/editor_overlay.hpp"
#include "app/games/battle/editor/ui/editor_status.hpp"
#include "app/games/battle/editor/ui/object_panel.hpp"
#include "app/games/battle/setup/battle_config.hpp"
#include "app/session/session.hpp"
#include "app/shell/window_layout.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/os/entropy.hpp"

namespace sandtable::app {
namespace {

/// Replaces the terrain, and keeps the armies and the seed.
void randomise_terrain(MapEditor& editor) {
    battle::Map map = content::generate_map(os::random_seed(), editor.seats());
    map.armies = editor.map().armies;
    map.seed = editor.map().seed;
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
    input_ = {};
    map_panel_.cancel_typing();
    const GameInfo& game = game_named(session_->games(), battle::game_name);
    players_.fill(game.seat_for(match::SeatKind::bot));
    players_.front() = game.seat_for(match::SeatKind::human);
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
    map_panel_.finish_typing(*editor_);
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

void EditorScreen::run(EditorCommand command) {
    if (command == EditorCommand::none) return;
    map_panel_.finish_typing(*editor_);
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
            editor_->finish_tool();
            request_ = Request::play;
            break;
    }
}

void EditorScreen::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (dialog_.is_open()) {
        input_.pointer_left_field(*editor_);
        return dialog_.handle(event);
    }
    if (map_panel_.handle(event, *editor_)) return;
    if (const EditorCommand command = editor_shortcut(event); command != EditorCommand::none) return run(command);
    const bool is_key = event.kind == keystroke || event.kind == typing;
    is_key || !ui::captures_pointer() ? input_.handle(event, *editor_) : input_.pointer_left_field(*editor_);
}

bool EditorScreen::advance(float seconds) {
    return editor_->advance(seconds);
}

void EditorScreen::on_reload(const ReloadReport& reload) {
    if (const auto applied = apply_reload(*session_, reload, editor_->document()); !applied)
        editor_->show_message(applied.error().message);
}

MatchConfig EditorScreen::test_match() const {
    MatchConfig config;
    config.seats.assign(players_.begin(), players_.begin() + static_cast<std::ptrdiff_t>(editor_->seats()));
    config.game = battle::game_name;
    config.unsaved_map = UnsavedMap{editor_->map(), editor_->document().undo_stack().rules()};
    return config;
}

Rect EditorScreen::draw(FieldRenderer& renderer, const RenderSurface& surface, GraphicsQuality quality) {
    WindowLayout layout = lay_out_columns(ui::window_rect().size(), 0);
    Rect field = ui::window_rect();
    field.cut_top(layout.top_bar.size().y);
    EditorView& view = editor_->view();
    view.set_window(ui::window_rect().size(), field, layout.middle.grown(36, -34), layout.middle);
    editor_->advance(0);
    renderer.draw(view.viewports(), surface, quality);
    draw_editor_overlay(*editor_, input_);
    ui::test_dump::record_projection(view.viewport().camera.world_to_clip());
    ui::test_dump::record_fact("editor.map", content::map_text(editor_->map(), editor_->rules()));

    draw_tools_panel(layout.left, *editor_);
    if (editor_->tool() == EditorTool::regiment) draw_unit_palette(layout.left, *editor_);
    if (layout.left.size().y >= 260)
        draw_seats_panel(layout.left, *editor_, players_, game_named(session_->games(), battle::game_name).default_bot);
    map_panel_.draw(layout.right, *editor_);
    draw_object_panel(layout.right, *editor_);
    draw_map_warnings(layout.right, *editor_);
    draw_editor_debug_switches(layout.middle, *editor_);
    draw_editor_prompt(layout.middle, *editor_);
    run(draw_editor_toolbar(layout.top_bar, *editor_));
    dialog_.draw();
    return layout.middle;
}

}  // namespace sandtable::app
