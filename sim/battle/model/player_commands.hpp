#pragma once

#include <vector>

#include "sim/battle/model/order_validation.hpp"
#include "sim/battle/model/placement.hpp"

// The commands that a player can submit to a battle, each with the type of its receipt.

namespace sandtable::battle {

/// A command to deploy regiments. Either all the placements are made, or none.
struct Deploy {
    std::vector<PlacementRequest> placements;
    /// Deploys the other regiments at their suggested positions and makes the army ready. A human's army becomes ready
    /// only this way.
    bool finish = false;

    /// Where each of the army's regiments now stands.
    using Receipt = std::vector<Placement>;
};

/// A command with a list of orders, which are given in sequence within one tick.
struct Orders {
    std::vector<OrderRequest> requests;
    /// The order limit applies to an agent even at a human's seat.
    bool by_agent = false;

    using Receipt = std::vector<Result<battle::OrderReceipt>>;
};

}  // namespace sandtable::battle
