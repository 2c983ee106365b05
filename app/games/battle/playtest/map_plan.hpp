#pragma once

#include <memory>

#include "app/games/battle/scene/ground_edges.hpp"
#include "app/scene/terrain_visual.hpp"
#include "app/ui/painter.hpp"
#include "sim/battle/playtest/variant.hpp"

namespace sandtable::app {

/// A variant's map from straight above, with north at the top. For random maps, the field is empty.
class MapPlan {
public:
    explicit MapPlan(const playtest::Variant& variant);

    [[nodiscard]] const std::shared_ptr<const TerrainVisual>& terrain() const { return terrain_; }
    /// Draws what must stay readable over heat: the edges of the ground, the hills, where the armies start, and the
    /// goals. A large plan also has coordinates and names.
    void draw_marks(const ui::Painter& painter, const Rect& box) const;

    [[nodiscard]] static glm::vec2 pixel_of(const Rect& box, glm::vec2 place) {
        return box.centre() + place * glm::vec2(1, -1) * pixels_per_metre(box);
    }
    [[nodiscard]] static float pixels_per_metre(const Rect& box) { return box.size().x / (2 * half_field); }

private:
    void draw_terrain(const ui::Painter& painter, const Rect& box) const;
    void draw_ford_names(const ui::Painter& painter, const Rect& box) const;
    void draw_start(const ui::Painter& painter, const Rect& box, Seat seat) const;
    void draw_goals(const ui::Painter& painter, const Rect& box) const;

    const playtest::Variant* variant_;
    battle::Map map_;
    std::shared_ptr<const TerrainVisual> terrain_;
    std::vector<GroundEdge> edges_;
    std::vector<battle::FordGeometry> fords_;
};

}  // namespace sandtable::app
