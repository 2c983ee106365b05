#pragma once

#include <any>
#include <memory>
#include <string_view>
#include <vector>

#include "app/scene/terrain_visual.hpp"
#include "sim/core/seat.hpp"

namespace sandtable::app {

class CameraDirector;
struct Viewport;

/// Identifies a game's unit, such as a regiment.
struct UnitId {
    Seat seat;
    int number = 0;

    friend constexpr bool operator==(UnitId, UnitId) = default;
};

/// The box round a unit on the screen.
struct UnitScreenBox {
    UnitId unit;
    Rect box;
};

/// Everything that is drawn of one viewer's match. It is built only from that viewer's views, so it cannot show
/// anything hidden.
class Scene {
public:
    explicit Scene(std::shared_ptr<const TerrainVisual> terrain) : terrain_(std::move(terrain)) {}
    virtual ~Scene() = default;

    /// Takes the latest view, as a `PlayerSnapshot` holds it, and animates towards it for `seconds` of wall time.
    virtual void advance(const std::any& view, float seconds, float speed) = 0;
    /// While this is on and the game's clock stands still, flags, horses and melees move on wall time, so the scene
    /// never comes to rest.
    void set_ambient_motion(bool on) { ambient_motion_ = on; }
    [[nodiscard]] bool has_ambient_motion() const { return ambient_motion_; }

    /// The game's name.
    [[nodiscard]] virtual std::string_view game() const = 0;
    [[nodiscard]] virtual Viewer viewer() const = 0;
    [[nodiscard]] virtual bool is_moving() const = 0;
    [[nodiscard]] virtual bool has_fog() const = 0;
    /// The direction that points up the screen for this viewer.
    [[nodiscard]] virtual float home_yaw() const { return pi / 2; }
    /// The height of the surface that is drawn on and pointed at.
    [[nodiscard]] virtual float height_at(glm::vec2 place) const = 0;
    // Convert the game's own coordinates, in which agents draw, to metres on the table.
    [[nodiscard]] virtual glm::vec2 place_of(Point point) const = 0;
    [[nodiscard]] virtual float metres_of(Length length) const = 0;

    /// Every unit that can carry a banner or a speech bubble.
    [[nodiscard]] virtual std::vector<UnitScreenBox> unit_screen_boxes(const Viewport& /*viewport*/) const {
        return {};
    }
    /// The unit that agents call `name`, if it is in sight.
    [[nodiscard]] virtual std::optional<UnitId> unit_in_sight(std::string_view /*name*/) const { return std::nullopt; }
    /// Null if the game has no automatic camera.
    [[nodiscard]] virtual std::shared_ptr<CameraDirector> make_director() const { return nullptr; }

    [[nodiscard]] const TerrainVisual& terrain() const { return *terrain_; }
    [[nodiscard]] const std::shared_ptr<const TerrainVisual>& shared_terrain() const { return terrain_; }

private:
    std::shared_ptr<const TerrainVisual> terrain_;
    bool ambient_motion_ = false;
};

using Scenes = std::vector<std::shared_ptr<Scene>>;

}  // namespace sandtable::app
