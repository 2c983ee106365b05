#pragma once

#include <optional>
#include <vector>

#include "app/games/battle/scene/director/shot.hpp"
#include "app/scene/ground_rect.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// Something that a shot could show.
struct BattleAction {
    CameraShotKind kind = CameraShotKind::regiment;
    battle::RegimentId subject;
    /// Its target or its opponent.
    std::optional<battle::RegimentId> other;
    /// From about 5 for a regiment at rest to 100 for knights who charge a flank.
    float interest = 0;
    /// The game time of the impact, the landing or the flight, past or foreseen. Empty for an action that just goes on.
    std::optional<float> due = std::nullopt;
    bool is_foreseen = false;
};

/// A regiment in sight, with what several views tell of it.
struct RegimentTrack {
    battle::RegimentId id;
    GroundRect footprint;
    battle::Activity activity = battle::Activity::idle;
    bool is_mounted = false;
    /// Each for a second of game time.
    glm::vec2 velocity{};
    float morale_change = 0;
    float morale = 1;
    /// When `activity` began. Empty if that was before the regiment was first seen.
    std::optional<float> since = std::nullopt;
    /// It ran into the melee that it is fighting.
    bool has_charged = false;
    std::optional<battle::RegimentId> last_opponent = std::nullopt;
};

/// Finds what is happening and about to happen in one viewer's views of a battle.
class ActionTracker {
public:
    /// Takes the views in order of time. Some may be left out.
    void update(const battle::View& view);

    [[nodiscard]] const std::vector<BattleAction>& actions() const { return actions_; }
    [[nodiscard]] const std::vector<RegimentTrack>& regiments() const { return tracks_; }
    /// Null for a regiment that is out of sight or off the field.
    [[nodiscard]] const RegimentTrack* find(battle::RegimentId id) const;

private:
    [[nodiscard]] RegimentTrack follow(const battle::View& view, const battle::VisibleRegiment& regiment) const;
    void add_actions_of(const battle::View& view, const battle::VisibleRegiment& regiment, const RegimentTrack& track);
    void add_coming_charge(const battle::View& view, const battle::UnitType& type, const RegimentTrack& track);
    void add_spells_in_flight(const battle::View& view);
    [[nodiscard]] std::optional<battle::RegimentId> if_within(const RegimentTrack& track,
                                                              std::optional<battle::RegimentId> other,
                                                              float distance) const;

    std::optional<Ticks> time_;
    std::vector<RegimentTrack> tracks_;
    std::vector<BattleAction> actions_;
};

}  // namespace sandtable::app
