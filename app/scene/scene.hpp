#pragma once

#include <any>
#include <memory>
#include <string_view>

#include "app/scene/terrain_visual.hpp"
#include "sim/core/seat.hpp"

namespace sandtable::app {

/// All that is drawn of one viewer's match. It is made from that viewer's views alone, so it can show nothing hidden.
class Scene {
public:
    explicit Scene(std::shared_ptr<const TerrainVisual> land) : land_(std::move(land)) {}
    virtual ~Scene() = default;

    /// Takes the latest view, as an outlook holds it, and moves the picture towards it for so many wall seconds.
    virtual void advance(const std::any& view, float seconds, float speed) = 0;

    [[nodiscard]] virtual Viewer viewer() const = 0;
    [[nodiscard]] virtual bool is_moving() const = 0;
    [[nodiscard]] virtual bool has_fog() const = 0;
    /// The direction that points up the screen for this viewer.
    [[nodiscard]] virtual float home_yaw() const { return pi / 2; }
    /// Of whatever one would draw on, or point at.
    [[nodiscard]] virtual float height_at(glm::vec2 place) const = 0;
    // From the game's own coordinates, in which agents draw, to metres on the table.
    [[nodiscard]] virtual glm::vec2 place_of(Point point) const = 0;
    [[nodiscard]] virtual float metres_of(Length length) const = 0;
    /// Whether the piece of that name is in sight, to have a speech bubble.
    [[nodiscard]] virtual bool shows_speaker(std::string_view /*name*/) const { return false; }

    [[nodiscard]] const TerrainVisual& land() const { return *land_; }
    [[nodiscard]] const std::shared_ptr<const TerrainVisual>& shared_land() const { return land_; }

    /// Null if it is another game's.
    template <class Kind>
    [[nodiscard]] const Kind* as_if() const {
        return dynamic_cast<const Kind*>(this);
    }
    template <class Kind>
    [[nodiscard]] const Kind& as() const {
        return dynamic_cast<const Kind&>(*this);
    }

private:
    std::shared_ptr<const TerrainVisual> land_;
};

}  // namespace sandtable::app
