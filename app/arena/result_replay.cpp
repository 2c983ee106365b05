#include "app/arena/result_replay.hpp"

#include <fmt/format.h>

#include "app/arena/arena_config.hpp"
#include "sim/arena/bot_match.hpp"

namespace sandtable::app {
namespace {

Result<PlannedMatch> plan_again(const arena::GameResult& result, GameList games, const MatchFactories& factories) {
    const GameInfo& game = game_named(games, result.conditions.game);
    const MatchFactory& factory = factories.of(game.name);
    std::vector<Entrant> seats;
    for (const std::string& name : result.seats) {
        auto entrant = read_entrant(name, game, factory);
        if (!entrant || !entrant->command.empty())
            return refuse(error::bad_file, "That match left no replay, and only bots can play again from a seed.");
        seats.push_back(std::move(*entrant));
    }
    MatchConfig config;
    config.game = game.name;
    config.map = result.conditions.map;
    config.seats.resize(seats.size());
    if (result.conditions.teams.has_allies()) config.teams = result.conditions.teams.numbers(seats.size());
    config.evens_points = result.conditions.evens_points;
    config.has_central_goal = result.conditions.has_central_goal;
    const auto arena_config = ArenaConfig::open(factory, config);
    if (!arena_config) return pass_on(arena_config);
    return arena_config->plan_match(seats, result.seed);
}

}  // namespace

Result<replay::Playback> replay_from_seed(const arena::GameResult& result, GameList games,
                                          const MatchFactories& factories) {
    auto planned = plan_again(result, games, factories);
    if (!planned) return pass_on(planned);
    if (planned->result.conditions.rules_fingerprint != result.conditions.rules_fingerprint)
        return refuse(error::bad_file, "That match was played under other rules. Give the same --rules to see it.");
    if (planned->result.conditions.map_fingerprint != result.conditions.map_fingerprint)
        return refuse(error::bad_file,
                      fmt::format("The map {} has changed since that match.", in_quotes(result.conditions.map)));
    const auto replay_buffer = arena::rerecord_match(std::move(planned->setup), result);
    if (!replay_buffer) return pass_on(replay_buffer);
    return replay::Playback::follow(*replay_buffer, replay_formats(games));
}

Result<replay::Playback> replay_of(const arena::GameResult& result, Session& session) {
    if (!result.replay.empty()) return session.rooms().open_replay(result.replay);
    return replay_from_seed(result, session.games(), session.factories());
}

}  // namespace sandtable::app
