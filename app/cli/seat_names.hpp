#pragma once

#include <string>

#include "sim/core/seat.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {

/// Which of the first `seats` a person means by a number or a colour.
[[nodiscard]] inline std::optional<Seat> seat_named(std::string_view name, std::size_t seats) {
    for (Seat seat; seat.index < seats; ++seat.index) {
        if (trimmed(name) == std::to_string(seat.number()) || normalize_key(name) == seat.colour()) return seat;
    }
    return std::nullopt;
}

}  // namespace sandtable::app
