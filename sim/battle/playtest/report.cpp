#include "sim/battle/playtest/report.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "sim/battle/playtest/verdict.hpp"

namespace sandtable::playtest {
namespace {

/// Draws make the games vary less than wins and losses alone would. The interval narrows as if there had been more
/// games.
arena::Estimate estimate_share_with_draws(double sum, double sum_of_squares, std::size_t games) {
    constexpr double most_gain = 4;
    const auto count = static_cast<double>(games);
    const double share = games > 0 ? sum / count : 0;
    const double variance = games > 0 ? sum_of_squares / count - share * share : 0;
    const double gain = variance > 1e-9 ? std::min(share * (1 - share) / variance, most_gain) : 1;
    const double as_if = std::round(count * gain);
    return arena::estimate_share(share * as_if, static_cast<std::size_t>(as_if));
}

SeatShare seat_share_of(const Variant& variant, const VariantStats& stats, Seat seat) {
    SeatShare result{seat, variant.players[seat.index]};
    double sum = 0;
    double sum_of_squares = 0;
    for (const GameOutcome& game : std::views::values(stats.outcomes())) {
        const double share = share_of(game, seat, variant.teams, variant.players.size());
        sum += share;
        sum_of_squares += share * share;
        result.wins += share == 1 ? 1U : 0U;
    }
    result.share = estimate_share_with_draws(sum, sum_of_squares, stats.outcomes().size());
    return result;
}

Lengths lengths_of(std::vector<double> seconds) {
    if (seconds.empty()) return {};
    std::ranges::sort(seconds);
    const double median = (seconds[(seconds.size() - 1) / 2] + seconds[seconds.size() / 2]) / 2;
    return {seconds.front(), median, seconds.back(), arena::estimate_mean(seconds)};
}

std::vector<EndingCount> endings_of(const VariantStats& stats) {
    std::map<battle::EndReason, std::size_t> counts;
    for (const GameOutcome& game : std::views::values(stats.outcomes())) ++counts[game.result.ending];
    std::vector<EndingCount> endings;
    endings.reserve(counts.size());
    for (const auto& [ending, games] : counts) endings.push_back({ending, games});
    std::ranges::sort(endings, [](const EndingCount& a, const EndingCount& b) {
        return a.games != b.games ? a.games > b.games : a.ending < b.ending;
    });
    return endings;
}

UnitSummary unit_summary_of(const UnitRecord& sum, const battle::UnitType& type, std::size_t games) {
    const auto for_each_regiment = [&](std::int64_t amount) { return static_cast<double>(amount) / sum.regiments; };
    return {.seat = sum.seat,
            .id = type.id,
            .name = type.name,
            .regiments = sum.regiments / static_cast<int>(games),
            .points = type.points,
            .damage_dealt = for_each_regiment(sum.damage_dealt),
            .damage_taken = for_each_regiment(sum.damage_taken),
            .losses = for_each_regiment(sum.points_lost) / type.points,
            .routs = for_each_regiment(sum.routs),
            .worth = for_each_regiment(sum.points_destroyed) / type.points};
}

}  // namespace

Report report_of(const Variant& variant, const VariantStats& stats) {
    Report report{.games = stats.outcomes().size()};
    std::vector<double> lengths;
    std::vector<double> jams;
    for (const GameOutcome& game : std::views::values(stats.outcomes())) {
        report.draws += game.result.winners.empty() ? 1U : 0U;
        lengths.push_back(game.length.amount());
        jams.push_back(game.jam_seconds);
    }
    for (Seat seat; seat.index < variant.players.size(); ++seat.index)
        report.seats.push_back(seat_share_of(variant, stats, seat));
    report.fair_share = 1.0 / static_cast<double>(variant.teams.count(variant.players.size()));
    report.lengths = lengths_of(std::move(lengths));
    report.endings = endings_of(stats);
    report.jam_seconds = arena::estimate_mean(jams);
    for (const UnitRecord& sum : stats.units())
        report.units.push_back(unit_summary_of(sum, variant.rules->units[sum.type], report.games));
    report.findings = findings_of(variant, stats);
    report.verdict = verdict_of(variant, report);
    return report;
}

}  // namespace sandtable::playtest
