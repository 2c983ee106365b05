#include "app/session/startup_rooms.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/session/replay_access.hpp"
#include "app/session/terminal.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/resimulate.hpp"

namespace sandtable::app {
namespace {

/// Takes the seats and the clock from the replay, unless they were given.
Result<> take_defaults_from(const replay::Replay& replay, std::size_t moment, const BranchConfig& branch,
                            SessionOptions& options) {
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
    return {};
}

/// Makes `config` a new match that starts as the moment stands, and says so.
Result<> start_from_moment(replay::Playback& playback, std::size_t moment, const SessionOptions& options,
                           const MatchFactories& factories, MatchConfig& config) {
    const replay::Replay& replay = playback.replay();
    const std::size_t seats = replay.header().seats.size();
    if (config.seats.size() != seats)
        return refuse(error::bad_argument, fmt::format("That match has {} seats, not {}.", seats, config.seats.size()));
    config.seats_are_default = false;
    auto notes = factories.of(config.game).start_from(playback, moment, options.rules_file.has_value(), config);
    if (!notes) return pass_on(notes);
    if (replay.status_at(moment).result)
        return refuse(error::wrong_phase, "The match is over by then. Choose an earlier moment with --at.");
    log(fmt::format("A new match starts as the replay stands at {:g} s. Its clock starts at 0.",
                    replay.moments()[moment].time.amount()));
    for (const std::string& note : *notes) log(note);
    return {};
}

/// `config` is left as the match that further rooms play.
Result<std::string> open_room_from_replay(SessionOptions& options, const BranchConfig& branch, RoomManager& rooms,
                                          MatchConfig& config) {
    auto playback = open_replay_file(branch.file, options.games);
    if (!playback) return pass_on(playback);
    const replay::Replay& replay = playback->replay();
    if (!playback->warning().empty()) log(playback->warning());
    const auto moment = branch.time ? moment_chosen(replay, *branch.time) : replay.moments().size() - 1;
    if (!moment) return pass_on(moment);
    if (const auto taken = take_defaults_from(replay, *moment, branch, options); !taken) return pass_on(taken);

    // A copy, since the lobby starts from `options.match`, and must offer ordinary matches.
    config = options.match;
    if (branch.is_changed) {
        const auto started = start_from_moment(*playback, *moment, options, rooms.factories(), config);
        return started ? rooms.add(config) : pass_on(started);
    }
    auto setup = replay::branch(*playback, *moment, config.seats, config.clock);
    return setup ? rooms.add(std::move(*setup)) : pass_on(setup);
}

}  // namespace

Result<> open_startup_rooms(SessionOptions& options, RoomManager& rooms, const match::Host& host) {
    if (options.rooms == 0) return {};
    MatchConfig next;
    const auto first =
        options.branch ? open_room_from_replay(options, *options.branch, rooms, next) : rooms.add(options.match);
    if (!first) return pass_on(first);

    if (!options.branch) next = options.match;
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
