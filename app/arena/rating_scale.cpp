#include "app/arena/rating_scale.hpp"

#include <fmt/format.h>

namespace sandtable::app {

arena::RatingScale rating_scale_of(const GameInfo& game) {
    arena::RatingScale scale{.rules_fingerprint = std::string(game.ladder.rules_fingerprint),
                             .first_release = std::string(game.ladder.first_release),
                             .last_release = SANDTABLE_VERSION};
    for (const BotLevel& level : game.ladder.bots) {
        if (level.rating) scale.ratings[fmt::format("bot:{}", level.bot)] = *level.rating;
    }
    return scale;
}

Result<arena::Anchors> ladder_anchors_for(std::span<const arena::GameResult> results, GameList games) {
    const std::string& name = results.front().conditions.game;
    const GameInfo& game = game_named(games, name);
    if (game.name != name)
        return refuse(error::bad_file, fmt::format("The game {} has no ladder to anchor to.", in_quotes(name)));
    return arena::anchors_for(results, rating_scale_of(game));
}

}  // namespace sandtable::app
