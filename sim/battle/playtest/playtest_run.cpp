#include "sim/battle/playtest/playtest_run.hpp"

#include <algorithm>

#include "sim/battle/playtest/game_recorder.hpp"

namespace sandtable::playtest {

PlaytestRun::PlaytestRun(PlaytestPlan plan, std::vector<VariantStats> all_stats, Listener listener)
    : plan_(std::move(plan)), listener_(std::move(listener)), all_stats_(std::move(all_stats)) {
    all_stats_.resize(plan_.variants.size());
    for (const VariantStats& stats : all_stats_) {
        for (const std::uint64_t seed : plan_.seeds) games_done_ += stats.outcomes().count(seed);
    }
    const std::size_t threads = std::min(plan_.jobs, games() - games_done_);
    running_threads_ = threads;
    threads_.reserve(threads);
    while (threads_.size() < threads) threads_.emplace_back([this] { play_games(); });
}

PlaytestRun::~PlaytestRun() {
    stop();
}

Result<> PlaytestRun::outcome() const {
    const std::scoped_lock lock(mutex_);
    return outcome_;
}

void PlaytestRun::read(const std::function<void(std::span<const VariantStats>)>& reader) const {
    const std::scoped_lock lock(mutex_);
    reader(all_stats_);
}

void PlaytestRun::play_games() {
    std::unique_lock lock(mutex_);
    while (next_game_ < games() && !stop_.stop_requested()) {
        const std::size_t game = next_game_++;
        const std::uint64_t seed = plan_.seeds[game / plan_.variants.size()];
        const Variant& variant = plan_.variants[game % plan_.variants.size()];
        VariantStats& stats = all_stats_[game % plan_.variants.size()];
        if (stats.outcomes().contains(seed)) continue;
        lock.unlock();
        const auto played = play_recorded_game(variant.set_up(seed), stop_.get_token());
        lock.lock();
        Result<> kept = played ? Result<>() : pass_on(played);
        if (const std::optional<GameRecord>& record = played.value_or(std::nullopt)) {
            stats.add(*record);
            ++games_done_;
            if (listener_) kept = listener_(variant, *record);
        }
        if (kept || !outcome_) continue;
        outcome_ = kept;
        stop();
    }
    --running_threads_;
}

}  // namespace sandtable::playtest
