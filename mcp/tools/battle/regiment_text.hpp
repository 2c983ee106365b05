#pragma once

#include <string>
#include <string_view>

#include "mcp/tools/battle/battle_json.hpp"
#include "sim/battle/model/situation.hpp"

// The words in which a summary and a brief reply describe a regiment.

namespace sandtable::mcp {

/// For a regiment whose only orders are queued.
inline constexpr std::string_view waiting_activity = "waiting for its next order";

/// For example, " in woods". Empty on open ground.
[[nodiscard]] std::string_view ground_text(const battle::View& view, Point place);
/// The id, the unit type and any name.
[[nodiscard]] std::string regiment_label(const battle::View& view, const battle::VisibleRegiment& regiment);
/// What any army sees the regiment do, with its opponent and whether it is braced.
[[nodiscard]] std::string activity_text(const battle::VisibleRegiment& regiment);
/// The same with all its opponents. It avoids "idle" for a regiment with an order, which would read as if the order
/// had been dropped.
[[nodiscard]] std::string own_activity_text(const battle::OwnRegiment& regiment, const battle::Situation& situation);
/// For example, "nearest blue-2 12 m (my front, its rear)".
[[nodiscard]] std::string nearest_text(const NearestEnemy& enemy);
/// "spell ready", or the time until it is.
[[nodiscard]] std::string spell_text(const battle::OwnRegiment& regiment);
/// For example, "queued: move to (12, -30), then attack blue-2".
[[nodiscard]] std::string queue_text(const battle::View& view, const battle::OwnRegiment& regiment);

/// For example, "blue-1 knights (12, -30) facing 90 in woods, health 80, morale 64, moving".
[[nodiscard]] std::string enemy_line_of(const battle::View& view, const battle::VisibleRegiment& regiment);
/// The same, with the regiment's order.
[[nodiscard]] std::string allied_line_of(const battle::View& view, const battle::OwnRegiment& regiment);
/// For example, "red-5 knights arrives at 60 s near (0, -65)".
[[nodiscard]] std::string arrival_line_of(const battle::View& view, const battle::OwnRegiment& regiment);
/// As `enemy_line_of`, with the regiment's situation, orders, nearest enemy and spell.
[[nodiscard]] std::string own_line_of(const battle::View& view, const battle::OwnRegiment& regiment);

}  // namespace sandtable::mcp
