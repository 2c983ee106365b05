#include "app/arena/arena_config.hpp"

#include <algorithm>

#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/core/hash.hpp"
#include "sim/replay/line_codec.hpp"

namespace sandtable::app {
namespace {

std::string fingerprint_of(std::string_view text) {
    Hasher hash;
    hash.add(text);
    return replay::hash_text(hash.value());
}

}  // namespace

Result<ArenaConfig> ArenaConfig::open(const content::AssetCatalog& library, MatchConfig choice) {
    ArenaConfig arena_config;
    arena_config.rules_ = library.rules();
    if (game_named(choice.game).has_map) arena_config.map_source_ = content::random_map;
    if (choice.trial) {
        arena_config.map_ = choice.trial->map;
    } else if (game_named(choice.game).has_map && choice.map && !choice.has_random_map()) {
        auto map = library.load_map(*choice.map);
        if (!map) return pass_on(map);
        arena_config.map_ = std::move(*map);
        std::error_code ignored;
        arena_config.map_source_ = std::filesystem::is_regular_file(*choice.map, ignored)
                                       ? std::filesystem::absolute(*choice.map).string()
                                       : *choice.map;
    }
    arena_config.choice_ = std::move(choice);
    return arena_config;
}

std::optional<std::size_t> ArenaConfig::fixed_seats() const {
    return map_ && !map_->armies.empty() ? std::optional(map_->armies.size()) : std::nullopt;
}

bool ArenaConfig::takes_armies() const {
    return !map_ || std::ranges::all_of(map_->armies, &battle::Roster::empty);
}

PlannedMatch ArenaConfig::plan_match(std::span<const Entrant> seats, std::uint64_t seed) const {
    MatchConfig choice = choice_;
    choice.seats.clear();
    arena::GameResult result{
        .conditions = {choice.game, seats.size(), "sandtable " SANDTABLE_VERSION, {}, map_source_, {}, choice.clock},
        .seed = seed,
        .seats = {}};
    for (const Entrant& entrant : seats) {
        choice.armies[choice.seats.size()] = entrant.army;
        choice.seats.push_back(entrant.seat);
        result.seats.push_back(entrant.name);
    }
    battle::Map map;
    if (!map_source_.empty()) map = map_ ? *map_ : content::generate_map(seed, seats.size());
    const std::string map_text = map_source_.empty() ? "" : content::map_text(map, *rules_);
    // Each match gets its own copy of the rules, because cores that share a reference count slow each other down.
    match::MatchSetup setup = setup_of(choice, seed, std::make_shared<const battle::Rulebook>(*rules_), std::move(map));
    if (setup.turn_based) result.conditions.tick_length = setup.turn_based->turn_length;
    result.conditions.rules_fingerprint = setup.record.rules_fingerprint;
    result.conditions.map_fingerprint = fingerprint_of(map_source_.empty() ? setup.record.json : map_text);
    return {std::move(setup), std::move(result)};
}

}  // namespace sandtable::app
