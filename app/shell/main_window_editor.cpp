// The part of `Screen` that goes to the map editor and back, and plays the editor's map.

#include "app/games/battle/editor/view_conversion.hpp"
#include "app/session/game_setup.hpp"
#include "app/shell/main_window.hpp"
#include "sim/match/room.hpp"
#include "sim/os/entropy.hpp"

namespace sandtable::app {

bool MainWindow::is_in_trial() const {
    return controller_->presenter().room_id() == trial_room_ &&
           controller_->presenter().live_status().match_number == trial_match_ &&
           !controller_->presenter().is_in_replay();
}

void MainWindow::edit(MapToEdit to_edit) {
    if (editor_) {
        editor_->edit_map(std::move(to_edit));
    } else {
        editor_ = std::make_unique<EditorScreen>(*session_, std::move(to_edit));
    }
    show_editor();
}

void MainWindow::edit(Result<MapToEdit> to_edit) {
    to_edit ? edit(std::move(*to_edit)) : controller_->tell(to_edit.error().message);
}

void MainWindow::show_editor() {
    is_editing_ = true;
    dialog_ = Dialog::none;
    chat_.close();
    if (ReplayPlayer* reel = controller_->presenter().reel()) reel->pause();
    // A battle would run on unseen. Agents are not kept waiting, though.
    session_->host().adjust_room(controller_->presenter().room_id(), [](match::Room& room, match::WallTime now) {
        const bool has_agents =
            std::ranges::count(room.status().participants, match::SeatKind::agent, &match::Participant::owner) > 0;
        if (room.status().phase == match::Phase::battle && !has_agents) room.set_paused(true, now);
    });
}

void MainWindow::open_editor() {
    if (controller_->presenter().is_curtained()) return;
    if (!editor_) return edit_this_map();
    const MapDocument& document = editor_->editor().document();
    const bool is_in_hand =
        is_in_trial() || document.file() || document.is_unsaved() || document.undo_stack().can_redo();
    is_in_hand ? show_editor() : edit_this_map();
}

void MainWindow::edit_this_map() {
    const auto* battle = controller_->presenter().scene().as_if<BattleScene>();
    const std::size_t seats = controller_->status().participants.size();
    if (battle == nullptr) return edit(blank_map_to_edit(*session_, seats));
    if (is_in_lobby() && !lobby().choice().has_random_map())
        return edit(load_map_to_edit(*session_, lobby().choice().map_source(), 0, seats));
    const battle::View& view = battle->view();
    edit(load_map_to_edit(*session_, UnsavedMap{{view.field->name(), {}, view.field->terrain(), {}}, view.rules},
                          seats));
}

void MainWindow::edit_from_here() {
    const match::RoomSnapshot* room = controller_->presenter().whole_room();
    if (room == nullptr)
        return controller_->tell(
            "That would show what the fog hides. Switch on Playtest mode in Settings, or wait for the end.");
    const auto view = room->for_viewer(spectator).view_as<battle::View>();
    if (!view) return controller_->tell("Only a battle has a map to edit.");
    if (session_->options().sealed && !controller_->presenter().is_in_replay() &&
        !controller_->presenter().live_status().result)
        return controller_->tell("This match is sealed, so nothing of it can be put on disk until it has ended.");
    auto to_edit = load_map_to_edit(*session_, UnsavedMap{scenario_from_view(*view, room->seed), view->rules},
                                    view->armies.size());
    if (!to_edit) return controller_->tell(to_edit.error().message);
    for (const match::Participant& player : room->status().participants) {
        // An agent's army goes on with the orders that it had.
        const bool is_agent = player.kind == match::SeatKind::agent;
        to_edit->players.push_back(
            game_named(battle::game_name)
                .seat_for(is_agent ? match::SeatKind::bot : player.kind, is_agent ? "idle" : player.name));
    }
    edit(std::move(*to_edit));
}

/// In a room of its own, so that no match is ended by it.
Result<> MainWindow::play_trial() {
    MatchConfig choice = editor_->trial();
    const bool has_room = std::ranges::count(session_->room_ids(), trial_room_) > 0 &&
                          session_->host().snapshot(trial_room_)->status().match_number == trial_match_;
    if (has_room) {
        if (auto laid_out = session_->set_up(trial_room_, choice, os::random_seed()); !laid_out) return laid_out;
    } else {
        const auto added = session_->add_room(choice);
        if (!added) return pass_on(added);
        trial_room_ = *added;
    }
    // First, or its lobby would set another match up.
    session_->start(trial_room_);
    enter_room(trial_room_);
    controller_->advance(0);
    controller_->begin_playtest();
    trial_match_ = controller_->status().match_number;
    is_editing_ = false;
    return {};
}

void MainWindow::draw_editor() {
    Rect stage = editor_->draw(*renderer_, {window_->size_in_pixels(), window_->density()}, quality());
    draw_notices(stage);
}

void MainWindow::obey_editor() {
    switch (editor_ ? editor_->take_request() : EditorScreen::Request::none) {
        case EditorScreen::Request::none: break;
        case EditorScreen::Request::leave: is_editing_ = false; break;
        case EditorScreen::Request::quit: has_quit_ = true; break;
        case EditorScreen::Request::play:
            if (const auto begun = play_trial(); !begun) editor_->editor().show_message(begun.error().message);
    }
}

void MainWindow::quit() {
    if (!editor_) {
        has_quit_ = true;
        return;
    }
    editor_->quit();
    obey_editor();
    if (!has_quit_) show_editor();
}

}  // namespace sandtable::app
