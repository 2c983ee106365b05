#pragma once

#include "sim/battle/rules/battle_state.hpp"

// The parts of a tick. In each, a regiment reads only what earlier parts wrote of the others, so that no seat gains
// from its number.

namespace sandtable::battle {

/// Turns each order into this tick's intent, and ends those that are done.
void follow_orders(Battle& battle);
void plot_courses(Battle& battle);
void review_passages(Battle& battle);
void steer(Battle& battle);
void sound_charges(Battle& battle);
void march(Battle& battle);
/// Works out what follows from where everyone stands: formations, footing and neighbours.
void take_up_ground(Battle& battle);
/// The same, when nothing but a tick has happened since.
void shift_ground(Battle& battle);
void update_sight(Battle& battle);
/// Tests every line of sight, which `update_sight` does only twice a second.
void look_about(Battle& battle);
void make_contact(Battle& battle);
/// As `make_contact`, which looks again only where somebody has moved.
void make_all_contacts(Battle& battle);
void exchange_blows(Battle& battle);
void loose_volleys(Battle& battle);
void cast_spells(Battle& battle);
void take_losses(Battle& battle);
void test_morale(Battle& battle);
void judge(Battle& battle);

}  // namespace sandtable::battle
