#include "sim/battle/playtest/report_text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/arena/standings_report.hpp"
#include "sim/battle/playtest/verdict.hpp"
#include "sim/core/number_text.hpp"
#include "sim/core/text.hpp"

namespace sandtable::playtest {
namespace {

std::string games_text(std::size_t games) {
    return fmt::format("{} {}", with_commas(static_cast<std::int64_t>(games)), games == 1 ? "game" : "games");
}

std::string change_text(const arena::Estimate& change, double scale, std::string_view unit) {
    return fmt::format("{:+.1f} {} ({:+.1f} to {:+.1f})", change.value * scale, unit, change.low * scale,
                       change.high * scale);
}

std::string seats_text(const Report& report) {
    arena::TextTable table{{"Seat", "Wins", "Share (95% interval)"}};
    for (const SeatShare& seat : report.seats) {
        table.push_back({fmt::format("{} ({})", seat.seat.colour(), seat.player),
                         with_commas(static_cast<std::int64_t>(seat.wins)), share_text(seat.share)});
    }
    return arena::in_columns(table);
}

std::string endings_text(const Report& report) {
    std::vector<std::string> endings;
    endings.reserve(report.endings.size());
    for (const EndingCount& count : report.endings)
        endings.push_back(
            fmt::format("{} with {}", with_commas(static_cast<std::int64_t>(count.games)), ending_text(count.ending)));
    return fmt::format("Games ended: {}.{}", join_words(endings, "and"),
                       report.draws > 0 ? fmt::format(" {} drawn.", games_text(report.draws)) : "");
}

std::string units_text(const Report& report) {
    arena::TextTable table{{"Unit type", "Regiments", "Points", "Dealt", "Taken", "Lost", "Routs", "Worth"}};
    for (const UnitSummary& unit : report.units) {
        table.push_back({fmt::format("{} {}", unit.seat.colour(), unit.id), std::to_string(unit.regiments),
                         std::to_string(unit.points), fmt::format("{:.0f}", unit.damage_dealt),
                         fmt::format("{:.0f}", unit.damage_taken), percent_text(unit.losses),
                         fmt::format("{:.2f}", unit.routs), fmt::format("{:.2f}", unit.worth)});
    }
    return arena::in_columns(table) +
           "\nFigures are for one regiment in one game. Worth is the enemy's points that it destroyed, for each of its "
           "own.";
}

}  // namespace

std::string_view ending_text(battle::EndReason ending) {
    constexpr std::array<std::string_view, battle::ending_names.size()> texts{
        "the last army standing", "the time limit", "every army broken", "the host's decision", "a goal reached"};
    return texts[std::to_underlying(ending)];
}

std::string report_text(const Variant& variant, const Report& report) {
    std::string text =
        fmt::format("{}, {}\n\n{}", printable(variant.label, 200), games_text(report.games), report.verdict);
    if (report.games == 0) return text;
    for (const Finding& finding : report.findings) text += '\n' + finding.text;
    const Lengths& lengths = report.lengths;
    return fmt::format(
        "{}\n{}\n\nGames lasted from {} to {}, with a median of {}.\n{}\nIn all, regiments were jammed for {:.0f} s in "
        "each game.\n{}",
        text, seats_text(report), clock_text(lengths.shortest), clock_text(lengths.longest), clock_text(lengths.median),
        endings_text(report), report.jam_seconds.value, units_text(report));
}

std::string difference_text(const Variant& before, const Report& before_report, const Report& after_report,
                            const Difference& difference) {
    const std::string text = fmt::format("Against {}, over the same {}\n\n{}", printable(before.label, 200),
                                         pluralize(difference.games, "seed", "seeds"), difference.verdict);
    if (difference.games == 0) return text;
    arena::TextTable table{{"", "Before", "After", "Difference (95% interval)"}};
    for (const SeatShare& seat : after_report.seats) {
        table.push_back({fmt::format("Share of {}", seat.seat.colour()),
                         percent_text(before_report.seats[seat.seat.index].share.value), percent_text(seat.share.value),
                         change_text(difference.shares[seat.seat.index], 100, "points")});
    }
    table.push_back({"Mean length", clock_text(before_report.lengths.mean.value),
                     clock_text(after_report.lengths.mean.value), change_text(difference.length_s, 1, "s")});
    table.push_back({"Jammed", fmt::format("{:.0f} s", before_report.jam_seconds.value),
                     fmt::format("{:.0f} s", after_report.jam_seconds.value),
                     change_text(difference.jam_seconds, 1, "s")});
    return fmt::format("{}\n{}\n{} had another winner.", text, arena::in_columns(table),
                       pluralize(difference.changed_winners, "seed", "seeds"));
}

std::string sweep_text(const Sweep& sweep) {
    if (sweep.points.empty()) return sweep.verdict;
    // A column for every 2.5 points.
    constexpr double curve_steps = 40;
    const auto column_of = [](double share) { return static_cast<std::size_t>(std::lround(share * curve_steps)); };
    arena::TextTable table{{printable(sweep.key, 100), "Games", "Regiments",
                            fmt::format("Share of {}", Seat{0}.colour()),
                            fmt::format("{:<{}}100%", "0%", column_of(1) - 3)}};
    for (const SweepPoint& point : sweep.points) {
        const arena::Estimate& share = point.report.seats.front().share;
        std::string curve(column_of(1) + 1, ' ');
        std::fill_n(&curve[column_of(share.low)], column_of(share.high) - column_of(share.low) + 1, '-');
        curve[column_of(point.report.fair_share)] = '|';
        curve[column_of(share.value)] = 'o';
        std::vector<int> regiments(point.report.seats.size());
        for (const UnitSummary& unit : point.report.units) regiments[unit.seat.index] += unit.regiments;
        table.push_back({fmt::format("{:g}", point.value), std::to_string(point.report.games),
                         fmt::format("{}", fmt::join(regiments, " v ")), share_text(share), curve});
    }
    return sweep.verdict + '\n' + arena::in_columns(table);
}

}  // namespace sandtable::playtest
