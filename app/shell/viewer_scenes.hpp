#pragma once

#include <array>

#include "app/client/match_client.hpp"
#include "app/scene/scene.hpp"
#include "app/shell/game_module.hpp"

namespace sandtable::app {

/// A scene for each view that one `MatchClient` has handed over.
class ViewerScenes {
public:
    /// `terrain` is reused if the match is on the same ground.
    explicit ViewerScenes(GameModules games, std::shared_ptr<const TerrainVisual> terrain = nullptr)
        : games_(games), terrain_(std::move(terrain)) {}

    /// Animates each allowed view's scene for `seconds` of wall time, making it first if need be. In a hot seat, the
    /// scene of a human behind the curtain stays as they left it.
    void update(const MatchClient& client, float seconds);
    void set_ambient_motion(bool on);

    /// Null for a view that has never been allowed.
    [[nodiscard]] const std::shared_ptr<Scene>& of(Viewer viewer) const;
    [[nodiscard]] const std::shared_ptr<const TerrainVisual>& terrain() const { return terrain_; }

private:
    void update_view(const MatchClient& client, Viewer viewer, float seconds);

    GameModules games_;
    std::shared_ptr<const TerrainVisual> terrain_;
    int jump_count_ = 0;
    std::array<std::shared_ptr<Scene>, max_seats + 1> scenes_;
};

}  // namespace sandtable::app
