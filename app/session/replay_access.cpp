// Opening replays, and playing on from them.

#include "app/session/replay_access.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/session/game_setup.hpp"
#include "app/session/session.hpp"
#include "app/session/terminal.hpp"
#include "sim/replay/match_recorder.hpp"
#include "sim/replay/resimulate.hpp"

namespace sandtable::app {
namespace {

Result<> check_no_human_is_in_the_fog(const match::RoomStatus& status) {
    if (status.result || status.playtest ||
        std::ranges::count(status.participants, match::SeatKind::human, &match::Participant::kind) == 0)
        return {};
    return refuse(error::forbidden,
                  "That match is still running, with a human seated. Its replay would show what the fog hides, so it "
                  "opens once the match is over.");
}

}  // namespace

Result<replay::Playback> open_replay_file(const std::filesystem::path& file) {
    const bool is_running = replay::is_being_written(file);
    auto playback = replay::Playback::open(file, known_games());
    if (!playback || !is_running) return playback;
    const replay::Replay& replay = playback->replay();
    if (const auto fair = check_no_human_is_in_the_fog(replay.status_at(replay.moments().size() - 1)); !fair)
        return pass_on(fair);
    return playback;
}

Result<std::size_t> moment_chosen(const replay::Replay& replay, Ticks time) {
    const Ticks end = replay.moments().back().time;
    if (time <= end) return replay.moment_at(time);
    return refuse(error::bad_argument, fmt::format("--at must be from 0 to {:g}, where this replay ends, not {:g}.",
                                                   end.amount(), time.amount()));
}

Result<replay::Playback> Session::open_replay(const std::filesystem::path& file) const {
    auto playback = open_replay_file(file);
    if (!playback) return playback;
    // A copy of the file has no lock.
    for (const std::string& room_id : room_ids_) {
        const auto room = host_.snapshot(room_id);
        if (replay::replay_buffer_of(*room)->match_id() != playback->replay().header().match_id) continue;
        if (const auto fair = check_no_human_is_in_the_fog(room->status()); !fair) return pass_on(fair);
    }
    return playback;
}

Result<match::MatchSetup> Session::branch_setup(const BranchConfig& branch) {
    const auto playback = open_replay_file(branch.file);
    if (!playback) return pass_on(playback);
    const replay::Replay& replay = playback->replay();
    if (!playback->warning().empty()) log(playback->warning());
    const auto chosen = branch.time ? moment_chosen(replay, *branch.time) : replay.moments().size() - 1;
    if (!chosen) return pass_on(chosen);
    const std::size_t moment = *chosen;
    MatchConfig& choice = options_.match;
    choice.game = replay.header().game;
    if (choice.seats_are_default) choice.seats = replay::seats_at(replay, moment);
    if (branch.clock_is_default) {
        const auto speed = choice.clock.speed;
        choice.clock = replay.status_at(moment).clock;
        choice.clock.speed = speed;
    }
    if (!options_.has_window && std::ranges::count(choice.seats, match::SeatKind::human, &match::SeatSetup::kind) > 0) {
        return refuse(error::bad_argument,
                      "That match has a human, who needs a window. Use `sandtable play`, or give --seats.");
    }
    return replay::branch(*playback, moment, choice.seats, choice.clock);
}

Result<> Session::play_from(const std::string& room_id, const replay::Playback& playback, std::size_t moment,
                            std::vector<match::SeatSetup> seats, match::ClockSetup clock) {
    auto setup = replay::branch(playback, moment, std::move(seats), clock);
    if (!setup) return pass_on(setup);
    if (auto laid_out = host_.set_up(room_id, std::move(*setup)); !laid_out) return laid_out;
    origins_.erase(room_id);
    if (auto invited = invite_agents(room_id); !invited) return invited;
    start(room_id);
    return {};
}

}  // namespace sandtable::app
