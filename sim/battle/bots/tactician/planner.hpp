#pragma once

#include <optional>

#include "sim/battle/bots/tactician/enemy_search.hpp"
#include "sim/battle/bots/tactician/plan_wording.hpp"
#include "sim/battle/bots/tactician/weights.hpp"

namespace sandtable::battle::tactics {

/// The army's overall behaviour.
enum class Stance : std::uint8_t {
    advance,
    /// Wait for the enemy on chosen ground.
    stand,
    /// All in: every regiment attacks.
    fight,
};

/// What the army as a whole is doing.
struct Plan {
    Stance stance = Stance::advance;
    /// The middle of the line that the army is forming.
    Pose front;
    /// Where the enemy is, or where the army is searching for it.
    Point objective;
    PlanWording wording;
    /// No regiment crosses a river to attack.
    bool keeps_to_its_bank = false;
};

/// Chooses the army's plan: which ground to take, and when to leave it.
class Planner {
public:
    explicit Planner(Ticks patience) : patience_(patience) {}

    const Plan& decide(const WorldModel& world, const EnemySearch& search, const Weights& weights);

private:
    void replan(const WorldModel& world, const Weights& weights, Point centre, Point objective);
    /// Marches to `place`, and stands there for as long as it takes.
    const Plan& keep_to(const WorldModel& world, Point centre, Point place, Point objective);
    void spend_patience(const WorldModel& world, Point centre);

    Plan plan_;
    std::optional<Ticks> planned_at_;
    /// How much longer the army will wait for an enemy that does not approach.
    Ticks patience_;
    Ticks last_fought_at_ = -1000_s;
};

}  // namespace sandtable::battle::tactics
