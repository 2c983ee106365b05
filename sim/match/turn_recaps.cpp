#include "sim/match/turn_recaps.hpp"

#include <utility>

namespace sandtable::match {

void TurnRecaps::capture_tick(const Game& game, const RoomStatus& status) {
    if (!status.is_hot_seat()) return;
    std::vector<std::any> views = game.views();
    for (std::size_t seat = 0; seat < status.participants.size(); ++seat) {
        if (status.participants[seat].kind == SeatKind::human) running_turn_[seat].push_back(std::move(views[seat]));
    }
}

void TurnRecaps::finish_turn() {
    for (std::size_t seat = 0; seat < max_seats; ++seat) {
        std::vector<std::any> views = std::exchange(running_turn_[seat], {});
        last_turn_[seat] = views.empty() ? nullptr : std::make_shared<const std::vector<std::any>>(std::move(views));
    }
}

}  // namespace sandtable::match
