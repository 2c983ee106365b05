#include "app/arena/arena_config.hpp"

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

Result<ArenaConfig> ArenaConfig::open(const MatchFactory& factory, MatchConfig config) {
    auto made = factory.make_template(config);
    if (!made) return pass_on(made);
    return ArenaConfig(std::move(config), std::move(*made));
}

PlannedMatch ArenaConfig::plan_match(std::span<const Entrant> seats, std::uint64_t seed) const {
    MatchConfig config = config_;
    config.seats.clear();
    arena::GameResult result{
        .conditions =
            {config.game, seats.size(), "sandtable " SANDTABLE_VERSION, {}, template_->map_source(), {}, config.clock},
        .seed = seed,
        .seats = {}};
    for (const Entrant& entrant : seats) {
        config.armies[config.seats.size()] = entrant.army;
        config.seats.push_back(entrant.seat);
        result.seats.push_back(entrant.name);
    }
    auto [setup, map_text] = template_->instantiate(config, seed);
    if (setup.turn_based) result.conditions.tick_length = setup.turn_based->turn_length;
    result.conditions.teams = teams();
    result.conditions.evens_points = config.evens_points;
    result.conditions.has_central_goal = config.has_central_goal;
    result.conditions.rules_fingerprint = setup.record.rules_fingerprint;
    result.conditions.map_fingerprint = fingerprint_of(map_text);
    return {std::move(setup), std::move(result)};
}

}  // namespace sandtable::app
