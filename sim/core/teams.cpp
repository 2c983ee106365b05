#include "sim/core/teams.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/core/text.hpp"

namespace sandtable {

Teams::Teams(std::span<const int> numbers) {
    for (Seat seat; seat.index < numbers.size(); ++seat.index) {
        for (Seat other; other.index < numbers.size(); ++other.index) {
            if (numbers[seat.index] != 0 && numbers[seat.index] == numbers[other.index])
                members_[seat.index].add(other);
        }
    }
    // With no allies the numbers mean nothing, so all such teams compare equal.
    if (members_ == Teams().members_) return;
    numbers_ = {};
    std::ranges::copy(numbers, numbers_.begin());
    for (int& number : numbers_) {
        for (int unused = 1; number == 0; ++unused) {
            if (std::ranges::count(numbers_, unused) == 0) number = unused;
        }
    }
}

std::vector<Seat> Teams::members_of(Seat seat) const {
    std::vector<Seat> members;
    for (Seat other; other.index < max_seats; ++other.index) {
        if (same_team(seat, other)) members.push_back(other);
    }
    return members;
}

std::vector<Seat> Teams::first_seats(std::size_t seats) const {
    std::vector<Seat> firsts;
    for (Seat seat; seat.index < seats; ++seat.index) {
        if (std::ranges::none_of(firsts, [&](Seat first) { return same_team(first, seat); })) firsts.push_back(seat);
    }
    return firsts;
}

std::vector<int> Teams::numbers(std::size_t seats) const {
    const auto used = std::span(numbers_).first(seats);
    return {used.begin(), used.end()};
}

std::string Teams::name_of(Seat seat) const {
    Words colours;
    for (const Seat member : members_of(seat)) colours.push_back(member.colour());
    return join_words(colours, "and");
}

Result<std::vector<int>> parse_team_numbers(std::string_view text) {
    std::vector<int> numbers;
    for (const std::string_view word : split(text, ',')) {
        const auto number = parse_unsigned(trimmed(word));
        if (!number || *number < 1 || *number > max_seats) {
            return refuse(error::bad_argument,
                          fmt::format("{} is no team. Give a number from 1 to {} for each seat, as in 1,1,2.",
                                      in_quotes(word), max_seats));
        }
        numbers.push_back(static_cast<int>(*number));
    }
    return numbers;
}

Result<Teams> check_teams(std::span<const int> numbers, std::size_t seats) {
    if (numbers.size() != seats || seats > max_seats) {
        return refuse(error::bad_argument,
                      fmt::format("The match has {} seats, but teams are given for {}. Give one for each seat.", seats,
                                  numbers.size()));
    }
    const Teams teams(numbers);
    if (teams.count(seats) > 1) return teams;
    return refuse(error::bad_argument, "All the seats are on one team, and a match needs at least two teams.");
}

}  // namespace sandtable
