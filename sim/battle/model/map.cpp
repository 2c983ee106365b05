#include "sim/battle/model/map.hpp"

#include <algorithm>
#include <utility>

namespace sandtable::battle {

Teams Map::teams() const {
    std::vector<int> numbers;
    numbers.reserve(armies.size());
    for (const ArmySpec& army : armies) numbers.push_back(army.team);
    return Teams(numbers);
}

bool Map::has_regiments() const {
    return std::ranges::any_of(armies, [](const ArmySpec& army) { return !army.regiments.empty(); });
}

const RegimentSpec* Map::find_regiment(RegimentId id) const {
    if (id.seat.index >= armies.size()) return nullptr;
    const Roster& roster = armies[id.seat.index].regiments;
    if (id.number < 1 || std::cmp_greater(id.number, roster.size())) return nullptr;
    return &roster[static_cast<std::size_t>(id.number - 1)];
}

PublicFacts facts_from_map(const Map& map, std::size_t seats, std::shared_ptr<const Rulebook> rules,
                           std::shared_ptr<const Battlefield> field) {
    PublicFacts facts;
    facts.rules = map.rules_or(std::move(rules));
    facts.field = std::move(field);
    facts.teams = map.teams();
    for (Seat seat; seat.index < seats; ++seat.index) {
        facts.armies.push_back({.zone = zone_of(seat, seats, facts.teams),
                                .name = seat.index < map.armies.size() ? map.armies[seat.index].name : ""});
    }
    for (const Goal& goal : map.goals) facts.goals.push_back({goal});
    facts.time_limit = map.time_limit;
    facts.briefing = map.briefing;
    return facts;
}

int points_of(const Roster& roster, const Rulebook& rules) {
    int points = 0;
    for (const RegimentSpec& spec : roster) points += spec.is_lost() ? 0 : rules.units[spec.type].points;
    return points;
}

}  // namespace sandtable::battle
