#include "app/cli/script_command.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/flag_reader.hpp"
#include "app/cli/script_file.hpp"
#include "app/session/replay_access.hpp"
#include "app/session/scripts/check_runner.hpp"
#include "app/session/terminal.hpp"
#include "sim/replay/resimulate.hpp"

namespace sandtable::app {
namespace {

constexpr std::uint64_t default_script_seed = 1;

/// Keeps the bots of the replay, unless the seats are given.
Result<> take_seats_from_replay(SessionOptions& options, const BranchConfig& branch) {
    if (!options.match.seats_are_default) return {};
    const auto playback = open_replay_file(branch.file, options.games);
    if (!playback) return pass_on(playback);
    const replay::Replay& replay = playback->replay();
    const auto moment = branch.time ? moment_chosen(replay, *branch.time) : replay.moments().size() - 1;
    if (!moment) return pass_on(moment);
    options.match.seats = replay::seats_at(replay, *moment);
    options.match.seats_are_default = false;
    return {};
}

/// Fixes the seed, unless the flags or the scenario have one, and makes every default seat idle.
Result<> settle_seed_and_seats(MatchConfig& config, const MatchFactories& factories) {
    MatchConfig fitted = config;
    const auto prepared = factories.of(config.game).prepare(fitted, default_script_seed);
    if (!prepared) return pass_on(prepared);
    config.seed = prepared->setup.seed;
    if (config.seats_are_default)
        config.seats.assign(fitted.seats.size(), {match::SeatKind::bot, std::string(idle_bot)});
    return {};
}

/// The first seat that is left to the script, if any.
Viewer scripted_seat(const std::vector<match::SeatSetup>& seats) {
    for (Seat seat; seat.index < seats.size(); ++seat.index) {
        if (seats[seat.index].kind != match::SeatKind::bot) return seat;
    }
    return spectator;
}

Result<> check_flags_suit_a_script(const MatchFlags& flags) {
    if (flags.rooms != "1" || !flags.added_rooms.empty() || flags.repeats)
        return refuse(error::bad_argument,
                      "A script runs against one match. Leave out --rooms, --add-room and --repeat.");
    if (flags.sealed) return refuse(error::bad_argument, "A script is a dev, and --sealed admits none. Leave it out.");
    return {};
}

/// Also sets the check's default seat.
Result<std::unique_ptr<Session>> open_script_session(const MatchFlags& flags, CheckOptions& check) {
    auto options = options_from(flags, "bot:idle,bot:idle");
    if (!options) return pass_on(options);
    MatchConfig& config = options->match;
    if (!std::ranges::all_of(config.seats, &std::string::empty, &match::SeatSetup::player)) {
        return refuse(error::bad_argument,
                      "--seats has a model or a client, which would play differently in each run. "
                      "Seat a bot, or agent for an army that the script commands.");
    }
    options->has_window = false;
    options->saves_replays = false;
    // Whatever the flags or the replay say: a lockstep turn of bots is never open for the script's orders.
    config.clock = {};
    if (options->branch) options->branch->clock_is_default = false;
    const auto factories = open_factories(*options);
    if (!factories) return pass_on(factories);
    const auto settled = options->branch ? take_seats_from_replay(*options, *options->branch)
                                         : settle_seed_and_seats(config, *factories);
    if (!settled) return pass_on(settled);
    check.seat = scripted_seat(config.seats);
    config.seats = seats_for_check(std::move(config.seats));
    return Session::open_without_endpoint(std::move(*options), *factories);
}

/// "check.lua:7: the cause". An `assert` with no message is quoted, since Lua says only that it failed.
std::string script_failure_text(const std::string& file, std::string_view code, const mcp::script::Outcome& outcome) {
    std::string cause = outcome.result.error().message;
    if (outcome.lines.empty()) return fmt::format("{}: {}", file, cause);
    const Words lines = split(code, '\n');
    const auto line = static_cast<std::size_t>(outcome.lines.front());
    if (cause == "assertion failed!" && line <= lines.size()) cause += " " + printable(trimmed(lines[line - 1]), 200);
    return fmt::format("{}:{}: {}{}", file, line, cause, outcome.callers_text());
}

std::string script_json_line(const std::string& file, const mcp::script::Outcome& outcome, const std::string& output) {
    Json json{{"ok", outcome.result.has_value()}, {"file", file}};
    if (outcome.result) {
        json["result"] = outcome.result->empty() ? Json() : Json::parse(*outcome.result);
    } else {
        json["line"] = outcome.lines.empty() ? Json() : Json(outcome.lines.front());
        json["error"] = outcome.result.error().code;
        json["message"] = outcome.result.error().message;
    }
    json["output"] = output;
    return to_text(json);
}

}  // namespace

Result<> run_script_command(const std::string& file, MatchFlags match) {
    if (auto suited = check_flags_suit_a_script(match); !suited) return suited;
    const auto code = read_script_file(file);
    if (!code) return pass_on(code);
    if (auto added = add_options_in_script(file, *code, match); !added) return added;

    std::string output;
    CheckOptions check{.print = [&](std::string_view text) {
        if (match.json) {
            output += text;
        } else {
            print_text(text);
        }
    }};
    FlagReader read;
    if (match.script_timeout) check.timeout_s = read.number("--timeout", *match.script_timeout, 0.1, 86400);
    if (!read.outcome()) return read.outcome();
    const auto session = open_script_session(match, check);
    if (!session) return pass_on(session);

    const mcp::script::Outcome outcome = run_check((*session)->host(), (*session)->rooms().ids().front(), *code, check);
    if (match.json) {
        print_line(script_json_line(file, outcome, output));
    } else if (outcome.result) {
        print_line(outcome.result->empty() ? "ok" : *outcome.result);
    }
    if (outcome.result) return {};
    // So that a terminal shows the error after the output.
    std::ignore = finish_output();
    // Not the refused call's own code, which could pass for wrong usage of the command.
    return refuse(mcp::script::script_error, script_failure_text(file, *code, outcome));
}

}  // namespace sandtable::app
