#include "app/cli/command_flags.hpp"

#include <fmt/format.h>

#include "app/games/registry.hpp"
#include "app/platform/paths.hpp"
#include "sim/battle/content/asset_catalog.hpp"

namespace sandtable::app {
namespace {

std::string map_help() {
    const auto library = content::AssetCatalog::open(share_dir() / "assets");
    const std::string names = library ? fmt::format("{}; the challenges {}", join_words(library->map_names()),
                                                    join_words(library->challenge_names(), "and"))
                                      : "A map's name";
    return fmt::format("{}; {}; or a map file (one that is even for the seats)", names, random_map_name);
}

std::string seats_help() {
    return "Each human, agent, model:PROVIDER/NAME, model:PROFILE, client:NAME, bot or bot:NAME, with @TYPE[+TYPE...] "
           "for "
           "another army. The bots are listed below";
}

std::string bots_help() {
    std::string help;
    for (const GameInfo& game : game_list()) {
        help += fmt::format("{}Bots in {}:", help.empty() ? "" : "\n", game.name);
        for (const BotLevel& level : game.ladder.bots)
            help += fmt::format("\n  {:<11}{:<10}{}{}", level.bot, level.word(), level.style,
                                level.bot == game.default_bot ? " (the default)" : "");
    }
    return help;
}

/// A function that adds one option to `command`. `form` is how its value is shown in the help.
auto option_adder(CLI::App& command) {
    return [&command](const char* name, auto& value, const char* form, const char* help) {
        command.add_option(name, value, help)->type_name(form);
    };
}

void add_models_file_flag(CLI::App& command, MatchFlags& flags) {
    command.add_option("--models", flags.models, "Profiles of models (models.json in the data folder)")
        ->type_name("FILE");
}

void add_model_flags(CLI::App& command, MatchFlags& flags) {
    add_models_file_flag(command, flags);
    command.add_option("--budget", flags.budget, "The most that models may cost in this run")->type_name("DOLLARS");
    command.add_option("--token-budget", flags.token_budget, "The most tokens that models may use in this run")
        ->type_name("N");
}

void add_team_flags(CLI::App& command, MatchFlags& flags) {
    command.add_option("--teams", flags.teams, "Each seat's team, such as 1,1,2. Allies share sight and win together")
        ->type_name("N,N[,N,N]");
    command.add_flag("--even-points", flags.evens_points,
                     "Give a smaller team more regiments, until the points are even");
    command.add_flag("--central-goal", flags.has_central_goal,
                     "A team also wins by holding the middle of the field for 90 s");
}

void add_no_replay_flag(CLI::App& command, MatchFlags& flags) {
    command.add_flag("--no-replay", flags.no_replay, "Save no replays");
}

/// The flags that say which match is played.
void add_setup_flags(CLI::App& command, MatchFlags& flags, const std::string& about_seats) {
    static const std::string maps = map_help();
    const auto add = option_adder(command);
    add("--seats", flags.seats, "A,B[,C,D]", about_seats.c_str());
    add_team_flags(command, flags);
    add("--map", flags.map, "NAME|FILE", maps.c_str());
    add("--rules", flags.rules, "FILE",
        "Other unit types, spells and values: a rules file, or only the part that differs");
    add("--from", flags.from, "FILE",
        "Play on from a replay. With --map, --rules or --seed, start a new match as that moment stands");
    add("--at", flags.at, "SECONDS", "Where in that replay (its end)");
    add("--game", flags.game, "NAME", "battle (the default) or hexwar");
    add("--seed", flags.seed, "N", "The same seed and orders give the same match");
}

/// The flags that `arena` and `challenge` share.
void add_tournament_flags(CLI::App& command, MatchFlags& match) {
    const auto add = option_adder(command);
    add("--seed", match.seed, "N", "The first seed (1)");
    add("--clock", match.clock, "KIND", "lockstep (the default) or realtime");
    add("--speed", match.speed, "X|max", "With programs, game seconds for each wall second (max, or 1 in real time)");
    add("--turn-seconds", match.turn_seconds, "S", "Game seconds in a lockstep turn (10)");
    add("--turn-timeout", match.turn_timeout, "S", "Wall seconds that a program has for a turn (120)");
    add_model_flags(command, match);
    add("--port", match.port, "N", "For the MCP endpoint (a free one)");
    add("--bind", match.bind, "ADDRESS", "The address to listen on (127.0.0.1)");
    add("--public-url", match.public_url, "URL", "The address that programs are given, if they run in containers");
    add("--data-dir", match.data_dir, "DIR", "Where replays and the programs' logs go");
    add_no_replay_flag(command, match);
}

}  // namespace

void add_match_flags(CLI::App& command, MatchFlags& flags) {
    add_setup_flags(command, flags, seats_help());
    // As a function, since subcommands would inherit a text.
    command.footer(std::function(bots_help));
    const auto add = option_adder(command);
    add("--clock", flags.clock, "KIND", "realtime (the default), or lockstep, which waits for every player each turn");
    add("--speed", flags.speed, "X|max", "Game seconds for each wall second (1; max for serve in lockstep)");
    add("--turn-seconds", flags.turn_seconds, "S", "Game seconds in a lockstep turn (10)");
    add("--turn-timeout", flags.turn_timeout, "S", "Wall seconds that an agent has for a turn (120)");
    add("--rooms", flags.rooms, "N", "That many such matches side by side (1)");
    command.add_option("--add-room", flags.added_rooms, "One more room, of either game, such as hexwar=agent,bot")
        ->type_name("GAME=SEATS")
        ->allow_extra_args(false);
    add_model_flags(command, flags);
    add("--port", flags.port, "N", "For the MCP endpoint (7420); 0 takes a free one");
    add("--bind", flags.bind, "ADDRESS", "The address to listen on (127.0.0.1)");
    add("--public-url", flags.public_url, "URL", "The address that players on other machines use");
    add("--data-dir", flags.data_dir, "DIR", "Where replays, settings and your own maps go");
    add_no_replay_flag(command, flags);
    command.add_flag("--sealed", flags.sealed,
                     "For contests: no bridge key, no observer or dev code, and no replay on disk until the end");
    command.add_flag("--json", flags.json, "Print only JSON Lines on standard output");
    command.add_flag("--repeat", flags.repeats, "Begin a new match in each room, 10 s after its last one ends");
    command.add_flag("--exit-when-done", flags.exit_when_done,
                     "Exit once every match is over and its agents have read the result");
}

CLI::App* add_replay_command(CLI::App& program, ReplayFlags& flags, MatchFlags& match) {
    CLI::App* command = program.add_subcommand("replay", "Watch a replay, or read or export one with no window");
    command->add_option("file", flags.file, "A replay, zipped or not")->required()->type_name("FILE");
    command->add_flag("--info", flags.info, "Print its game, length, players and result, as JSON");
    command->add_flag("--verify", flags.verify, "Play its orders again, and fail unless every frame is the same");
    command->add_flag("--state", flags.state, "Print what the state tool would have said");
    command->add_flag("--report", flags.report, "Print its turning points and what each regiment did, as JSON");
    CLI::Option* screenshot = command->add_option("--screenshot", flags.screenshot, "Save a picture")->type_name("PNG");
    command->add_option("--html", flags.html, "Save a web page that plays it offline")->type_name("OUT");
    CLI::Option* video =
        command->add_option("--video", flags.video.file, "Save a video: .mp4, .webm or .gif. It needs ffmpeg")
            ->type_name("OUT")
            ->excludes(screenshot);
    CLI::Option* at =
        command->add_option("--at", flags.at, "The time to show (the end; in the viewer or a video, the start)")
            ->type_name("SECONDS");
    CLI::Option* until = command->add_option("--until", flags.video.until, "The time at which the video ends (the end)")
                             ->type_name("SECONDS")
                             ->needs(video);
    command->add_flag("--highlights", flags.video.highlights, "Film only the best minute")
        ->needs(video)
        ->excludes(at, until);
    command->add_option("--size", flags.video.size, "The video's size in pixels (1280x720; less for a GIF)")
        ->type_name("WxH")
        ->needs(video);
    command->add_option("--fps", flags.video.frames_per_second, "The video's frames a second")
        ->type_name("N")
        ->needs(video);
    command->add_option("--view", flags.view, "Whose eyes to look through (all)")->type_name("all|SEAT");
    add_model_flags(*command, match);
    command->add_option("--port", match.port, "For agents that play on from it (7420, or a free one)")->type_name("N");
    command->add_option("--data-dir", match.data_dir, "Where replays and settings go")->type_name("DIR");
    add_no_replay_flag(*command, match);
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
    add_no_replay_flag(*command, flags);
    command->add_flag("--json", flags.json, "Print JSON Lines as `play` does");
    return command;
}

CLI::App* add_script_command(CLI::App& program, std::string& file, MatchFlags& match) {
    CLI::App* command =
        program.add_subcommand("script", "Run a Lua script against a fresh paused match, and fail if an assert does");
    command->add_option("file", file, "A Lua script")->required()->type_name("FILE");
    add_match_flags(*command, match);
    // A command line that was written for `serve` works, but the help lists only what makes a difference.
    for (const char* name : {"--clock", "--speed", "--turn-seconds", "--turn-timeout", "--rooms", "--add-room",
                             "--models", "--budget", "--token-budget", "--port", "--bind", "--public-url",
                             "--no-replay", "--sealed", "--repeat", "--exit-when-done"})
        command->get_option(name)->group("");
    command->get_option("--seats")->description(
        "Each bot or bot:NAME, or agent for an army that only the script commands (bot:idle,bot:idle)");
    command->get_option("--seed")->description("The match's luck (a scenario's own, or else 1)");
    command->get_option("--from")->description(
        "Start from a moment of a replay, with its bots unless --seats is given");
    command->get_option("--data-dir")->description("Where your own maps are");
    command->get_option("--json")->description("Print one line of JSON");
    command
        ->add_option("--timeout", match.script_timeout, "Real seconds that it may run without stepping the match (10)")
        ->type_name("S");
    return command;
}

CLI::App* add_check_command(CLI::App& program, CheckFlags& flags) {
    CLI::App* command = program.add_subcommand("check", "Check maps, rules files and models files");
    command->add_option("files", flags.files, "Any number, of any kind")->required()->type_name("FILE");
    command->add_option("--rules", flags.rules, "The rules that the maps are played under")->type_name("FILE");
    return command;
}

CLI::App* add_models_command(CLI::App& program, MatchFlags& flags) {
    CLI::App* command = program.add_subcommand("models", "List the models that can play, and what the rest is missing");
    add_models_file_flag(*command, flags);
    command->add_option("--data-dir", flags.data_dir, "Where models.json and saved keys are")->type_name("DIR");
    command->add_flag("--json", flags.json, "Print one line of JSON");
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

CLI::App* add_arena_command(CLI::App& program, ArenaFlags& flags, MatchFlags& match) {
    CLI::App* command =
        program.add_subcommand("arena", "Play many matches between bots, models and programs, for ratings");
    const auto add = [&](const char* name, auto& value, const char* form, const char* help) {
        command->add_option(name, value, help)->type_name(form)->allow_extra_args(false);
    };
    add("--entrants", flags.lists, "A,B,...",
        "Each bot:NAME, with @TYPE[+TYPE...] for another army; model:PROVIDER/NAME; model:PROFILE; client:NAME; or "
        "cmd:NAME=COMMAND");
    add("--entrant", flags.entrants, "ONE", "One more, whose command may hold commas. It can be repeated");
    add("--games", flags.games, "N", "In all, over every shard (100, or with programs one seed's worth)");
    add("--players", flags.players, "N", "Seats in each match (2)");
    add_team_flags(*command, match);
    add("--jobs", flags.jobs, "N", "Matches at once (every core, or 2 with programs)");
    add("--shard", flags.shard, "I/N", "Play only the Ith of N equal parts, counting from 1");
    add("--out", flags.out, "FILE",
        "Results are appended, and games that it has already are skipped (a new file in the data folder)");
    command->add_flag("--window", flags.in_window, "Show the matches live, with the standings so far");
    command->add_flag("--anchor", flags.is_anchored,
                      "Play the entrants against the ladder's bots, and rate them on that fixed scale");
    command->footer(bots_help());
    command->add_flag("--retry-void", flags.retry_void, "Try again the games that --out has as void twice");
    add("--game", match.game, "NAME", "battle (the default) or hexwar");
    add("--map", match.map, "NAME|FILE", "As for play (random)");
    add("--rules", match.rules, "FILE", "Other unit types, spells and values");
    add_tournament_flags(*command, match);
    command->add_flag("--sealed", match.sealed, "An arena always is");
    command->add_flag("--json", match.json, "Print each result as a line of JSON, in place of the ratings at the end");
    return command;
}

CLI::App* add_playtest_command(CLI::App& program, PlaytestFlags& flags, MatchFlags& match) {
    CLI::App* command = program.add_subcommand(
        "playtest", "Play many games of bots on one map, to see if it is even and where it jams");
    const auto add = [&](const char* name, auto& value, const char* form, const char* help) {
        return command->add_option(name, value, help)->type_name(form);
    };
    add("map,--map", match.map, "MAP", "A map's or a challenge's name, a map file, or random");
    add("--games", flags.games, "N", "In all, over every shard; with --against or --sweep, for each version (200)");
    add("--seats", match.seats, "A,B[,C,D]",
        "Each bot or bot:NAME, with @TYPE[+TYPE...] for another army. They keep their places (bot,bot)");
    add_team_flags(*command, match);
    add("--rules", match.rules, "FILE", "Other unit types, spells and values");
    add("--seed", match.seed, "N", "The first seed (1)");
    CLI::Option* against =
        add("--against", flags.against, "FILE", "An earlier map or rules file, to compare with over the same seeds");
    CLI::Option* sweep = add("--sweep", flags.sweep, "KEY=FROM:TO:STEP",
                             "Try a range of one value, such as units.knights.points or terrain[0].fords[0].width")
                             ->excludes(against);
    CLI::Option* picture = add("--picture", flags.picture, "OUT.png", "Save the heat maps, or a sweep's curve");
    add("--heat", flags.heat, "KIND", "Picture only marching, fighting, deaths, routs or jams")
        ->needs(picture)
        ->excludes(sweep);
    add("--jobs", flags.jobs, "N", "Games at once (every core)");
    add("--shard", flags.shard, "I/N", "Play only the Ith of N equal parts, counting from 1");
    add("--out", flags.out, "FILE", "Games are appended, and those that it has already are not played again");
    add("--data-dir", match.data_dir, "DIR", "Where your own maps are");
    command->add_flag("--no-replay", match.no_replay, "A playtest saves none anyway");
    command->add_flag("--json", match.json, "Print one line of JSON");
    return command;
}

CLI::App* add_challenge_command(CLI::App& program, ChallengeFlags& flags, MatchFlags& match) {
    CLI::App* command = program.add_subcommand("challenge", "Score one bot, model or program on the challenges");
    command
        ->add_option("entrant", flags.entrant,
                     "bot:NAME, model:PROVIDER/NAME, model:PROFILE, client:NAME or cmd:NAME=COMMAND")
        ->required()
        ->type_name("ENTRANT");
    command->add_option("--only", flags.only, "Play only these challenges")->type_name("A,B,...");
    command->add_option("--seeds", flags.seeds, "Games of each challenge (3, or 10 for a bot)")->type_name("N");
    command->add_option("--jobs", flags.jobs, "Matches at once (2, or every core for a bot)")->type_name("N");
    command
        ->add_option("--out", flags.out,
                     "A folder for the results; games that it has already are skipped (a new one in the data folder)")
        ->type_name("DIR");
    add_tournament_flags(*command, match);
    command->add_flag("--json", match.json, "Print one line of JSON");
    return command;
}

CLI::App* add_rate_command(CLI::App& program, RateFlags& flags, MatchFlags& match) {
    CLI::App* command = program.add_subcommand("rate", "Work out ratings from an arena's results");
    command->add_option("files", flags.files, "Any number, with the same settings")->required()->type_name("FILE");
    command->add_option("--mix", flags.mixed, "Settings that may differ: game, players, rules, map, clock, program")
        ->type_name("A,B,...")
        ->allow_extra_args(false);
    command->add_flag("--anchor", flags.is_anchored,
                      "Pin the ladder's bots to their fixed ratings, so that runs made apart can be compared");
    command->add_option("--html", flags.html, "Save a leaderboard as a web page, with pages of its matches")
        ->type_name("OUT");
    command->add_flag("--window", flags.in_window, "Show them in the window, where each match can be watched");
    command
        ->add_option("--rules", match.rules, "For the window or a page: the rules that the matches were played under")
        ->type_name("FILE");
    command->add_option("--port", match.port, "For the window: the MCP endpoint's port (a free one)")->type_name("N");
    command->add_option("--data-dir", match.data_dir, "For the window or a page: where your maps and settings are")
        ->type_name("DIR");
    command->add_flag("--json", match.json, "Print one line of JSON");
    return command;
}

CLI::App* add_bench_command(CLI::App& program, BenchFlags& flags, MatchFlags& match) {
    CLI::App* command = program.add_subcommand(
        "bench", "Measure the rules' speed, the window's frame rate or the MCP endpoint's response times");
    command->add_option("subject", flags.subject, "What to measure")->type_name("sim|frame|mcp");
    command->add_option("--rooms", match.rooms, "For mcp: rooms of four agents (8)")->type_name("N");
    command->add_option("--map", match.map, "For sim: the map (random)")->type_name("NAME|FILE");
    // In a longer run, the battles would end while the agents are still calling.
    command->add_option("--seconds", flags.seconds, "How long it measures (10)")->check(CLI::Range(1, 30));
    command->add_flag("--json", match.json, "Print one line of JSON");
    return command;
}

}  // namespace sandtable::app
