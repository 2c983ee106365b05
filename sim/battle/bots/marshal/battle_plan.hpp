#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/battle/bots/tactician/plan_wording.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::battle::marshal {

/// What the army as a whole does.
enum class Posture : std::uint8_t {
    /// Whatever the tactician would do, except to cross a ford that the enemy holds.
    advance,
    /// Every regiment attacks, over any ford.
    attack,
    /// Form a line at `BattlePlan::ground`, and fight whatever comes to it.
    stand,
    /// Cross a river, and form a line at `BattlePlan::ground`.
    cross,
    /// Each regiment stays where it is until an enemy comes near. Only for an enemy that seems to be doing so.
    keep_ground,
};

/// What one regiment does in place of its usual task.
enum class AssignmentKind : std::uint8_t {
    attack,
    cast,
    /// Keep out of the fight.
    wait,
    /// March to `Assignment::place`, to go round the enemy or to get away from it.
    march,
};

/// One regiment's part in a plan. It ends when it is done or void, and at `until` at the latest.
struct Assignment {
    RegimentId regiment = {};
    AssignmentKind kind = AssignmentKind::attack;
    Ticks until = {};
    RegimentId target = {};
    std::optional<AttackSide> side = std::nullopt;
    SpellIndex spell = 0;
    Point place = {};

    friend bool operator==(const Assignment&, const Assignment&) = default;
};

/// One way to play the next minute. The marshal plays several forward, and follows the best.
struct BattlePlan {
    Posture posture = Posture::advance;
    Pose ground = {};
    /// For `cross`: the middle of the ford.
    Point ford = {};
    /// For `stand` and `cross`.
    tactics::PlanWording wording = {};
    /// At most one for each regiment.
    std::vector<Assignment> assignments = {};

    /// Replaces the regiment's assignment, if it has one.
    void assign(const Assignment& assignment);

    friend bool operator==(const BattlePlan&, const BattlePlan&) = default;
};

}  // namespace sandtable::battle::marshal
