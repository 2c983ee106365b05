#pragma once

#include <optional>
#include <string_view>

#include "sim/core/seat.hpp"

namespace sandtable {

/// A tester's command, which every game takes.
struct EndMatch {
    static constexpr std::string_view reason = "ended_by_host";

    /// Empty for a draw.
    std::optional<Seat> winner;
};

}  // namespace sandtable
