// The part of `Screen` that goes from room to room, and opens and closes them.

#include "app/shell/main_window.hpp"

namespace sandtable::app {

Lobby& MainWindow::lobby() {
    const MatchPresenter& presenter = controller_->presenter();
    return lobbies_.try_emplace(presenter.room_id(), *session_, settings_, choice_like(presenter.live_status()))
        .first->second;
}

/// With a new desk, so that nothing of one room's view, selection or curtain carries over to another.
void MainWindow::enter_room(const std::string& room_id) {
    if (room_id == controller_->presenter().room_id()) return controller_->go_live();
    controller_ = std::make_unique<MatchController>(session_->host(), room_id, settings_, known_games());
    result_shown_of_match_ = 0;
    warned_of_match_ = 0;
    briefed_for_match_ = 0;
    warning_.clear();
    invite_dialog_ = {};
    if (is_in_lobby()) lobby().open(*controller_);
}

void MainWindow::new_room() {
    const GameEntry& game = game_named(controller_->presenter().live_status().game);
    MatchConfig choice;
    choice.game = game.name;
    choice.seats = {game.seat_for(match::SeatKind::human), game.seat_for(match::SeatKind::bot)};
    const auto room_id = session_->add_room(choice);
    if (!room_id) return rooms_dialog_->show_refusal(room_id.error().message);
    enter_room(*room_id);
    dialog_ = Dialog::none;
}

void MainWindow::close_room() {
    const std::string room_id = rooms_dialog_->chosen();
    const std::vector<std::string>& rooms = session_->room_ids();
    if (room_id == controller_->presenter().room_id() && rooms.size() > 1)
        enter_room(rooms[rooms.front() == room_id ? 1 : 0]);
    if (const auto closed = session_->close_room(room_id); !closed)
        return rooms_dialog_->show_refusal(closed.error().message);
    lobbies_.erase(room_id);
}

}  // namespace sandtable::app
