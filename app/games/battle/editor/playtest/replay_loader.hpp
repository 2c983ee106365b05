#pragma once

#include <future>
#include <vector>

#include "app/games/battle/editor/playtest/playtest_job.hpp"
#include "app/shell/replay_to_watch.hpp"

namespace sandtable::app {

/// Plays one of a playtest's games again on another thread, to get its replay.
class ReplayLoader {
public:
    /// A replay opens this long before its moment, to show how the moment came about.
    static constexpr Ticks lead_time = 3_s;

    /// Takes the place of any game that is being loaded.
    void load(const playtest::Variant& variant, const playtest::HeatMoment& moment);
    void cancel() { moment_.reset(); }

    /// Empty unless a game is being loaded, or is waiting to be taken.
    [[nodiscard]] std::optional<std::uint64_t> seed() const {
        return moment_ ? std::optional(moment_->seed) : std::nullopt;
    }
    [[nodiscard]] bool is_ready() const;
    /// Empty unless `is_ready`.
    [[nodiscard]] std::optional<Result<ReplayToWatch>> take();

private:
    std::optional<playtest::HeatMoment> moment_;
    /// The last is the current one. The others are kept until they end, since a future's destructor waits.
    std::vector<std::future<Result<replay::Playback>>> jobs_;
};

}  // namespace sandtable::app
