#pragma once

#include <string>

#include "sim/core/seat.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {

/// The seat that a number or a colour names, among the first `seats`.
[[nodiscard]] inline std::optional<Seat> seat_named(std::string_view name, std::size_t seats) {
    for (Seat seat; seat.index < seats; ++seat.index) {
        if (trimmed(name) == std::to_string(seat.number()) || normalize_key(name) == seat.colour()) return seat;
    }
    return std::nullopt;
}

}  // namespace sandtable::app
