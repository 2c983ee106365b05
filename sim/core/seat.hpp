#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sandtable {

inline constexpr std::size_t min_seats = 2;
inline constexpr std::size_t max_seats = 4;

/// A player's place in a match.
struct Seat {
    std::size_t index = 0;

    /// Counted from 1, as people and agents see it.
    [[nodiscard]] constexpr int number() const { return static_cast<int>(index) + 1; }
    [[nodiscard]] constexpr std::string_view colour() const {
        return std::array<std::string_view, max_seats>{"red", "blue", "gold", "violet"}[index];
    }

    friend constexpr bool operator==(Seat, Seat) = default;
};

/// The seat whose fog of war applies. Empty for a spectator, who sees everything.
using Viewer = std::optional<Seat>;
inline constexpr Viewer spectator = std::nullopt;

inline constexpr std::array<std::string_view, max_seats> seat_colours{Seat{0}.colour(), Seat{1}.colour(),
                                                                      Seat{2}.colour(), Seat{3}.colour()};

/// A set of seats, stored as bits.
class SeatSet {
public:
    constexpr SeatSet() = default;
    constexpr explicit SeatSet(Seat seat) { add(seat); }
    [[nodiscard]] static constexpr SeatSet everyone() { return SeatSet((1U << max_seats) - 1); }

    constexpr void add(Seat seat) { bits_ |= 1U << seat.index; }
    [[nodiscard]] constexpr bool has(Seat seat) const { return ((bits_ >> seat.index) & 1U) != 0; }
    [[nodiscard]] constexpr bool includes(Viewer viewer) const { return !viewer || has(*viewer); }

    friend constexpr SeatSet operator&(SeatSet a, SeatSet b) { return SeatSet(a.bits_ & b.bits_); }
    friend constexpr SeatSet operator|(SeatSet a, SeatSet b) { return SeatSet(a.bits_ | b.bits_); }
    friend constexpr bool operator==(SeatSet, SeatSet) = default;

private:
    constexpr explicit SeatSet(std::uint32_t bits) : bits_(bits) {}

    std::uint32_t bits_ = 0;
};

}  // namespace sandtable
