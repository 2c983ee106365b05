#pragma once

#include <future>

#include "app/shell/match_controller.hpp"
#include "app/story/match_report.hpp"

namespace sandtable::app {

/// Makes the report of the match that is shown, on another thread so that the window goes on drawing. It keeps the last
/// report, and outlives the end screen, so that closing that never waits for the thread.
class ReportMaker {
public:
    /// Starts on the shown match's report unless that is begun already, and takes it once it is done.
    void update(const MatchController& controller);

    /// Null until the report is made, or if it cannot be.
    [[nodiscard]] const MatchReport* report() const { return result_ && *result_ ? &**result_ : nullptr; }
    /// Why there is no report. Empty while it is being made.
    [[nodiscard]] std::string problem() const { return result_ && !*result_ ? result_->error().message : ""; }
    /// Whether `update` has a new report to take.
    [[nodiscard]] bool has_news() const;

private:
    /// The match's id, and the time up to which it is shown.
    std::optional<std::pair<std::string, Ticks>> match_;
    /// The last is the current one. The others are kept until they end, since a future's destructor waits.
    std::vector<std::future<Result<MatchReport>>> jobs_;
    std::optional<Result<MatchReport>> result_;
};

}  // namespace sandtable::app
