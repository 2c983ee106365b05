#include "app/cli/challenge_command.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/cli/flag_reader.hpp"
#include "app/cli/tournament_runner.hpp"
#include "app/games/battle/setup/battle_factory.hpp"
#include "app/games/registry.hpp"
#include "app/session/terminal.hpp"
#include "sim/arena/challenge_report.hpp"
#include "sim/battle/bots/bot_factory.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::app {
namespace {

constexpr int max_seeds = 1000;
constexpr std::size_t default_bot_seeds = 10;
constexpr std::size_t default_agent_seeds = 3;

/// What is the same for every challenge of a run.
struct ChallengeRun {
    Entrant entrant;
    std::vector<std::string> names;
    std::size_t seeds = 0;
    std::size_t jobs = 0;
    std::filesystem::path out;
};

Result<ChallengeRun> read_challenge_run(const ChallengeFlags& flags, const SessionOptions& options,
                                        const MatchFactories& factories) {
    auto entrant =
        read_entrant(flags.entrant, game_named(game_list(), battle::game_name), factories.of(battle::game_name));
    if (!entrant) return pass_on(entrant);
    FlagReader read;
    if (!entrant->army.empty())
        read.reject("The entrant", "without @, as each challenge has its own armies", entrant->name);
    const bool is_agent = entrant->is_agent();
    ChallengeRun run{
        std::move(*entrant), battle_assets(factories).files().challenge_names(),
        is_agent ? default_agent_seeds : default_bot_seeds, is_agent ? default_agent_jobs : os::usable_cores(),
        flags.out ? std::filesystem::path(*flags.out) : options.arena_dir() / ("challenges-" + new_run_name())};
    if (flags.seeds) run.seeds = static_cast<std::size_t>(read.integer("--seeds", *flags.seeds, 1, max_seeds));
    if (flags.jobs) run.jobs = static_cast<std::size_t>(read.integer("--jobs", *flags.jobs, 1, max_jobs));
    if (flags.only) {
        const std::vector<std::string> all = std::exchange(run.names, {});
        for (const std::string_view word : split(*flags.only, ',')) {
            const std::string& name = all.at(read.choice("Each of --only", word, Words(all.begin(), all.end())));
            if (std::ranges::count(run.names, name) == 0) run.names.push_back(name);
        }
    }
    if (!read.outcome()) return pass_on(read.outcome());
    return run;
}

/// The entrant plays every seat of red's team, and the scenario's bots play the others.
TournamentPlan challenge_plan(const ChallengeRun& run, const battle::Map& map, std::uint64_t first_seed) {
    TournamentPlan plan{.entrants = {},
                        .players = map.armies.size(),
                        .has_fixed_seats = true,
                        .first_seed = first_seed,
                        .games = run.seeds,
                        .jobs = run.jobs,
                        .retries_void = true};
    for (Seat seat; seat.index < map.armies.size(); ++seat.index) {
        const std::string bot =
            map.armies[seat.index].bot.empty() ? std::string(battle::default_bot) : map.armies[seat.index].bot;
        plan.entrants.push_back(
            map.teams().same_team(seat, Seat{0}) ? run.entrant : Entrant{"bot:" + bot, {match::SeatKind::bot, bot}});
    }
    return plan;
}

Result<arena::ChallengeGames> play_challenge(const ChallengeRun& run, const std::string& name,
                                             const SessionOptions& options, const MatchFactories& factories,
                                             TournamentRunner& runner) {
    const content::AssetCatalog& assets = battle_assets(factories).files();
    MatchConfig config = options.match;
    // By its path, since a user's map may have the same name.
    config.map = assets.challenge_file(name).string();
    const auto map = assets.load_map(*config.map);
    const auto arena_config = map ? ArenaConfig::open(factories.of(battle::game_name), config) : pass_on(map);
    const auto file = arena_config ? arena::ResultsFile::open(run.out / (name + ".jsonl")) : pass_on(arena_config);
    const std::uint64_t first_seed = config.seed.value_or(1);
    const auto opened =
        file ? Tournament::open(challenge_plan(run, *map, first_seed), *arena_config, **file) : pass_on(file);
    if (!opened) return pass_on(opened);

    Tournament& tournament = **opened;
    const auto played = runner.play(tournament);
    arena::ChallengeGames games{name, {}};
    // The file may also have other entrants and other seeds.
    std::ranges::copy_if(tournament.finish(), std::back_inserter(games.results), [&](const arena::GameResult& result) {
        return result.seats.front() == run.entrant.name && result.seed - first_seed < run.seeds;
    });
    if (!played) return pass_on(played);
    if (tournament.games_left() == 0) return games;
    return refuse(
        error::unavailable,
        fmt::format("{} in the challenge {}. The same command with --out {} plays the rest.",
                    tournament.is_over_budget() ? "The budget is reached" : "Stopped", name, run.out.string()));
}

}  // namespace

Result<> run_challenge_command(const ChallengeFlags& flags, MatchFlags match) {
    const auto options = tournament_options(std::move(match), flags.has_speed, flags.has_port);
    const auto factories = options ? open_factories(*options) : pass_on(options);
    const auto run = factories ? read_challenge_run(flags, *options, *factories) : pass_on(factories);
    if (!run) return pass_on(run);

    TournamentRunner runner(*options, *factories);
    std::vector<arena::ChallengeGames> challenges;
    for (const std::string& name : run->names) {
        if (run->entrant.is_agent())
            log(fmt::format("playing {}, challenge {} of {}", name, challenges.size() + 1, run->names.size()));
        auto games = play_challenge(*run, name, *options, *factories, runner);
        if (!games) return pass_on(games);
        challenges.push_back(std::move(*games));
    }
    print_line((options->json ? arena::challenge_line : arena::challenge_text)(run->entrant.name, challenges));
    log("the results are in " + run->out.string());
    return {};
}

}  // namespace sandtable::app
