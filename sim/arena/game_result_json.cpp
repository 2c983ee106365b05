// Writes a `GameResult` as a line of JSON, and reads it back.

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/arena/game_result.hpp"
#include "sim/core/json/json_cursor.hpp"
#include "sim/core/json/teams_json.hpp"
#include "sim/replay/line_codec.hpp"

namespace sandtable::arena {
namespace {

constexpr std::size_t max_word_length = 200;
constexpr std::size_t max_unit_length = 20;
constexpr std::size_t max_path_length = 4096;
constexpr int max_count = 1'000'000'000;

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json report_json(const AgentReport& report) {
    Json json{{"seat", report.seat.number()},
              {"exit_status", report.exit_status},
              {"stopped", report.stopped},
              {"missed_turns", report.missed_turns},
              {"auto_advance_s", rounded(report.unattended.amount())},
              {"calls", report.calls},
              {"refusals", report.refusals},
              {"think_s", rounded(report.think_s, 3)},
              {"log", text_or_null(report.log)}};
    if (!report.fault.empty()) json["fault"] = report.fault;
    if (report.usage) json.update(usage_json(*report.usage));
    return json;
}

std::string text_in(const JsonCursor& node, std::string_view key, std::size_t max_characters = max_word_length) {
    const auto value = node.find(key);
    return value ? value->text(max_characters) : std::string();
}

/// Returns the path unchanged, because making it printable could turn it into another file's path.
std::string path_in(const JsonCursor& node, std::string_view key) {
    const std::string text = text_in(node, key, max_path_length);
    return text.empty() || node[key].json().is_number() ? text : node[key].json().get<std::string>();
}

std::uint64_t count_in(const JsonCursor& node) {
    const auto count = parse_unsigned(node.json().is_string() ? node.json().get<std::string>() : to_text(node.json()));
    if (count) return *count;
    // Some programs write every number as 1.0. Above 2 to the power of 53, that form has lost digits.
    const auto number = parse_number(node.text(40));
    if (!number || *number < 0 || *number >= 0x1p53 || *number != std::round(*number))
        node.fail("must be a whole number of 0 or more, and in plain digits if it has over 15");
    return static_cast<std::uint64_t>(*number);
}

Seat seat_in(const JsonCursor& node, std::size_t seats) {
    return {static_cast<std::size_t>(node.integer(1, static_cast<int>(seats)) - 1)};
}

std::optional<match::ModelUsage> read_usage(const JsonCursor& node) {
    if (!node.find("input_tokens")) return std::nullopt;
    const auto tokens = [&](std::string_view key) { return static_cast<std::int64_t>(node[key].number(0, 1e15)); };
    const auto cost = node.find("cost_usd");
    return match::ModelUsage{text_in(node, "model"),
                             text_in(node, "prompt_fingerprint"),
                             {tokens("input_tokens"), tokens("cached_tokens"), tokens("output_tokens"),
                              cost ? std::optional(cost->number(0, 1e15)) : std::nullopt}};
}

AgentReport read_report(const JsonCursor& node, std::size_t seats) {
    return {seat_in(node["seat"], seats),
            node["exit_status"].integer(0, 255),
            node["stopped"].flag(),
            node["missed_turns"].integer(0, max_count),
            Ticks::from(node["auto_advance_s"].number(0, 1e6)),
            node["calls"].integer(0, max_count),
            node["refusals"].integer(0, max_count),
            node["think_s"].number(0, max_count),
            text_in(node, "fault", max_path_length),
            path_in(node, "log"),
            read_usage(node)};
}

MatchConditions read_conditions(const JsonCursor& line, std::size_t players) {
    MatchConditions conditions{text_in(line, "game"),
                               players,
                               text_in(line, "program"),
                               text_in(line, "rules_fingerprint"),
                               path_in(line, "map"),
                               text_in(line, "map_fingerprint"),
                               {}};
    match::ClockSetup& clock = conditions.clock;
    clock.speed.reset();
    if (const auto kind = line.find("clock"))
        clock.kind = static_cast<match::ClockKind>(kind->choice(match::clock_kind_names));
    if (const auto speed = line.find("speed")) clock.speed = speed->number(match::min_speed, match::max_speed);
    if (const auto length = line.find("turn_seconds")) length->read(clock.turn_length, 0.1, 600);
    if (const auto timeout = line.find("turn_timeout_s")) clock.turn_timeout_s = timeout->number(0, max_count);
    if (const auto tick = line.find("tick_seconds")) tick->read(conditions.tick_length.emplace(), 0.1, 600);
    if (const auto teams = line.find("teams")) conditions.teams = read_teams(*teams, players);
    if (const auto even = line.find("even_points")) conditions.evens_points = even->flag();
    if (const auto central = line.find("central_goal")) conditions.has_central_goal = central->flag();
    return conditions;
}

match::FinalScores read_scores(const JsonCursor& line, std::size_t players) {
    match::FinalScores scores{line["score_unit"].text(max_unit_length), {}};
    for (const JsonCursor& score : line["scores"].items(players, players))
        scores.by_seat.push_back(score.number(0, max_count));
    return scores;
}

int format_of(const GameResult& result) {
    const MatchConditions& conditions = result.conditions;
    return conditions.teams.has_allies() || conditions.evens_points || conditions.has_central_goal ? 2 : 1;
}

GameResult read_game(const JsonCursor& line) {
    if (const auto format = line.find("format"); format && format->integer(1, max_count) > results_format)
        format->fail(fmt::format("is newer than this program reads ({}). Use a newer Sandtable", results_format));
    GameResult result;
    for (const JsonCursor& entrant : line["seats"].items(min_seats, max_seats))
        result.seats.push_back(entrant.text(max_word_length));
    const std::size_t players = result.seats.size();
    result.conditions = read_conditions(line, players);
    result.seed = count_in(line["seed"]);
    for (const JsonCursor& seat : line["winner_seats"].items(0, players)) {
        if (result.is_won_by(seat_in(seat, players))) seat.fail("is named twice");
        result.winners.push_back(seat_in(seat, players));
    }
    if (const auto attempt = line.find("attempt")) result.attempt = attempt->integer(1, max_count);
    if (const auto is_void = line.find("void")) result.is_void = is_void->flag();
    result.reason = text_in(line, "reason");
    if (const auto seconds = line.find("seconds")) seconds->read(result.length, 0, 1e6);
    if (const auto updates = line.find("regiment_updates"))
        result.unit_updates = static_cast<std::int64_t>(count_in(*updates));
    const auto full_length = line.find("full_length");
    result.reached_time_limit = full_length ? full_length->flag() : result.reason == "time_limit";
    result.state_hash = text_in(line, "state_hash");
    result.replay = path_in(line, "replay");
    if (line.find("scores")) result.scores = read_scores(line, players);
    if (const auto agents = line.find("agents")) {
        for (const JsonCursor& agent : agents->items(0, players)) result.agents.push_back(read_report(agent, players));
    }
    return result;
}

}  // namespace

std::string result_line(const GameResult& result) {
    const MatchConditions& conditions = result.conditions;
    Json winners = Json::array();
    for (const Seat seat : result.winners) winners.push_back(seat.number());
    Json line{{"event", "game"},
              {"seed", result.seed},
              {"seats", result.seats},
              {"winner_seats", winners},
              {"reason", result.reason},
              {"seconds", rounded(result.length.amount())},
              {"regiment_updates", result.unit_updates},
              {"state_hash", text_or_null(result.state_hash)},
              {"format", format_of(result)},
              {"match_id", replay::hash_text(result.match_id())},
              {"attempt", result.attempt},
              {"void", result.is_void},
              {"game", conditions.game},
              {"program", conditions.program},
              {"rules_fingerprint", conditions.rules_fingerprint},
              {"map", text_or_null(conditions.map)},
              {"map_fingerprint", conditions.map_fingerprint},
              {"clock", name_of(conditions.clock.kind)},
              {"turn_timeout_s", rounded(conditions.clock.turn_timeout_s, 6)}};
    if (conditions.clock.kind == match::ClockKind::lockstep) {
        line["turn_seconds"] = rounded(conditions.clock.turn_length.amount());
    } else {
        line["speed"] = conditions.clock.speed ? rounded(*conditions.clock.speed, 8) : Json();
    }
    if (conditions.tick_length) line["tick_seconds"] = rounded(conditions.tick_length->amount());
    if (conditions.teams.has_allies()) line["teams"] = conditions.teams.numbers(conditions.players);
    if (conditions.evens_points) line["even_points"] = true;
    if (conditions.has_central_goal) line["central_goal"] = true;
    if (result.reached_time_limit) line["full_length"] = true;
    line["replay"] = text_or_null(result.replay);
    for (const AgentReport& report : result.agents) line["agents"].push_back(report_json(report));
    if (result.scores) {
        for (const double score : result.scores->by_seat) line["scores"].push_back(rounded(score));
        line["score_unit"] = result.scores->unit;
    }
    return to_text(line);
}

Result<std::optional<GameResult>> read_result(std::string_view line) {
    const auto json = parse_json(line);
    if (!json) return pass_on(json);
    std::optional<GameResult> result;
    const auto read = catch_parse_error([&] {
        const JsonCursor root(*json, "");
        if (root["event"].choice({"game", "ratings"}) == 0) result = read_game(root);
    });
    if (!read) return pass_on(read);
    return result;
}

}  // namespace sandtable::arena
