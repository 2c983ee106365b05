#include "sim/arena/game_result.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/core/hash.hpp"

namespace sandtable::arena {
namespace {

std::string clock_description(const match::ClockSetup& clock) {
    const std::string pace = clock.kind == match::ClockKind::lockstep
                                 ? fmt::format("turns of {:g} s", clock.turn_length.amount())
                             : clock.speed ? fmt::format("speed {:g}", *clock.speed)
                                           : "speed max";
    return fmt::format("{}, {}, {:g} s to answer", name_of(clock.kind), pace, clock.turn_timeout_s);
}

}  // namespace

std::vector<ConditionField> condition_fields(const MatchConditions& conditions) {
    const bool is_random = conditions.map == random_map_name;
    const std::string players = std::to_string(conditions.players);
    const std::string clock = clock_description(conditions.clock);
    return {{"game", conditions.game, conditions.game},
            {"players", players, players},
            {"rules", conditions.rules_fingerprint, conditions.rules_fingerprint},
            {"map", is_random ? conditions.map : conditions.map_fingerprint,
             is_random ? conditions.map : fmt::format("{}, {}", conditions.map, conditions.map_fingerprint)},
            {"clock", clock, clock},
            {"program", conditions.program, conditions.program}};
}

std::uint64_t GameResult::match_id() const {
    Hasher hash;
    hash.add(seed);
    for (const ConditionField& field : condition_fields(conditions)) hash.add(std::string_view(field.value));
    for (const std::string& entrant : seats) hash.add(std::string_view(entrant));
    return hash.value();
}

bool GameResult::is_won_by(Seat seat) const {
    return std::ranges::count(winners, seat) > 0;
}

}  // namespace sandtable::arena
