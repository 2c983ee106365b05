#include <fmt/format.h>

#include "app/games/battle/editor/ui/editor_panels.hpp"
#include "app/games/battle/hud/debug_panels.hpp"
#include "app/ui/painter.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr Colour water_chalk = rgb(0xBFE9FF);

/// Its middle line and both banks.
void outline_river(const GroundPainter& chalk, const std::vector<Point>& points, Length width, Colour colour,
                   float thickness) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Point aside = direction_to(points[index - 1], points[index]).left() * (width / 2);
        for (const Point offset : {aside, Point{} - aside})
            chalk.line(way_along(points[index - 1] + offset, {points[index] + offset}), colour, thickness);
        chalk.dashes(way_along(points[index - 1], {points[index]}), colour.faded(0.6F), 1);
    }
}

void outline_object(const GroundPainter& chalk, const MapEditor& editor, MapObject object, Colour colour,
                    float thickness) {
    const battle::Map& map = editor.map();
    if (object.kind == MapObject::Kind::regiment) {
        if (const RegimentVisual* troop = editor.viewport().battle().find(object.regiment()))
            chalk.outline(troop->footprint, 0.9F, colour, thickness);
    } else if (object.kind == MapObject::Kind::river || object.kind == MapObject::Kind::bend) {
        outline_river(chalk, map.terrain.rivers[object.index].points, size_of(map, object), colour, thickness);
    } else {
        const float radius = to_float(size_of(map, object)) / (object.kind == MapObject::Kind::ford ? 2.0F : 1.0F);
        chalk.circle(to_metres(position_of(map, object).value_or(Point{})), radius, colour, thickness);
    }
}

void draw_grips(const MapEditor& editor) {
    const ui::Painter painter = ui::Painter::under_panels();
    for (int index = 0; const DragHandle& drag_handle : editor.drag_handles()) {
        const glm::vec2 pixel = editor.viewport().pixel_of(to_metres(drag_handle.point));
        const bool is_hollow = drag_handle.kind == DragHandle::Kind::new_bend;
        if (drag_handle.kind == DragHandle::Kind::facing)
            painter.polyline(
                {editor.viewport().pixel_of(to_metres(editor.pose_of(drag_handle.object).position)), pixel}, white,
                1.4F);
        painter.fill_circle(pixel, is_hollow ? 4.5F : 6, ui::background.faded(is_hollow ? 0.55F : 1));
        const bool is_chosen =
            drag_handle.object.kind == MapObject::Kind::bend && drag_handle.object == editor.selected();
        is_hollow ? painter.stroke_circle(pixel, 3.5F, white, 1.3F)
                  : painter.fill_circle(pixel, 4.5F, is_chosen ? ui::accent : white);
        ui::test_dump::record_widget(fmt::format("grip.{}", index++), Rect{pixel, pixel}.grown(4));
    }
}

/// What a click would add, for every seat that is mirrored.
void draw_prospect(const GroundPainter& chalk, const MapEditor& editor) {
    const auto cursor = editor.debug_overlays().is_probing() ? std::nullopt : editor.cursor();
    battle::River river{6_m, editor.river_in_progress(), {}};
    if (cursor && editor.tool() == EditorTool::river) river.points.push_back(*cursor);
    const std::size_t copies = editor.mirrors() ? editor.seats() : 1;
    for (std::size_t steps = 0; steps < copies; ++steps) {
        const content::SeatRotation rotation{steps, copies};
        const float strength = steps == 0 ? 1 : 0.55F;
        const std::vector<Point> points = rotation(river).points;
        outline_river(chalk, points, river.width, water_chalk.faded(strength), 1.8F);
        for (const Point point : points) chalk.dot(to_metres(point), 3, water_chalk.faded(strength));
        if (cursor && editor.tool() != EditorTool::select)
            chalk.circle(to_metres(rotation(*cursor)), 1.5F, white.faded(strength), 1.6F);
    }
}

void draw_first_orders(const GroundPainter& chalk, const battle::View& view) {
    for (const battle::OwnRegiment& regiment : view.own) {
        if (!regiment.order || !regiment.on_field()) continue;
        const Colour colour = ui::seat_text_colour(regiment.id.seat).faded(0.8F);
        if (const auto* defend = regiment.order->as<battle::DefendOrder>())
            chalk.circle(to_metres(defend->place), to_float(defend->radius), colour.faded(0.6F), 1.2F);
        if (!regiment.route.empty()) chalk.arrow(way_along(regiment.pose.position, regiment.route), colour, 1.4F);
    }
}

}  // namespace

void editor_overlay(const MapEditor& editor) {
    const Viewport& viewport = editor.viewport();
    const GroundPainter chalk(viewport);
    const battle::View& view = viewport.battle().view();
    const auto selected = editor.selected();
    const auto inspected =
        selected && selected->kind == MapObject::Kind::regiment ? std::optional(selected->regiment()) : std::nullopt;

    for (Seat seat; seat.index < view.armies.size(); ++seat.index)
        chalk.outline(Footprint::of(view.armies[seat.index].zone.area), 0, colour_of(seat).faded(0.85F), 1.6F);
    if (!editor.debug_overlays().is_on(DebugOverlay::routes)) draw_first_orders(chalk, view);
    if (const auto pointed_at = editor.pointed_at(); pointed_at && pointed_at != selected)
        outline_object(chalk, editor, *pointed_at, white.faded(0.55F), 1.4F);
    if (selected) {
        for (const MirroredObject& counterpart :
             mirrored_objects_of(editor.map(), *selected, editor.mirrors() ? editor.seats() : 1))
            outline_object(chalk, editor, counterpart.object, white.faded(counterpart.object == selected ? 1 : 0.55F),
                           1.8F);
    }
    draw_prospect(chalk, editor);
    for (const content::MapWarning& warning : editor.warnings()) chalk.label(to_metres(warning.place), "!", ui::danger);
    const std::vector<Banner>& placed = editor.viewports().banners_of(0);
    draw_debug_overlays(viewport, editor.debug_overlays(), inspected, placed, [&] { plain_banners(viewport, placed); });
    if (editor.tool() == EditorTool::select) draw_grips(editor);
}

}  // namespace sandtable::app
