#include "sim/arena/standings_report.hpp"

#include <algorithm>
#include <filesystem>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/arena/comparisons_report.hpp"
#include "sim/arena/result_pool.hpp"
#include "sim/core/number_text.hpp"
#include "sim/core/text.hpp"

namespace sandtable::arena {
namespace {

std::string percent(double part, double whole) {
    return fmt::format("{:.1f}%", whole == 0 ? 0 : part / whole * 100);
}

/// A file is given with its version, since another file, or this one at another time, may have the same name.
std::string played_map_text(const MatchConditions& conditions) {
    const std::filesystem::path map(conditions.map);
    if (!map.has_parent_path()) return printable(conditions.map, 60);
    return fmt::format("{} (version {})", printable(map.filename().string(), 60),
                       printable(conditions.map_fingerprint.substr(0, 4), 4));
}

std::string conditions_text(std::span<const GameResult> results) {
    const MatchConditions& conditions = results.front().conditions;
    if (std::ranges::any_of(results, [&](const GameResult& result) {
            return first_mismatch(conditions, result.conditions).has_value();
        }))
        return "under mixed settings";
    const std::string map = played_map_text(conditions);
    return fmt::format("of {} for {}{}{}", conditions.game, players_text(conditions),
                       conditions.map == random_map_name ? " on random maps"
                       : map.empty()                     ? ""
                                                         : " on " + map,
                       conditions.has_central_goal ? ", for the centre" : "");
}

std::string rating_interval_text(const Rating& rating) {
    if (rating.is_anchor) return "anchor";
    return fmt::format("{:.0f} to {:.0f}", rating.points - rating.margin, rating.points + rating.margin);
}

std::string numbered(const Standings& standings, const EntrantStanding& entrant) {
    return fmt::format("{} {}", &entrant - standings.entrants.data() + 1, entrant.name);
}

}  // namespace

std::string in_columns(const TextTable& table) {
    const auto width_of = [](const std::string& cell) {
        return static_cast<std::size_t>(std::ranges::count_if(cell, [](char byte) { return (byte & 0xC0) != 0x80; }));
    };
    std::vector<std::size_t> widths(table.front().size());
    for (const auto& row : table) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], width_of(row[column]));
    }
    std::string text;
    for (const auto& row : table) {
        text += '\n';
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - width_of(row[column]), ' ');
            text += column == 0 ? row[column] + padding : "  " + padding + row[column];
        }
    }
    return text;
}

std::string match_length_text(const MatchConditions& conditions, Ticks length) {
    if (!conditions.tick_length) return clock_text(length.amount());
    return pluralize(static_cast<std::size_t>(length.count / conditions.tick_length->count), "tick", "ticks");
}

std::vector<std::string> summary_of(const Standings& standings, std::span<const GameResult> results) {
    std::vector<std::string> lines{fmt::format(
        "{} {}{}.", pluralize(static_cast<std::size_t>(standings.games), "game", "games"), conditions_text(results),
        standings.void_games > 0 ? fmt::format(", and {} void", standings.void_games) : "")};
    if (standings.games == 0) return lines;
    lines.back() += fmt::format(" The median took {}, and {} reached the time limit.",
                                match_length_text(results.front().conditions, standings.median_length),
                                percent(standings.at_the_time_limit, standings.games));
    const int decided = standings.decided;
    const auto has_other_teams = [&](const GameResult& result) {
        return result.conditions.teams != results.front().conditions.teams;
    };
    const Teams teams = std::ranges::any_of(results, has_other_teams) ? Teams() : results.front().conditions.teams;
    std::vector<std::string> shares;
    for (const Seat seat : teams.first_seats(standings.seat_wins.size()))
        shares.push_back(fmt::format("{} {}", teams.name_of(seat), percent(standings.seat_wins[seat.index], decided)));
    if (decided > 0)
        lines.push_back(teams.has_allies()
                            ? fmt::format("Wins by team, of {} decided: {}.", decided, fmt::join(shares, "; "))
                            : fmt::format("Wins by seat, of {} decided: {}.", decided, join_words(shares, "and")));
    lines.insert(lines.end(), standings.scale_notes.begin(), standings.scale_notes.end());
    if (!standings.is_connected && !standings.is_anchored)
        lines.emplace_back(
            "No chain of matches links some entrants to the others, so their ratings cannot be compared.");
    return lines;
}

TextTable ratings_table(const Standings& standings) {
    TextTable table{{"Entrant", "Rating", "95% interval", "Games", "Won", "Drawn", "Lost"}};
    for (const EntrantStanding& entrant : standings.entrants) {
        const Rating rating = entrant.rating.value_or(Rating{});
        const Score& score = entrant.score;
        table.push_back({numbered(standings, entrant), entrant.rating ? fmt::format("{:.0f}", rating.points) : "-",
                         entrant.rating ? rating_interval_text(rating) : "-", std::to_string(score.games()),
                         std::to_string(score.wins), std::to_string(score.draws), std::to_string(score.losses)});
    }
    return table;
}

TextTable head_to_head_table(const Standings& standings) {
    TextTable table{{"Score against"}};
    for (const EntrantStanding& entrant : standings.entrants) {
        table.front().push_back(std::to_string(table.size()));
        auto& row = table.emplace_back(1, numbered(standings, entrant));
        for (const Score& score : entrant.against)
            row.push_back(score.games() > 0 ? fmt::format("{:.0f}%", score.share().value_or(0) * 100) : "-");
    }
    return table;
}

TextTable agent_stats_table(const Standings& standings) {
    TextTable table{
        {"Agent", "Calls a game", "Refusals a game", "Think s a call", "Missed turns", "45 s rule, s a game", "Void"}};
    for (const EntrantStanding& entrant : standings.entrants) {
        if (!entrant.agent_stats) continue;
        const AgentStats& agent_stats = *entrant.agent_stats;
        const auto mean = [](double total, double count, int decimals) {
            return count > 0 ? fmt::format("{:.{}f}", total / count, decimals) : "-";
        };
        table.push_back(
            {numbered(standings, entrant), mean(agent_stats.calls, agent_stats.seats, 1),
             mean(agent_stats.refusals, agent_stats.seats, 1), mean(agent_stats.think_s, agent_stats.calls, 2),
             fmt::format("{:.0f}", agent_stats.missed_turns), mean(agent_stats.unattended_s, agent_stats.seats, 0),
             std::to_string(agent_stats.void_matches)});
    }
    return table;
}

TextTable usage_table(const Standings& standings) {
    TextTable table{{"Model", "Input tokens a game", "Cached", "Output tokens a game", "Cost a game"}};
    for (const EntrantStanding& entrant : standings.entrants) {
        if (!entrant.agent_stats || !entrant.agent_stats->usage) continue;
        const match::TokenUsage& usage = *entrant.agent_stats->usage;
        const int games = entrant.agent_stats->seats;
        table.push_back({numbered(standings, entrant), with_commas(usage.input_tokens / games),
                         fmt::format("{}%", 100 * usage.cached_tokens / std::max<std::int64_t>(usage.input_tokens, 1)),
                         with_commas(usage.output_tokens / games),
                         usage.cost_usd ? fmt::format("${:.4f}", *usage.cost_usd / games) : "no price"});
    }
    return table;
}

std::string standings_text(std::span<const GameResult> results, const Anchors& anchors) {
    const Standings standings = standings_of(results, anchors);
    std::string text;
    for (const std::string& line : summary_of(standings, results)) text += (text.empty() ? "" : "\n") + line;
    if (standings.entrants.front().rating)
        text += '\n' + in_columns(ratings_table(standings)) + '\n' + in_columns(head_to_head_table(standings));
    if (const TextTable agent_stats = agent_stats_table(standings); agent_stats.size() > 1)
        text += '\n' + in_columns(agent_stats);
    if (const TextTable usage = usage_table(standings); usage.size() > 1) text += '\n' + in_columns(usage);
    if (standings.comparisons.pairs.empty()) return text;
    text += '\n' + in_columns(comparisons_table(standings)) + "\n\n" + comparisons_summary(standings);
    for (const std::string& note : comparisons_notes(standings)) text += '\n' + note;
    return text;
}

}  // namespace sandtable::arena
