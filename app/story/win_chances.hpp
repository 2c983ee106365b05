#pragma once

#include <array>

#include "sim/core/quantity.hpp"
#include "sim/core/seat.hpp"

namespace sandtable::app {

/// For each seat, the chance that its team wins, from 0 to 1. Allies have the same value.
using WinChances = std::array<float, max_seats>;

/// The chances at one moment.
struct ChanceSample {
    Ticks time;
    WinChances chances{};
};

}  // namespace sandtable::app
