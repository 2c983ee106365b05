#pragma once

#include <vector>

#include "app/input/coordinates.hpp"
#include "app/scene/unit_style.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// A dead soldier, with his horse if he rode one.
struct FallenSoldier {
    battle::RegimentId regiment;
    UnitShape shape = UnitShape::spear;
    /// Where he stood, and the way that he faced.
    glm::vec2 stood{};
    float facing = 0;
    /// The way that he falls, in radians, and how many metres he is thrown.
    float fall_direction = 0;
    float thrown = 0;
    /// He is seen to fall `delay` seconds after the game time `time`.
    float time = 0;
    float delay = 0;
};

/// A weapon or a shield that a runaway has dropped.
struct DroppedArms {
    Seat seat;
    UnitShape shape = UnitShape::spear;
    bool is_shield = false;
    glm::vec2 position{};
    float facing = 0;
    /// As in `FallenSoldier`.
    float time = 0;
    float delay = 0;
};

/// What a battle leaves on the ground, accumulated from one viewer's views.
class Remains {
public:
    /// Views must be added in order of time. Some may be skipped.
    void add(const battle::View& view);

    [[nodiscard]] const std::vector<FallenSoldier>& corpses() const { return corpses_; }
    [[nodiscard]] const std::vector<DroppedArms>& arms() const { return arms_; }

private:
    /// A regiment as it was in the last view.
    struct Headcount {
        battle::RegimentId regiment;
        battle::UnitIndex type = 0;
        Pose pose;
        int models = 0;
        bool fleeing = false;
    };

    void add_corpses(const battle::View& view, const Headcount& before, int survivors);
    void drop_arms(const battle::View& view, const Headcount& runaways);

    std::vector<Headcount> headcounts_;
    std::vector<FallenSoldier> corpses_;
    std::vector<DroppedArms> arms_;
};

/// The regiment as the viewer sees it now, or null if it is out of sight. A friend is found even off the field.
[[nodiscard]] const battle::VisibleRegiment* find_visible(const battle::View& view, battle::RegimentId regiment);

/// Whether the viewer knows that the regiment has left the battle.
[[nodiscard]] bool is_known_gone(const battle::View& view, battle::RegimentId regiment);

/// A regiment that leaves the battle with no more men than this is shown to die. A larger one has routed, and runs.
inline constexpr int most_men_slain_at_once = 2;

}  // namespace sandtable::app
