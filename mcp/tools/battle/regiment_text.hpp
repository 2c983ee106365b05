#pragma once

#include <string>
#include <string_view>

#include "mcp/tools/battle/battle_json.hpp"

// The words in which a summary and a brief reply describe a regiment.

namespace sandtable::mcp {

[[nodiscard]] std::string_view activity_word(const battle::VisibleRegiment& regiment);
/// Avoids "idle" for a regiment with an order, which would read as if the order had been dropped.
[[nodiscard]] std::string_view activity_word(const battle::OwnRegiment& regiment);
/// For example, " in woods". Empty on open ground.
[[nodiscard]] std::string_view ground_text(const battle::View& view, Point place);
/// `doing`, with the regiment's opponent and whether it is braced.
[[nodiscard]] std::string activity_text(const battle::VisibleRegiment& regiment, std::string_view doing);
/// For example, "nearest blue-2 12 m (my front, its rear)".
[[nodiscard]] std::string nearest_text(const NearestEnemy& enemy);
/// "spell ready", or the time until it is.
[[nodiscard]] std::string spell_text(const battle::OwnRegiment& regiment);

/// For example, "red-1 knights (12, -30) facing 90 in woods, health 80, morale 64, moving".
[[nodiscard]] std::string line_of(const battle::View& view, const battle::VisibleRegiment& regiment,
                                  std::string_view doing);
/// The same, with the regiment's order, nearest enemy and spell.
[[nodiscard]] std::string own_line_of(const battle::View& view, const battle::OwnRegiment& regiment);

}  // namespace sandtable::mcp
