#pragma once

#include "app/games/battle/scene/director/shot_chooser.hpp"
#include "app/games/battle/scene/shot_camera.hpp"

namespace sandtable::app {

/// The battle's `CameraDirector`: a `ShotChooser` decides what to show, and a `ShotCamera` shows it.
class BattleCameraDirector final : public CameraDirector {
public:
    void steer(Camera& camera, const Scene& scene, const DirectorCue& cue, float seconds) override;
    [[nodiscard]] std::optional<Highlight> find_highlight(std::span<const std::any> views) const override;
    [[nodiscard]] std::string_view shot_name() const override {
        return shot_kind_names[std::to_underlying(shot().kind)];
    }

    [[nodiscard]] const Shot& shot() const { return chooser_.shot(); }

private:
    ShotChooser chooser_;
    ShotCamera shot_camera_;
};

}  // namespace sandtable::app
