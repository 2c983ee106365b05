#include "mcp/tools/hex/hex_state.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/common/next_step.hpp"

namespace sandtable::mcp {
namespace {

using namespace hex;
using match::PlayerSnapshot;

Json place_json(Hex hex) {
    return {{"q", hex.q}, {"r", hex.r}};
}

Json players_json(const PlayerSnapshot& snapshot, const Board& board) {
    const match::RoomStatus& status = snapshot.status;
    Json players = Json::array();
    for (Seat seat; seat.index < board.seats; ++seat.index) {
        const match::Participant& participant = status.participants[seat.index];
        const bool has_submitted =
            status.is_in_play(seat) && (participant.ended_turn || participant.kind == match::SeatKind::bot);
        Json& player = players.emplace_back(Json{{"seat", seat.number()},
                                                 {"army", seat.colour()},
                                                 {"hexes", board.hexes(seat)},
                                                 {"power", board.total_power(seat)},
                                                 {"energy", board.energy[seat.index]},
                                                 {"income", board.income(seat)},
                                                 {"submitted", has_submitted}});
        if (board.is_out(seat)) player["eliminated"] = true;
    }
    return players;
}

Json last_actions_json(const View& view) {
    Json actions = Json::array();
    for (Seat seat; view.last && seat.index < view.board.seats; ++seat.index) {
        if (view.last->before.is_out(seat)) continue;
        const ResolvedAction& resolved = view.last->resolved_actions[seat.index];
        Json& entry = actions.emplace_back(Json{{"seat", seat.number()}});
        add_action(entry, *view.board.grid, resolved.action);
        entry["outcome"] = name_of(resolved.outcome);
        entry["text"] = resolved_action_text(view.last->before, view.last->resolved_actions, seat);
        if (view.last->silent.has(seat)) entry["submitted"] = false;
    }
    return actions;
}

Json legal_targets_json(const PlayerSnapshot& snapshot, const Board& board) {
    const bool plays = snapshot.viewer && !snapshot.status.result;
    Json targets = Json::object();
    for (const ActionKind kind : targeted_actions) {
        Json& list = targets[std::string(name_of(kind))] = Json::array();
        for (const Cell cell : plays ? legal_targets(board, *snapshot.viewer, kind) : CellSet()) {
            Json& target = list.emplace_back(place_json(board.grid->hex(cell)));
            if (kind != ActionKind::attack) continue;
            target["power"] = board.power[cell];
            target["my_power"] = board.power[board.attacker_of(cell, *snapshot.viewer)];
        }
    }
    return targets;
}

Json heading_json(const PlayerSnapshot& snapshot, const View& view) {
    const match::RoomStatus& status = snapshot.status;
    const int played = view.board.ticks_played;
    Json state{{"phase", name_of(status.phase)},
               {"tick", status.result ? std::max(played, 1) : played + 1},
               {"ticks_remaining", status.result ? 0 : ticks_in_a_game - played},
               {"radius", view.board.grid->radius()}};
    if (view.viewer) state["seat"] = view.viewer->number();
    if (view.pending) add_action(state["my_action"], *view.board.grid, view.pending->action);
    if (status.result) state["result"] = result_json(status, view.viewer);
    state["players"] = players_json(snapshot, view.board);
    return state;
}

}  // namespace

Json hex_state_json(const PlayerSnapshot& snapshot) {
    const auto view = snapshot.view_as<View>();
    const Board& board = view->board;
    Json state = heading_json(snapshot, *view);
    for (const Cell cell : board.grid->all()) {
        Json& hex = state["hexes"].emplace_back(place_json(board.grid->hex(cell)));
        hex["owner"] = board.owner(cell) ? board.owner(cell)->number() : 0;
        hex["power"] = board.power[cell];
    }
    state["last_actions"] = last_actions_json(*view);
    state["legal_targets"] = legal_targets_json(snapshot, board);
    return state;
}

Json hex_summary_json(const PlayerSnapshot& snapshot) {
    const auto view = snapshot.view_as<View>();
    const Board& board = view->board;
    Json state = heading_json(snapshot, *view);
    for (Seat seat; seat.index < board.seats; ++seat.index) {
        std::string hexes;
        for (const Cell cell : board.held[seat.index])
            hexes +=
                fmt::format("({},{}):{} ", board.grid->hex(cell).q, board.grid->hex(cell).r, int{board.power[cell]});
        state["power_by_hex"][std::string(seat.colour())] = trimmed(hexes);
    }
    state["legal_targets"] = legal_targets_json(snapshot, board);
    return state;
}

Json hex_changes_json(const PlayerSnapshot& snapshot, const View& before) {
    Json state = hex_summary_json(snapshot);
    for (const char* key : {"phase", "radius", "seat", "result"}) state.erase(key);
    if (snapshot.view_as<View>()->board.ticks_played == before.board.ticks_played) state.erase("power_by_hex");
    if (turn_status_of(snapshot.status, snapshot.viewer) != TurnStatus::your_turn) state.erase("legal_targets");
    return state;
}

Json summary_with_last_actions(const PlayerSnapshot& snapshot) {
    Json state = hex_summary_json(snapshot);
    state["last_actions"] = last_actions_json(*snapshot.view_as<View>());
    return state;
}

void add_action(Json& json, const Grid& grid, Action action) {
    json["action"] = name_of(action.kind);
    if (!action.has_target()) return;
    json["target_q"] = grid.hex(action.target).q;
    json["target_r"] = grid.hex(action.target).r;
}

}  // namespace sandtable::mcp
