#pragma once

#include "app/arena/entrant_log.hpp"
#include "app/session/session.hpp"
#include "sim/arena/game_result.hpp"
#include "sim/match/host.hpp"
#include "sim/os/child_process.hpp"

namespace sandtable::app {

/// An entrant's program playing one seat of one match, in its own temporary folder.
class AgentProcess {
public:
    [[nodiscard]] static Result<std::unique_ptr<AgentProcess>> start(Session& session,
                                                                     const match::RoleAssignment& assignment,
                                                                     const std::string& command,
                                                                     const std::filesystem::path& log);
    /// Kills the program, removes its pairing code and token from its log, and deletes its folder.
    ~AgentProcess();
    AgentProcess(const AgentProcess&) = delete;
    AgentProcess& operator=(const AgentProcess&) = delete;

    /// True if the program has made the match void.
    bool check_for_fault();
    [[nodiscard]] bool has_exited() const { return process_->exit_status().has_value(); }
    void stop(os::ChildProcess::StopMode mode);
    /// Call this after the program has exited, and before its room is closed.
    [[nodiscard]] arena::AgentReport report() const;

private:
    AgentProcess(match::Host& host, match::RoleAssignment assignment)
        : host_(&host), assignment_(std::move(assignment)) {}
    /// How the program has been too slow. Empty if it has not.
    [[nodiscard]] std::string find_timeout_fault(const match::RoomSnapshot& room, match::WallTime now);

    match::Host* host_;
    match::RoleAssignment assignment_;
    std::filesystem::path folder_;
    std::optional<EntrantLog> log_;
    std::unique_ptr<os::ChildProcess> process_;
    /// The match's current phase, and when that phase began.
    match::Phase phase_ = match::Phase::waiting_for_players;
    match::WallTime phase_began_ = 0;
    /// In real time, the silences that count as missed turns: the total, and the number since the last call.
    int silences_ = 0;
    int silences_in_a_row_ = 0;
    std::string fault_;
    bool was_stopped_ = false;
};

}  // namespace sandtable::app
