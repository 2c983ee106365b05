#include "app/shell/scenes.hpp"

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/games/hex/scene/hex_scene.hpp"

namespace sandtable::app {

std::shared_ptr<Scene> scene_for(const match::PlayerSnapshot& player_snapshot,
                                 std::shared_ptr<const TerrainVisual> known, BattleStats past) {
    if (auto view = player_snapshot.view_as<hex::View>()) return std::make_shared<HexScene>(std::move(view));
    const auto view = player_snapshot.view_as<battle::View>();
    return std::make_shared<BattleScene>(view, TerrainVisual::of(*view->field, std::move(known)), std::move(past));
}

Scenes scenes_of(const match::RoomSnapshot& snapshot, const Chronicles& past,
                 std::shared_ptr<const TerrainVisual> known) {
    Scenes scenes;
    for (const match::PlayerSnapshot& player_snapshot : snapshot.per_viewer) {
        scenes.push_back(scene_for(player_snapshot, known, past.empty() ? BattleStats() : past[scenes.size()]));
        known = scenes.back()->shared_land();
    }
    return scenes;
}

}  // namespace sandtable::app
