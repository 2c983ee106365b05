#include <algorithm>

#include "sim/hex/rules/rules.hpp"

namespace sandtable::hex {
namespace {

void gain_energy(Board& board, Seat seat, int amount) {
    board.energy[seat.index] = std::min(board.energy[seat.index] + amount, max_energy);
}

template <class Rule>
void for_each(ActionKind kind, const Board& board, ResolvedActions& resolved_actions, const Rule& rule) {
    for (Seat seat; seat.index < board.seats; ++seat.index) {
        if (resolved_actions[seat.index].action.kind == kind) rule(seat, resolved_actions[seat.index]);
    }
}

void rally(Board& board, ResolvedActions& resolved_actions) {
    for_each(ActionKind::rally, board, resolved_actions, [&](Seat seat, ResolvedAction&) {
        if (!board.is_out(seat)) gain_energy(board, seat, 1);
    });
}

void fortify(Board& board, ResolvedActions& resolved_actions) {
    for_each(ActionKind::fortify, board, resolved_actions, [&](Seat, ResolvedAction& resolved) {
        resolved.outcome = ActionOutcome::fortified;
        resolved.power = ++board.power[resolved.action.target];
    });
}

ActionOutcome outcome_of_attack(const ResolvedAction& attack, const ResolvedActions& resolved_actions) {
    if (attack.power <= attack.target_power)
        return attack.power == attack.target_power ? ActionOutcome::even : ActionOutcome::repulsed;
    ActionOutcome outcome = ActionOutcome::captured;
    for (const ResolvedAction& rival : resolved_actions) {
        if (&rival == &attack || rival.action != attack.action) continue;
        if (rival.power > attack.power) return ActionOutcome::outdone;
        if (rival.power == attack.power) outcome = ActionOutcome::neutralised;
    }
    return outcome;
}

/// Resolves all attacks together: compares powers, then applies the losses, and last transfers the captured hexes,
/// whatever they lost.
void attack(Board& board, ResolvedActions& resolved_actions) {
    for_each(ActionKind::attack, board, resolved_actions, [&](Seat seat, ResolvedAction& resolved) {
        resolved.from = board.attacker_of(resolved.action.target, seat);
        resolved.power = board.power[resolved.from];
        resolved.target_power = board.power[resolved.action.target];
    });
    for_each(ActionKind::attack, board, resolved_actions, [&](Seat, ResolvedAction& resolved) {
        resolved.outcome = outcome_of_attack(resolved, resolved_actions);
        if (resolved.outcome == ActionOutcome::even || resolved.outcome == ActionOutcome::repulsed)
            --board.power[resolved.from];
        if (resolved.outcome == ActionOutcome::even) --board.power[resolved.action.target];
    });
    for_each(ActionKind::attack, board, resolved_actions, [&](Seat seat, const ResolvedAction& resolved) {
        if (resolved.outcome == ActionOutcome::captured) board.give(resolved.action.target, seat, 1);
        if (resolved.outcome == ActionOutcome::neutralised) board.give(resolved.action.target, std::nullopt, 0);
    });
}

void expand(Board& board, ResolvedActions& resolved_actions) {
    for_each(ActionKind::expand, board, resolved_actions, [&](Seat seat, ResolvedAction& resolved) {
        resolved.outcome = std::ranges::count(resolved_actions, resolved.action, &ResolvedAction::action) > 1
                               ? ActionOutcome::collided
                               : ActionOutcome::expanded;
        if (resolved.outcome == ActionOutcome::expanded) board.give(resolved.action.target, seat, 1);
    });
}

/// Only a hex that fought can have lost power.
void clean_up(Board& board, ResolvedActions& resolved_actions) {
    for_each(ActionKind::attack, board, resolved_actions, [&](Seat, const ResolvedAction& resolved) {
        for (const Cell cell : {resolved.from, resolved.action.target}) {
            if (board.power[cell] <= 0) board.give(cell, std::nullopt, 0);
        }
    });
}

}  // namespace

ResolvedActions resolve(Board& board, const Actions& actions) {
    ResolvedActions resolved_actions;
    for (std::size_t seat = 0; seat < board.seats; ++seat) {
        resolved_actions[seat].action = actions[seat];
        board.energy[seat] -= cost_of(actions[seat].kind);
    }
    rally(board, resolved_actions);
    fortify(board, resolved_actions);
    attack(board, resolved_actions);
    expand(board, resolved_actions);
    clean_up(board, resolved_actions);
    for (Seat seat; seat.index < board.seats; ++seat.index) gain_energy(board, seat, board.income(seat));
    ++board.ticks_played;
    return resolved_actions;
}

}  // namespace sandtable::hex
