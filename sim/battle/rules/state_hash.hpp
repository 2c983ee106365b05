#pragma once

#include <cstdint>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// A checksum that every compiler must agree on. Replays hold it, to be verified against.
[[nodiscard]] std::uint64_t state_hash(const Battle& battle);

}  // namespace sandtable::battle
