#pragma once

#include "sim/core/json/json_cursor.hpp"
#include "sim/core/teams.hpp"

namespace sandtable {

/// Reads a list with each seat's team, as replays and results store it.
[[nodiscard]] inline Teams read_teams(const JsonCursor& list, std::size_t seats) {
    std::vector<int> numbers;
    for (const JsonCursor& team : list.items(seats, seats)) numbers.push_back(team.integer(1, max_seats));
    return Teams(numbers);
}

}  // namespace sandtable
