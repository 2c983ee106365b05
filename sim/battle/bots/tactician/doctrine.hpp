#pragma once

#include "sim/core/quantity.hpp"

namespace sandtable::battle::tactics {

/// The tactician's weights, which were tuned by playing it against variations of itself.
struct Doctrine {
    // A target costs the time that it takes to reach, less what makes it tempting.

    /// For a sure win, head to head. A sure loss adds as much.
    Ticks odds_on_foot = 20_s;
    Ticks odds_mounted = 40_s;
    /// For one that a friend holds in a fight, on foot and mounted.
    Ticks pinned_on_foot = 15_s;
    Ticks pinned_mounted = 25_s;
    /// For one that nobody has taken on, and that would otherwise come round a flank.
    Ticks loose = 10_s;
    /// For one that is at or near the army's own archers and casters.
    Ticks raider = 15_s;
    /// For archers and casters.
    Ticks soft = 5_s;
    /// For one that has no morale left to lose.
    Ticks wavering = 10_s;
    Ticks same_as_before = 6_s;
    /// Added for each friend after the first that is already going for it.
    Ticks crowded = 20_s;
    /// Added, for horse, for each free enemy near it.
    Ticks guarded = 15_s;
    /// Added for one that is fighting a third army.
    Ticks meddling = 20_s;

    // The dearest target that a regiment leaves its place for, until the battle is general.

    Ticks reach_standing = 0_s;
    Ticks reach_advancing = 15_s;
    Ticks reach_mounted = -5_s;
    /// The battle is general when this share of the line is fighting.
    Ratio general_at = 45_percent;

    /// How far round a pinned enemy a regiment goes before it attacks, in degrees off that enemy's facing.
    int round_on_foot = 70;
    int round_mounted = 120;

    Length interval = 3_m;
    Length shooters_behind = 11_m;
    Length horse_behind = 6_m;
    Length horse_aside = 6_m;
    /// Archers and casters give ground to an enemy that is so many seconds away.
    Ticks alarm = 9_s;
    /// They join a fight, from behind, if no enemy that is free to catch them is this near.
    Length safe_to_join = 25_m;

    /// How long the army waits on good ground for an enemy that does not come.
    Ticks least_patience = 15_s;
    Ticks most_patience = 60_s;

    /// What health is worth to a spell, beside the morale that goes with it.
    Ratio lasting_harm = 50_percent;
    /// What a blessing is worth, beside a curse of the same size.
    Ratio blessing = 80_percent;
};

}  // namespace sandtable::battle::tactics
