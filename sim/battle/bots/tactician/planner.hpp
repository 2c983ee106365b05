#pragma once

#include <optional>
#include <string_view>

#include "sim/battle/bots/tactician/enemy_search.hpp"
#include "sim/battle/bots/tactician/weights.hpp"

namespace sandtable::battle::tactics {

enum class Stance : std::uint8_t {
    advance,
    /// It waits on its ground for the enemy.
    stand,
    /// It is all in, and every regiment goes for somebody.
    fight,
};

/// What the army as a whole is doing.
struct Plan {
    Stance stance = Stance::advance;
    /// The middle of the line that it is forming.
    Pose front;
    /// Where the enemy is, or is sought.
    Point objective;
    std::string_view reason;
};

/// Chooses the ground, and when to leave it.
class Planner {
public:
    explicit Planner(Ticks patience) : patience_(patience) {}

    const Plan& decide(const WorldModel& world, const EnemySearch& search, const Weights& weights);

private:
    void replan(const WorldModel& world, const Weights& weights, Point centre, Point objective);
    void spend_patience(const WorldModel& world, Point centre);

    Plan plan_;
    std::optional<Ticks> planned_at_;
    /// How much longer it will wait for an enemy that does not come.
    Ticks patience_;
    Ticks last_fought_at_ = -1000_s;
};

}  // namespace sandtable::battle::tactics
