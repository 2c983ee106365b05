#pragma once

#include <optional>
#include <vector>

#include "sim/battle/bots/tactician/world_model.hpp"

// Where a simple bot's army stands, and each regiment in it.

namespace sandtable::battle {

/// The middle of an army's line.
struct Post {
    Pose pose;
    /// A ford or a marsh lies just ahead, which an enemy must wade to attack.
    bool is_covered = false;
};

/// The middle of the army's infantry, or of all its regiments if it has none.
[[nodiscard]] Point army_centre(const tactics::WorldModel& world);
/// The nearest enemy on foot in sight, or else the nearest zone of an unbroken enemy.
[[nodiscard]] Point enemy_centre(const tactics::WorldModel& world);
/// The end of a march of about `length` towards `objective`, on firm ground. With a `cover_margin`, the march ends that
/// far short of the first ford or marsh.
[[nodiscard]] Post post_towards(const tactics::WorldModel& world, Point objective, Length length,
                                std::optional<Length> cover_margin);

/// Each regiment's place at a post.
class Formation {
public:
    void reset(Pose post);
    /// Places the regiments side by side, in their present order from right to left.
    void add_rank(const tactics::WorldModel& world, std::vector<const tactics::RegimentInfo*> units, Length behind,
                  Length spacing);

    [[nodiscard]] Pose post() const { return post_; }
    /// False if a regiment has joined the army since the ranks were formed.
    [[nodiscard]] bool has_place_for_all(const tactics::WorldModel& world) const;
    /// A `defend` at the regiment's place. Empty if it has none.
    [[nodiscard]] std::optional<OrderRequest> order_for(const tactics::WorldModel& world,
                                                        const tactics::RegimentInfo& unit, Length radius,
                                                        std::string_view reason) const;

private:
    struct Slot {
        RegimentId regiment;
        Point place;
    };

    Pose post_;
    std::vector<Slot> slots_;
};

}  // namespace sandtable::battle
