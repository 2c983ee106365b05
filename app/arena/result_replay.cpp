#include "app/arena/result_replay.hpp"

#include <fmt/format.h>

#include "app/arena/arena_config.hpp"
#include "sim/arena/bot_match.hpp"

namespace sandtable::app {
namespace {

Result<PlannedMatch> plan_again(const arena::GameResult& result, const content::Library& library) {
    const GameEntry& game = game_named(result.terms.game);
    std::vector<Entrant> seats;
    for (const std::string& name : result.seats) {
        auto entrant = read_entrant(name, game, *library.rules());
        if (!entrant || !entrant->command.empty())
            return refuse(error::bad_file, "That match left no replay, and only bots can play again from a seed.");
        seats.push_back(std::move(*entrant));
    }
    MatchChoice choice;
    choice.game = game.name;
    choice.map = result.terms.map;
    const auto venue = Venue::open(library, choice);
    if (!venue) return pass_on(venue);
    return venue->plan_match(seats, result.seed);
}

}  // namespace

Result<replay::Playback> replay_of(const arena::GameResult& result, Session& session) {
    if (!result.replay.empty()) return session.open_replay(result.replay);
    auto planned = plan_again(result, session.library().files());
    if (!planned) return pass_on(planned);
    if (planned->result.terms.rules_fingerprint != result.terms.rules_fingerprint)
        return refuse(error::bad_file,
                      "That match was played under other rules. Start the window with the same --rules to see it.");
    if (planned->result.terms.map_fingerprint != result.terms.map_fingerprint)
        return refuse(error::bad_file,
                      fmt::format("The map {} has changed since that match.", in_quotes(result.terms.map)));
    const auto tape = arena::record_again(std::move(planned->setup), result);
    if (!tape) return pass_on(tape);
    return replay::Playback::follow(*tape, known_games());
}

}  // namespace sandtable::app
