#include "app/shell/scenes.hpp"

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/games/hex/scene/hex_scene.hpp"

namespace sandtable::app {

std::shared_ptr<Scene> scene_for(const match::Outlook& outlook, std::shared_ptr<const Land> known, Chronicle past) {
    if (auto view = outlook.view_as<hex::View>()) return std::make_shared<HexScene>(std::move(view));
    const auto view = outlook.view_as<battle::View>();
    return std::make_shared<BattleScene>(view, Land::of(*view->field, std::move(known)), std::move(past));
}

Scenes scenes_of(const match::RoomSnapshot& snapshot, const Chronicles& past, std::shared_ptr<const Land> known) {
    Scenes scenes;
    for (const match::Outlook& outlook : snapshot.outlooks) {
        scenes.push_back(scene_for(outlook, known, past.empty() ? Chronicle() : past[scenes.size()]));
        known = scenes.back()->shared_land();
    }
    return scenes;
}

}  // namespace sandtable::app
