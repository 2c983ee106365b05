#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// How crowded some battles were. Each total is in seconds, summed over regiments or over pairs of steady friends.
struct CrowdTotals {
    /// The formations overlap by more than 0.5 m, or by more than 1.5 m.
    int overlapping = 0;
    int deeply_overlapping = 0;
    /// They overlap by more than 0.5 m, and neither regiment is on the move.
    int standing_overlapping = 0;
    /// The centres are within 2 m.
    int stacked = 0;
    /// A regiment with an attack order is trying to march, but is within 1 m of where it stood 5 s before.
    int attacker_stalled = 0;
    /// A regiment with an attack order has the `blocked` flag.
    int attacker_blocked = 0;
    /// A line for each time that a regiment out of melee, with no new order, stayed within 3 m of one spot for 20 s and
    /// turned 450° in all, which is more than turning about and back.
    std::string spins = {};
};

/// Adds one battle to the totals. It reads only what a replay holds: poses, numbers of models, orders and flags.
class CrowdMeter {
public:
    CrowdMeter(const Battle& battle, CrowdTotals& totals);

    /// Call after each tick. It samples once a second.
    void inspect();

private:
    struct Track {
        /// The regiment's pose in each second so far.
        std::vector<Pose> poses;
        /// The seconds for which it has been steady and out of melee: with no new order, and marching to an attack.
        std::size_t free_for = 0;
        std::size_t attacking_for = 0;

        [[nodiscard]] bool stayed_within(Length reach, std::size_t seconds) const;
        [[nodiscard]] AngleDelta turned_in(std::size_t seconds) const;
    };

    void inspect_regiment(const Regiment& regiment, Track& track);
    void inspect_pair(RegimentIndex first, RegimentIndex second);

    const Battle* battle_;
    CrowdTotals* totals_;
    std::vector<Track> tracks_;
};

}  // namespace sandtable::battle
