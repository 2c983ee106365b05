#include "app/games/battle/editor/playtest/playtest_runner.hpp"

#include <algorithm>

#include "app/games/battle/setup/battle_ladder.hpp"
#include "sim/battle/bots/bot_factory.hpp"

namespace sandtable::app {

void PlaytestRunner::play(const MapEditor& editor) {
    if (request_ && change(editor) == PlaytestChange::none) {
        games_before_batch_ = games_done();
        request_->games = games_before_batch_ + batch_;
        return start(*request_);
    }
    games_before_batch_ = 0;
    results_.reset();
    start(playtest_request_for(editor, bots_, batch_));
}

void PlaytestRunner::start(PlaytestRequest request) {
    retire_job();
    problem_.clear();
    job_ = std::make_unique<PlaytestJob>(request, reusable_);
    request_ = std::move(request);
}

void PlaytestRunner::stop() {
    if (job_) job_->stop();
}

void PlaytestRunner::retire_job() {
    stop();
    if (job_) retired_.push_back(std::move(job_));
}

void PlaytestRunner::clear() {
    retire_job();
    bots_ = {};
    request_.reset();
    results_.reset();
    reusable_.reset();
    problem_.clear();
}

bool PlaytestRunner::update() {
    std::erase_if(retired_, [](const auto& job) { return job->progress().is_over; });
    if (!job_) return false;
    const PlaytestJob::Progress progress = job_->progress();
    const bool has_new_results = progress.results && progress.results != results_;
    if (has_new_results) reusable_ = results_ = progress.results;
    problem_ = progress.problem;
    if (progress.is_over) retire_job();
    return has_new_results || progress.is_over;
}

void PlaytestRunner::set_batch(std::size_t games) {
    if (std::exchange(batch_, games) == games || !job_ || !request_) return;
    request_->games = games_before_batch_ + games;
    request_->games > games_done() ? start(*request_) : stop();
}

void PlaytestRunner::step_bot(const battle::Map& map, Seat seat, int step) {
    const std::string_view chosen = battle_ladder().beside(playtest_bot_of(bots_, map, seat), step).bot;
    bots_[seat.index] = chosen == playtest_bot_of({}, map, seat) ? "" : chosen;
}

PlaytestChange PlaytestRunner::change(const MapEditor& editor) const {
    return request_ ? change_since(*request_, editor, bots_) : PlaytestChange::none;
}

std::size_t PlaytestRunner::games_done() const {
    if (!results_) return 0;
    const std::size_t games = results_->after.report.games;
    const std::optional<VersionResults>& before = results_->before;
    return before ? std::min(games, before->report.games) : games;
}

}  // namespace sandtable::app
