#pragma once

#include <memory>
#include <vector>

#include "app/games/battle/scene/battle_stats.hpp"
#include "app/games/battle/scene/casualties.hpp"
#include "app/games/battle/scene/impacts.hpp"
#include "app/games/battle/scene/missiles.hpp"
#include "app/games/battle/scene/regiment_visual.hpp"
#include "app/games/battle/scene/scene_clock.hpp"
#include "app/scene/scene.hpp"
#include "sim/battle/model/map.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// The `Scene` of a battle: one viewer's regiments, interpolated between ticks.
class BattleScene final : public Scene {
public:
    /// `past` holds the stats of the same viewer's earlier views.
    BattleScene(std::shared_ptr<const battle::View> view, std::shared_ptr<const TerrainVisual> terrain,
                BattleStats past);

    void advance(const std::any& view, float seconds, float speed) override;

    [[nodiscard]] std::string_view game() const override { return battle::game_name; }
    [[nodiscard]] Viewer viewer() const override { return view_->viewer; }
    [[nodiscard]] bool is_moving() const override { return moving_; }
    [[nodiscard]] bool has_fog() const override { return true; }
    [[nodiscard]] float home_yaw() const override;
    [[nodiscard]] float height_at(glm::vec2 place) const override { return terrain().height_at(place); }
    [[nodiscard]] glm::vec2 place_of(Point point) const override { return to_metres(point); }
    [[nodiscard]] float metres_of(Length length) const override { return to_float(length); }
    [[nodiscard]] std::vector<UnitScreenBox> unit_screen_boxes(const Viewport& viewport) const override;
    [[nodiscard]] std::optional<UnitId> unit_in_sight(std::string_view name) const override;
    [[nodiscard]] std::shared_ptr<CameraDirector> make_director() const override;

    [[nodiscard]] const battle::View& view() const { return *view_; }
    [[nodiscard]] const std::shared_ptr<const battle::View>& shared_view() const { return view_; }
    /// The game time of the picture, a tick or two behind the view's.
    [[nodiscard]] float time() const { return clock_.time(); }
    [[nodiscard]] const SceneClock& clock() const { return clock_; }

    /// Includes the last sightings of enemies.
    [[nodiscard]] const std::vector<RegimentVisual>& regiments() const { return regiments_; }
    [[nodiscard]] const RegimentVisual* find(battle::RegimentId id) const;
    [[nodiscard]] const BattleStats& stats() const { return stats_; }
    [[nodiscard]] const Casualties& casualties() const { return casualties_; }
    [[nodiscard]] const std::vector<Missile>& missiles() const { return missiles_.all(); }
    /// The charges that have struck home in the last few seconds.
    [[nodiscard]] const std::vector<ChargeImpact>& impacts() const { return impacts_; }

private:
    /// Returns how many missiles are new.
    std::size_t read_view();
    void sync_regiments(std::size_t new_missiles);
    [[nodiscard]] RegimentVisual follow(battle::VisibleRegiment state);
    /// Keeps a regiment that the view has lost until the blow that ended it is seen, and then lets its men run.
    void follow_departed(RegimentVisual visual, std::vector<RegimentVisual>& present);
    void start_staggers(std::span<const battle::RegimentId> were_charging, std::size_t new_missiles);

    std::shared_ptr<const battle::View> view_;

    SceneClock clock_;
    bool moving_ = false;
    /// Whether the picture still withholds a result that the view has.
    bool withholding_ = false;
    std::vector<RegimentVisual> regiments_;
    BattleStats stats_;
    Casualties casualties_;
    Missiles missiles_;
    std::vector<ChargeImpact> impacts_;
};

/// Whether the seat is the viewer's own or an ally's. A spectator knows every army as if it were.
[[nodiscard]] inline bool is_friendly(const battle::View& view, Seat seat) {
    return view.teams.team_of(seat).includes(view.viewer);
}
/// Whether the seat is on the viewer's team, and is not the viewer's own.
[[nodiscard]] inline bool is_viewers_ally(const battle::View& view, Seat seat) {
    return view.viewer && view.viewer != seat && is_friendly(view, seat);
}

// The scene must be of a battle.
[[nodiscard]] inline const BattleScene& battle_scene(const Scene& scene) {
    return dynamic_cast<const BattleScene&>(scene);
}

[[nodiscard]] inline const BattleScene& battle_scene(const Viewport& viewport) {
    return battle_scene(*viewport.scene);
}

}  // namespace sandtable::app
