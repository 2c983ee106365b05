#pragma once

#include <vector>

#include "sim/battle/model/order_validation.hpp"
#include "sim/battle/model/placement.hpp"

// What a player can submit to a battle, each with the receipt that it gets back.

namespace sandtable::battle {

/// All the placements are made, or none.
struct Deploy {
    std::vector<PlacementRequest> placements;
    /// The rest take their suggested positions, and the army is ready. A human's army is ready only by this.
    bool finish = false;

    /// Where each of the army's regiments now stands.
    using Receipt = std::vector<Placement>;
};

/// Given within one tick, in this order.
struct Orders {
    std::vector<OrderRequest> requests;
    /// The order limit binds an agent even at a human's seat.
    bool by_agent = false;

    using Receipt = std::vector<Result<battle::OrderReceipt>>;
};

}  // namespace sandtable::battle
