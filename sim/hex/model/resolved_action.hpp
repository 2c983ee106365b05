#pragma once

#include "sim/hex/model/action.hpp"

namespace sandtable::hex {

/// The result of one HexWar action.
enum class ActionOutcome : std::uint8_t {
    rallied,
    fortified,
    expanded,
    /// Others expanded to the same hex, which stays neutral.
    collided,
    captured,
    /// An attack of equal powers, in which both hexes lose 1.
    even,
    /// An attack from lower power, which loses 1.
    repulsed,
    /// The attacker was stronger than its target, but an even stronger attacker took the target.
    outdone,
    /// The attacker tied with another as the strongest, and the target turned neutral.
    neutralised,
};
inline constexpr std::array<std::string_view, 9> outcome_names{
    "rallied", "fortified", "expanded", "collided", "captured", "even", "repulsed", "outdone", "neutralised"};

[[nodiscard]] constexpr std::string_view name_of(ActionOutcome outcome) {
    return outcome_names[std::to_underlying(outcome)];
}

/// One player's action in a tick, with its outcome.
struct ResolvedAction {
    Action action;
    ActionOutcome outcome = ActionOutcome::rallied;
    /// For an attack: the hex that fought, and both powers as they were compared. For fortify, `power` is the new one.
    Cell from = 0;
    int power = 0;
    int target_power = 0;

    friend bool operator==(const ResolvedAction&, const ResolvedAction&) = default;
};

/// One for each possible seat. The entry of an eliminated or unused seat has no meaning.
using ResolvedActions = std::array<ResolvedAction, max_seats>;

/// For example, "red attacks blue's (1, 0) from (2, 0), 2 against 1, and takes it". `before` is the board at the start
/// of the tick.
[[nodiscard]] std::string resolved_action_text(const Board& before, const ResolvedActions& resolved_actions, Seat seat);

}  // namespace sandtable::hex
