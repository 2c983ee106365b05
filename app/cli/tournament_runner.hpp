#pragma once

#include <memory>
#include <string>

#include "app/arena/tournament.hpp"
#include "app/cli/match_flags.hpp"

namespace sandtable::app {

class Window;

inline constexpr int max_jobs = 1024;
/// Each call to a model costs money, and providers limit how many may run at once.
inline constexpr std::size_t default_agent_jobs = 2;

/// The options for many matches in a row: lockstep at full speed on a free port, unless the flags say otherwise.
[[nodiscard]] Result<SessionOptions> tournament_options(MatchFlags flags, bool keeps_speed, bool keeps_port);
/// A name for a run's results that no other run has.
[[nodiscard]] std::string new_run_name();

/// Plays tournaments. They share one session, and so one budget. It is opened only if an agent or a window needs it.
class TournamentRunner {
public:
    TournamentRunner(SessionOptions options, MatchFactories factories);
    ~TournamentRunner();
    TournamentRunner(const TournamentRunner&) = delete;
    TournamentRunner& operator=(const TournamentRunner&) = delete;

    [[nodiscard]] Result<> play(Tournament& tournament);

private:
    [[nodiscard]] Result<> open_session(bool with_window);

    SessionOptions options_;
    MatchFactories factories_;
    std::unique_ptr<Window> window_;
    std::unique_ptr<Session> session_;
};

}  // namespace sandtable::app
