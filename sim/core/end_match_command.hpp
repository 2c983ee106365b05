#pragma once

#include <optional>
#include <string_view>

#include "sim/core/seat.hpp"

namespace sandtable {

/// A testing command that ends the match at once. Every game accepts it.
struct EndMatch {
    static constexpr std::string_view reason = "ended_by_host";

    /// Empty for a draw.
    std::optional<Seat> winner;
};

}  // namespace sandtable
