#include "sim/battle/playtest/game_record.hpp"

#include <algorithm>
#include <utility>

namespace sandtable::playtest {

void add_unit_record(std::vector<UnitRecord>& records, const UnitRecord& more) {
    const auto key_of = [](const UnitRecord& record) { return std::pair(record.seat.index, record.type); };
    const auto sum = std::ranges::lower_bound(records, key_of(more), {}, key_of);
    if (sum == records.end() || key_of(*sum) != key_of(more)) {
        records.insert(sum, more);
        return;
    }
    sum->regiments += more.regiments;
    sum->routs += more.routs;
    sum->damage_dealt += more.damage_dealt;
    sum->damage_taken += more.damage_taken;
    sum->points_destroyed += more.points_destroyed;
    sum->points_lost += more.points_lost;
}

double share_of(const GameOutcome& game, Seat seat, const Teams& teams, std::size_t seats) {
    const std::vector<Seat>& winners = game.result.winners;
    if (winners.empty()) return 1.0 / static_cast<double>(teams.count(seats));
    const auto has_won = [&](Seat member) {
        return std::ranges::any_of(winners, [&](Seat winner) { return teams.same_team(winner, member); });
    };
    return has_won(seat) ? 1.0 / static_cast<double>(std::ranges::count_if(teams.first_seats(seats), has_won)) : 0;
}

}  // namespace sandtable::playtest
