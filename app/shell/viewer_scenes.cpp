#include "app/shell/viewer_scenes.hpp"

#include <utility>

#include "app/session/stats_history.hpp"

namespace sandtable::app {

void ViewerScenes::update(const MatchClient& client, float seconds) {
    if (std::exchange(jump_count_, client.jump_count()) != client.jump_count()) scenes_ = {};
    for (Seat seat; seat.index < client.status().participants.size(); ++seat.index) update_view(client, seat, seconds);
    update_view(client, spectator, seconds);
}

void ViewerScenes::update_view(const MatchClient& client, Viewer viewer, float seconds) {
    const match::PlayerSnapshot* snapshot = client.snapshot(viewer);
    if (snapshot == nullptr) return;
    std::shared_ptr<Scene>& scene = scenes_[slot_of(viewer)];
    if (!scene) {
        scene = game_named(games_, client.status().game).make_scene(*snapshot, client.stats(viewer), terrain_);
        terrain_ = scene->shared_terrain();
    }
    scene->advance(*client.view(viewer), seconds, static_cast<float>(client.speed()));
}

void ViewerScenes::set_ambient_motion(bool on) {
    for (const std::shared_ptr<Scene>& scene : scenes_) {
        if (scene) scene->set_ambient_motion(on);
    }
}

const std::shared_ptr<Scene>& ViewerScenes::of(Viewer viewer) const {
    return scenes_[slot_of(viewer)];
}

}  // namespace sandtable::app
