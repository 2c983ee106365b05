#include "app/arena/tournament.hpp"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <mutex>
#include <ranges>
#include <thread>

#include <fmt/format.h>

#include "app/arena/match_run.hpp"
#include "app/session/terminal.hpp"
#include "sim/arena/bot_match.hpp"
#include "sim/arena/result_pool.hpp"
#include "sim/os/signals.hpp"

namespace sandtable::app {
namespace {

constexpr int attempts_per_run = 2;

/// The end of a program's log, which usually says why the program failed.
std::string log_excerpt(const std::string& log_file) {
    constexpr std::streamoff tail = 2000;
    std::ifstream file(log_file, std::ios::binary | std::ios::ate);
    file.seekg(std::max(std::streamoff(file.tellg()) - tail, std::streamoff{0}));
    std::string last;
    for (std::string line; std::getline(file, line);) {
        const bool tells_more = normalize_key(line).contains("error") || !normalize_key(last).contains("error");
        if (!trimmed(line).empty() && tells_more) last = trimmed(line);
    }
    return last.empty() ? "It printed nothing."
                        : fmt::format("It printed \"{}\". The rest is in {}", printable(last, 200), log_file);
}

void log_void_match(const arena::GameResult& result, bool is_last_try) {
    for (const arena::AgentReport& report : result.agents) {
        if (report.fault.empty()) continue;
        // A hosted player's fault is whole sentences, and it has no log.
        const bool is_hosted = report.usage.has_value();
        log(fmt::format("{} {}, so the match is void{}. {}", result.seats[report.seat.index],
                        is_hosted ? "failed" : report.fault,
                        is_last_try ? " again, and is left out" : " and will be tried once more",
                        is_hosted ? report.fault : log_excerpt(report.log)));
    }
}

/// Gives the programs time to exit before they are killed: a container would outlive a `docker run` that was killed.
void abandon_all(std::ranges::range auto runs) {
    while (std::ranges::count_if(runs, [](const auto& run) { return !run->abandon(); }) > 0)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

}  // namespace

Tournament::Tournament(TournamentPlan plan, const ArenaConfig& arena_config, arena::ResultsFile& file)
    : plan_(std::move(plan)), schedule_(plan_.schedule()), arena_config_(&arena_config), file_(&file) {}

Result<std::unique_ptr<Tournament>> Tournament::open(TournamentPlan plan, const ArenaConfig& arena_config,
                                                     arena::ResultsFile& file) {
    std::unique_ptr<Tournament> tournament(new Tournament(std::move(plan), arena_config, file));
    const arena::MatchConditions conditions = tournament->plan_match({}).result.conditions;
    for (const auto& [result, line] : file.earlier().entries) {
        if (const auto mismatch = arena::first_mismatch(result.conditions, conditions)) {
            return refuse(error::bad_file, fmt::format("--out holds results with other settings: line {} has the {} "
                                                       "{}, and this run has {}. Give it a file of its own.",
                                                       line, mismatch->first.name, printable(mismatch->first.text, 300),
                                                       printable(mismatch->second.text, 300)));
        }
        tournament->results_.push_back(result);
    }
    tournament->list_pending(conditions);
    return tournament;
}

std::vector<Entrant> Tournament::seats_of(const arena::ScheduledMatch& scheduled) const {
    std::vector<Entrant> seats;
    seats.reserve(scheduled.entrants.size());
    for (const std::size_t entrant : scheduled.entrants) seats.push_back(plan_.entrants[entrant]);
    return seats;
}

PlannedMatch Tournament::plan_match(const Pending& pending) const {
    const arena::ScheduledMatch scheduled = schedule_.match_at(pending.game);
    PlannedMatch planned = arena_config_->plan_match(seats_of(scheduled), scheduled.seed);
    planned.result.attempt = pending.attempt;
    return planned;
}

void Tournament::list_pending(const arena::MatchConditions& conditions) {
    struct Attempts {
        int attempts = 0;
        bool counts = false;
    };
    std::map<std::uint64_t, Attempts> histories;
    for (const arena::GameResult& result : results_) {
        Attempts& history = histories[result.match_id()];
        history = {std::max(history.attempts, result.attempt), history.counts || !result.is_void};
    }
    for (std::size_t game = 0; game < plan_.games; ++game) {
        if (!plan_.shard.has_game(game)) continue;
        ++games_;
        const arena::ScheduledMatch scheduled = schedule_.match_at(game);
        arena::GameResult blank{conditions, scheduled.seed, {}};
        bool needs_room = plan_.is_watched;
        for (const std::size_t entrant : scheduled.entrants) {
            blank.seats.push_back(plan_.entrants[entrant].name);
            needs_room = needs_room || plan_.entrants[entrant].is_agent();
        }
        const auto known = histories.empty() ? histories.end() : histories.find(blank.match_id());
        const Attempts history = known == histories.end() ? Attempts{} : known->second;
        if (history.counts) continue;
        if (history.attempts > 0 && history.attempts % attempts_per_run == 0 && !plan_.retries_void) {
            ++given_up_;
            continue;
        }
        (needs_room ? agent_matches_ : bot_matches_)
            .push_back({game, history.attempts + 1, (history.attempts / attempts_per_run + 1) * attempts_per_run});
        ++games_left_;
    }
    bar_.emplace(games_ - games_left_, games_);
}

Result<> Tournament::record(arena::GameResult result, bool is_last_try) {
    const std::string line = arena::result_line(result);
    if (auto saved = file_->append(line); !saved) return saved;
    if (plan_.prints_lines || result.is_void) bar_->clear();
    if (plan_.prints_lines) {
        wait_for_reader();
        print_line(line);
    }
    if (result.is_void) log_void_match(result, is_last_try);
    if (!result.is_void || is_last_try) {
        given_up_ += result.is_void ? 1 : 0;
        --games_left_;
        bar_->count_one();
    }
    results_.push_back(std::move(result));
    return {};
}

Result<> Tournament::play_bot_matches() {
    std::mutex mutex;
    Result<> outcome;
    const auto work = [&] {
        std::unique_lock lock(mutex);
        while (outcome && !bot_matches_.empty() && !os::was_interrupted()) {
            const Pending pending = bot_matches_.front();
            bot_matches_.pop_front();
            lock.unlock();
            PlannedMatch planned = plan_match(pending);
            const auto played = arena::play_bot_match(planned.setup, planned.result);
            lock.lock();
            if (outcome) outcome = played ? record(std::move(planned.result), true) : played;
        }
    };
    {
        std::vector<std::jthread> workers(std::min(plan_.jobs, bot_matches_.size() + 1) - 1);
        for (std::jthread& worker : workers) worker = std::jthread(work);
        work();
    }
    return outcome;
}

Result<> Tournament::finish_attempt(const Pending& pending, arena::GameResult result) {
    const bool is_last_try = pending.attempt >= pending.last_attempt;
    // The retry goes last in the queue, so that an outage has time to end.
    if (result.is_void && !is_last_try)
        agent_matches_.push_back({pending.game, pending.attempt + 1, pending.last_attempt});
    return record(std::move(result), is_last_try);
}

std::vector<std::string> Tournament::hosted_players_in(std::vector<Pending> running, std::size_t jobs) const {
    for (auto next = agent_matches_.begin(); next != agent_matches_.end() && running.size() < jobs; ++next)
        running.push_back(*next);
    std::vector<std::string> hosted;
    for (const Pending& pending : running) {
        for (const Entrant& entrant : seats_of(schedule_.match_at(pending.game))) {
            if (!entrant.seat.player.empty()) hosted.push_back(entrant.seat.player);
        }
    }
    return hosted;
}

Result<> Tournament::start_next_run(Session& session, Runs& runs, std::size_t jobs) {
    const auto running = std::views::keys(runs);
    session.players().expect(hosted_players_in({running.begin(), running.end()}, jobs));
    const Pending pending = agent_matches_.front();
    agent_matches_.pop_front();
    auto run = MatchRun::start(session, plan_match(pending), seats_of(schedule_.match_at(pending.game)));
    if (!run) return pass_on(run);
    runs.emplace_back(pending, std::move(*run));
    return {};
}

Result<> Tournament::update_runs(Runs& runs) {
    for (auto run = runs.begin(); run != runs.end();) {
        auto result = run->second->update();
        if (auto recorded = result ? finish_attempt(run->first, std::move(*result)) : Result<>(); !recorded)
            return recorded;
        const bool is_over_budget = !result && run->second->is_over_budget();
        if (is_over_budget) abandon_all(std::span(&run->second, 1));
        is_over_budget_ = is_over_budget_ || is_over_budget;
        run = result || is_over_budget ? runs.erase(run) : std::next(run);
    }
    return {};
}

Result<> Tournament::play_agent_matches(Session& session, const std::function<bool()>& idle) {
    bar_->reset_estimate();
    Runs runs;
    const auto has_match_to_start = [&] { return !agent_matches_.empty() && !is_over_budget_; };
    const std::size_t jobs = std::min(plan_.jobs, std::size_t{most_rooms});
    Result<> outcome;
    while (outcome && (!runs.empty() || has_match_to_start()) && !os::was_interrupted()) {
        if (has_match_to_start() && runs.size() < jobs) outcome = start_next_run(session, runs, jobs);
        if (outcome) outcome = update_runs(runs);
        bar_->show();
        if (!idle()) break;
        // A window paces itself.
        if (!plan_.is_watched) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    abandon_all(std::views::values(runs));
    return outcome;
}

std::span<const arena::GameResult> Tournament::finish() {
    bar_->clear();
    return results_;
}

}  // namespace sandtable::app
