#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include "sim/battle/playtest/variant.hpp"
#include "sim/battle/playtest/variant_stats.hpp"

namespace sandtable::playtest {

/// The games of a playtest. Every variant is played with every seed.
struct PlaytestPlan {
    std::vector<Variant> variants;
    std::vector<std::uint64_t> seeds;
    std::size_t jobs = 1;
};

/// Plays a plan's games on threads of its own. The variants advance together, so a run that is stopped can compare
/// them.
class PlaytestRun {
public:
    /// Is given each new game and its variant, one at a time. A refusal stops the run.
    using Listener = std::function<Result<>(const Variant&, const GameRecord&)>;

    /// `all_stats` has each variant's earlier games, which are not played again. It may be empty.
    explicit PlaytestRun(PlaytestPlan plan, std::vector<VariantStats> all_stats = {}, Listener listener = nullptr);
    /// Stops the run, and waits for its threads.
    ~PlaytestRun();
    PlaytestRun(const PlaytestRun&) = delete;
    PlaytestRun& operator=(const PlaytestRun&) = delete;

    /// Drops the games under way within a tick, and keeps those that have ended. It does not wait.
    void stop() { stop_.request_stop(); }
    /// Whether every thread has ended.
    [[nodiscard]] bool is_over() const { return running_threads_ == 0; }
    /// A refusal if a game could not be played.
    [[nodiscard]] Result<> outcome() const;

    [[nodiscard]] const PlaytestPlan& plan() const { return plan_; }
    /// These count each variant's games.
    [[nodiscard]] std::size_t games() const { return plan_.seeds.size() * plan_.variants.size(); }
    [[nodiscard]] std::size_t games_done() const { return games_done_; }
    /// Calls `reader` with each variant's stats. No game is added meanwhile.
    void read(const std::function<void(std::span<const VariantStats>)>& reader) const;

private:
    void play_games();

    PlaytestPlan plan_;
    Listener listener_;
    mutable std::mutex mutex_;
    std::vector<VariantStats> all_stats_;
    Result<> outcome_;
    std::size_t next_game_ = 0;
    std::atomic<std::size_t> games_done_ = 0;
    std::atomic<std::size_t> running_threads_ = 0;
    std::stop_source stop_;
    /// Last, so that the threads end before the other members do.
    std::vector<std::jthread> threads_;
};

}  // namespace sandtable::playtest
