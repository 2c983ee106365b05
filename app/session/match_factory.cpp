#include "app/session/match_factory.hpp"

#include <algorithm>
#include <iterator>

namespace sandtable::app {

Result<std::vector<std::string>> MatchFactory::start_from(replay::Playback& /*playback*/, std::size_t /*moment*/,
                                                          bool /*changes_rules*/, MatchConfig& config) {
    return refuse(error::bad_argument, "A replay of " + config.game +
                                           " can only be played on as it was: the game has no map and its rules are "
                                           "fixed. Leave out --map, --rules and --seed.");
}

Result<MatchFactories> MatchFactories::open(GameList games, const AssetPaths& paths) {
    MatchFactories opened;
    opened.games_ = games;
    for (const GameInfo& game : games) {
        auto factory = game.open_factory(paths);
        if (!factory) return pass_on(factory);
        opened.factories_.push_back(std::move(*factory));
    }
    return opened;
}

MatchFactory& MatchFactories::of(std::string_view game) const {
    return *factories_[static_cast<std::size_t>(&game_named(games_, game) - games_.data())];
}

std::vector<mcp::Resource> MatchFactories::resources() const {
    std::vector<mcp::Resource> all;
    for (const auto& factory : factories_) std::ranges::move(factory->resources(), std::back_inserter(all));
    return all;
}

std::vector<ReloadReport> MatchFactories::reload_files() const {
    std::vector<ReloadReport> all;
    for (const auto& factory : factories_) std::ranges::move(factory->reload_files(), std::back_inserter(all));
    return all;
}

}  // namespace sandtable::app
