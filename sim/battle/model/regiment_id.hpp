#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/core/seat.hpp"

namespace sandtable::battle {

/// Identifies a regiment. `red-1` is the first regiment of the first seat.
struct RegimentId {
    Seat seat;
    int number = 0;

    [[nodiscard]] std::string text() const;
    /// Reads `red-1`, `Red 1` and `RED_1` alike. It does not check that the regiment exists.
    [[nodiscard]] static std::optional<RegimentId> parse(std::string_view text);

    friend constexpr bool operator==(RegimentId, RegimentId) = default;
};

}  // namespace sandtable::battle
