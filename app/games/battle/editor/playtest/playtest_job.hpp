#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "sim/battle/playtest/difference.hpp"
#include "sim/battle/playtest/report.hpp"
#include "sim/os/background_thread.hpp"

namespace sandtable::app {

/// Each seat's bot. An empty name leaves the choice to the map.
using PlaytestBots = std::array<std::string, max_seats>;
/// The bot that plays a seat of the map.
[[nodiscard]] std::string playtest_bot_of(const PlaytestBots& bots, const battle::Map& map, Seat seat);

/// What the editor wants played.
struct PlaytestRequest {
    battle::Map map;
    /// The rules that both maps were read with.
    std::shared_ptr<const battle::Rulebook> rules;
    std::size_t seats = min_seats;
    PlaytestBots bots = {};
    /// The seeds run from 1 to this.
    std::size_t games = 0;
    /// The version to compare with.
    std::optional<battle::Map> saved_map = std::nullopt;
    /// Tells the user which version that is, or why there is none.
    std::string comparison_note = {};
};

/// The games of one version of the map.
struct VersionResults {
    playtest::Variant variant;
    playtest::VariantStats stats = {};
    playtest::Report report = {};
};

/// A playtest's results at one instant.
struct PlaytestResults {
    PlaytestRequest request;
    VersionResults after;
    /// Of the saved version, if there is one.
    std::optional<VersionResults> before = std::nullopt;
    /// Set once some seed has been played both ways.
    std::optional<playtest::Difference> difference = std::nullopt;
};

/// Sets a playtest up, plays it and works out its reports, all on other threads, so that the window only picks up the
/// results.
class PlaytestJob {
public:
    /// How far the job has come.
    struct Progress {
        /// Null until the games are set up. A new object is made a few times a second.
        std::shared_ptr<const PlaytestResults> results = nullptr;
        /// Why the games could not be played.
        std::string problem = {};
        bool is_over = false;
    };

    /// Those of the `earlier` games that the request would play again are kept. `earlier` may be null.
    PlaytestJob(PlaytestRequest request, std::shared_ptr<const PlaytestResults> earlier);
    /// Stops the job, and waits for its threads.
    ~PlaytestJob() { stop(); }
    PlaytestJob(const PlaytestJob&) = delete;
    PlaytestJob& operator=(const PlaytestJob&) = delete;

    /// Does not wait. The last results have every game that had ended.
    void stop() { is_stopping_ = true; }
    [[nodiscard]] Progress progress() const;

private:
    [[nodiscard]] Result<> play(PlaytestRequest request, const PlaytestResults* earlier);
    void publish(PlaytestResults results);
    void finish(const Result<>& outcome);

    mutable std::mutex mutex_;
    Progress progress_;
    std::atomic<bool> is_stopping_ = false;
    /// Last, so that it ends before the other members do.
    std::unique_ptr<os::BackgroundThread> thread_;
};

}  // namespace sandtable::app
