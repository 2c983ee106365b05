#pragma once

#include <deque>
#include <list>

#include "app/arena/arena_config.hpp"
#include "app/arena/progress_bar.hpp"
#include "app/session/session.hpp"
#include "sim/arena/ratings.hpp"
#include "sim/arena/results_file.hpp"
#include "sim/arena/schedule.hpp"
#include "sim/arena/shard.hpp"

namespace sandtable::app {

class MatchRun;

/// The entrants and size of an arena run, and how this process takes part in it.
struct TournamentPlan {
    std::vector<Entrant> entrants;
    std::size_t players = min_seats;
    Teams teams = {};
    /// Each entrant keeps the seat of its place in `entrants`.
    bool has_fixed_seats = false;
    std::uint64_t first_seed = 1;
    /// The number of games in the whole run. This process plays one shard of them.
    std::size_t games = 0;
    arena::Shard shard = {};
    std::size_t jobs = 1;
    /// Whether a match that has been void twice gets two more tries.
    bool retries_void = false;
    bool prints_lines = false;
    /// Even the matches between bots are played in rooms, for a window to show.
    bool is_watched = false;
    /// The ratings of the last entrants, which play only the others. Empty for a plain round robin.
    arena::AnchorRatings anchors = {};

    [[nodiscard]] arena::Schedule schedule() const {
        if (has_fixed_seats) return arena::Schedule::with_fixed_seats(players, first_seed);
        arena::Schedule all(entrants.size(), players, first_seed, teams);
        all.keep_groups_with_first(entrants.size() - anchors.size());
        return all;
    }
};

/// Plays those games of a plan that are not yet in its results file.
class Tournament {
public:
    /// Refused if the file holds results under other conditions.
    [[nodiscard]] static Result<std::unique_ptr<Tournament>> open(TournamentPlan plan, const ArenaConfig& arena_config,
                                                                  arena::ResultsFile& file);

    /// Both `play_` functions stop early on Ctrl-C.
    [[nodiscard]] Result<> play_bot_matches();
    /// `idle` is called every few milliseconds, and play stops if it returns false.
    [[nodiscard]] Result<> play_agent_matches(Session& session, const std::function<bool()>& idle);

    [[nodiscard]] bool has_agent_matches() const { return !agent_matches_.empty(); }
    [[nodiscard]] const TournamentPlan& plan() const { return plan_; }
    /// Whether play stopped because the models reached their budget.
    [[nodiscard]] bool is_over_budget() const { return is_over_budget_; }
    [[nodiscard]] std::span<const arena::GameResult> results() const { return results_; }
    [[nodiscard]] std::size_t games() const { return games_; }
    [[nodiscard]] std::size_t games_left() const { return games_left_; }
    /// The number of games that were void at every attempt.
    [[nodiscard]] std::size_t games_given_up() const { return given_up_; }
    /// Erases the progress bar, and returns the file's earlier results together with this run's.
    [[nodiscard]] std::span<const arena::GameResult> finish();

private:
    struct Pending {
        std::size_t game = 0;
        int attempt = 1;
        int last_attempt = 2;
    };
    using Runs = std::list<std::pair<Pending, std::unique_ptr<MatchRun>>>;

    Tournament(TournamentPlan plan, const ArenaConfig& arena_config, arena::ResultsFile& file);
    [[nodiscard]] std::vector<Entrant> seats_of(const arena::ScheduledMatch& scheduled) const;
    /// The hosted players of the `running` matches, and of the next ones up to `jobs` in all.
    [[nodiscard]] std::vector<std::string> hosted_players_in(std::vector<Pending> running, std::size_t jobs) const;
    [[nodiscard]] PlannedMatch plan_match(const Pending& pending) const;
    void list_pending(const arena::MatchConditions& conditions);
    [[nodiscard]] Result<> record(arena::GameResult result, bool is_last_try);
    [[nodiscard]] Result<> finish_attempt(const Pending& pending, arena::GameResult result);
    [[nodiscard]] Result<> start_next_run(Session& session, Runs& runs, std::size_t jobs);
    /// Records and removes the runs that have ended.
    [[nodiscard]] Result<> update_runs(Runs& runs);

    TournamentPlan plan_;
    arena::Schedule schedule_;
    const ArenaConfig* arena_config_;
    arena::ResultsFile* file_;
    std::deque<Pending> bot_matches_;
    std::deque<Pending> agent_matches_;
    std::size_t games_ = 0;
    std::size_t games_left_ = 0;
    std::size_t given_up_ = 0;
    bool is_over_budget_ = false;
    std::vector<arena::GameResult> results_;
    std::optional<ProgressBar> bar_;
};

}  // namespace sandtable::app
