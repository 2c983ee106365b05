#include "app/games/battle/editor/playtest/playtest_job.hpp"

#include <chrono>
#include <numeric>
#include <thread>

#include "app/games/battle/playtest/variant_setup.hpp"
#include "sim/battle/bots/bot_factory.hpp"
#include "sim/battle/playtest/playtest_run.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t playtest_job_stack_bytes = std::size_t{8} << 20;
constexpr std::chrono::milliseconds playtest_poll_period{10};
constexpr std::chrono::milliseconds playtest_report_period{400};

/// Starts from the earlier games of the same version, unless they go past the last seed.
Result<VersionResults> set_up_version(std::string label, const battle::Map& map, const PlaytestRequest& request,
                                      const PlaytestResults* earlier) {
    MatchConfig config;
    config.game = battle::game_name;
    for (Seat seat; seat.index < request.seats; ++seat.index)
        config.seats.push_back({match::SeatKind::bot, playtest_bot_of(request.bots, map, seat)});
    auto variant = make_variant(std::move(label), std::move(config), request.rules, map);
    if (!variant) return pass_on(variant);
    VersionResults version{std::move(*variant)};
    const auto reuse = [&](const VersionResults& old) {
        const auto& games = old.stats.outcomes();
        if (old.variant.fingerprint == version.variant.fingerprint && games.upper_bound(request.games) == games.end())
            version.stats = old.stats;
    };
    if (earlier != nullptr) {
        reuse(earlier->after);
        if (earlier->before) reuse(*earlier->before);
    }
    return version;
}

Result<PlaytestResults> set_up_versions(PlaytestRequest request, const PlaytestResults* earlier) {
    auto after = set_up_version("this version", request.map, request, earlier);
    if (!after) return pass_on(after);
    PlaytestResults results{std::move(request), std::move(*after)};
    if (!results.request.saved_map) return results;
    if (auto before = set_up_version("the saved version", *results.request.saved_map, results.request, earlier)) {
        results.before = std::move(*before);
    } else {
        results.request.saved_map.reset();
        results.request.comparison_note = "The saved version cannot be played. " + before.error().message;
    }
    return results;
}

playtest::PlaytestRun start_playtest_run(const PlaytestResults& results) {
    playtest::PlaytestPlan plan{
        {results.after.variant}, std::vector<std::uint64_t>(results.request.games), os::usable_cores()};
    std::iota(plan.seeds.begin(), plan.seeds.end(), 1);
    std::vector<playtest::VariantStats> all_stats{results.after.stats};
    if (results.before) {
        plan.variants.push_back(results.before->variant);
        all_stats.push_back(results.before->stats);
    }
    return playtest::PlaytestRun(std::move(plan), std::move(all_stats));
}

}  // namespace

std::string playtest_bot_of(const PlaytestBots& bots, const battle::Map& map, Seat seat) {
    if (!bots[seat.index].empty()) return bots[seat.index];
    const bool has_own = seat.index < map.armies.size() && !map.armies[seat.index].bot.empty();
    return has_own ? map.armies[seat.index].bot : std::string(battle::default_bot);
}

PlaytestJob::PlaytestJob(PlaytestRequest request, std::shared_ptr<const PlaytestResults> earlier)
    // The run's threads inherit this thread's low priority, so the window gets a core whenever it needs one.
    : thread_(os::BackgroundThread::start(
          playtest_job_stack_bytes,
          [this, asked = std::move(request), kept = std::move(earlier)] { finish(play(asked, kept.get())); })) {
    if (!thread_) finish(refuse(error::unavailable, "The system cannot start another thread."));
}

PlaytestJob::Progress PlaytestJob::progress() const {
    const std::scoped_lock lock(mutex_);
    return progress_;
}

Result<> PlaytestJob::play(PlaytestRequest request, const PlaytestResults* earlier) {
    auto results = set_up_versions(std::move(request), earlier);
    if (!results) return pass_on(results);
    publish(*results);
    playtest::PlaytestRun run = start_playtest_run(*results);
    std::size_t published_games = run.games_done();
    const auto publish_games = [&] {
        published_games = run.games_done();
        run.read([&](std::span<const playtest::VariantStats> all_stats) {
            results->after.stats = all_stats.front();
            if (auto& before = results->before) before->stats = all_stats.back();
        });
        publish(*results);
    };
    auto next_report = std::chrono::steady_clock::now() + playtest_report_period;
    while (!run.is_over()) {
        std::this_thread::sleep_for(playtest_poll_period);
        if (is_stopping_) run.stop();
        if (std::chrono::steady_clock::now() < next_report || run.games_done() == published_games) continue;
        publish_games();
        next_report = std::chrono::steady_clock::now() + playtest_report_period;
    }
    publish_games();
    return run.outcome();
}

void PlaytestJob::publish(PlaytestResults results) {
    VersionResults& after = results.after;
    after.report = playtest::report_of(after.variant, after.stats);
    if (auto& before = results.before) {
        before->report = playtest::report_of(before->variant, before->stats);
        auto difference = playtest::difference_of(after.variant, after.stats, before->variant, before->stats);
        if (difference.games > 0) results.difference = std::move(difference);
    }
    auto shared = std::make_shared<const PlaytestResults>(std::move(results));
    const std::scoped_lock lock(mutex_);
    progress_.results.swap(shared);
}

void PlaytestJob::finish(const Result<>& outcome) {
    const std::scoped_lock lock(mutex_);
    if (!outcome) progress_.problem = outcome.error().message;
    progress_.is_over = true;
}

}  // namespace sandtable::app
