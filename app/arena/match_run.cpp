#include "app/arena/match_run.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/arena/agent_report.hpp"
#include "app/session/terminal.hpp"
#include "sim/arena/bot_match.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/match_recorder.hpp"

namespace sandtable::app {
namespace {

/// Time for a model to read the result and write its last message.
constexpr double exit_grace_s = 15;
constexpr double kill_delay_s = 2;

}  // namespace

Result<std::unique_ptr<MatchRun>> MatchRun::start(Session& session, PlannedMatch planned,
                                                  std::span<const Entrant> seats) {
    const auto room_id = session.rooms().add(std::move(planned.setup));
    if (!room_id) return pass_on(room_id);
    std::unique_ptr<MatchRun> run(new MatchRun(session, *room_id, std::move(planned.result)));
    session.rooms().start(*room_id);

    std::error_code ignored;
    const std::filesystem::path logs = absolute(session.options().arena_dir() / "logs", ignored);
    std::filesystem::create_directories(logs, ignored);
    // Logs are named by the replay's id. From the arena's match id, a program could work out the seed.
    const std::string replay_id = replay::replay_buffer_of(*session.host().snapshot(*room_id))->match_id();
    for (Seat seat; seat.index < seats.size(); ++seat.index) {
        if (seats[seat.index].command.empty()) continue;
        auto agent_process = AgentProcess::start(session, {*room_id, seat}, seats[seat.index].command,
                                                 logs / fmt::format("{}-{}.log", replay_id, seat.colour()));
        if (!agent_process) return pass_on(agent_process);
        run->agent_processes_.push_back(std::move(*agent_process));
    }
    return run;
}

MatchRun::~MatchRun() {
    agent_processes_.clear();
    session_->rooms().retire(room_id_);
}

void MatchRun::check_for_end(match::WallTime now) {
    // Read before checking for faults, so that a fault in the last turn is not missed.
    const bool is_over = session_->host().snapshot(room_id_)->status().result.has_value();
    for (const auto& agent_process : agent_processes_)
        result_.is_void = agent_process->check_for_fault() || result_.is_void;
    for (const players::SeatReport& seat : session_->players().reports(room_id_))
        result_.is_void =
            result_.is_void || (!is_over && seat.is_interrupted_by(players::Interruption::Cause::failure));
    if (!is_over && !result_.is_void) return;
    if (result_.is_void) result_.reason = "void";
    stop_time_ = result_.is_void ? now : now + exit_grace_s;
    session_->host().adjust_room(room_id_, [&](match::Room& room, match::WallTime then) {
        if (!room.status().result) room.set_paused(true, then);
        room.stop_recording();
        has_replay_ = room.status().phase >= match::Phase::deployment;
    });
    const auto room = session_->host().snapshot(room_id_);
    arena::fill_outcome(room->status(), room->stats, room->final_hash, result_);
}

bool MatchRun::shut_down_agents(match::WallTime now) {
    if (std::ranges::all_of(agent_processes_, &AgentProcess::has_exited)) return true;
    const double overdue_s = now - stop_time_.value_or(now);
    if (overdue_s < 0 || (std::exchange(stop_requested_, true) && overdue_s < kill_delay_s)) return false;
    using StopMode = os::ChildProcess::StopMode;
    const StopMode mode = overdue_s < kill_delay_s ? StopMode::request : StopMode::force;
    for (const auto& agent_process : agent_processes_) agent_process->stop(mode);
    return false;
}

std::optional<arena::GameResult> MatchRun::update() {
    const match::WallTime now = match::wall_now();
    if (!stop_time_) check_for_end(now);
    if (!stop_time_ || !shut_down_agents(now)) return std::nullopt;
    const replay::ReplayBuffer::FileStatus replay =
        replay::replay_buffer_of(*session_->host().snapshot(room_id_))->file_status();
    if (has_replay_ && !replay.ended) return std::nullopt;
    const std::vector<players::SeatReport> hosted = session_->players().reports(room_id_);
    if (!result_.is_void && std::ranges::any_of(hosted, [](const auto& seat) { return seat.report.is_busy; }))
        return std::nullopt;
    if (replay.warning) log("warning: " + *replay.warning);
    if (!replay.path.empty()) result_.replay = absolute(replay.path).string();
    for (const auto& agent_process : agent_processes_) result_.agents.push_back(agent_process->report());
    for (const players::SeatReport& seat : hosted) result_.agents.push_back(agent_report(session_->host(), seat));
    std::ranges::sort(result_.agents, {}, [](const arena::AgentReport& report) { return report.seat.index; });
    agent_processes_.clear();
    return result_;
}

bool MatchRun::abandon() {
    const match::WallTime now = match::wall_now();
    stop_time_ = std::min(stop_time_.value_or(now), now);
    return shut_down_agents(now);
}

bool MatchRun::is_over_budget() const {
    return !stop_time_ &&
           std::ranges::any_of(session_->players().reports(room_id_), [](const players::SeatReport& seat) {
               return seat.is_interrupted_by(players::Interruption::Cause::budget);
           });
}

}  // namespace sandtable::app
