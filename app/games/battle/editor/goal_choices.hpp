#pragma once

#include <optional>
#include <vector>

#include "sim/battle/model/map.hpp"
#include "sim/core/result.hpp"

namespace sandtable::app {

// The choices that keep a goal valid.

/// The regiments that the goal can name: enemies to destroy, and otherwise those of its own team.
[[nodiscard]] std::vector<battle::RegimentId> regiments_for_goal(const battle::Map& map, const battle::Goal& goal);
/// The goal that a click makes, at `place` or on the regiment `clicked`. A goal about a regiment goes to `seat` if that
/// makes sense, and otherwise to a seat for which it does.
[[nodiscard]] Result<battle::Goal> goal_for_click(const battle::Map& map, battle::GoalKind kind, Seat seat, Point place,
                                                  std::optional<battle::RegimentId> clicked);
/// The goal for the next seat that can have it, or with a `step` of -1 the previous one. Its regiment changes if it
/// must.
[[nodiscard]] battle::Goal goal_for_next_seat(const battle::Map& map, const battle::Goal& goal, std::size_t seats,
                                              int step);
/// The same for the goal's regiment. A goal to reach a place can also name none.
[[nodiscard]] battle::Goal goal_for_next_regiment(const battle::Map& map, battle::Goal goal, int step);

/// The index before or after `index` in a ring of `count`.
[[nodiscard]] inline std::size_t next_in_ring(std::size_t index, int step, std::size_t count) {
    return (index + (step > 0 ? 1 : count - 1)) % count;
}

}  // namespace sandtable::app
