#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/core/teams.hpp"

namespace sandtable::arena {

/// The seed and the seating of one match in a schedule.
struct ScheduledMatch {
    std::uint64_t seed = 0;
    /// For each seat, an index into the list of entrants.
    std::vector<std::size_t> entrants;
};

/// A round-robin schedule of seatings and seeds. A round has one seed, and every group of entrants in every rotation of
/// the seats. It depends only on its arguments, so that shards and resumed runs agree.
class Schedule {
public:
    /// One entrant plays all the seats of a team.
    Schedule(std::size_t entrants, std::size_t seats, std::uint64_t first_seed, const Teams& teams = {});
    /// A schedule in which entrant 0 always has the first seat, entrant 1 the second, and so on. Each game has a new
    /// seed.
    [[nodiscard]] static Schedule with_fixed_seats(std::size_t seats, std::uint64_t first_seed);

    /// Drops the groups that have none of the first `count` entrants.
    void keep_groups_with_first(std::size_t count);

    [[nodiscard]] std::size_t round_length() const { return groups_.size() * rotations_; }
    /// Games count from 0.
    [[nodiscard]] ScheduledMatch match_at(std::size_t game) const;

private:
    /// A group has an entrant for each team.
    std::vector<std::vector<std::size_t>> groups_;
    /// For each seat, its place in a group.
    std::vector<std::size_t> team_of_seat_;
    std::size_t rotations_ = 1;
    std::uint64_t first_seed_;
};

}  // namespace sandtable::arena
