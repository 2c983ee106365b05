#include "app/games/battle/editor/ui/editor_overlay.hpp"

#include <fmt/format.h>

#include "app/games/battle/hud/debug_panels.hpp"
#include "app/games/battle/hud/plan_overlay.hpp"
#include "app/ui/painter.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr Colour new_river_colour = rgb(0xBFE9FF);

/// Draws a river's centre line and both banks.
void outline_river(const GroundPainter& ground, const std::vector<Point>& points, Length width, Colour colour,
                   float thickness) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Point to_bank = direction_to(points[index - 1], points[index]).left() * (width / 2);
        for (const Point offset : {to_bank, Point{} - to_bank})
            ground.line(polyline_along(points[index - 1] + offset, {points[index] + offset}), colour, thickness);
        ground.dashed_line(polyline_along(points[index - 1], {points[index]}), colour.faded(0.6F), 1);
    }
}

void outline_object(const GroundPainter& ground, const MapEditor& editor, MapObject object, Colour colour,
                    float thickness) {
    const battle::Map& map = editor.map();
    if (object.kind == MapObject::Kind::regiment) {
        if (const RegimentVisual* regiment = battle_scene(editor.view().viewport()).find(object.regiment()))
            ground.outline(regiment->footprint, 0.9F, colour, thickness);
    } else if (object.kind == MapObject::Kind::river || object.kind == MapObject::Kind::bend) {
        outline_river(ground, map.terrain.rivers[object.index].points, size_of(map, object), colour, thickness);
    } else {
        const float radius = to_float(size_of(map, object)) / (object.kind == MapObject::Kind::ford ? 2.0F : 1.0F);
        ground.circle(to_metres(position_of(map, object).value_or(Point{})), radius, colour, thickness);
    }
}

void draw_drag_handles(const MapEditor& editor) {
    const ui::Painter painter = ui::Painter::under_panels();
    for (int index = 0; const DragHandle& handle : editor.drag_handles()) {
        const glm::vec2 pixel = editor.view().pixel_of(handle.point);
        const bool is_hollow = handle.kind == DragHandle::Kind::new_bend;
        if (handle.kind == DragHandle::Kind::facing)
            painter.polyline({editor.view().pixel_of(editor.pose_of(handle.object).position), pixel}, white, 1.4F);
        painter.fill_circle(pixel, is_hollow ? 4.5F : 6, ui::background.faded(is_hollow ? 0.55F : 1));
        const bool is_chosen = handle.object.kind == MapObject::Kind::bend && handle.object == editor.selected();
        is_hollow ? painter.stroke_circle(pixel, 3.5F, white, 1.3F)
                  : painter.fill_circle(pixel, 4.5F, is_chosen ? ui::accent : white);
        ui::test_dump::record_widget(fmt::format("grip.{}", index++), Rect{pixel, pixel}.grown(4));
    }
}

/// Shows what a click would add, for every mirrored seat.
void draw_tool_preview(const GroundPainter& ground, const MapEditor& editor, const EditorInput& input) {
    const auto cursor = editor.view().debug_overlays().is_probing() ? std::nullopt : input.cursor();
    battle::River river{new_river_width, editor.river_in_progress(), {}};
    if (cursor && editor.tool() == EditorTool::river) river.points.push_back(*cursor);
    const std::size_t copies = editor.mirrors() ? editor.seats() : 1;
    for (std::size_t steps = 0; steps < copies; ++steps) {
        const content::SeatRotation rotation{steps, copies};
        const float opacity = steps == 0 ? 1 : 0.55F;
        const std::vector<Point> points = rotation(river).points;
        outline_river(ground, points, river.width, new_river_colour.faded(opacity), 1.8F);
        for (const Point point : points) ground.dot(to_metres(point), 3, new_river_colour.faded(opacity));
        if (cursor && editor.tool() != EditorTool::select)
            ground.circle(to_metres(rotation(*cursor)), 1.5F, white.faded(opacity), 1.6F);
    }
}

void draw_scenario_orders(GroundPainter& ground, const battle::View& view,
                          std::optional<battle::RegimentId> inspected) {
    for (const battle::OwnRegiment& regiment : view.own) {
        if (!regiment.on_field()) continue;
        const bool is_inspected = regiment.id == inspected;
        const Colour colour = is_inspected ? white.faded(0.9F) : ui::seat_text_colour(regiment.id.seat).faded(0.8F);
        draw_plan(ground, view, regiment, colour, is_inspected ? PlanDetail::tags : PlanDetail::arrows);
        if (!regiment.order) continue;
        if (const auto* defend = regiment.order->as<battle::DefendOrder>())
            ground.circle(to_metres(defend->place), to_float(defend->radius), colour.faded(0.6F), 1.2F);
        if (!regiment.route.empty()) ground.arrow(polyline_along(regiment.pose.position, regiment.route), colour, 1.4F);
    }
}

}  // namespace

void draw_editor_overlay(const MapEditor& editor, const EditorInput& input) {
    const Viewport& viewport = editor.view().viewport();
    GroundPainter ground(viewport);
    const battle::View& view = battle_scene(viewport).view();
    const auto selected = editor.selected();
    const auto inspected =
        selected && selected->kind == MapObject::Kind::regiment ? std::optional(selected->regiment()) : std::nullopt;

    for (Seat seat; seat.index < view.armies.size(); ++seat.index)
        ground.outline(GroundRect::of(view.armies[seat.index].zone.area), 0, colour_of(seat).faded(0.85F), 1.6F);
    if (!editor.view().debug_overlays().is_on(DebugOverlay::routes)) draw_scenario_orders(ground, view, inspected);
    if (const auto hovered = input.hovered_object(editor); hovered && hovered != selected)
        outline_object(ground, editor, *hovered, white.faded(0.55F), 1.4F);
    if (selected) {
        for (const MirroredObject& mirrored :
             mirrored_objects_of(editor.map(), *selected, editor.mirrors() ? editor.seats() : 1))
            outline_object(ground, editor, mirrored.object, white.faded(mirrored.object == selected ? 1 : 0.55F), 1.8F);
    }
    draw_tool_preview(ground, editor, input);
    ground.draw_tags({});
    for (const content::MapWarning& warning : editor.warnings())
        ground.label(to_metres(warning.place), "!", ui::danger);
    const std::vector<UnitBanner>& banners = editor.view().banners();
    draw_debug_overlays(viewport, editor.view().debug_overlays(), inspected, banners,
                        [&] { draw_screenshot_banners(viewport, banners); });
    if (editor.tool() == EditorTool::select) draw_drag_handles(editor);
}

}  // namespace sandtable::app
