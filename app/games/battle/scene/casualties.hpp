#pragma once

#include <vector>

#include "app/games/battle/scene/regiment_visual.hpp"
#include "app/games/battle/scene/remains.hpp"
#include "app/games/battle/scene/scene_clock.hpp"

namespace sandtable::app {

/// A regiment that has routed out of the battle. Its men run on for a moment, and fade.
struct Runaways {
    RegimentVisual visual;
    /// The game time at which the regiment left, and the seconds of animation since.
    float time = 0;
    float age = 0;

    static constexpr float lifetime_s = 3.4F;
};

/// The men that a scene's regiments have lost. It turns figures into corpses at the moment that each is seen to fall.
class Casualties {
public:
    /// Takes in the corpses that are new in `remains`.
    void add_new(const Remains& remains);
    /// Takes out of `visual` each figure whose time has come, and lays its corpse where it stood.
    void fell(RegimentVisual& visual, const battle::View& view, const SceneClock& clock);
    /// Lays the corpses whose time has come and that no figure was found for, as after a seek.
    void lay_others(const battle::View& view, const SceneClock& clock);
    /// Takes over the figures of a regiment that has left the battle.
    void add_runaways(RegimentVisual visual, const SceneClock& clock);
    void advance(const battle::View& view, const SceneClock& clock);

    /// How many of the regiment's men are dead in the view, but not yet seen to fall.
    [[nodiscard]] int doomed_in(battle::RegimentId regiment, const SceneClock& clock) const;
    [[nodiscard]] bool has_doomed() const { return !doomed_.empty(); }
    /// Each `thrown` is cut short of deep water and rocks.
    [[nodiscard]] const std::vector<FallenSoldier>& corpses() const { return corpses_; }
    [[nodiscard]] const std::vector<Runaways>& runaways() const { return runaways_; }

private:
    void lay(FallenSoldier corpse, const battle::View& view);

    std::vector<FallenSoldier> doomed_;
    std::vector<FallenSoldier> corpses_;
    std::vector<Runaways> runaways_;
};

}  // namespace sandtable::app
