#include "app/games/battle/scene/battle_camera_director.hpp"

namespace sandtable::app {

void BattleCameraDirector::steer(Camera& camera, const Scene& scene, const DirectorCue& cue, float seconds) {
    const BattleScene& battle = battle_scene(scene);
    shot_camera_.move(camera, chooser_.update(battle.view(), battle.terrain(), camera, cue, seconds), battle, cue,
                      seconds);
}

std::optional<Highlight> BattleCameraDirector::find_highlight(std::span<const std::any> views) const {
    ActionTracker tracker;
    std::optional<Highlight> best;
    float most_interest = 0;
    float last_time = 0;
    for (std::size_t index = 0; index < views.size(); ++index) {
        const battle::View& view = *std::any_cast<const std::shared_ptr<const battle::View>&>(views[index]);
        tracker.update(view);
        const float time = to_float(view.time);
        for (const BattleAction& action : tracker.actions()) {
            const bool has_just_happened =
                index > 0 && !action.is_foreseen && action.due > last_time && action.due <= time;
            if (!has_just_happened || action.interest <= most_interest) continue;
            most_interest = action.interest;
            best = Highlight{index, {unit_id(action.subject)}};
            if (action.other) best->units.push_back(unit_id(*action.other));
        }
        last_time = time;
    }
    return best;
}

}  // namespace sandtable::app
