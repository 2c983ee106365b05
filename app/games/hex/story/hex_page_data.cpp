#include "app/games/hex/story/hex_page_data.hpp"

#include <nlohmann/json.hpp>

#include "sim/hex/model/view.hpp"

namespace sandtable::app {
namespace {

Json page_actions_json(const hex::PastTick& tick) {
    Json actions = Json::array();
    for (Seat seat; seat.index < tick.before.seats; ++seat.index) {
        const hex::ResolvedAction& resolved = tick.resolved_actions[seat.index];
        if (tick.before.is_out(seat) || !resolved.action.has_target()) continue;
        actions.push_back({{"seat", seat.index},
                           {"kind", name_of(resolved.action.kind)},
                           {"outcome", name_of(resolved.outcome)},
                           {"from", resolved.from},
                           {"target", resolved.action.target}});
    }
    return actions;
}

Json page_board_json(const hex::View& view, Ticks time) {
    const hex::Board& board = view.board;
    Json owners = Json::array();
    Json powers = Json::array();
    for (const hex::Cell cell : board.grid->all()) {
        const std::optional<Seat> owner = board.owner(cell);
        owners.push_back(owner ? Json(owner->index) : Json());
        powers.push_back(board.power[cell]);
    }
    return {{"time", time.amount()},  {"tick", board.ticks_played},
            {"owners", owners},       {"powers", powers},
            {"energy", board.energy}, {"actions", view.last ? page_actions_json(*view.last) : Json::array()}};
}

}  // namespace

Json hex_page_data(replay::Playback& playback) {
    Json cells = Json::array();
    Json boards = Json::array();
    int last_tick = -1;
    for (std::size_t moment = 0; moment < playback.replay().moments().size(); ++moment) {
        const match::RoomSnapshot room = playback.at(moment);
        const auto view = room.for_viewer(spectator).view_as<hex::View>();
        if (std::exchange(last_tick, view->board.ticks_played) == view->board.ticks_played) continue;
        if (boards.empty()) {
            const hex::Grid& grid = *view->board.grid;
            for (const hex::Cell cell : grid.all()) cells.push_back({{"q", grid.hex(cell).q}, {"r", grid.hex(cell).r}});
        }
        boards.push_back(page_board_json(*view, room.status().time));
    }
    return {{"cells", cells}, {"boards", boards}, {"tickLength", hex::tick_length.amount()}};
}

}  // namespace sandtable::app
