#pragma once

#include <cstdint>
#include <vector>

#include "tests/sim/scenario.hpp"

namespace sandtable::battle {

/// Gives orders of every kind by seeded chance, sensible or not.
class RandomPlayer final : public Bot {
public:
    RandomPlayer(std::uint64_t seed, Seat seat) : random_(seed, seat.index) {}

    std::vector<OrderRequest> decide(const View& view) override;

private:
    [[nodiscard]] OrderRequest any_order(const View& view, const OwnRegiment& regiment);

    Random random_;
};

/// Deploys every army at seeded places and facings in its zone.
void scatter_armies(Scenario& scenario, std::uint64_t seed);

}  // namespace sandtable::battle
