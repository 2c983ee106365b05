#include "sim/hex/model/resolved_action.hpp"

#include <fmt/format.h>

#include "sim/core/text.hpp"

namespace sandtable::hex {
namespace {

/// Lists the other players who took the same action with that outcome.
std::string rivals_text(const Board& before, const ResolvedActions& resolved_actions, Seat seat,
                        ActionOutcome outcome) {
    Words rivals;
    for (Seat other; other.index < before.seats; ++other.index) {
        const ResolvedAction& theirs = resolved_actions[other.index];
        if (other != seat && theirs.action == resolved_actions[seat.index].action && theirs.outcome == outcome)
            rivals.push_back(other.colour());
    }
    return join_words(rivals, "and");
}

std::string attack_text(const Board& before, const ResolvedActions& resolved_actions, Seat seat) {
    const ResolvedAction& resolved = resolved_actions[seat.index];
    std::string end = "and takes it";
    if (resolved.outcome == ActionOutcome::even) end = "and both lose 1 power";
    if (resolved.outcome == ActionOutcome::repulsed) end = "and loses 1 power";
    if (resolved.outcome == ActionOutcome::outdone) end = "but another attacker is stronger";
    if (resolved.outcome == ActionOutcome::neutralised)
        end = fmt::format("ties with {}, and it turns neutral",
                          rivals_text(before, resolved_actions, seat, resolved.outcome));
    return fmt::format("{} attacks {}'s {} from {}, {} against {}, {}", seat.colour(),
                       before.owner(resolved.action.target).value_or(seat).colour(),
                       before.grid->hex(resolved.action.target).text(), before.grid->hex(resolved.from).text(),
                       resolved.power, resolved.target_power, end);
}

}  // namespace

std::string resolved_action_text(const Board& before, const ResolvedActions& resolved_actions, Seat seat) {
    const ResolvedAction& resolved = resolved_actions[seat.index];
    const std::string place = before.grid->hex(resolved.action.target).text();
    switch (resolved.outcome) {
        case ActionOutcome::rallied: return fmt::format("{} rallies", seat.colour());
        case ActionOutcome::fortified:
            return fmt::format("{} fortifies {} to power {}", seat.colour(), place, resolved.power);
        case ActionOutcome::expanded: return fmt::format("{} expands to {}", seat.colour(), place);
        case ActionOutcome::collided:
            return fmt::format("{} collides with {} at {}, which stays neutral", seat.colour(),
                               rivals_text(before, resolved_actions, seat, resolved.outcome), place);
        default: return attack_text(before, resolved_actions, seat);
    }
}

}  // namespace sandtable::hex
