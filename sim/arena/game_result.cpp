#include "sim/arena/game_result.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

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

std::string players_text(const MatchConditions& conditions) {
    std::string text = std::to_string(conditions.players);
    if (conditions.teams.has_allies())
        text += fmt::format(" in teams {}", fmt::join(conditions.teams.numbers(conditions.players), ","));
    return conditions.evens_points ? text + " with even points" : text;
}

std::vector<ConditionField> condition_fields(const MatchConditions& conditions) {
    const bool is_random = conditions.map == random_map_name;
    const std::string players = players_text(conditions);
    const std::string goal = conditions.has_central_goal ? ", for its centre" : "";
    const std::string clock = clock_description(conditions.clock);
    return {{"game", conditions.game, conditions.game},
            {"players", players, players},
            {"rules", conditions.rules_fingerprint, conditions.rules_fingerprint},
            {"map", (is_random ? conditions.map : conditions.map_fingerprint) + goal,
             (is_random ? conditions.map : fmt::format("{}, {}", conditions.map, conditions.map_fingerprint)) + goal},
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

std::optional<Seat> GameResult::sole_winner() const {
    if (winners.empty()) return std::nullopt;
    const auto is_ally = [&](Seat seat) { return conditions.teams.same_team(seat, winners.front()); };
    return std::ranges::all_of(winners, is_ally) ? std::optional(conditions.teams.first_of(winners.front()))
                                                 : std::nullopt;
}

bool GameResult::is_rated() const {
    for (Seat seat; conditions.teams.has_allies() && seat.index < seats.size(); ++seat.index) {
        if (seats[seat.index] != seats[conditions.teams.first_of(seat).index]) return false;
    }
    return !is_void && std::ranges::count(seats, seats.front()) < std::ssize(seats);
}

bool GameResult::is_won_by(Seat seat) const {
    return std::ranges::count(winners, seat) > 0;
}

}  // namespace sandtable::arena
