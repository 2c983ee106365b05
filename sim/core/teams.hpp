#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/result.hpp"
#include "sim/core/seat.hpp"

namespace sandtable {

/// Which seats are allies. By default, each seat is a team of its own.
class Teams {
public:
    constexpr Teams() = default;
    /// Takes each seat's team, from 1 to `max_seats`. A seat with 0 has no allies.
    explicit Teams(std::span<const int> numbers);

    [[nodiscard]] bool has_allies() const { return *this != Teams(); }
    [[nodiscard]] int number_of(Seat seat) const { return numbers_[seat.index]; }
    /// The seat and its allies.
    [[nodiscard]] SeatSet team_of(Seat seat) const { return members_[seat.index]; }
    /// True for a seat and itself too.
    [[nodiscard]] bool same_team(Seat a, Seat b) const { return team_of(a).has(b); }
    /// The seat and its allies, in seat order.
    [[nodiscard]] std::vector<Seat> members_of(Seat seat) const;
    /// The first seat of the seat's team, which stands for the team.
    [[nodiscard]] Seat first_of(Seat seat) const { return members_of(seat).front(); }
    /// The first seat of each team, in a match of that many seats.
    [[nodiscard]] std::vector<Seat> first_seats(std::size_t seats) const;
    [[nodiscard]] std::size_t count(std::size_t seats) const { return first_seats(seats).size(); }
    [[nodiscard]] std::vector<int> numbers(std::size_t seats) const;
    /// "red", or "red and blue".
    [[nodiscard]] std::string name_of(Seat seat) const;

    friend bool operator==(const Teams&, const Teams&) = default;

private:
    std::array<int, max_seats> numbers_{1, 2, 3, 4};
    std::array<SeatSet, max_seats> members_{SeatSet(Seat{0}), SeatSet(Seat{1}), SeatSet(Seat{2}), SeatSet(Seat{3})};
};

/// Reads a list such as `1,1,2`.
[[nodiscard]] Result<std::vector<int>> parse_team_numbers(std::string_view text);
/// Refused unless `numbers` has a team for each seat, and at least two teams.
[[nodiscard]] Result<Teams> check_teams(std::span<const int> numbers, std::size_t seats);

}  // namespace sandtable
