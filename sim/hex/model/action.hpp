#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "sim/core/result.hpp"
#include "sim/hex/model/board.hpp"

namespace sandtable::hex {

/// What a HexWar player can do in a tick.
enum class ActionKind : std::uint8_t { expand, attack, fortify, rally };
inline constexpr std::array<std::string_view, 4> action_names{"expand", "attack", "fortify", "rally"};
inline constexpr std::array<ActionKind, 3> targeted_actions{ActionKind::expand, ActionKind::attack,
                                                            ActionKind::fortify};

[[nodiscard]] constexpr std::string_view name_of(ActionKind kind) {
    return action_names[std::to_underlying(kind)];
}
[[nodiscard]] constexpr int cost_of(ActionKind kind) {
    return std::array{1, 2, 1, 0}[std::to_underlying(kind)];
}

/// An action that has passed `check_action`.
struct Action {
    ActionKind kind = ActionKind::rally;
    /// Zero for a rally.
    Cell target = 0;

    [[nodiscard]] bool has_target() const { return kind != ActionKind::rally; }

    friend bool operator==(const Action&, const Action&) = default;
};

inline constexpr std::size_t max_reason_length = 120;

/// The command by which a player submits an action, not yet checked. It replaces the player's earlier action in the
/// same tick.
struct SubmitAction {
    ActionKind kind = ActionKind::rally;
    std::optional<Hex> target = std::nullopt;
    std::string reason = {};

    /// Confirms an accepted action.
    struct Receipt {
        int tick = 0;
        Action action;
        std::optional<Action> replaced;
    };
};

/// The action's possible targets, ignoring energy.
[[nodiscard]] CellSet targets_in_reach(const Board& board, Seat seat, ActionKind kind);
[[nodiscard]] CellSet legal_targets(const Board& board, Seat seat, ActionKind kind);

/// A refusal names the cause, and the legal targets if there are any. A rally's target is ignored.
[[nodiscard]] Result<Action> check_action(const Board& board, Seat seat, const SubmitAction& request);

/// For example, "expand (2, 0)" or "rally".
[[nodiscard]] std::string action_text(const Grid& grid, Action action);

}  // namespace sandtable::hex
