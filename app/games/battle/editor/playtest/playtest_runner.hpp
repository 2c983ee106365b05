#pragma once

#include <vector>

#include "app/games/battle/editor/playtest/playtest_request.hpp"

namespace sandtable::app {

inline constexpr std::array<std::size_t, 4> playtest_sizes{50, 200, 1000, 5000};

/// Starts, stops and extends the editor's playtest, and holds its latest results. No call waits for a game.
class PlaytestRunner {
public:
    /// Plays `batch` games of the map as it now is. If that is the map of the results, the games are added to them.
    void play(const MapEditor& editor);
    /// Keeps the games that have ended.
    void stop();
    /// Stops, and forgets the results and the choice of bots.
    void clear();
    /// Picks up new results. True if there is anything new to show.
    bool update();

    /// The number of games that `play` adds. It also applies to a run in progress.
    void set_batch(std::size_t games);
    [[nodiscard]] std::size_t batch() const { return batch_; }
    /// Chooses the seat's next bot, or with -1 the one before.
    void step_bot(const battle::Map& map, Seat seat, int step);
    [[nodiscard]] const PlaytestBots& bots() const { return bots_; }

    /// Whether there is a playtest, running or not.
    [[nodiscard]] bool has_begun() const { return request_.has_value(); }
    [[nodiscard]] bool is_running() const { return job_ != nullptr; }
    [[nodiscard]] PlaytestChange change(const MapEditor& editor) const;
    /// Null until the games are set up.
    [[nodiscard]] const std::shared_ptr<const PlaytestResults>& results() const { return results_; }
    /// The seeds that every version has played, and the number that was asked for.
    [[nodiscard]] std::size_t games_done() const;
    [[nodiscard]] std::size_t games_wanted() const { return request_ ? request_->games : 0; }
    /// Why the games could not be played. Empty if nothing went wrong.
    [[nodiscard]] const std::string& problem() const { return problem_; }

private:
    void start(PlaytestRequest request);
    void retire_job();

    std::size_t batch_ = playtest_sizes[1];
    PlaytestBots bots_;
    std::optional<PlaytestRequest> request_;
    /// The games that had been played when the present batch began.
    std::size_t games_before_batch_ = 0;
    std::shared_ptr<const PlaytestResults> results_;
    /// The last results that there were, of whatever version. A new job keeps what it can of them.
    std::shared_ptr<const PlaytestResults> reusable_;
    std::string problem_;
    std::unique_ptr<PlaytestJob> job_;
    /// Stopped jobs are kept until they end, since a job's destructor waits.
    std::vector<std::unique_ptr<PlaytestJob>> retired_;
};

}  // namespace sandtable::app
