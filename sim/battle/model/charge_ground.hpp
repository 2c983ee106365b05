#pragma once

#include "sim/battle/model/battlefield.hpp"

namespace sandtable::battle {

/// Stakes protect a regiment whose centre is in them, or up to this far behind them.
inline constexpr Length stakes_shelter = 10_m;

/// Whether a charge along `run`, which ends at the centre of its target, enters the front of stakes that protect the
/// target. Their front spans the same angle as a regiment's.
[[nodiscard]] bool stakes_stop_charge(const Battlefield& field, const Segment& run);

/// Whether marsh or stakes would leave no bonus to a charge straight from `run.from` at a target at `run.to`.
[[nodiscard]] bool ground_spoils_charge(const Battlefield& field, const Segment& run);

}  // namespace sandtable::battle
