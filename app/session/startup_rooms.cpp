#include "app/session/startup_rooms.hpp"

#include <algorithm>

#include "app/session/replay_access.hpp"
#include "app/session/terminal.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/resimulate.hpp"

namespace sandtable::app {
namespace {

Result<match::MatchSetup> branch_setup(SessionOptions& options, const BranchConfig& branch) {
    const auto playback = open_replay_file(branch.file, options.games);
    if (!playback) return pass_on(playback);
    const replay::Replay& replay = playback->replay();
    if (!playback->warning().empty()) log(playback->warning());
    const auto chosen = branch.time ? moment_chosen(replay, *branch.time) : replay.moments().size() - 1;
    if (!chosen) return pass_on(chosen);
    const std::size_t moment = *chosen;

    MatchConfig& config = options.match;
    config.game = replay.header().game;
    if (config.seats_are_default) config.seats = replay::seats_at(replay, moment);
    if (branch.clock_is_default) {
        const auto speed = config.clock.speed;
        config.clock = replay.status_at(moment).clock;
        const bool at_once = branch.plays_lockstep_at_once && config.clock.kind == match::ClockKind::lockstep;
        config.clock.speed = at_once ? std::nullopt : speed;
    }
    if (!options.has_window && std::ranges::count(config.seats, match::SeatKind::human, &match::SeatSetup::kind) > 0) {
        return refuse(error::bad_argument,
                      "That match has a human, who needs a window. Use `sandtable play`, or give --seats.");
    }
    return replay::branch(*playback, moment, config.seats, config.clock);
}

Result<std::string> open_first_room(SessionOptions& options, RoomManager& rooms) {
    if (!options.branch) return rooms.add(options.match);
    auto setup = branch_setup(options, *options.branch);
    return setup ? rooms.add(std::move(*setup)) : pass_on(setup);
}

}  // namespace

Result<> open_startup_rooms(SessionOptions& options, RoomManager& rooms, const match::Host& host) {
    if (options.rooms == 0) return {};
    const auto first = open_first_room(options, rooms);
    if (!first) return pass_on(first);

    MatchConfig next = options.match;
    next.seed = host.snapshot(*first)->seed;
    for (int room = 1; room < options.rooms; ++room) {
        ++*next.seed;
        if (const auto added = rooms.add(next); !added) return pass_on(added);
    }
    for (MatchConfig& config : options.other_matches) {
        if (const auto added = rooms.add(config); !added) return pass_on(added);
    }
    return {};
}

}  // namespace sandtable::app
