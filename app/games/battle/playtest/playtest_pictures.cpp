#include "app/games/battle/playtest/playtest_pictures.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/playtest/heat_sheet.hpp"
#include "app/games/battle/playtest/sweep_chart.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

/// A name is cut to this many characters inside a sentence.
constexpr std::size_t longest_pictured_name = 48;

std::vector<playtest::HeatKind> pictured_kinds(std::optional<playtest::HeatKind> kind) {
    using enum playtest::HeatKind;
    return kind ? std::vector{*kind} : std::vector{marching, fighting, deaths, routs, jams};
}

std::string pictured_title(const playtest::Variant& variant) {
    if (!variant.map) return "Random maps";
    return printable(variant.map->name.empty() ? variant.label : variant.map->name, 200);
}

/// "tactician in every seat", or "tactician and rush against rush and rush".
std::string pictured_players(const playtest::Variant& variant) {
    const std::vector<std::string>& players = variant.players;
    if (!variant.teams.has_allies() && std::ranges::count(players, players.front()) == std::ssize(players))
        return fmt::format("{} in every seat", printable(players.front(), longest_pictured_name));
    std::string text;
    for (const Seat first : variant.teams.first_seats(variant.players.size())) {
        std::vector<std::string> names;
        for (const Seat seat : variant.teams.members_of(first))
            names.push_back(printable(variant.players[seat.index], longest_pictured_name));
        text += (text.empty() ? "" : " against ") + join_words(names, "and");
    }
    return text;
}

std::string heat_footnote(const playtest::Variant& variant) {
    return fmt::format(
        "North is up, and the field is 160 m across. {} Boxes and emblems show where the armies start.",
        variant.map ? "Double rings are hills, coloured rings are goals, and pale lines edge slow or impassable ground."
                    : "Each game had its own random map, so no terrain is drawn.");
}

/// Lists the findings of the kinds that are drawn, and returns them.
std::vector<playtest::Finding> list_findings(PictureHeader& header, const playtest::Report& report,
                                             std::optional<playtest::HeatKind> kind, std::string_view prefix) {
    std::vector<playtest::Finding> findings = report.findings;
    std::erase_if(findings, [&](const playtest::Finding& finding) { return kind && finding.kind != *kind; });
    for (const playtest::Finding& finding : findings) header.findings.push_back(std::string(prefix) + finding.text);
    return findings;
}

}  // namespace

Result<Image> heat_picture(const PicturedGames& games, std::optional<playtest::HeatKind> kind) {
    const playtest::Variant& variant = *games.variant;
    const playtest::Report& report = *games.report;
    PictureHeader header{
        .title = pictured_title(variant),
        .subtitle = fmt::format("{}, {}", pluralize(report.games, "game", "games"), pictured_players(variant)),
        .verdict = report.verdict,
        .fair_share = report.fair_share};
    const std::vector<playtest::Finding> findings = list_findings(header, report, kind, "");
    const HeatSeries all{
        .id = "all", .label = "All seats", .variant = &variant, .heat = games.heat, .findings = findings};
    std::vector<HeatSeries> series;
    if (kind) series.push_back(all);
    for (const playtest::SeatShare& seat : report.seats) {
        HeatSeries& own = series.emplace_back(all);
        own.id = seat.seat.colour();
        own.label = capitalised(own.id);
        own.seat = seat.seat;
        header.shares.push_back({seat.seat, fmt::format("{} · {}", own.label, seat.player), seat.share});
    }
    const auto layout = kind ? HeatSheet::Layout::first_large : HeatSheet::Layout::table;
    return draw_picture_page(
        header, [&] { return std::make_unique<HeatSheet>(series, pictured_kinds(kind), layout); },
        heat_footnote(variant));
}

Result<Image> difference_picture(const PicturedGames& after, const PicturedGames& before,
                                 const playtest::Difference& difference, std::optional<playtest::HeatKind> kind) {
    PictureHeader header{
        .title = pictured_title(*after.variant),
        .subtitle = fmt::format("Before: {}. After: {}.\n{} each way, {}",
                                printable(before.variant->label, longest_pictured_name),
                                printable(after.variant->label, longest_pictured_name),
                                pluralize(difference.games, "game", "games"), pictured_players(*after.variant)),
        .verdict = difference.verdict,
        .fair_share = after.report->fair_share};
    for (const playtest::SeatShare& seat : after.report->seats) {
        const std::string name = capitalised(seat.seat.colour());
        header.shares.push_back({seat.seat, name + " before", before.report->seats[seat.seat.index].share, true});
        header.shares.push_back({seat.seat, name + " after", seat.share});
    }
    const std::vector<playtest::Finding> found_before = list_findings(header, *before.report, kind, "Before: ");
    const std::vector<playtest::Finding> found_after = list_findings(header, *after.report, kind, "After: ");
    const std::vector<HeatSeries> series{
        {.id = "before", .label = "Before", .variant = before.variant, .heat = before.heat, .findings = found_before},
        {.id = "after",
         .label = "After",
         .variant = after.variant,
         .heat = after.heat,
         .findings = found_after,
         .first_finding_number = found_before.size() + 1},
        {.id = "change", .label = "Change", .variant = after.variant, .heat = after.heat, .baseline = before.heat}};
    const auto layout = kind ? HeatSheet::Layout::row : HeatSheet::Layout::table;
    return draw_picture_page(
        header, [&] { return std::make_unique<HeatSheet>(series, pictured_kinds(kind), layout); },
        heat_footnote(*after.variant) +
            "\nEach seat's heat is in its own colour. Before, after and the change share one scale, and a faint change "
            "may be chance.");
}

Result<Image> sweep_picture(const playtest::Sweep& sweep) {
    // A run that was stopped early may have values with no game.
    playtest::Sweep played = sweep;
    std::erase_if(played.points, [](const playtest::SweepPoint& point) { return point.report.games == 0; });
    if (played.points.empty()) return refuse(error::unavailable, "No game has ended, so there is no curve to draw.");
    const std::size_t games = std::ranges::min(played.points, {}, [](const playtest::SweepPoint& point) {
                                  return point.report.games;
                              }).report.games;
    const PictureHeader header{
        .title = printable(sweep.key, 200),
        .subtitle =
            fmt::format("{} from {:g} to {:g}, with {} at each", pluralize(played.points.size(), "value", "values"),
                        played.points.front().value, played.points.back().value, pluralize(games, "game", "games")),
        .verdict = sweep.verdict};
    return draw_picture_page(
        header, [&] { return std::make_unique<SweepChart>(played); },
        "The bands are 95% intervals. Every value is played with the same seeds.");
}

}  // namespace sandtable::app
