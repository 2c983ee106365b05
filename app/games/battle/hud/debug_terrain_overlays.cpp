#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "app/games/battle/hud/debug_panels.hpp"
#include "app/games/battle/scene/ground_edges.hpp"
#include "app/shell/panels/ground_painter.hpp"

namespace sandtable::app {
namespace {

constexpr Colour slowed_colour = rgb(0xFFB23E);
constexpr Colour graph_colour = rgb(0x9FF0FF);
constexpr Colour stakes_colour = rgb(0xFFEFC4);

void draw_grid(GroundPainter& ground_painter) {
    constexpr int reach = static_cast<int>(half_field);
    for (int metres = 10 - reach; metres < reach; metres += 10) {
        const auto at = static_cast<float>(metres);
        const Colour colour = white.faded(metres == 0 ? 0.6F : metres % 20 == 0 ? 0.3F : 0.14F);
        ground_painter.line(std::array{glm::vec2(at, -half_field), glm::vec2(at, half_field)}, colour, 1);
        ground_painter.line(std::array{glm::vec2(-half_field, at), glm::vec2(half_field, at)}, colour, 1);
    }
    // The labels run along the axes, which stay in view when the field's edges do not.
    for (int metres = 20 - reach; metres < reach; metres += 20) {
        ground_painter.tag({metres, 0}, metres == 0 ? "0, 0" : fmt::format("x {}", metres), ui::foreground);
        if (metres != 0) ground_painter.tag({0, metres}, fmt::format("y {}", metres), ui::foreground);
    }
}

Colour speed_colour(float speed) {
    return speed > 0 ? slowed_colour : ui::danger;
}

/// Outlines slow and impassable ground, with ticks that point into it and grow with the speed that is lost. Nothing is
/// filled, since the overlays are drawn over the troops.
void draw_speed_edges(const GroundPainter& ground_painter, const battle::Battlefield& field, bool mounted) {
    for (const auto& [points, speed] : ground_edges_of(field, mounted)) {
        const Colour colour = speed_colour(speed);
        ground_painter.line(points, ui::background.faded(0.45F), 3.6F);
        ground_painter.line(points, colour, 1.8F);
        for (std::size_t index = 1; index < points.size(); index += 2) {
            const glm::vec2 middle = (points[index - 1] + points[index]) / 2.0F;
            const glm::vec2 inwards = left_of(glm::normalize(points[index] - points[index - 1]));
            ground_painter.line(std::array{middle, middle + inwards * (1.5F - std::min(speed, 1.0F))},
                                colour.faded(0.85F), 1.3F);
        }
    }
}

/// Marks the same ground with sparse dots, for when its edges are out of view.
void draw_speed_dots(const GroundPainter& ground_painter, const battle::Battlefield& field, bool mounted) {
    constexpr int rows = 32;
    constexpr float spacing = 2 * half_field / rows;
    const Viewport& viewport = ground_painter.viewport();
    for (int index = 0; index < rows * rows; ++index) {
        const int row = index / rows;
        const glm::vec2 place =
            (glm::vec2(index % rows, row) + glm::vec2(row % 2 == 0 ? 0.25F : 0.75F, 0.5F)) * spacing - half_field;
        const float speed = ground_speed_at(field, place, mounted);
        if (speed >= 1 || !viewport.area.contains(viewport.pixel_of(place))) continue;
        const float radius = std::clamp(viewport.camera.pixels_per_metre({place, 0}) * 0.15F, 1.1F, 2.4F);
        ui::Painter::under_panels().fill_circle(viewport.pixel_of(place), radius, speed_colour(speed).faded(0.85F));
    }
}

std::string speed_text(const battle::Battlefield& field, Point place) {
    const battle::GroundType ground_type = field.ground_type_at(place);
    const Ratio foot = field.pace_on(ground_type, false);
    const Ratio horse = field.pace_on(ground_type, true);
    return foot == horse ? fmt::format("× {:g}", foot.amount())
                         : fmt::format("foot × {:g}, horse × {:g}", foot.amount(), horse.amount());
}

/// Where to name an area. Empty if that is off the field, or near one of `named`, to which it is otherwise added.
std::optional<Point> tag_place(const battle::Area& area, std::vector<Point>& named) {
    const Point place = area.inner_point();
    const bool is_crowded = std::ranges::any_of(named, [&](Point other) { return within(other, place, 36_m); });
    if (is_crowded || !battle::inside(place, battle::field_half_size)) return std::nullopt;
    return named.emplace_back(place);
}

void draw_area_tags(GroundPainter& ground_painter, const battle::Battlefield& field) {
    const battle::Terrain& terrain = field.terrain();
    for (std::vector<Point> named; const battle::Area& wood : terrain.woods) {
        if (const auto place = tag_place(wood, named))
            ground_painter.tag(to_metres(*place), speed_text(field, *place), slowed_colour);
    }
    for (std::vector<Point> named; const battle::Area& marsh : terrain.marshes) {
        if (const auto place = tag_place(marsh, named))
            ground_painter.tag(to_metres(*place), fmt::format("marsh: {}, no charge", speed_text(field, *place)),
                               slowed_colour);
    }
    for (std::vector<Point> named; const battle::Area& rocks : terrain.rocks) {
        if (const auto place = tag_place(rocks, named))
            ground_painter.tag(to_metres(*place), "rocks: block sight", ui::danger);
    }
    for (std::vector<Point> named; const battle::Stakes& stakes : terrain.stakes) {
        const glm::vec2 middle = to_metres(stakes.area.inner_point());
        const glm::vec2 ahead = heading(to_radians(stakes.facing));
        ground_painter.arrow(clamped_to_field({middle, middle + ahead * 9.0F}), stakes_colour, 2);
        if (const auto place = tag_place(stakes.area, named))
            ground_painter.tag(
                to_metres(*place) - ahead * 4.0F,
                fmt::format("stakes: {}, face {:.0f}°", speed_text(field, *place), stakes.facing.degrees()),
                stakes_colour);
    }
}

void draw_ground(GroundPainter& ground_painter, const battle::Battlefield& field, bool mounted) {
    draw_speed_dots(ground_painter, field, mounted);
    draw_speed_edges(ground_painter, field, mounted);
    draw_area_tags(ground_painter, field);
    const battle::Terrain& terrain = field.terrain();
    for (const battle::FordGeometry& ford : field.rivers().fords())
        ground_painter.tag(to_metres(ford.centre), "ford: " + speed_text(field, ford.centre), slowed_colour);
    for (const battle::Hill& hill : terrain.hills) {
        ground_painter.circle(to_metres(hill.area.centre), to_float(hill.area.radius), ui::foreground.faded(0.9F),
                              1.6F);
        const Length half_way = hill.area.radius * 55_percent;
        ground_painter.circle(to_metres(hill.area.centre), to_float(half_way), ui::foreground.faded(0.45F), 1);
        for (const Point point : {hill.area.centre, hill.area.centre - Point{{}, half_way}})
            ground_painter.tag(to_metres(point), fmt::format("{:.1f} m", terrain.height_at(point).amount()),
                               ui::foreground);
    }
}

/// Drawing every edge would hide the field. This draws the short edges, and all edges from the corner nearest the
/// pointer.
void draw_graph(const GroundPainter& ground_painter, const battle::RouteGraph& graph, std::optional<Point> pointed_at) {
    constexpr Length short_leg = 11_m;
    const std::vector<Point>& corners = graph.corners();
    const auto nearest = std::ranges::min_element(
        corners, {}, [&](Point corner) { return distance_squared(corner, pointed_at.value_or(Point{})); });
    const auto hub = pointed_at ? static_cast<std::size_t>(nearest - corners.begin()) : corners.size();
    for (std::size_t from = 0; from < corners.size(); ++from) {
        for (std::size_t to = 0; to < from; ++to) {
            const bool is_spoke = from == hub || to == hub;
            if (!is_spoke && !within(corners[from], corners[to], short_leg)) continue;
            const Length cost = graph.leg(from, to);
            if (cost == battle::RouteGraph::impassable) continue;
            const bool is_slow = cost > distance(corners[from], corners[to]) + 50_cm;
            ground_painter.line(std::array{to_metres(corners[from]), to_metres(corners[to])},
                                (is_slow ? slowed_colour : graph_colour).faded(is_spoke ? 0.75F : 0.4F), 1);
        }
    }
    for (std::size_t index = 0; index < corners.size(); ++index)
        ground_painter.dot(to_metres(corners[index]), index == hub ? 4 : 2.2F, index == hub ? white : graph_colour);
}

}  // namespace

void draw_terrain_overlays(GroundPainter& ground_painter, const DebugOverlayState& debug_overlays, bool mounted) {
    const Viewport& viewport = ground_painter.viewport();
    const battle::Battlefield& field = *battle_scene(viewport).view().field;
    if (debug_overlays.is_on(DebugOverlay::ground)) draw_ground(ground_painter, field, mounted);
    if (debug_overlays.is_on(DebugOverlay::grid)) draw_grid(ground_painter);
    if (debug_overlays.is_on(DebugOverlay::graph))
        draw_graph(ground_painter, field.graph(mounted), debug_overlays.pointed_at());
}

}  // namespace sandtable::app
