#include "app/games/battle/editor/editor_input.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "app/games/battle/editor/area_shapes.hpp"
#include "app/games/battle/editor/editor_keys.hpp"
#include "app/games/battle/editor/goal_choices.hpp"
#include "app/games/battle/editor/snapping.hpp"
#include "app/input/key_names.hpp"

namespace sandtable::app {
namespace {

using Pointer = ObjectDrag::Pointer;

/// How close the pointer must be to a handle or to an outline's first or last point.
constexpr float handle_pick_pixels = 9;
/// A smaller selection box is a click.
constexpr float min_selection_box_pixels = 4;
constexpr Length new_ford_width = 16_m;

std::optional<DragHandle> drag_handle_at(const MapEditor& editor, glm::vec2 pixel) {
    std::optional<DragHandle> nearest;
    float nearest_pixels = handle_pick_pixels;
    for (const DragHandle& handle : editor.drag_handles()) {
        const float pixels = glm::distance(editor.view().pixel_of(handle.point), pixel);
        if (pixels > nearest_pixels) continue;
        nearest_pixels = pixels;
        nearest = handle;
    }
    return nearest;
}

std::optional<MapObject> object_at(const MapEditor& editor, glm::vec2 pixel) {
    if (const auto regiment = editor.view().regiment_at(pixel)) return MapObject::of(*regiment);
    return feature_at(editor.map(), editor.view().ground_at(pixel, 2 * half_field));
}

/// The objects that lie wholly in the box, so that a box drawn on a large feature takes only what stands on it.
MapObjects objects_in_box(const MapEditor& editor, const Rect& box) {
    MapObjects objects = whole_objects_of(editor.map());
    std::erase_if(objects, [&](MapObject object) {
        std::vector<Point> points = extreme_points_of(editor.map(), object);
        if (points.empty()) {
            if (object.kind == MapObject::Kind::goal && !editor.map().goals[object.index].regiment) return true;
            points.push_back(editor.pose_of(object).position);
        }
        return !std::ranges::all_of(points, [&](Point point) { return box.contains(editor.view().pixel_of(point)); });
    });
    return objects;
}

/// Starts to drag the handle or the object under the pointer. Returns false if there is neither.
bool select_and_drag(MapEditor& editor, const Pointer& pointer) {
    auto handle = drag_handle_at(editor, pointer.pixel);
    if (!handle) {
        auto object = object_at(editor, pointer.pixel);
        if (!object) return false;
        const MapObjects selection = editor.selection();
        if (selection.size() > 1 && std::ranges::count(selection, object->whole()) > 0) object = object->whole();
        handle = {DragHandle::Kind::position, *object, editor.pose_of(*object).position};
    }
    if (handle->kind == DragHandle::Kind::new_point) {
        MapEdit edit = editor.new_edit();
        const MapObject added =
            handle->object.is_area()
                ? edit.add_corner(handle->object, handle->point)
                : edit.add_bend(nearest_river_point(editor.map().terrain, handle->object.index, handle->point));
        handle = {DragHandle::Kind::position, added, handle->point};
        if (!editor.preview(edit.result())) return true;
    }
    editor.begin_drag(*handle, pointer);
    return true;
}

void place_goal(MapEditor& editor, const Pointer& pointer) {
    const auto goal = goal_for_click(editor.map(), editor.new_goal_kind, editor.current_army, pointer.ground,
                                     editor.view().regiment_at(pointer.pixel));
    if (!goal) return editor.show_message(goal.error().message);
    MapEdit edit = editor.new_edit();
    const MapObject added = edit.add_goal(*goal);
    if (editor.preview(edit.result())) editor.begin_drag({DragHandle::Kind::size, added, pointer.ground}, pointer);
}

/// Adds the current tool's object. Dragging then sets its size, or a regiment's facing.
void place_object(MapEditor& editor, const Pointer& pointer) {
    if (editor.tool() == EditorTool::goal) return place_goal(editor, pointer);
    const Point place = pointer.ground;
    MapEdit edit = editor.new_edit();
    DragHandle handle{DragHandle::Kind::size, {}, place};
    if (editor.tool() == EditorTool::hill) {
        handle.object = edit.add_hill({{place, 16_m}, 5_m});
    } else if (const auto kind = area_kind_of(editor.tool())) {
        const bool is_small = kind == MapObject::Kind::rocks || kind == MapObject::Kind::stakes;
        handle.object = edit.add_area(*kind, {place, is_small ? 6_m : 12_m});
    } else if (editor.tool() == EditorTool::regiment) {
        handle.kind = DragHandle::Kind::facing;
        handle.object = edit.add_regiment(editor.current_army, editor.new_regiment_type, place);
    } else if (const auto on_river = river_at(editor.map().terrain, place, 4_m)) {
        handle.object = edit.add_ford(*on_river, new_ford_width);
    } else {
        const bool has_rivers = !editor.map().terrain.rivers.empty();
        return editor.show_message(has_rivers ? "Click on a river."
                                              : name_keys("<A> ford needs a river. Draw one first (<R>)."));
    }
    if (editor.preview(edit.result())) editor.begin_drag(handle, pointer);
}

Point snap_for_tool(const MapEditor& editor, Point place) {
    return editor.tool() == EditorTool::river ? snap_to_field_edge(place) : place;
}

/// A second click on the last point finishes the outline, and so does a click on a polygon's first corner.
void extend_outline(MapEditor& editor, const Pointer& pointer) {
    const Point place = snap_for_tool(editor, pointer.ground);
    const std::vector<Point>& points = editor.outline();
    const auto is_on = [&](Point point) {
        return point == place || glm::distance(editor.view().pixel_of(point), pointer.pixel) < handle_pick_pixels;
    };
    const bool closes = editor.tool() != EditorTool::river && points.size() >= 3 && is_on(points.front());
    if (closes || (!points.empty() && is_on(points.back()))) {
        editor.finish_outline();
    } else {
        editor.add_outline_point(place);
    }
}

/// Orders the selected regiments to attack the enemy under the pointer, or to march there and keep their spacing.
void order_regiments(MapEditor& editor, const MapObjects& regiments, const Pointer& pointer, bool queued) {
    Point sum;
    for (const MapObject regiment : regiments) sum += editor.pose_of(regiment).position;
    const auto count = static_cast<int>(regiments.size());
    const Point shift = pointer.ground - Point{sum.x / count, sum.y / count};
    const auto target = editor.view().regiment_at(pointer.pixel);
    const auto order_for = [&](MapObject regiment) -> battle::Order {
        if (target && !editor.map().teams().same_team(target->seat, regiment.regiment().seat))
            return {battle::AttackOrder{*target}};
        return {battle::MoveOrder{snap_to_half_metres(editor.pose_of(regiment).position + shift)}};
    };
    if (count == 1) return editor.give_order(regiments.front(), order_for(regiments.front()), queued);
    editor.edit_selection([&](MapEdit& map, MapObject object) {
        if (object.kind != MapObject::Kind::regiment) return;
        queued ? map.queue_order(object, order_for(object)) : map.set_order(object, order_for(object));
    });
}

/// Finishes the outline, or gives the selected regiments an order. Returns false if the press is left for the camera.
bool handle_right_press(MapEditor& editor, const Pointer& pointer, bool queued) {
    if (!editor.outline().empty()) {
        editor.finish_outline();
        return true;
    }
    MapObjects regiments = editor.selection();
    std::erase_if(regiments, [](MapObject object) { return object.kind != MapObject::Kind::regiment; });
    if (!regiments.empty()) order_regiments(editor, regiments, pointer, queued);
    return !regiments.empty();
}

}  // namespace

bool EditorInput::handle_press(const InputEvent& event, const Pointer& pointer, MapEditor& editor) {
    if (event.modifiers.alt || event.modifiers.control) return false;
    if (event.button == MouseButton::right) return handle_right_press(editor, pointer, event.modifiers.shift);
    if (event.button != MouseButton::left) return false;
    editor.show_message("");
    if (editor.tool() != EditorTool::select) {
        editor.draws_outline() ? extend_outline(editor, pointer) : place_object(editor, pointer);
    } else if (event.modifiers.shift || !select_and_drag(editor, pointer)) {
        if (!event.modifiers.shift) editor.select(std::nullopt);
        box_start_ = pointer.pixel;
    }
    return true;
}

std::optional<Rect> EditorInput::selection_box() const {
    if (!box_start_ || !pixel_ || glm::distance(*box_start_, *pixel_) < min_selection_box_pixels) return std::nullopt;
    return Rect::spanning(*box_start_, *pixel_);
}

void EditorInput::finish_selection_box(MapEditor& editor) {
    const auto box = selection_box();
    const auto start = std::exchange(box_start_, std::nullopt);
    if (!start) return;
    MapObjects selection = editor.selection();
    if (box) {
        std::ranges::copy(objects_in_box(editor, *box), std::back_inserter(selection));
    } else if (const auto clicked = object_at(editor, *start); clicked && std::erase(selection, *clicked) == 0) {
        selection.push_back(*clicked);
    }
    editor.select_many(selection);
}

void EditorInput::handle(const InputEvent& event, MapEditor& editor) {
    using enum InputEvent::Kind;
    // An earlier event in this frame may have changed the map.
    editor.advance(0);
    EditorView& view = editor.view();
    if (event.kind == typing || view.handle_debug_input(event)) return;
    if (event.kind == keystroke) {
        if (!handle_editor_key(event, editor)) return view.handle_camera_input(event, editor.selection().empty());
        box_start_.reset();
        return;
    }
    const Pointer pointer{event.pointer, snap_to_half_metres(view.ground_at(event.pointer))};
    pixel_ = pointer.pixel;
    cursor_ = snap_for_tool(editor, pointer.ground);
    if (editor.is_dragging() || box_start_) {
        if (event.kind == motion) return editor.continue_drag(pointer);
        if (event.kind == release && event.button == MouseButton::left) {
            finish_selection_box(editor);
            editor.continue_drag(pointer);
            return editor.finish_drag();
        }
    } else if (event.kind == press && handle_press(event, pointer, editor)) {
        return;
    }
    view.handle_camera_input(event, true);
}

void EditorInput::pointer_left_field(MapEditor& editor) {
    finish_selection_box(editor);
    pixel_.reset();
    cursor_.reset();
    editor.view().release_pointer();
    editor.finish_drag();
}

std::optional<MapObject> EditorInput::hovered_object(const MapEditor& editor) const {
    const bool can_select = pixel_ && editor.tool() == EditorTool::select && !editor.is_dragging() && !box_start_ &&
                            !editor.view().debug_overlays().is_probing();
    return can_select ? object_at(editor, *pixel_) : std::nullopt;
}

}  // namespace sandtable::app
