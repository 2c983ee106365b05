#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/core/geometry.hpp"
#include "sim/core/seat.hpp"

namespace sandtable::app {

/// What a headline announces, from the slightest to the gravest.
enum class HeadlineKind : std::uint8_t { first_blood, flank_attack, rout, lead_change, goal, elimination, result };

/// A moment of a match that is worth announcing to a viewer.
struct Headline {
    Ticks time;
    HeadlineKind kind = HeadlineKind::first_blood;
    /// A word or two, such as "Rout".
    std::string title;
    /// A plain sentence. It may hold players' names, so it is never markup or a format string.
    std::string text;
    /// The seat that gains by it.
    std::optional<Seat> seat = std::nullopt;
    std::optional<Point> place = std::nullopt;
};

}  // namespace sandtable::app
