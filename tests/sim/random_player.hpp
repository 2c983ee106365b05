#pragma once

#include <cstdint>
#include <memory>

#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {

/// The random bot, with a seed that is independent of the battle's.
[[nodiscard]] std::unique_ptr<Bot> random_player(std::uint64_t seed, Seat seat);

/// Deploys every army at seeded places and facings in its zone.
void scatter_armies(BattleFixture& scenario, std::uint64_t seed);

}  // namespace sandtable::battle
