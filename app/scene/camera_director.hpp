#pragma once

#include <any>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "app/input/camera.hpp"
#include "app/scene/scene.hpp"

namespace sandtable::app {

/// What the match's clock is doing.
enum class PlayState : std::uint8_t {
    playing,
    /// The clock stands still for an agent's orders, and the camera goes on.
    waiting,
    /// The camera comes to rest.
    paused,
};

/// What a director needs to know beside the scene.
struct DirectorCue {
    PlayState state = PlayState::playing;
    /// Game seconds for each wall second.
    float speed = 1;
    /// Unless it is empty, the director holds one shot of these units.
    std::vector<UnitId> focus = {};
    /// If it is set, the director prefers what happens near this place.
    std::optional<glm::vec2> favoured_place = std::nullopt;
};

/// A moment that is worth playing again.
struct Highlight {
    /// Of the view in which it happens.
    std::size_t index = 0;
    std::vector<UnitId> units;
};

/// An automatic camera that follows the action of one scene. The same calls always give the same pictures.
class CameraDirector {
public:
    virtual ~CameraDirector() = default;

    /// Moves the camera for `seconds` of wall time. `scene` is the one that made this director.
    virtual void steer(Camera& camera, const Scene& scene, const DirectorCue& cue, float seconds) = 0;
    /// The best moment in a run of one viewer's views, if anything happens after the first.
    [[nodiscard]] virtual std::optional<Highlight> find_highlight(std::span<const std::any> views) const = 0;
    /// The kind of the present shot, such as "charge".
    [[nodiscard]] virtual std::string_view shot_name() const = 0;
};

}  // namespace sandtable::app
