#include "app/games/battle/editor/ui/editor_overlay.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/editor/ui/goal_panels.hpp"
#include "app/games/battle/editor/ui/regiment_past_rows.hpp"
#include "app/games/battle/hud/debug_panels.hpp"
#include "app/games/battle/hud/plan_overlay.hpp"
#include "app/ui/painter.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr Colour new_river_colour = rgb(0xBFE9FF);
/// In metres, round the regiment that a goal names.
constexpr float goal_ring_radius = 8;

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

std::vector<glm::vec2> corners_in_metres(const std::vector<Point>& points) {
    std::vector<glm::vec2> corners;
    corners.reserve(points.size());
    for (const Point point : points) corners.push_back(to_metres(point));
    return clamped_to_field(std::move(corners));
}

void outline_object(const GroundPainter& ground, const MapEditor& editor, MapObject object, Colour colour,
                    float thickness) {
    const battle::Map& map = editor.map();
    const BattleScene& scene = battle_scene(editor.view().viewport());
    if (object.kind == MapObject::Kind::regiment) {
        if (const RegimentVisual* regiment = scene.find(object.regiment()))
            ground.outline(regiment->footprint, 0.9F, colour, thickness);
    } else if (object.kind == MapObject::Kind::river || object.kind == MapObject::Kind::bend) {
        outline_river(ground, map.terrain.rivers[object.index].points, size_of(map, object), colour, thickness);
    } else if (is_polygon(map, object)) {
        ground.line(corners_in_metres(area_of(map.terrain, object).points), colour, thickness, true);
        if (object.is_corner()) ground.dot(to_metres(editor.pose_of(object).position), 3, colour);
    } else if (const auto centre = position_of(map, object)) {
        const float radius = to_float(size_of(map, object)) / (object.kind == MapObject::Kind::ford ? 2.0F : 1.0F);
        ground.circle(to_metres(*centre), radius, colour, thickness);
    } else if (const battle::Goal& goal = map.goals[object.index]; goal.regiment) {
        ground.circle(to_metres(editor.pose_of(object).position), goal_ring_radius, colour, thickness);
    } else {
        ground.outline(GroundRect::of(scene.view().armies[goal.seat.index].zone.area), 0.8F, colour, thickness);
    }
}

void outline_selection(const GroundPainter& ground, const MapEditor& editor, const EditorInput& input) {
    const MapObjects selection = editor.selection();
    if (const auto hovered = input.hovered_object(editor))
        outline_object(ground, editor, *hovered, white.faded(0.55F), 1.4F);
    for (const MapObject object : selection) {
        for (const MirroredObject& mirrored :
             mirrored_objects_of(editor.map(), object, editor.mirrors() ? editor.seats() : 1))
            outline_object(ground, editor, mirrored.object, white.faded(mirrored.object == object ? 1 : 0.55F), 1.8F);
    }
    if (const auto box = input.selection_box()) {
        ui::Painter::under_panels().fill(*box, white.faded(0.1F));
        ui::Painter::under_panels().stroke_rect(*box, white.faded(0.8F));
    }
}

void draw_edited_goals(GroundPainter& ground, const MapEditor& editor) {
    for (std::size_t index = 0; const battle::Goal& goal : editor.map().goals) {
        const glm::vec2 centre = to_metres(editor.pose_of({MapObject::Kind::goal, index++}).position);
        if (goal.kind == battle::GoalKind::survive) continue;
        const float radius = goal.has_place() ? to_float(goal.place.radius) : goal_ring_radius;
        if (goal.has_place()) ground.fill(circle_points(centre, radius), colour_of(goal.seat).faded(0.18F));
        ground.circle(centre, radius, colour_of(goal.seat), 2.6F);
        ground.tag(centre - glm::vec2(0, radius), short_goal_label(goal), ui::seat_text_colour(goal.seat));
    }
}

void frame_edited_reinforcements(const GroundPainter& ground, const BattleScene& scene) {
    for (const battle::OwnRegiment& regiment : scene.view().own) {
        const RegimentVisual* visual = scene.find(regiment.id);
        if (!regiment.arrives_at || visual == nullptr) continue;
        const auto corners = visual->footprint.corners(1.6F);
        std::vector<glm::vec2> frame(corners.begin(), corners.end());
        ground.fill(frame, ui::background.faded(0.35F));
        frame.push_back(frame.front());
        ground.dashed_line(frame, ui::seat_text_colour(regiment.id.seat).mixed(white, 0.4F), 1.6F);
    }
}

/// Writes each reinforcement's time of arrival above its banner.
void draw_edited_arrival_times(const battle::View& view, const std::vector<UnitBanner>& banners) {
    const ui::Painter painter = ui::Painter::under_panels();
    for (const battle::OwnRegiment& regiment : view.own) {
        const auto banner = std::ranges::find(banners, unit_id(regiment.id), &UnitBanner::unit);
        if (!regiment.arrives_at || banner == banners.end()) continue;
        const Rect box =
            Rect::at({std::round(banner->box.centre().x) - 20, std::round(banner->box.low.y) - 17}, {40, 15});
        painter.fill(box, ui::background.faded(0.9F), 4);
        painter.text(box, clock_text(regiment.arrives_at->amount()),
                     ui::tiny.coloured(ui::seat_text_colour(regiment.id.seat)).centred());
    }
}

void draw_drag_handles(const MapEditor& editor) {
    const ui::Painter painter = ui::Painter::under_panels();
    for (int index = 0; const DragHandle& handle : editor.drag_handles()) {
        const glm::vec2 pixel = editor.view().pixel_of(handle.point);
        const bool is_hollow = handle.kind == DragHandle::Kind::new_point;
        if (handle.kind == DragHandle::Kind::facing)
            painter.polyline({editor.view().pixel_of(editor.pose_of(handle.object).position), pixel}, white, 1.4F);
        painter.fill_circle(pixel, is_hollow ? 4.5F : 6, ui::background.faded(is_hollow ? 0.55F : 1));
        const bool is_chosen = handle.kind == DragHandle::Kind::position && handle.object == editor.selected();
        is_hollow ? painter.stroke_circle(pixel, 3.5F, white, 1.3F)
                  : painter.fill_circle(pixel, 4.5F, is_chosen ? ui::accent : white);
        ui::test_dump::record_widget(fmt::format("grip.{}", index++), Rect{pixel, pixel}.grown(4));
    }
}

/// A polygon that crosses itself is red, with a ring at the crossing.
void outline_new_polygon(const GroundPainter& ground, const std::vector<Point>& points, float opacity) {
    const auto crossing = points.size() > 3 ? battle::Area(points).self_crossing() : std::nullopt;
    const Colour colour = (crossing ? ui::danger : white).faded(opacity);
    const std::vector<glm::vec2> corners = corners_in_metres(points);
    if (corners.size() > 1) ground.line(corners, colour, 1.8F);
    if (corners.size() > 2) ground.dashed_line(std::array{corners.back(), corners.front()}, colour, 1.4F);
    if (crossing) ground.circle(to_metres(*crossing), 2.5F, colour, 2);
}

/// Shows what a click would add, for every mirrored seat.
void draw_tool_preview(const GroundPainter& ground, const MapEditor& editor, const EditorInput& input) {
    const auto cursor = editor.view().debug_overlays().is_probing() ? std::nullopt : input.cursor();
    std::vector<Point> outline = editor.outline();
    if (cursor && editor.draws_outline() && std::ranges::count(outline, *cursor) == 0) outline.push_back(*cursor);
    const bool is_river = editor.tool() == EditorTool::river;
    const std::size_t copies = editor.mirrors() ? editor.seats() : 1;
    for (std::size_t steps = 0; steps < copies; ++steps) {
        const content::SeatRotation rotation{steps, copies};
        const float opacity = steps == 0 ? 1 : 0.55F;
        const Colour colour = (is_river ? new_river_colour : white).faded(opacity);
        const std::vector<Point> points = rotation(battle::Area(outline)).points;
        is_river ? outline_river(ground, points, new_river_width, colour, 1.8F)
                 : outline_new_polygon(ground, points, opacity);
        for (const Point point : points) ground.dot(to_metres(point), 3, colour);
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
    draw_edited_goals(ground, editor);
    frame_edited_reinforcements(ground, battle_scene(viewport));
    if (inspected) draw_past_sightings(ground, editor, *inspected);
    outline_selection(ground, editor, input);
    draw_tool_preview(ground, editor, input);
    const std::vector<UnitBanner>& banners = editor.view().banners();
    std::vector<Rect> taken;
    taken.reserve(banners.size());
    for (const UnitBanner& banner : banners) taken.push_back(banner.box);
    ground.draw_tags(std::move(taken));
    for (const content::MapWarning& warning : editor.warnings())
        ground.label(to_metres(warning.place), "!", ui::danger);
    draw_debug_overlays(viewport, editor.view().debug_overlays(), inspected, banners,
                        [&] { draw_screenshot_banners(viewport, banners); });
    draw_edited_arrival_times(view, banners);
    if (editor.tool() == EditorTool::select) draw_drag_handles(editor);
}

}  // namespace sandtable::app
