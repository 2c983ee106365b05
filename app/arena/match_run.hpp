#pragma once

#include "app/arena/agent_process.hpp"
#include "app/arena/arena_config.hpp"

namespace sandtable::app {

/// One attempt at an arena match with agents, from starting them to cleaning up after them.
class MatchRun {
public:
    [[nodiscard]] static Result<std::unique_ptr<MatchRun>> start(Session& session, PlannedMatch planned,
                                                                 std::span<const Entrant> seats);
    /// Closes the match's room.
    ~MatchRun();
    MatchRun(const MatchRun&) = delete;
    MatchRun& operator=(const MatchRun&) = delete;

    /// Call this repeatedly. It returns the result once the programs have exited and the replay is complete.
    [[nodiscard]] std::optional<arena::GameResult> update();
    /// Call this repeatedly to give the match up. It asks the programs to exit, and is true once they have.
    [[nodiscard]] bool abandon();
    /// Whether a model has reached the budget, so that the match cannot go on.
    [[nodiscard]] bool is_over_budget() const;

private:
    MatchRun(Session& session, std::string room_id, arena::GameResult result)
        : session_(&session), room_id_(std::move(room_id)), result_(std::move(result)) {}
    void check_for_end(match::WallTime now);
    /// Asks overdue programs to exit, and later kills them. True once all have exited.
    [[nodiscard]] bool shut_down_agents(match::WallTime now);

    Session* session_;
    std::string room_id_;
    arena::GameResult result_;
    std::vector<std::unique_ptr<AgentProcess>> agent_processes_;
    /// When the programs that are still running will be asked to exit. Set once play is over.
    std::optional<match::WallTime> stop_time_;
    bool stop_requested_ = false;
    bool has_replay_ = false;
};

}  // namespace sandtable::app
