#include "app/cli/command_line.hpp"

#include <iostream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/cli/bench_frame.hpp"
#include "app/cli/bench_mcp.hpp"
#include "app/cli/bridge_command.hpp"
#include "app/cli/check_command.hpp"
#include "app/cli/edit_command.hpp"
#include "app/cli/match_flags.hpp"
#include "app/cli/replay_command.hpp"
#include "app/cli/serve.hpp"
#include "app/platform/paths.hpp"
#include "app/platform/window.hpp"
#include "app/screens/application.hpp"
#include "app/session/games.hpp"
#include "app/session/terminal.hpp"
#include "mcp/guide/guide.hpp"

namespace sandtable::app {
namespace {

constexpr int exit_failed = 1;
constexpr int exit_wrong_usage = 2;

std::string map_help() {
    const auto library = content::Library::open(share_dir() / "assets");
    const std::string names = library ? fmt::format("{}; the lessons {}", listed(library->map_names()),
                                                    listed(library->lesson_names(), "and"))
                                      : "A map's name";
    return fmt::format("{}; {}; or a map file (one that is even for the seats)", names, content::random_map);
}

std::string seats_help() {
    std::string help = "Each human, agent, bot or bot:NAME";
    for (const GameEntry& game : game_entries()) help += fmt::format(". In {}: {}", game.name, listed(game.bot_names));
    return help;
}

void add_match_flags(CLI::App& command, MatchFlags& flags, const std::string& maps) {
    const auto add = [&](const char* name, auto& value, const char* form, const char* help) {
        command.add_option(name, value, help)->type_name(form);
    };
    add("--seats", flags.seats, "A,B[,C,D]", seats_help().c_str());
    add("--map", flags.map, "NAME|FILE", maps.c_str());
    add("--rules", flags.rules, "FILE",
        "Other unit types, spells and values: a rules file, or only the part that differs");
    add("--from", flags.from, "FILE", "Play on from a replay, with its seats and clock unless others are given");
    add("--at", flags.at, "SECONDS", "Where in that replay (its end)");
    add("--game", flags.game, "NAME", "battle (the default) or hexwar");
    add("--seed", flags.seed, "N", "The same seed and orders give the same match");
    add("--clock", flags.clock, "KIND", "realtime (the default), or lockstep, which waits for every player each turn");
    add("--speed", flags.speed, "X|max", "Game seconds for each wall second (1)");
    add("--turn-seconds", flags.turn_seconds, "S", "Game seconds in a lockstep turn (10)");
    add("--turn-timeout", flags.turn_timeout, "S", "Wall seconds that an agent has for a turn (120)");
    add("--rooms", flags.rooms, "N", "That many such matches side by side (1)");
    command.add_option("--add-room", flags.added_rooms, "One more room, of either game, such as hexwar=agent,bot")
        ->type_name("GAME=SEATS")
        ->allow_extra_args(false);
    add("--port", flags.port, "N", "For the MCP endpoint (7420); 0 takes a free one");
    add("--bind", flags.bind, "ADDRESS", "The address to listen on (127.0.0.1)");
    add("--public-url", flags.public_url, "URL", "The address that players on other machines use");
    add("--data-dir", flags.data_dir, "DIR", "Where replays, settings and your own maps go");
    command.add_flag("--sealed", flags.sealed,
                     "For contests: no bridge key, no observer or dev code, and no replay on disk until the end");
    command.add_flag("--json", flags.json, "Print only JSON Lines on standard output");
    command.add_flag("--exit-when-done", flags.exit_when_done,
                     "Exit once every match is over and its agents have read the result");
}

CLI::App* add_replay_command(CLI::App& program, ReplayFlags& flags, MatchFlags& match) {
    CLI::App* command = program.add_subcommand("replay", "Watch a replay, or read one with no window");
    command->add_option("file", flags.file, "A replay, zipped or not")->required()->type_name("FILE");
    command->add_flag("--info", flags.info, "Print its game, length, players and result, as JSON");
    command->add_flag("--verify", flags.verify, "Play its orders again, and fail unless every frame is the same");
    command->add_flag("--state", flags.state, "Print what the state tool would have said");
    command->add_option("--screenshot", flags.screenshot, "Save a picture")->type_name("PNG");
    command->add_option("--at", flags.at, "The time to show (the end; in the viewer, the start)")->type_name("SECONDS");
    command->add_option("--view", flags.view, "Whose eyes to look through (all)")->type_name("all|SEAT");
    command->add_option("--port", match.port, "For agents that play on from it (7420, or a free one)")->type_name("N");
    command->add_option("--data-dir", match.data_dir, "Where replays and settings go")->type_name("DIR");
    command->add_flag("--json", match.json, "In the viewer, print JSON Lines as `play` does");
    return command;
}

CLI::App* add_edit_command(CLI::App& program, MatchFlags& flags) {
    CLI::App* command = program.add_subcommand("edit", "Open the map editor");
    command->add_option("file", flags.map, "A map file, new or not; a map's name; or random")->type_name("FILE");
    command->add_option("--rules", flags.rules, "Other unit types, spells and values")->type_name("FILE");
    command->add_option("--seed", flags.seed, "For a random map")->type_name("N");
    command->add_option("--port", flags.port, "For the MCP endpoint (7420, or a free one)")->type_name("N");
    command->add_option("--data-dir", flags.data_dir, "Where your maps, replays and settings go")->type_name("DIR");
    command->add_flag("--json", flags.json, "Print JSON Lines as `play` does");
    return command;
}

CLI::App* add_check_command(CLI::App& program, CheckFlags& flags) {
    CLI::App* command = program.add_subcommand("check", "Check maps and rules files");
    command->add_option("files", flags.files, "Any number, of either kind")->required()->type_name("FILE");
    command->add_option("--rules", flags.rules, "The rules that the maps are played under")->type_name("FILE");
    return command;
}

CLI::App* add_bridge_command(CLI::App& program, BridgeFlags& flags) {
    CLI::App* command = program.add_subcommand("bridge", "Serve MCP over stdio, for a game on this machine");
    command->add_option("--port", flags.port, "The game's port (7420)")->type_name("N");
    command->add_option("--role", flags.role, "What the agent may see and do (dev)")->type_name("dev|player|observer");
    command
        ->add_option("--player", flags.player, "Its seat (for a player, one that waits for an agent; else the human's)")
        ->type_name("N");
    command->add_option("--room", flags.room, "Its room (room-1)")->type_name("ID");
    command->add_flag("--no-key", flags.no_key, "Never read the game's key, so that the agent needs a pairing code");
    return command;
}

/// Names the first word that the command does not take, and the nearest that it does.
Result<> check_nothing_is_left(const CLI::App& command) {
    const std::vector<std::string> left = command.remaining();
    if (left.empty()) return {};
    const bool is_flag = left.front().starts_with('-');
    std::vector<std::string> known;
    if (is_flag) {
        for (const CLI::Option* option : command.get_options()) known.push_back(option->get_name());
    } else {
        for (const CLI::App* other : command.get_subcommands({})) known.push_back(other->get_name());
    }
    const std::string_view nearest =
        nearest_word(left.front().substr(0, left.front().find('=')), Words(known.begin(), known.end()));
    return refuse(error::bad_argument, fmt::format("unknown {} {}.{} --help lists what there is.",
                                                   is_flag ? "option" : "word", in_quotes(left.front()),
                                                   nearest.empty() ? "" : fmt::format(" Did you mean {}?", nearest)));
}

Result<> serve(const MatchFlags& flags) {
    auto options = options_from(flags, "agent,bot");
    if (!options) return pass_on(options);
    const auto has_human = [](const MatchChoice& choice) {
        return std::ranges::count(choice.seats, match::SeatKind::human, &match::SeatSetup::kind) > 0;
    };
    if (has_human(options->match) || std::ranges::any_of(options->other_matches, has_human)) {
        return refuse(error::bad_argument,
                      fmt::format("{} has a human, who needs a window. Use `sandtable play`, or seat agents and bots.",
                                  has_human(options->match) ? "--seats" : "--add-room"));
    }
    options->has_window = false;
    const auto session = Session::open(std::move(*options));
    if (!session) return pass_on(session);
    narrate_until_done(**session);
    return {};
}

Result<> play(const MatchFlags& flags, const std::string& default_seats, bool may_serve_instead) {
    auto options = options_from(flags, default_seats);
    if (!options) return pass_on(options);
    const auto window = Window::open();
    if (!window && may_serve_instead) {
        log(window.error().message + " Serving without a window instead.");
        return serve(flags);
    }
    if (!window)
        return refuse(window.error().code,
                      window.error().message + " `sandtable serve` hosts a match without a window.");
    const auto session = Session::open(std::move(*options));
    if (!session) return pass_on(session);
    return run_window(**window, **session);
}

Result<> bench(const std::string& subject, MatchFlags flags, int seconds) {
    if (subject != "mcp" && subject != "frame")
        return refuse(error::bad_argument, "bench needs a subject: `sandtable bench mcp` or `sandtable bench frame`.");
    flags.port = "0";
    if (subject == "frame") {
        flags.seed = "1";
        flags.map = "two-fords";
    }
    auto options = options_from(flags, subject == "mcp" ? "agent,agent,agent,agent" : "bot,bot,bot,bot");
    if (!options) return pass_on(options);
    options->writes_bridge_key = false;
    return subject == "mcp" ? bench_mcp(*options, seconds) : bench_frame(*options, seconds);
}

Result<> parse_and_run(int argc, char** argv) {
    CLI::App program(
        "Regiment battles for LLM agents, bots and you. With no command, it opens on a battle of four bots.",
        "sandtable");
    program.set_version_flag("--version", "sandtable " SANDTABLE_VERSION);
    program.allow_extras()->require_subcommand(0, 1);
    MatchFlags flags;
    const std::string maps = map_help();
    add_match_flags(program, flags, maps);
    CLI::App* play_command = program.add_subcommand("play", "Open the window on a match (seats: human,bot)");
    add_match_flags(*play_command, flags, maps);
    CLI::App* serve_command =
        program.add_subcommand("serve", "Host a match with no window, and narrate it (seats: agent,bot)");
    add_match_flags(*serve_command, flags, maps);
    BridgeFlags bridge_flags;
    const CLI::App* bridge_command = add_bridge_command(program, bridge_flags);
    ReplayFlags replay_flags;
    const CLI::App* replay_command = add_replay_command(program, replay_flags, flags);
    const CLI::App* edit_command = add_edit_command(program, flags);
    CheckFlags check_flags;
    const CLI::App* check_command = add_check_command(program, check_flags);
    const CLI::App* tools_command =
        program.add_subcommand("tools", "Print the reference of the MCP tools, in Markdown");
    CLI::App* bench_command =
        program.add_subcommand("bench", "Measure the MCP endpoint's response times, or the window's frame rate");
    std::string subject;
    bench_command->add_option("subject", subject, "What to measure")->type_name("mcp|frame");
    bench_command->add_option("--rooms", flags.rooms, "For mcp: rooms of four agents (8)")->type_name("N");
    int bench_seconds = 10;
    // Longer, and the battles would end under the agents.
    bench_command->add_option("--seconds", bench_seconds, "How long it measures (10)")->check(CLI::Range(1, 30));
    bench_command->add_flag("--json", flags.json, "Print one line of JSON");

    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        program.exit(help_or_version);
        return {};
    } catch (const CLI::ParseError& failure) {
        return refuse(error::bad_argument, printable(failure.what(), 300) + ". --help lists what there is.");
    }
    if (auto whole = check_nothing_is_left(program); !whole) return whole;
    for (const CLI::App* command : program.get_subcommands()) {
        if (auto whole = check_nothing_is_left(*command); !whole) return whole;
    }

    if (*tools_command) {
        std::cout << mcp::tool_reference();
        return {};
    }
    if (*replay_command) {
        replay_flags.port_is_default = replay_command->count("--port") == 0;
        return run_replay_command(replay_flags, flags);
    }
    if (*check_command) return run_check_command(check_flags);
    catch_interrupts();
    if (*edit_command) return run_edit_command(flags, edit_command->count("--port") == 0);
    if (*bridge_command) return run_bridge(bridge_flags);
    if (*bench_command) {
        if (subject == "mcp" && bench_command->count("--rooms") == 0) flags.rooms = "8";
        return bench(subject, flags, bench_seconds);
    }
    if (*serve_command) return serve(flags);
    return *play_command ? play(flags, "human,bot", false) : play(flags, "bot,bot,bot,bot", true);
}

}  // namespace

int run_command_line(int argc, char** argv) {
    try {
        const auto outcome = parse_and_run(argc, argv);
        if (outcome) return 0;
        log(outcome.error().message);
        return outcome.error().code == error::bad_argument ? exit_wrong_usage : exit_failed;
    } catch (const std::exception& failure) {
        log(failure.what());
        return exit_failed;
    }
}

}  // namespace sandtable::app
