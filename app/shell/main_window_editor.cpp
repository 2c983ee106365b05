// The part of `Screen` that goes to the map editor and back, and plays the editor's map.

#include "app/games/battle/editor/view_conversion.hpp"
#include "app/session/game_setup.hpp"
#include "app/shell/main_window.hpp"
#include "sim/match/room.hpp"
#include "sim/os/entropy.hpp"

namespace sandtable::app {

bool Screen::is_in_trial() const {
    return desk_->vantage().room_id() == trial_room_ && desk_->vantage().live_status().match_number == trial_match_ &&
           !desk_->vantage().is_in_replay();
}

void Screen::edit(Assignment assignment) {
    if (editor_) {
        editor_->take_up(std::move(assignment));
    } else {
        editor_ = std::make_unique<EditorScreen>(*session_, std::move(assignment));
    }
    show_editor();
}

void Screen::edit(Result<Assignment> assignment) {
    assignment ? edit(std::move(*assignment)) : desk_->tell(assignment.error().message);
}

void Screen::show_editor() {
    is_editing_ = true;
    dialog_ = Dialog::none;
    chat_.close();
    if (Reel* reel = desk_->vantage().reel()) reel->pause();
    // A battle would run on unseen. Agents are not kept waiting, though.
    session_->host().adjust_room(desk_->vantage().room_id(), [](match::Room& room, match::WallTime now) {
        const bool has_agents =
            std::ranges::count(room.status().participants, match::SeatKind::agent, &match::Participant::owner) > 0;
        if (room.status().phase == match::Phase::battle && !has_agents) room.set_paused(true, now);
    });
}

void Screen::open_editor() {
    if (desk_->vantage().is_curtained()) return;
    if (!editor_) return edit_this_map();
    const Document& document = editor_->editor().document();
    const bool is_in_hand = is_in_trial() || document.file() || document.is_unsaved() || document.draft().can_redo();
    is_in_hand ? show_editor() : edit_this_map();
}

void Screen::edit_this_map() {
    const auto* battle = desk_->vantage().scene().as_if<BattleScene>();
    const std::size_t seats = desk_->status().participants.size();
    if (battle == nullptr) return edit(blank_assignment(*session_, seats));
    if (is_in_lobby() && !lobby().choice().has_random_map())
        return edit(assignment_from(*session_, lobby().choice().map_source(), 0, seats));
    const battle::View& view = battle->view();
    edit(assignment_from(*session_, Trial{{view.field->name(), {}, view.field->terrain(), {}}, view.rules}, seats));
}

void Screen::edit_from_here() {
    const match::RoomSnapshot* room = desk_->vantage().whole_room();
    if (room == nullptr)
        return desk_->tell(
            "That would show what the fog hides. Switch on Playtest mode in Settings, or wait for the end.");
    const auto view = room->outlook(spectator).view_as<battle::View>();
    if (!view) return desk_->tell("Only a battle has a map to edit.");
    if (session_->options().sealed && !desk_->vantage().is_in_replay() && !desk_->vantage().live_status().result)
        return desk_->tell("This match is sealed, so nothing of it can be put on disk until it has ended.");
    auto assignment =
        assignment_from(*session_, Trial{scenario_of(*view, room->seed), view->rules}, view->armies.size());
    if (!assignment) return desk_->tell(assignment.error().message);
    for (const match::Participant& player : room->status().participants) {
        // An agent's army goes on with the orders that it had.
        const bool is_agent = player.kind == match::SeatKind::agent;
        assignment->players.push_back(
            game_named(battle::game_name)
                .seat_for(is_agent ? match::SeatKind::bot : player.kind, is_agent ? "idle" : player.name));
    }
    edit(std::move(*assignment));
}

/// In a room of its own, so that no match is ended by it.
Result<> Screen::play_trial() {
    MatchChoice choice = editor_->trial();
    const bool has_room = std::ranges::count(session_->room_ids(), trial_room_) > 0 &&
                          session_->host().snapshot(trial_room_)->status().match_number == trial_match_;
    if (has_room) {
        if (auto laid_out = session_->set_up(trial_room_, choice, match::random_seed()); !laid_out) return laid_out;
    } else {
        const auto added = session_->add_room(choice);
        if (!added) return pass_on(added);
        trial_room_ = *added;
    }
    // First, or its lobby would set another match up.
    session_->start(trial_room_);
    enter_room(trial_room_);
    desk_->advance(0);
    desk_->begin_playtest();
    trial_match_ = desk_->status().match_number;
    is_editing_ = false;
    return {};
}

void Screen::draw_editor() {
    Rect stage = editor_->draw(*renderer_, {window_->size_in_pixels(), window_->density()}, quality());
    draw_notices(stage);
    Window::accept_text(editor_->is_typing());
}

void Screen::obey_editor() {
    switch (editor_ ? editor_->take_request() : EditorScreen::Request::none) {
        case EditorScreen::Request::none: break;
        case EditorScreen::Request::leave: is_editing_ = false; break;
        case EditorScreen::Request::quit: has_quit_ = true; break;
        case EditorScreen::Request::play:
            if (const auto begun = play_trial(); !begun) editor_->editor().tell(begun.error().message);
    }
}

void Screen::quit() {
    if (!editor_) {
        has_quit_ = true;
        return;
    }
    editor_->quit();
    obey_editor();
    if (!has_quit_) show_editor();
}

}  // namespace sandtable::app
