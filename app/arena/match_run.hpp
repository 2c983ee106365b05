#pragma once

#include "app/arena/agent_process.hpp"
#include "app/arena/arena_config.hpp"

namespace sandtable::app {

/// One attempt at a match that has programs in it, from starting them to cleaning up after them.
class MatchRun {
public:
    [[nodiscard]] static Result<std::unique_ptr<MatchRun>> start(Session& session, PlannedMatch planned,
                                                                 std::span<const Entrant> seats);
    /// Closes its room.
    ~MatchRun();
    MatchRun(const MatchRun&) = delete;
    MatchRun& operator=(const MatchRun&) = delete;

    /// Moves it along. It gives the result once the programs have exited and the replay is whole.
    [[nodiscard]] std::optional<arena::GameResult> update();

private:
    MatchRun(Session& session, std::string room_id, arena::GameResult result)
        : session_(&session), room_id_(std::move(room_id)), result_(std::move(result)) {}
    void check_for_end(match::WallTime now);
    [[nodiscard]] bool shut_down_agents(match::WallTime now);

    Session* session_;
    std::string room_id_;
    arena::GameResult result_;
    std::vector<std::unique_ptr<AgentProcess>> agent_processes_;
    /// Once play is over, when those that are still running are asked to stop.
    std::optional<match::WallTime> stop_time_;
    bool stop_requested_ = false;
    bool has_replay_ = false;
};

}  // namespace sandtable::app
