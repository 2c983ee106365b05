#pragma once

#include <string_view>

namespace sandtable::battle::tactics {

/// The texts that explain an army's plan.
struct PlanWording {
    std::string_view order_reason = {};
    /// Shown to spectators.
    std::string_view summary = {};

    friend bool operator==(const PlanWording&, const PlanWording&) = default;
};

namespace wording {

inline constexpr PlanWording advance{"Advance in line", "Advance in line, with a scout ahead and the shooters behind."};
inline constexpr PlanWording hold_ford{"Hold the ford", "Wait on the bank, and strike whatever wades across."};
inline constexpr PlanWording hold_hill{"Hold the hill", "Take the hill, and let the enemy climb it."};
inline constexpr PlanWording shoot{"Let the archers work",
                                   "Stand off, and wear the enemy down with arrows and spells."};
inline constexpr PlanWording close_in{"Close in", "Pin each enemy in front, and send the rest round its flank."};
inline constexpr PlanWording goal{"For the goal", "Keep to the ground that the goal needs, and fight there."};

}  // namespace wording
}  // namespace sandtable::battle::tactics
