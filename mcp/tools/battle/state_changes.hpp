#pragma once

#include "sim/battle/model/view.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable::mcp {

/// The `state` of a brief reply: what differs enough between `before` and `now`. `told` starts as a copy of `now`, and
/// gets back the earlier value of whatever is left out, so that small changes add up until they are reported.
/// An order that has its receipt in `results` is not repeated.
[[nodiscard]] Json state_changes_json(const battle::View& before, const battle::View& now, battle::View& told,
                                      const Json& results);

/// Whether a regiment is being worn down, has an enemy newly close, or has its spell back. No event tells of these.
[[nodiscard]] bool needs_new_orders(const battle::View& before, const battle::View& now);

}  // namespace sandtable::mcp
