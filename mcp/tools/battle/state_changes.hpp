#pragma once

#include <memory>
#include <string>

#include "sim/battle/model/view.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable::mcp {

/// What an agent knows after a reply.
struct ToldBattle {
    /// The view that the reply was made from.
    std::shared_ptr<const battle::View> actual;
    /// The same, with the earlier value of whatever the reply left out.
    std::shared_ptr<const battle::View> believed = actual;
};

/// The `state` of a brief reply: what differs enough between `told` and `now`. It then brings `told` up to date. An
/// order that has its receipt in `results` is not repeated.
[[nodiscard]] Json state_changes_json(ToldBattle& told, std::shared_ptr<const battle::View> now, const Json& results);

/// Why the army may need new orders, though no event says so. Empty if nothing has happened.
[[nodiscard]] std::string battle_news(const battle::View& before, const battle::View& now);

}  // namespace sandtable::mcp
