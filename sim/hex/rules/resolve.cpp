#include <algorithm>

#include "sim/hex/rules/rules.hpp"

namespace sandtable::hex {
namespace {

void gain_energy(Board& board, Seat seat, int amount) {
    board.energy[seat.index] = std::min(board.energy[seat.index] + amount, most_energy);
}

template <class Rule>
void for_each(ActionKind kind, const Board& board, Deeds& deeds, const Rule& rule) {
    for (Seat seat; seat.index < board.seats; ++seat.index) {
        if (deeds[seat.index].action.kind == kind) rule(seat, deeds[seat.index]);
    }
}

void rally(Board& board, Deeds& deeds) {
    for_each(ActionKind::rally, board, deeds, [&](Seat seat, Deed&) {
        if (!board.is_out(seat)) gain_energy(board, seat, 1);
    });
}

void fortify(Board& board, Deeds& deeds) {
    for_each(ActionKind::fortify, board, deeds, [&](Seat, Deed& deed) {
        deed.outcome = Outcome::fortified;
        deed.power = ++board.power[deed.action.target];
    });
}

Outcome outcome_of_attack(const Deed& attack, const Deeds& deeds) {
    if (attack.power <= attack.target_power)
        return attack.power == attack.target_power ? Outcome::even : Outcome::repulsed;
    Outcome outcome = Outcome::captured;
    for (const Deed& rival : deeds) {
        if (&rival == &attack || rival.action != attack.action) continue;
        if (rival.power > attack.power) return Outcome::outdone;
        if (rival.power == attack.power) outcome = Outcome::neutralised;
    }
    return outcome;
}

/// All compare first, then all lose, and last the taken hexes change hands, whatever else befell them.
void attack(Board& board, Deeds& deeds) {
    for_each(ActionKind::attack, board, deeds, [&](Seat seat, Deed& deed) {
        deed.from = board.attacker_of(deed.action.target, seat);
        deed.power = board.power[deed.from];
        deed.target_power = board.power[deed.action.target];
    });
    for_each(ActionKind::attack, board, deeds, [&](Seat, Deed& deed) {
        deed.outcome = outcome_of_attack(deed, deeds);
        if (deed.outcome == Outcome::even || deed.outcome == Outcome::repulsed) --board.power[deed.from];
        if (deed.outcome == Outcome::even) --board.power[deed.action.target];
    });
    for_each(ActionKind::attack, board, deeds, [&](Seat seat, const Deed& deed) {
        if (deed.outcome == Outcome::captured) board.give(deed.action.target, seat, 1);
        if (deed.outcome == Outcome::neutralised) board.give(deed.action.target, std::nullopt, 0);
    });
}

void expand(Board& board, Deeds& deeds) {
    for_each(ActionKind::expand, board, deeds, [&](Seat seat, Deed& deed) {
        deed.outcome =
            std::ranges::count(deeds, deed.action, &Deed::action) > 1 ? Outcome::collided : Outcome::expanded;
        if (deed.outcome == Outcome::expanded) board.give(deed.action.target, seat, 1);
    });
}

/// Only a hex that fought can have lost power.
void clean_up(Board& board, Deeds& deeds) {
    for_each(ActionKind::attack, board, deeds, [&](Seat, const Deed& deed) {
        for (const Cell cell : {deed.from, deed.action.target}) {
            if (board.power[cell] <= 0) board.give(cell, std::nullopt, 0);
        }
    });
}

}  // namespace

Deeds resolve(Board& board, const Actions& actions) {
    Deeds deeds;
    for (std::size_t seat = 0; seat < board.seats; ++seat) {
        deeds[seat].action = actions[seat];
        board.energy[seat] -= cost_of(actions[seat].kind);
    }
    rally(board, deeds);
    fortify(board, deeds);
    attack(board, deeds);
    expand(board, deeds);
    clean_up(board, deeds);
    for (Seat seat; seat.index < board.seats; ++seat.index) gain_energy(board, seat, board.income(seat));
    ++board.ticks_played;
    return deeds;
}

}  // namespace sandtable::hex
