#pragma once

#include <string>
#include <vector>

#include "sim/battle/model/view.hpp"
#include "sim/core/json/json.hpp"

// What a brief reply says of one regiment. `before` is the regiment as the agent believes it to be. `told` starts as a
// copy of the present one, and gets back the earlier value of whatever is left out, so that small changes add up until
// they are reported.

namespace sandtable::mcp {

/// An enemy this near can charge within a turn.
inline constexpr Length close_range = 20_m;

using LineParts = std::vector<std::string>;

/// `last` is the view of the last reply. An order that has its receipt in `results` is not repeated.
[[nodiscard]] LineParts own_changes(const battle::View& last, const battle::View& view,
                                    const battle::OwnRegiment& before, battle::OwnRegiment& told, const Json& results);
[[nodiscard]] LineParts enemy_changes(const battle::View& view, const battle::VisibleRegiment& before,
                                      battle::VisibleRegiment& told);
/// An enemy's activity, or nothing where its places or the lines of the viewer's regiments tell of it.
[[nodiscard]] std::string enemy_activity_text(const battle::View& view, const battle::VisibleRegiment& enemy);

/// Why the regiment may need a new order, though no event says so. Empty if nothing has happened to it since `last`.
[[nodiscard]] std::string regiment_news(const battle::View& last, const battle::View& view,
                                        const battle::OwnRegiment& regiment);

}  // namespace sandtable::mcp
