#include "app/arena/match_run.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/session/terminal.hpp"
#include "sim/arena/bot_match.hpp"
#include "sim/replay/match_recorder.hpp"

namespace sandtable::app {
namespace {

/// A model reads the result, and has a last word.
constexpr double time_to_leave_s = 15;
constexpr double time_to_obey_a_signal_s = 2;

}  // namespace

Result<std::unique_ptr<MatchRun>> MatchRun::start(Session& session, PlannedMatch planned,
                                                  std::span<const Entrant> seats) {
    const auto room_id = session.add_room(std::move(planned.setup));
    if (!room_id) return pass_on(room_id);
    std::unique_ptr<MatchRun> bout(new MatchRun(session, *room_id, std::move(planned.result)));
    session.start(*room_id);

    std::error_code ignored;
    const std::filesystem::path logs = absolute(session.options().arena_dir() / "logs", ignored);
    std::filesystem::create_directories(logs, ignored);
    // The replay's id, since the arena's would let a program that finds its log work out the seed.
    const std::string replay_id = replay::replay_buffer_of(*session.host().snapshot(*room_id))->match_id();
    for (Seat seat; seat.index < seats.size(); ++seat.index) {
        if (seats[seat.index].command.empty()) continue;
        auto contestant = AgentProcess::start(session, {*room_id, seat}, seats[seat.index].command,
                                              logs / fmt::format("{}-{}.log", replay_id, seat.colour()));
        if (!contestant) return pass_on(contestant);
        bout->contestants_.push_back(std::move(*contestant));
    }
    return bout;
}

MatchRun::~MatchRun() {
    contestants_.clear();
    [[maybe_unused]] const auto closed = session_->close_room(room_id_);
}

void MatchRun::watch_play(match::WallTime now) {
    // Read first, so that a fault in the very last turn is not missed.
    const bool is_over = session_->host().snapshot(room_id_)->status().result.has_value();
    for (const auto& contestant : contestants_) result_.is_void = contestant->check_for_fault() || result_.is_void;
    if (!is_over && !result_.is_void) return;
    if (result_.is_void) result_.reason = "void";
    closing_time_ = result_.is_void ? now : now + time_to_leave_s;
    session_->host().adjust_room(room_id_, [&](match::Room& room, match::WallTime then) {
        if (!room.status().result) room.set_paused(true, then);
        room.stop_recording();
        has_replay_ = room.status().phase >= match::Phase::deployment;
    });
    const auto room = session_->host().snapshot(room_id_);
    arena::fill_outcome(room->status(), room->stats, room->final_hash, result_);
}

bool MatchRun::have_all_left(match::WallTime now) {
    if (std::ranges::all_of(contestants_, &AgentProcess::has_exited)) return true;
    const double overstay = now - closing_time_.value_or(now);
    if (overstay < 0 || (std::exchange(has_asked_, true) && overstay < time_to_obey_a_signal_s)) return false;
    using StopMode = os::ChildProcess::StopMode;
    const StopMode mode = overstay < time_to_obey_a_signal_s ? StopMode::request : StopMode::force;
    for (const auto& contestant : contestants_) contestant->stop(mode);
    return false;
}

std::optional<arena::GameResult> MatchRun::attend() {
    const match::WallTime now = match::wall_now();
    if (!closing_time_) watch_play(now);
    if (!closing_time_ || !have_all_left(now)) return std::nullopt;
    const replay::ReplayBuffer::FileStatus replay =
        replay::replay_buffer_of(*session_->host().snapshot(room_id_))->file_status();
    if (has_replay_ && !replay.ended) return std::nullopt;
    if (replay.warning) log("warning: " + *replay.warning);
    if (!replay.path.empty()) result_.replay = absolute(replay.path).string();
    for (const auto& contestant : contestants_) result_.agents.push_back(contestant->report());
    contestants_.clear();
    return result_;
}

}  // namespace sandtable::app
