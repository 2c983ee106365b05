#include "app/cli/arena_command.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/arena/rating_scale.hpp"
#include "app/arena/tournament.hpp"
#include "app/cli/flag_reader.hpp"
#include "app/cli/shard_flag.hpp"
#include "app/cli/tournament_runner.hpp"
#include "app/games/registry.hpp"
#include "app/session/terminal.hpp"
#include "sim/arena/standings_report.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t max_entrants = 32;

constexpr std::size_t default_bot_games = 100;

Result<std::vector<Entrant>> read_entrants(const ArenaFlags& flags, const GameInfo& game, const MatchFactory& factory) {
    Words texts;
    for (const std::string& list : flags.lists) std::ranges::copy(split(list, ','), std::back_inserter(texts));
    texts.insert(texts.end(), flags.entrants.begin(), flags.entrants.end());
    if (texts.empty()) return refuse(error::bad_argument, "An arena needs --entrants, such as bot:rush,bot:tactician.");
    std::vector<Entrant> entrants;
    for (const std::string_view text : texts) {
        auto entrant = read_entrant(text, game, factory);
        if (!entrant) return pass_on(entrant);
        const auto same_name = std::ranges::find(entrants, entrant->name, &Entrant::name);
        if (same_name != entrants.end() && same_name->command != entrant->command)
            return refuse(error::bad_argument,
                          fmt::format("Two commands are entered as {}. Give each a name of its own.", entrant->name));
        // An entrant that is named twice is entered once.
        if (same_name == entrants.end()) entrants.push_back(std::move(*entrant));
        if (entrants.size() > max_entrants)
            return refuse(
                error::bad_argument,
                fmt::format("An arena takes {} entrants at most. `sandtable rate` can pool several.", max_entrants));
    }
    return entrants;
}

/// Puts the ladder's bots last among the entrants: those that are entered already, or else all of them.
Result<> add_anchors(TournamentPlan& plan, const GameInfo& game, const MatchFactory& factory) {
    const arena::RatingScale scale = rating_scale_of(game);
    const auto is_anchor = [&](const Entrant& entrant) { return scale.ratings.contains(entrant.name); };
    const std::vector<Entrant> entered = plan.entrants;
    const bool has_anchors = std::erase_if(plan.entrants, is_anchor) > 0;
    if (plan.entrants.empty())
        return refuse(
            error::bad_argument,
            "--anchor needs an entrant to place, and these are all bots of the ladder, whose ratings are fixed.");
    for (const BotLevel& level : game.ladder.bots) {
        auto bot = read_entrant(level.bot, game, factory);
        if (!bot) return pass_on(bot);
        if (!is_anchor(*bot) || (has_anchors && std::ranges::count(entered, bot->name, &Entrant::name) == 0)) continue;
        plan.anchors[bot->name] = scale.ratings.at(bot->name);
        plan.entrants.push_back(std::move(*bot));
    }
    return {};
}

/// So that no games are played, and paid for, that could not be anchored.
Result<> check_can_anchor(const TournamentPlan& plan, const ArenaConfig& arena_config, const GameInfo& game) {
    const std::vector<Entrant> seats(plan.players, plan.entrants.back());
    return arena::check_rules_suit(arena_config.plan_match(seats, plan.first_seed).result.conditions,
                                   rating_scale_of(game));
}

void print_standings(std::span<const arena::GameResult> results, const TournamentPlan& plan) {
    const auto anchors = plan.anchors.empty() ? arena::Anchors{} : ladder_anchors_for(results, game_list());
    if (!anchors) log("warning: the ratings are not anchored. " + anchors.error().message);
    print_line(arena::standings_text(results, anchors.value_or(arena::Anchors{})));
}

Result<TournamentPlan> plan_from(const ArenaFlags& flags, const SessionOptions& options,
                                 const ArenaConfig& arena_config, const MatchFactory& factory) {
    const GameInfo& game = game_named(game_list(), options.match.game);
    auto entrants = read_entrants(flags, game, factory);
    if (!entrants) return pass_on(entrants);
    TournamentPlan plan{.entrants = std::move(*entrants),
                        .teams = arena_config.teams(),
                        .first_seed = options.match.seed.value_or(1),
                        .retries_void = flags.retry_void,
                        .prints_lines = options.json,
                        .is_watched = flags.in_window};
    if (const auto added = flags.is_anchored ? add_anchors(plan, game, factory) : Result<>(); !added)
        return pass_on(added);
    FlagReader read;
    const auto count = [&](std::string_view flag, const std::optional<std::string>& given, int minimum, int maximum,
                           std::size_t default_value) {
        return given ? static_cast<std::size_t>(read.integer(flag, *given, minimum, maximum)) : default_value;
    };
    plan.players = count("--players", flags.players, min_seats, max_seats,
                         arena_config.match_template().fixed_seats().value_or(options.match.seats.size()));
    if (const std::size_t listed = options.match.teams.size(); listed > 0 && listed != plan.players)
        return refuse(error::bad_argument,
                      fmt::format("--teams lists {} seats, but each match has {}.", listed, plan.players));
    if (arena_config.match_template().fixed_seats().value_or(plan.players) != plan.players)
        read.reject("--players",
                    fmt::format("{}, as the scenario has that many armies",
                                arena_config.match_template().fixed_seats().value_or(0)),
                    flags.players.value_or(""));
    for (const Entrant& entrant : plan.entrants) {
        if (!entrant.army.empty() && !arena_config.match_template().takes_armies())
            read.reject("An entrant", "without @, as the scenario has its own armies", entrant.name);
    }
    const bool has_agents = std::ranges::any_of(plan.entrants, &Entrant::is_agent);
    const std::size_t round = plan.schedule().round_length();
    plan.games = count("--games", flags.games, 1, max_games,
                       has_agents || plan.is_watched ? round : (default_bot_games + round - 1) / round * round);
    const std::size_t unwatched_jobs = has_agents ? default_agent_jobs : os::usable_cores();
    plan.jobs = count("--jobs", flags.jobs, 1, max_jobs, plan.is_watched ? 1 : unwatched_jobs);
    plan.shard = read_shard(read, flags.shard);
    if (!read.outcome()) return pass_on(read.outcome());
    if (plan.games % round != 0)
        log(
            fmt::format("warning: it takes {} games to play one seed with everyone in every seat, so {} leaves the "
                        "last seed uneven.",
                        round, plan.games));
    return plan;
}

Result<> run_tournament(const TournamentPlan& plan, const ArenaConfig& arena_config, const SessionOptions& options,
                        const MatchFactories& factories, const std::filesystem::path& out) {
    const auto file = arena::ResultsFile::open(out);
    const auto opened = file ? Tournament::open(plan, arena_config, **file) : pass_on(file);
    if (!opened) return pass_on(opened);
    Tournament& tournament = **opened;
    if (const std::size_t done = tournament.games() - tournament.games_left(); done > 0)
        log(fmt::format("{} has {} of these {} games already.", out.string(), done, tournament.games()));

    const auto played = TournamentRunner(options, factories).play(tournament);
    const auto results = tournament.finish();
    if (!played) return played;
    if (tournament.games_left() > 0) {
        const std::string stopped =
            fmt::format("Stopped with {} of {} games to go. The same command with --out {} plays the rest.",
                        tournament.games_left(), tournament.games(), out.string());
        if (!tournament.is_over_budget()) return refuse(error::unavailable, stopped);
        log("The budget is reached. " + stopped);
        return {};
    }
    if (!options.json && !results.empty()) print_standings(results, plan);
    if (tournament.games_given_up() > 0)
        log(fmt::format("warning: {} of {} games stayed void. With the same --out, --retry-void tries them again.",
                        tournament.games_given_up(), tournament.games()));
    log("the results are in " + out.string());
    return {};
}

}  // namespace

Result<> run_arena_command(const ArenaFlags& flags, MatchFlags match) {
    const auto options = tournament_options(std::move(match), flags.has_speed || flags.in_window, flags.has_port);
    const auto factories = options ? open_factories(*options) : pass_on(options);
    const auto arena_config =
        factories ? ArenaConfig::open(factories->of(options->match.game), options->match) : pass_on(factories);
    const auto plan = arena_config ? plan_from(flags, *options, *arena_config, factories->of(options->match.game))
                                   : pass_on(arena_config);
    if (!plan) return pass_on(plan);
    if (flags.is_anchored) {
        if (auto possible = check_can_anchor(*plan, *arena_config, game_named(game_list(), options->match.game));
            !possible)
            return possible;
    }
    return run_tournament(
        *plan, *arena_config, *options, *factories,
        flags.out ? std::filesystem::path(*flags.out) : options->arena_dir() / (new_run_name() + ".jsonl"));
}

}  // namespace sandtable::app
