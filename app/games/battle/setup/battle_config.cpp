#include "app/games/battle/setup/battle_config.hpp"

#include "sim/battle/content/asset_catalog.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {

const UnsavedMap* unsaved_map_of(const MatchConfig& config) {
    return std::any_cast<UnsavedMap>(&config.unsaved_map);
}

std::string map_source_of(const MatchConfig& config) {
    return config.map.value_or(std::string(content::default_map(config.seats.size())));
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

}  // namespace sandtable::app
