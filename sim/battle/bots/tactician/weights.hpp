#pragma once

#include "sim/core/quantity.hpp"
#include "sim/core/random.hpp"

namespace sandtable::battle::tactics {

/// The tactician's tuning values, found by playing it against `rush` and variations of itself.
struct Weights {
    // A target's cost is the time to reach it, adjusted by the values below.

    /// Subtracted for a sure win head to head, and added for a sure loss.
    Ticks odds_on_foot = 10_s;
    Ticks odds_mounted = 17_s;
    /// Subtracted for a target that is pinned in melee.
    Ticks pinned_on_foot = 7_s;
    Ticks pinned_mounted = 19_s;
    /// Subtracted, for infantry, for a target that no other regiment has chosen.
    Ticks unclaimed = 10_s;
    /// Subtracted for a target that threatens the army's archers or casters.
    Ticks raider = 13_s;
    /// Subtracted for a target that is near and heading for this regiment.
    Ticks oncoming = 34_s;
    Ticks same_as_before = 11_s;
    /// Subtracted for a target whose loss wins the battle.
    Ticks goal_target = 30_s;
    /// Subtracted for a target in a ford, and added for a target beyond a river.
    Ticks wading = 5_s;
    /// Added for each friend after the first that is already attacking the target.
    Ticks crowded = 34_s;
    /// Added, for cavalry, for each free enemy near the target.
    Ticks guarded = 16_s;
    /// Added for each other enemy in the way.
    Ticks screened = 32_s;
    Ticks about_turn = 3_s;
    /// Added for a target that is fighting a third army.
    Ticks fighting_third_army = 20_s;

    // The highest target cost for which a regiment leaves the line, until the army is all in.

    Ticks reach_standing = 0_s;
    Ticks reach_advancing = 13_s;
    Ticks reach_mounted = -4_s;
    /// The army goes all in when it is fighting this share of the visible enemies, or is within `all_in_distance` of
    /// them.
    Ratio all_in_at = 10_percent;
    Length all_in_distance = 18_m;

    /// How far round a pinned enemy a regiment goes before it attacks, in degrees off that enemy's facing.
    int round_on_foot = 50;
    int round_mounted = 105;
    /// A regiment with less morale than this chases no runaway.
    Ratio least_morale_to_chase = {};
    /// If not, infantry leaves distant free cavalry alone, while it has any other enemy to go for.
    bool foot_chases_horse = true;
    /// Spears brace when enemy cavalry is this many seconds away.
    Ticks time_to_set_spears = 8_s;

    // The line and its position.

    /// Wide enough for a regiment from behind to pass between two that are fighting.
    Length interval = 11_m;
    Length shooters_behind = 7_m;
    Length horse_behind = 14_m;
    Length horse_aside = 9_m;
    /// Cavalry on the wings marches at this speed, so that it does not arrive alone.
    Length wing_speed = 150_cm;
    /// How far the line moves in each stage of an advance.
    Length stage_length = 22_m;
    /// Each match changes that length, and the places of the cavalry and the shooters, by up to this much.
    Ratio formation_spread = 20_percent;
    /// With an enemy this near, a regiment faces it instead of moving to its place in the line.
    Length face_enemy_distance = 23_m;
    Length furthest_hill = 32_m;
    /// The army holds no hill that is nearer than this to its own edge, where runaways would leave before they rallied.
    Length room_to_rally = 42_m;
    Length furthest_ford = 28_m;
    Length from_the_water = 3_m;
    /// The army must be this much nearer to a position than the enemy is, to form up there in time.
    Length head_start = 13_m;
    /// Within this distance of the enemy, the army halts in the open if its archers have a target.
    Length skirmish_range = 30_m;
    /// How long the army waits in position for an enemy that does not approach. Each match draws a time in this range.
    Ticks least_patience = 5_s;
    Ticks most_patience = 40_s;

    // Archers and casters.

    /// Archers and casters fall back from an enemy that is this many seconds away.
    Ticks fall_back_time = 2_s;
    /// Between spells a caster joins a melee from behind, unless a free enemy is this near.
    Length safe_to_join = 9_m;
    /// Nor does it join a friend whose odds are worse than this, and who would leave it to fight alone.
    Ratio least_odds_to_join = -100_percent;
    Length furthest_fight_to_join = 48_m;

    /// These weights with one match's own formation. Without that, every seed would open with the same march. A
    /// millimetre of rounding would then decide, in every game alike, which way one regiment went round another, and a
    /// symmetric map would favour one seat.
    [[nodiscard]] Weights varied(Random& random) const {
        Weights own = *this;
        for (Length* length : {&own.stage_length, &own.horse_behind, &own.horse_aside, &own.shooters_behind})
            *length = *length * (100_percent + Ratio{random.between(-formation_spread.count, formation_spread.count)});
        return own;
    }
};

}  // namespace sandtable::battle::tactics
