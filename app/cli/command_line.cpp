#include "app/cli/command_line.hpp"

#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/cli/bench_frame.hpp"
#include "app/cli/bench_mcp.hpp"
#include "app/cli/bench_sim.hpp"
#include "app/cli/bridge_command.hpp"
#include "app/cli/command_flags.hpp"
#include "app/cli/edit_command.hpp"
#include "app/cli/models_command.hpp"
#include "app/cli/opening_battle.hpp"
#include "app/cli/script_command.hpp"
#include "app/cli/serve_command.hpp"
#include "app/games/registry.hpp"
#include "app/platform/error_box.hpp"
#include "app/platform/paths.hpp"
#include "app/platform/window.hpp"
#include "app/session/terminal.hpp"
#include "app/shell/window/main_loop.hpp"
#include "app/shell/window/main_window.hpp"
#include "mcp/prompts/prompts.hpp"
#include "sim/os/signals.hpp"
#include "sim/os/standard_streams.hpp"

namespace sandtable::app {
namespace {

constexpr int exit_failed = 1;
constexpr int exit_wrong_usage = 2;

/// Refuses the first argument that the command does not take, and suggests the nearest valid one.
Result<> check_no_extra_arguments(const CLI::App& command) {
    const std::vector<std::string> left = command.remaining();
    if (left.empty()) return {};
    const bool is_flag = left.front().starts_with('-');
    std::vector<std::string> known;
    if (is_flag) {
        for (const CLI::Option* option : command.get_options()) known.push_back(option->get_name());
    } else {
        for (const CLI::App* other : command.get_subcommands({})) known.push_back(other->get_name());
    }
    const std::string_view similar =
        similar_word(left.front().substr(0, left.front().find('=')), Words(known.begin(), known.end()));
    return refuse(error::bad_argument,
                  fmt::format("unknown {} {}.{} --help lists what there is.", is_flag ? "option" : "word",
                              in_quotes(left.front()), did_you_mean(similar)));
}

/// With no window, nobody watches a lockstep turn being played, so pacing it would only keep the agents waiting.
void play_lockstep_turns_at_once(SessionOptions& options) {
    if (options.branch) options.branch->plays_lockstep_at_once = true;
    if (options.match.clock.kind != match::ClockKind::lockstep) return;
    options.match.clock.speed.reset();
    for (MatchConfig& other : options.other_matches) other.clock.speed.reset();
}

Result<> serve(const MatchFlags& flags, bool speed_is_default) {
    auto options = options_from(flags, "agent,bot");
    if (!options) return pass_on(options);
    const auto has_human = [](const MatchConfig& choice) {
        return std::ranges::count(choice.seats, match::SeatKind::human, &match::SeatSetup::kind) > 0;
    };
    if (has_human(options->match) || std::ranges::any_of(options->other_matches, has_human)) {
        return refuse(error::bad_argument,
                      fmt::format("{} has a human, who needs a window. Use `sandtable play`, or seat agents and bots.",
                                  has_human(options->match) ? "--seats" : "--add-room"));
    }
    options->has_window = false;
    if (speed_is_default) play_lockstep_turns_at_once(*options);
    const auto session = Session::open(std::move(*options));
    if (!session) return pass_on(session);
    serve_until_done(**session);
    return (*session)->outcome();
}

Result<> play(const MatchFlags& flags, bool has_no_command) {
    auto options = options_from(flags, has_no_command ? "bot,bot,bot,bot" : "human,bot");
    if (!options) return pass_on(options);
    const auto window = Window::open();
    if (!window && has_no_command) {
        log(window.error().message + " Serving without a window instead.");
        return serve(flags, false);
    }
    if (!window)
        return refuse(window.error().code,
                      window.error().message + " `sandtable serve` hosts a match without a window.");
    const bool is_opening_battle = has_no_command && asks_for_no_match(flags);
    if (is_opening_battle) vary_opening_armies(options->match);
    const auto session = Session::open(std::move(*options));
    if (!session) return pass_on(session);
    return run_window(**window, **session, game_modules(), [&](MainWindow& main_window) {
        if (is_opening_battle) main_window.offer_welcome();
    });
}

Result<> bench(const std::string& subject, MatchFlags flags, int seconds) {
    if (subject != "sim" && subject != "frame" && subject != "mcp")
        return refuse(
            error::bad_argument,
            "bench needs a subject: `sandtable bench sim`, `sandtable bench frame` or `sandtable bench mcp`.");
    flags.port = "0";
    if (subject == "frame") {
        flags.seed = "1";
        flags.map = "two-fords";
    }
    auto options = options_from(flags, subject == "mcp" ? "agent,agent,agent,agent" : "bot,bot,bot,bot");
    if (!options) return pass_on(options);
    options->writes_bridge_key = false;
    if (subject == "sim") return bench_sim(*options, seconds);
    return subject == "mcp" ? bench_mcp(*options, seconds) : bench_frame(*options, seconds);
}

Result<> parse_and_run(int argc, char** argv) {
    CLI::App program(
        "Regiment battles for LLM agents, bots and you. With no command, it opens on a battle of four bots.",
        "sandtable");
    program.set_version_flag("--version", "sandtable " SANDTABLE_VERSION);
    program.allow_extras()->require_subcommand(0, 1);
    MatchFlags flags;
    add_match_flags(program, flags);
    CLI::App* play_command = program.add_subcommand("play", "Open the window on a match (seats: human,bot)");
    add_match_flags(*play_command, flags);
    CLI::App* serve_command =
        program.add_subcommand("serve", "Host a match with no window, and narrate it (seats: agent,bot)");
    add_match_flags(*serve_command, flags);
    BridgeFlags bridge_flags;
    const CLI::App* bridge_command = add_bridge_command(program, bridge_flags);
    ReplayFlags replay_flags;
    const CLI::App* replay_command = add_replay_command(program, replay_flags, flags);
    const CLI::App* edit_command = add_edit_command(program, flags);
    std::string script_file;
    const CLI::App* script_command = add_script_command(program, script_file, flags);
    CheckFlags check_flags;
    const CLI::App* check_command = add_check_command(program, check_flags);
    const CLI::App* models_command = add_models_command(program, flags);
    const CLI::App* tools_command =
        program.add_subcommand("tools", "Print the reference of the MCP tools, in Markdown");
    ArenaFlags arena_flags;
    const CLI::App* arena_command = add_arena_command(program, arena_flags, flags);
    PlaytestFlags playtest_flags;
    const CLI::App* playtest_command = add_playtest_command(program, playtest_flags, flags);
    ChallengeFlags challenge_flags;
    const CLI::App* challenge_command = add_challenge_command(program, challenge_flags, flags);
    RateFlags rate_flags;
    const CLI::App* rate_command = add_rate_command(program, rate_flags, flags);
    BenchFlags bench_flags;
    const CLI::App* bench_command = add_bench_command(program, bench_flags, flags);

    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        std::ostringstream text;
        program.exit(help_or_version, text);
        print_text(text.view());
        return {};
    } catch (const CLI::ParseError& failure) {
        return refuse(error::bad_argument, printable(failure.what(), 300) + ". --help lists what there is.");
    }
    if (auto whole = check_no_extra_arguments(program); !whole) return whole;
    for (const CLI::App* command : program.get_subcommands()) {
        if (auto whole = check_no_extra_arguments(*command); !whole) return whole;
    }

    // An option may also come before its command.
    const auto is_given = [&](const char* option) {
        return program.count(option) > 0 || program.get_subcommands().front()->count(option) > 0;
    };
    if (*tools_command) {
        print_text(mcp::tool_reference());
        return {};
    }
    if (*replay_command) {
        replay_flags.port_is_default = !is_given("--port");
        return run_replay_command(replay_flags, flags);
    }
    if (*check_command) return run_check_command(check_flags);
    if (*models_command) return run_models_command(flags);
    if (*rate_command) {
        // A window that only shows ratings should not keep the usual port from a match.
        if (!is_given("--port")) flags.port = "0";
        return run_rate_command(rate_flags, flags);
    }
    os::catch_interrupts();
    if (*arena_command) {
        arena_flags.has_speed = is_given("--speed");
        arena_flags.has_port = is_given("--port");
        return run_arena_command(arena_flags, flags);
    }
    if (*challenge_command) {
        challenge_flags.has_speed = is_given("--speed");
        challenge_flags.has_port = is_given("--port");
        return run_challenge_command(challenge_flags, flags);
    }
    if (*playtest_command) return run_playtest_command(playtest_flags, flags);
    if (*script_command) return run_script_command(script_file, flags);
    if (*edit_command) return run_edit_command(flags, !is_given("--port"));
    if (*bridge_command) return run_bridge(bridge_flags);
    if (*bench_command) {
        if (bench_flags.subject == "mcp" && !is_given("--rooms")) flags.rooms = "8";
        return bench(bench_flags.subject, flags, bench_flags.seconds);
    }
    if (*serve_command) return serve(flags, !is_given("--speed"));
    return play(flags, !*play_command);
}

void report_failure(const std::string& message) {
    log(message);
    if (os::output_is_unseen()) show_error_box(lines_without_controls(message));
}

int exit_status_of_command(int argc, char** argv) {
    try {
        set_xlib_locale_dir();
        const auto outcome = parse_and_run(argc, argv);
        if (outcome) return 0;
        report_failure(outcome.error().message);
        return outcome.error().code == error::bad_argument ? exit_wrong_usage : exit_failed;
    } catch (const std::exception& failure) {
        report_failure(failure.what());
        return exit_failed;
    }
}

}  // namespace

int run_command_line(int argc, char** argv) {
    os::reserve_standard_streams();
    const int status = exit_status_of_command(argc, argv);
    return finish_output() || status != 0 ? status : exit_failed;
}

}  // namespace sandtable::app
