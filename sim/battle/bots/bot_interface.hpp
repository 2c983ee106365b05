#pragma once

#include <vector>

#include "sim/battle/model/view.hpp"

namespace sandtable::battle {

/// A player like any other: it reads its army's view and gives ordinary orders, under the order limit.
class Bot {
public:
    virtual ~Bot() = default;
    /// Asked once in each game second. The most urgent order comes first.
    [[nodiscard]] virtual std::vector<OrderRequest> decide(const View& view) = 0;
};

}  // namespace sandtable::battle
