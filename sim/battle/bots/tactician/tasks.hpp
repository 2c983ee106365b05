#pragma once

#include "sim/battle/bots/tactician/order_throttle.hpp"
#include "sim/battle/bots/tactician/planner.hpp"

// The tasks that the tactician hands out, most urgent first. Each leaves alone a regiment that has one.

namespace sandtable::battle::tactics {

/// What a regiment was doing a second ago.
struct Errand {
    /// The enemy that it is going for, or round.
    std::optional<RegimentId> quarry;
    /// When it next weighs up its targets, unless that one is gone sooner.
    Ticks next_choice;
};

/// All that a duty works from.
struct Staff {
    Situation& situation;
    const Plan& plan;
    const Doctrine& doctrine;
    Dispatches& dispatches;
    /// By regiment number.
    std::vector<Errand>& errands;

    [[nodiscard]] Errand& errand_of(const Piece& piece) const {
        return errands[static_cast<std::size_t>(piece.look->id.number)];
    }
};

void brace_spears(const Staff& staff);
void keep_fighting(const Staff& staff);
void assign_attacks(const Staff& staff);
void shelter_shooters(const Staff& staff);
void cast_spells(const Staff& staff);
void direct_shooters(const Staff& staff);
void send_scouts(const Staff& staff, const Search& search);
void form_line(const Staff& staff);

/// Attacks, by way of a flank or the rear if the enemy is held in a fight.
void go_for(const Staff& staff, Piece& piece, const Piece& foe);

}  // namespace sandtable::battle::tactics
