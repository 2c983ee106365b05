#pragma once

#include <functional>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/games/battle/scene/battle_terrain_visual.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::app {

/// A battle that is stepped by hand, with one viewer's scene following it frame by frame.
class WatchedBattle : public battle::BattleFixture {
public:
    static constexpr float frame_s = 1.0F / 30;

    explicit WatchedBattle(const std::vector<std::vector<battle::Unit>>& armies,
                           const battle::BattleOptions& options = {}, Viewer viewer = spectator)
        : BattleFixture(armies, options),
          latest_(std::make_shared<const battle::View>(view(viewer))),
          scene_(std::make_shared<BattleScene>(latest_, terrain_of(*latest_->field, nullptr), BattleStats())) {}

    /// Shows one frame, and steps the battle if a tick is due.
    void show_frame() {
        if (++frames_ % (30 / ticks_per_second) == 0) {
            run(1_ticks);
            latest_ = std::make_shared<const battle::View>(view(latest_->viewer));
        }
        wait(frame_s);
    }
    /// False if `limit_s` passes first.
    [[nodiscard]] bool show_until(const std::function<bool()>& done, float limit_s = 120) {
        for (int frame = 0; static_cast<float>(frame) * frame_s < limit_s && !done(); ++frame) show_frame();
        return done();
    }
    /// Calls `after_each_frame`, unless it is empty.
    void show_for(float seconds, const std::function<void()>& after_each_frame = {}) {
        for (int frame = 0; static_cast<float>(frame) * frame_s < seconds; ++frame) {
            show_frame();
            if (after_each_frame) after_each_frame();
        }
    }
    /// Wall time passes, and the game's clock stands still.
    void wait(float seconds) { scene_->advance(latest_, seconds, 1); }
    /// The scene that a seek to this tick would make.
    [[nodiscard]] BattleScene scene_after_seek(const BattleStats& at_key_frame) const {
        return {latest_, scene_->shared_terrain(), at_key_frame};
    }

    [[nodiscard]] BattleScene& scene() { return *scene_; }
    [[nodiscard]] std::shared_ptr<const Scene> shared_scene() const { return scene_; }
    [[nodiscard]] const RegimentVisual& visual(const std::string& id) const {
        const RegimentVisual* found = scene_->find(battle::id_of(id));
        if (found == nullptr) throw std::runtime_error(id + " is not in the scene");
        return *found;
    }
    [[nodiscard]] StaggerPose stagger_of(const Figure& figure) const {
        return stagger_pose(figure.stagger, scene_->clock().age_of(figure.stagger.time));
    }

private:
    std::shared_ptr<const battle::View> latest_;
    std::shared_ptr<BattleScene> scene_;
    int frames_ = 0;
};

}  // namespace sandtable::app
