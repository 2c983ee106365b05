#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "app/scene/ground_rect.hpp"
#include "app/scene/viewport.hpp"
#include "app/ui/painter.hpp"

namespace sandtable::app {

/// Draws lines, shapes and labels on the ground of one viewport, following its hills.
class GroundPainter {
public:
    explicit GroundPainter(const Viewport& viewport) : viewport_(viewport) {}

    void line(std::span<const glm::vec2> places, Colour colour, float thickness, bool closed = false) const;
    void outline(const GroundRect& ground, float margin, Colour colour, float thickness) const;
    /// `places` are the corners of a convex polygon.
    void fill(std::span<const glm::vec2> places, Colour colour) const;
    void fill(const GroundRect& ground, Colour colour) const { fill(ground.corners(), colour); }
    void circle(glm::vec2 centre, float radius, Colour colour, float thickness) const;
    /// A `margin` widens the arrow all round, to draw an outline behind another arrow.
    void arrow(std::span<const glm::vec2> places, Colour colour, float thickness, float margin = 0) const;
    void dashed_line(std::span<const glm::vec2> places, Colour colour, float thickness) const;
    /// `radius` is in pixels.
    void dot(glm::vec2 place, float radius, Colour colour) const;
    void label(glm::vec2 place, std::string_view words, Colour colour) const;
    /// Queues a smaller label, for where there are many. `draw_tags` draws it.
    void tag(glm::vec2 place, std::string words, Colour colour) { tags_.push_back({place, std::move(words), colour}); }
    /// Draws each queued tag as near to its place as the other tags and `taken` allow.
    void draw_tags(std::vector<Rect> taken) const;

    [[nodiscard]] const Viewport& viewport() const { return viewport_; }

private:
    struct Tag {
        glm::vec2 place;
        std::string words;
        Colour colour;
    };

    [[nodiscard]] std::vector<glm::vec2> project_onto_terrain(std::span<const glm::vec2> places, bool closed) const;

    const Viewport& viewport_;
    ui::Painter painter_ = ui::Painter::under_panels();
    std::vector<Tag> tags_;
};

/// Points on a circle, clamped to the field.
[[nodiscard]] std::vector<glm::vec2> circle_points(glm::vec2 centre, float radius);
[[nodiscard]] std::vector<glm::vec2> clamped_to_field(std::vector<glm::vec2> places);
[[nodiscard]] std::vector<glm::vec2> polyline_along(Point from, const std::vector<Point>& waypoints);
/// The point half way along a polyline.
[[nodiscard]] glm::vec2 polyline_midpoint(std::span<const glm::vec2> way);

}  // namespace sandtable::app
