#pragma once

#include "sim/core/quantity.hpp"

namespace sandtable::battle::tactics {

/// The tactician's weights, which were tuned by playing it against variations of itself.
struct Weights {
    // A target costs the time that it takes to reach, less what makes it tempting.

    /// Taken off for a sure win head to head, and added for a sure loss.
    Ticks odds_on_foot = 10_s;
    Ticks odds_mounted = 34_s;
    /// Taken off for one that is held in a fight.
    Ticks pinned_on_foot = 7_s;
    Ticks pinned_mounted = 19_s;
    /// Taken off, for foot, for one that nobody has taken on.
    Ticks unclaimed = 14_s;
    /// Taken off for one that is after the army's own archers or casters.
    Ticks raider = 11_s;
    /// Taken off for one that is coming for this very regiment, and is near.
    Ticks oncoming = 34_s;
    Ticks same_as_before = 11_s;
    /// Taken off for one that stands in a ford, and added for one beyond a river.
    Ticks wading = 5_s;
    /// Added for each friend after the first that is going for it already.
    Ticks crowded = 34_s;
    /// Added, for horse, for each free enemy near it.
    Ticks guarded = 16_s;
    /// Added for each other enemy that stands in the way.
    Ticks screened = 26_s;
    Ticks about_turn = 6_s;
    /// Added for one that is fighting a third army.
    Ticks fighting_third_army = 20_s;

    // The dearest target that a regiment leaves its place for, until it is all in.

    Ticks reach_standing = 0_s;
    Ticks reach_advancing = 8_s;
    Ticks reach_mounted = -8_s;
    /// It is all in when this share of the enemies in sight is fighting the army, or it has come this near.
    Ratio all_in_at = 10_percent;
    Length all_in_distance = 18_m;

    /// How far round a pinned enemy a regiment goes before it attacks, in degrees off that enemy's facing.
    int round_on_foot = 60;
    int round_mounted = 105;
    Length flanking_radius = 9_m;
    /// Spears set themselves when horse is so many seconds away.
    Ticks time_to_set_spears = 8_s;

    // The line, and its ground.

    Length interval = 8_m;
    Length shooters_behind = 7_m;
    Length horse_behind = 10_m;
    Length horse_aside = 7_m;
    /// How far ahead it is dressed for each stage of an advance.
    Length stage_length = 22_m;
    /// With an enemy this near, a regiment faces it where it stands.
    Length face_enemy_distance = 23_m;
    Length furthest_hill = 22_m;
    Length furthest_ford = 44_m;
    Length from_the_water = 3_m;
    /// The army needs to be this much nearer to its ground than the enemy is, to be formed up in time.
    Length head_start = 13_m;
    /// From this near it halts in the open, if its archers have a mark.
    Length skirmish_range = 33_m;
    /// How long it waits on its ground for an enemy that does not come. Each match draws a time between these.
    Ticks least_patience = 5_s;
    Ticks most_patience = 40_s;

    // Archers and casters.

    /// They give ground to an enemy that is so many seconds away.
    Ticks fall_back_time = 5_s;
    /// Between spells a caster joins a fight from behind, unless an enemy that is free to catch it is this near.
    Length safe_to_join = 17_m;
    Length furthest_fight_to_join = 32_m;
    Length longest_walk_to_cast = 16_m;
    /// What health is worth to a spell, beside the morale that goes with it.
    Ratio lasting_harm = 10_percent;
    /// What a blessing is worth, beside a curse of the same size.
    Ratio friendly_spell_worth = 50_percent;
    Ratio worth_of_a_break = 15_percent;
    Ratio worth_in_a_fight = 300_percent;
};

}  // namespace sandtable::battle::tactics
