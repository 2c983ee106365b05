#include "app/shell/window/arena_window.hpp"

#include <algorithm>

namespace sandtable::app {

bool ArenaWindow::step() {
    if (session_->rooms().ids().empty()) return true;
    if (!loop_) loop_.emplace(*window_, *session_, games_);
    leave_retired_rooms();
    const std::span<const arena::GameResult> results = tournament_->results();
    if (std::exchange(results_shown_, results.size()) != results.size()) {
        loop_->main_window().show_arena_progress({tournament_->games() - tournament_->games_left(),
                                                  tournament_->games(),
                                                  arena::standings_of(results, {tournament_->plan().anchors})});
    }
    loop_->step();
    if (!loop_->main_window().has_quit()) return true;
    loop_->save_window_size();
    return false;
}

void ArenaWindow::leave_retired_rooms() {
    RoomSwitcher& shown = loop_->main_window().rooms();
    const RoomManager& rooms = session_->rooms();
    const std::vector<std::string> ids = rooms.ids();
    const auto in_play = std::ranges::find_if(ids, [&](const std::string& id) { return !rooms.is_retired(id); });
    if (in_play == ids.end()) return;
    if (rooms.is_retired(shown.shown_id())) {
        loop_->main_window().close_dialogs();
        shown.enter(*in_play);
    }
    for (const std::string& id : ids) {
        if (rooms.is_retired(id)) std::ignore = shown.close(id);
    }
}

}  // namespace sandtable::app
