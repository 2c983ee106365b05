#pragma once

#include <cstdint>
#include <vector>

#include "sim/battle/bots/marshal/commander.hpp"
#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle::marshal {

/// A guessed battle that is played forward with the real rules. Each army has a commander, which sees only that army's
/// view. A copy plays on by itself.
class Rollout {
public:
    /// `commanders` has one for each seat.
    Rollout(Battle battle, std::vector<Commander> commanders);

    /// Lets the commanders decide, and plays a second. Returns the number of regiment updates that it took.
    std::int64_t play_a_second();

    [[nodiscard]] const Battle& battle() const { return battle_; }
    [[nodiscard]] Commander& commander(Seat seat) { return commanders_[seat.index]; }

private:
    Battle battle_;
    std::vector<Commander> commanders_;
    /// Kept only to reuse their memory.
    Frame frame_;
    std::vector<View> views_;
};

}  // namespace sandtable::battle::marshal
