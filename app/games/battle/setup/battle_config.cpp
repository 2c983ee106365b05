#include "app/games/battle/setup/battle_config.hpp"

#include "sim/battle/bots/bot_factory.hpp"
#include "sim/battle/content/asset_catalog.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/match_options.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {

const UnsavedMap* unsaved_map_of(const MatchConfig& config) {
    return std::any_cast<UnsavedMap>(&config.unsaved_map);
}

std::string map_source_of(const MatchConfig& config) {
    return config.map.value_or(std::string(content::default_map(config.team_count())));
}

bool has_random_map(const MatchConfig& config) {
    return config.map && normalize_key(*config.map) == random_map_name;
}

std::vector<battle::UnitIndex> army_of(const MatchConfig& config, Seat seat, const battle::Rulebook& rules) {
    std::vector<battle::UnitIndex> army;
    for (const std::string& id : config.armies[seat.index]) {
        if (const auto type = find_word(id, rules.unit_ids())) army.push_back(*type);
    }
    return army.empty() ? rules.standard_army : army;
}

battle::Map map_with_options(const MatchConfig& config, const battle::Rulebook& rules, battle::Map map) {
    const battle::Rulebook& in_force = map.rules_or(rules);
    if (map.armies.empty()) map.armies.resize(config.seats.size());
    for (Seat seat; seat.index < map.armies.size(); ++seat.index) {
        battle::ArmySpec& army = map.armies[seat.index];
        if (config.teams.size() == map.armies.size()) army.team = config.teams[seat.index];
        if (!army.regiments.empty()) continue;
        for (const battle::UnitIndex type : army_of(config, seat, in_force)) army.regiments.push_back({type});
    }
    if (config.evens_points) content::even_out_points(map, in_force);
    if (config.has_central_goal) content::add_central_goals(map, in_force);
    return map;
}

match::MatchSetup battle_setup(const MatchConfig& config, std::uint64_t seed,
                               std::shared_ptr<const battle::Rulebook> rules, battle::Map map) {
    map = map_with_options(config, *rules, std::move(map));
    return battle::battle_match({{}, config.seats, config.clock, seed, {}}, std::move(rules), std::move(map));
}

void fit_default_seats(MatchConfig& config, const battle::Map& map) {
    config.seats.resize(map.armies.size(), {match::SeatKind::bot, std::string(battle::default_bot)});
    for (std::size_t seat = 0; seat < map.armies.size(); ++seat) {
        if (config.seats[seat].kind == match::SeatKind::bot && !map.armies[seat].bot.empty())
            config.seats[seat].bot = map.armies[seat].bot;
    }
}

Result<> check_config_teams(const MatchConfig& config, const battle::Rulebook& rules, const battle::Map& map) {
    if (config.teams.empty()) return {};
    if (const auto teams = check_teams(config.teams, config.seats.size()); !teams) return pass_on(teams);
    if (!map.has_regiments()) return {};
    const auto read = content::convert_map(map_with_options(config, rules, map), rules, rules);
    if (read) return {};
    return refuse(error::bad_argument, "These teams do not suit the scenario: " + read.error().message);
}

}  // namespace sandtable::app
