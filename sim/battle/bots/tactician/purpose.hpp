#pragma once

#include <string_view>

namespace sandtable::battle::tactics {

/// Why an army does what it does.
struct Purpose {
    /// Given with its orders.
    std::string_view reason = {};
    /// Shown to spectators.
    std::string_view plan = {};

    friend bool operator==(const Purpose&, const Purpose&) = default;
};

namespace purpose {

inline constexpr Purpose advance{"Advance in line", "Advance in line, with a scout ahead and the shooters behind."};
inline constexpr Purpose hold_ford{"Hold the ford", "Wait on the bank, and strike whatever wades across."};
inline constexpr Purpose hold_hill{"Hold the hill", "Take the hill, and let the enemy climb it."};
inline constexpr Purpose shoot{"Let the archers work", "Stand off, and wear the enemy down with arrows and spells."};
inline constexpr Purpose close_in{"Close in", "Pin each enemy in front, and send the rest round its flank."};
inline constexpr Purpose goal{"For the goal", "Keep to the ground that the goal needs, and fight there."};

}  // namespace purpose
}  // namespace sandtable::battle::tactics
