#include "app/shell/window/room_switcher.hpp"

#include <utility>

namespace sandtable::app {

RoomSwitcher::RoomSwitcher(WindowServices& services) : services_(&services) {
    const SessionOptions& options = services.session.options();
    const std::vector<std::string>& ids = services.session.rooms().ids();
    // The first rooms play `options.match`, and their lobbies start from it.
    for (std::size_t room = 0; std::cmp_less(room, options.rooms); ++room) add_lobby(ids[room], options.match);
    enter(ids.front());
}

Lobby& RoomSwitcher::add_lobby(const std::string& room_id, const MatchConfig& config) {
    return lobbies_.try_emplace(room_id, services_->session, services_->games, services_->settings.settings(), config)
        .first->second;
}

void RoomSwitcher::enter(const std::string& room_id) {
    if (shown_ && room_id == shown_id()) return shown_->controller().go_live();
    const match::RoomStatus status = services_->session.rooms().status(room_id);
    Lobby& lobby = add_lobby(room_id, config_like(status, game_named(services_->games, status.game).info,
                                                  services_->session.players().reports(room_id)));
    shown_ = std::make_unique<RoomScreen>(*services_, room_id, lobby);
}

Result<> RoomSwitcher::add() {
    const GameInfo& game = game_named(services_->games, shown_->presenter().live_status().game).info;
    MatchConfig config;
    config.game = game.name;
    config.seats = {game.seat_for(match::SeatKind::human), game.seat_for(match::SeatKind::bot)};
    const auto room_id = services_->session.rooms().add(config);
    if (!room_id) return pass_on(room_id);
    enter(*room_id);
    return {};
}

Result<> RoomSwitcher::close(const std::string& room_id) {
    const std::vector<std::string>& ids = services_->session.rooms().ids();
    if (room_id == shown_id() && ids.size() > 1) enter(ids[ids.front() == room_id ? 1 : 0]);
    auto closed = services_->session.rooms().close(room_id);
    if (closed) lobbies_.erase(room_id);
    return closed;
}

}  // namespace sandtable::app
