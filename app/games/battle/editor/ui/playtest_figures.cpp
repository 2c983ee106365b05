#include "app/games/battle/editor/ui/playtest_figures.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/battle/playtest/report_text.hpp"
#include "sim/battle/playtest/verdict.hpp"

namespace sandtable::app {
namespace {

constexpr float figure_row_height = 19;

/// The values at the ends of an interval's bar, and the one that it is judged against.
struct IntervalAxis {
    double low = 0;
    double high = 1;
    double mark = 0;

    [[nodiscard]] float x_of(double value, const Rect& bar) const {
        return bar.low.x + bar.size().x * static_cast<float>(std::clamp((value - low) / (high - low), 0.0, 1.0));
    }
};

void draw_interval_bar(const ui::Painter& painter, const Rect& bar, const IntervalAxis& axis,
                       const arena::Estimate& figure, Colour colour) {
    painter.fill(bar, ui::background, 3);
    painter.fill({{axis.x_of(figure.low, bar), bar.low.y}, {axis.x_of(figure.high, bar), bar.high.y}},
                 colour.faded(0.6F), 3);
    painter.fill(Rect::at({std::round(axis.x_of(axis.mark, bar)), bar.low.y - 3}, {1, bar.size().y + 6}),
                 ui::foreground);
    painter.fill_circle({axis.x_of(figure.value, bar), bar.centre().y}, 4.5F, colour.mixed(white, 0.35F));
}

/// Whole numbers with their signs. Zero has none.
std::string signed_text(double value) {
    const long whole = std::lround(value);
    return whole == 0 ? "0" : fmt::format("{:+}", whole);
}

void draw_change(const ui::Painter& painter, Rect row, const arena::Estimate& change, double scale,
                 std::string_view unit) {
    painter.text(row.cut_right(84),
                 fmt::format("{} to {}", signed_text(change.low * scale), signed_text(change.high * scale)),
                 ui::small_muted.right_aligned());
    painter.text(row, signed_text(change.value * scale) + std::string(unit),
                 (change.covers(0) ? ui::small : ui::label.coloured(ui::accent)).right_aligned());
}

void draw_seat_name(const ui::Painter& painter, Rect& row, Seat seat) {
    ui::draw_emblem(painter, row.cut_left(11, 6), seat, colour_of(seat));
    painter.text(row.cut_left(44), capitalised(seat.colour()), ui::label);
}

void draw_axis_mark(const ui::Painter& painter, const Rect& row, const IntervalAxis& axis, std::string_view label) {
    painter.text(Rect::at({axis.x_of(axis.mark, row) - 50, row.low.y}, {100, row.size().y}), label,
                 ui::footnote.centred());
}

void draw_figure_row(const ui::Painter& painter, Rect& rest, std::string_view label, std::string_view value) {
    const Rect row = rest.cut_top(figure_row_height);
    painter.text(row, label, ui::small_muted);
    painter.text(row, value, ui::small.right_aligned());
}

/// From no time up to the time limit.
void draw_length_histogram(const ui::Painter& painter, Rect box, const VersionResults& games) {
    const double limit =
        std::max(games.report.lengths.longest, games.variant.map ? games.variant.map->time_limit.amount() : 1);
    std::array<int, 30> counts{};
    for (const auto& [seed, game] : games.stats.outcomes())
        ++counts[std::min(static_cast<std::size_t>(game.length.amount() / limit * counts.size()), counts.size() - 1)];
    const Rect labels = box.cut_bottom(12, 2);
    painter.text(labels, clock_text(0), ui::footnote);
    painter.text(labels, clock_text(limit / 2), ui::footnote.centred());
    painter.text(labels, clock_text(limit), ui::footnote.right_aligned());
    painter.fill(box, ui::background, 3);
    box = box.grown(-3);
    const float pitch = box.size().x / static_cast<float>(counts.size());
    const auto most = static_cast<float>(std::ranges::max(counts));
    for (const int count : counts) {
        Rect column = box.cut_left(pitch - 1, 1);
        if (count > 0)
            painter.fill(column.cut_bottom(std::max(column.size().y * static_cast<float>(count) / most, 1.0F)),
                         ui::accent.faded(0.8F));
    }
}

void draw_unit_row(const ui::Painter& painter, Rect row, std::string_view name, const std::array<std::string, 4>& cells,
                   const ui::TextStyle& style) {
    for (std::size_t cell = cells.size(); cell > 0; --cell)
        painter.text(row.cut_right(43), cells[cell - 1], style.right_aligned());
    painter.text(row, name, style);
}

}  // namespace

void draw_section_caption(const ui::Panel& panel, Rect& rest, std::string_view caption, std::string_view remark) {
    const Rect row = rest.cut_top(14, 5);
    panel.text(row, caption, ui::caption);
    panel.text(row, remark, ui::footnote.right_aligned());
}

void draw_playtest_shares(const ui::Panel& panel, Rect& rest, const PlaytestResults& results, bool is_running) {
    const playtest::Report& report = results.after.report;
    draw_section_caption(panel, rest,
                         fmt::format("SHARE OF WINS{}{}", results.before ? " AFTER" : "", is_running ? ", SO FAR" : ""),
                         "95% interval");
    const IntervalAxis axis{.mark = report.fair_share};
    for (const playtest::SeatShare& seat : report.seats) {
        Rect row = rest.cut_top(figure_row_height, 1);
        draw_seat_name(panel, row, seat.seat);
        panel.text(row.cut_right(84), fmt::format("{:.0f} to {:.0f}%", 100 * seat.share.low, 100 * seat.share.high),
                   ui::small_muted.right_aligned());
        panel.text(row.cut_right(44), playtest::percent_text(seat.share.value), ui::label.right_aligned());
        panel.text(row, seat.player, ui::small_muted);
        draw_interval_bar(panel, rest.cut_top(8, 4), axis, seat.share, colour_of(seat.seat));
        ui::test_dump::record_number(fmt::format("playtest.share.{}", seat.seat.colour()), seat.share.value);
    }
    draw_axis_mark(panel, rest.cut_top(12, ui::narrow_gap), axis, "even: " + playtest::percent_text(report.fair_share));
    // A verdict that is read again and again while games come in is wrong more often than the last one.
    panel.paragraph(rest, report.verdict, is_running ? ui::small_muted : ui::small, ui::padding);
    ui::test_dump::record_fact("playtest.verdict", report.verdict);
}

void draw_playtest_comparison(const ui::Panel& panel, Rect& rest, const PlaytestResults& results) {
    draw_section_caption(panel, rest, "BEFORE AND AFTER", results.difference ? "the same seeds, 95% interval" : "");
    panel.paragraph(rest, results.request.comparison_note, ui::small_muted,
                    results.difference ? ui::narrow_gap : ui::padding);
    ui::test_dump::record_fact("playtest.comparison", results.request.comparison_note);
    if (!results.difference || !results.before) return;
    const playtest::Difference& difference = *results.difference;
    double reach = 0.25;
    for (const auto& share : difference.shares)
        reach = std::max(reach, std::ceil(std::max(-share.low, share.high) * 4) / 4);
    const IntervalAxis axis{-reach, reach, 0};
    for (Seat seat; seat.index < difference.shares.size(); ++seat.index) {
        Rect row = rest.cut_top(figure_row_height, 1);
        draw_seat_name(panel, row, seat);
        // Until every seed is played both ways, the two shares are of different games and do not add up to the change.
        if (difference.games == results.request.games)
            panel.text(row, "was " + playtest::percent_text(results.before->report.seats[seat.index].share.value),
                       ui::small_muted);
        draw_change(panel, row, difference.shares[seat.index], 100, " points");
        draw_interval_bar(panel, rest.cut_top(8, 4), axis, difference.shares[seat.index], colour_of(seat));
    }
    draw_axis_mark(panel, rest.cut_top(12), axis, "no change");
    for (const auto& [label, change] :
         {std::pair("Length", difference.length_s), std::pair("Time in jams", difference.jam_seconds)}) {
        const Rect row = rest.cut_top(figure_row_height);
        panel.text(row, label, ui::small_muted);
        draw_change(panel, row, change, 1, " s");
    }
    rest.cut_top(ui::narrow_gap);
    panel.paragraph(rest, difference.verdict, ui::small, ui::padding);
    ui::test_dump::record_fact("playtest.difference", difference.verdict);
}

void draw_playtest_endings(const ui::Panel& panel, Rect& rest, const VersionResults& games) {
    const playtest::Report& report = games.report;
    draw_section_caption(panel, rest, "LENGTHS");
    draw_length_histogram(panel, rest.cut_top(84, ui::gap), games);
    draw_figure_row(panel, rest, "Median", clock_text(report.lengths.median));
    draw_figure_row(panel, rest, "Shortest and longest",
                    fmt::format("{} and {}", clock_text(report.lengths.shortest), clock_text(report.lengths.longest)));
    draw_figure_row(panel, rest, "Regiments' time in jams", fmt::format("{:.0f} s a game", report.jam_seconds.value));
    rest.cut_top(ui::padding);
    draw_section_caption(panel, rest, "ENDINGS", "games");
    for (const playtest::EndingCount& count : report.endings)
        draw_figure_row(panel, rest, capitalised(playtest::ending_text(count.ending)), std::to_string(count.games));
    if (report.draws > 0) draw_figure_row(panel, rest, "Of all these, draws", std::to_string(report.draws));
}

void draw_playtest_units(const ui::Panel& panel, Rect& rest, const playtest::Report& report) {
    panel.paragraph(rest,
                    "One regiment's damage in a game, and how much of it was lost. Worth is the enemy points that it "
                    "destroyed for each point that it costs.",
                    ui::small_muted);
    std::optional<Seat> seat;
    for (const playtest::UnitSummary& unit : report.units) {
        if (std::exchange(seat, unit.seat) != unit.seat) {
            rest.cut_top(ui::gap);
            Rect row = rest.cut_top(figure_row_height, 2);
            panel.fill(Rect::at({row.low.x, row.high.y}, {row.size().x, 1}), ui::border);
            draw_seat_name(panel, row, unit.seat);
            draw_unit_row(panel, row, "", {"DEALT", "TAKEN", "LOST", "WORTH"}, ui::caption);
        }
        const std::string name = unit.regiments > 1 ? fmt::format("{} ×{}", unit.name, unit.regiments) : unit.name;
        draw_unit_row(panel, rest.cut_top(figure_row_height), name,
                      {fmt::format("{:.0f}", unit.damage_dealt), fmt::format("{:.0f}", unit.damage_taken),
                       playtest::percent_text(unit.losses), fmt::format("{:.2f}", unit.worth)},
                      ui::small);
        ui::test_dump::record_number(fmt::format("playtest.worth.{}.{}", unit.seat.colour(), unit.id), unit.worth);
    }
}

}  // namespace sandtable::app
