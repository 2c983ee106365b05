#pragma once

#include <optional>
#include <span>
#include <vector>

#include "app/games/battle/scene/regiment_visual.hpp"
#include "app/games/battle/scene/scene_clock.hpp"

namespace sandtable::app {

/// A volley or a spell as it is drawn.
struct Missile {
    battle::ProjectileEffect effect;
    /// The regiments at its two ends, if the viewer sees them there.
    std::optional<battle::RegimentId> source;
    std::optional<battle::RegimentId> target;
    /// It follows the target until it lands.
    glm::vec2 to{};
    float flight_s = 0;
    /// The seconds since it was loosed. Negative while the picture has not reached that tick.
    float age = 0;
};

/// The volleys and spells that are in the air, or have just landed.
class Missiles {
public:
    /// Takes in the view's new effects, and returns how many there were. They are the last of `all`.
    std::size_t add_new(const battle::View& view, const SceneClock& clock);
    /// Ages the missiles, steers them, and drops those that have played out.
    void advance(const SceneClock& clock, std::span<const RegimentVisual> regiments);

    [[nodiscard]] const std::vector<Missile>& all() const { return missiles_; }
    /// A missile whose results are in the view, though it is not yet seen to land on `target`. Null if there is none.
    [[nodiscard]] const Missile* about_to_strike(battle::RegimentId target, const battle::View& view) const;

private:
    std::vector<Missile> missiles_;
    std::optional<Ticks> seen_until_;
};

}  // namespace sandtable::app
