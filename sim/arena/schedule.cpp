#include "sim/arena/schedule.hpp"

#include <algorithm>

namespace sandtable::arena {
namespace {

using Group = std::vector<std::size_t>;

void add_combinations(std::size_t entrants, std::size_t seats, Group& group, std::vector<Group>& groups) {
    if (group.size() == seats) return groups.push_back(group);
    for (std::size_t next = group.empty() ? 0 : group.back() + 1; next < entrants; ++next) {
        group.push_back(next);
        add_combinations(entrants, seats, group, groups);
        group.pop_back();
    }
}

/// With fewer entrants than seats, the entrants take turns at filling the spare seats.
std::vector<Group> groups_with_repeats(std::size_t entrants, std::size_t seats) {
    std::vector<Group> groups(seats % entrants == 0 ? 1 : entrants);
    for (std::size_t first = 0; first < groups.size(); ++first) {
        for (std::size_t seat = 0; seat < seats; ++seat) groups[first].push_back((first + seat) % entrants);
    }
    return groups;
}

}  // namespace

Schedule::Schedule(std::size_t entrants, std::size_t seats, std::uint64_t first_seed, const Teams& teams)
    : first_seed_(first_seed) {
    const std::vector<Seat> firsts = teams.first_seats(seats);
    for (Seat seat; seat.index < seats; ++seat.index) {
        const auto team = std::ranges::find(firsts, teams.first_of(seat));
        team_of_seat_.push_back(static_cast<std::size_t>(team - firsts.begin()));
    }
    const std::size_t places = firsts.size();
    // A rotation that gives the same seating would only repeat a game.
    rotations_ = places % entrants == 0 ? entrants : places;
    Group group;
    if (entrants < places) groups_ = groups_with_repeats(entrants, places);
    if (entrants >= places) add_combinations(entrants, places, group, groups_);
}

Schedule Schedule::with_fixed_seats(std::size_t seats, std::uint64_t first_seed) {
    Schedule schedule(seats, seats, first_seed);
    schedule.rotations_ = 1;
    return schedule;
}

void Schedule::keep_groups_with_first(std::size_t count) {
    std::erase_if(groups_, [&](const Group& group) { return std::ranges::min(group) >= count; });
}

ScheduledMatch Schedule::match_at(std::size_t game) const {
    const std::size_t round = game / round_length();
    Group seats = groups_[game % round_length() / rotations_];
    // Rotation keeps everyone's neighbours, so the order is also permuted from round to round.
    if (rotations_ == seats.size()) {
        constexpr std::size_t orders_of_three = 6;
        for (std::size_t step = 0; step < round % orders_of_three; ++step)
            std::next_permutation(seats.begin() + 1, seats.end());
    }
    std::rotate(seats.begin(), seats.begin() + static_cast<std::ptrdiff_t>(game % rotations_), seats.end());
    ScheduledMatch match{first_seed_ + round, {}};
    for (const std::size_t team : team_of_seat_) match.entrants.push_back(seats[team]);
    return match;
}

}  // namespace sandtable::arena
