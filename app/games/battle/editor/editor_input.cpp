#include "app/games/battle/editor/editor_input.hpp"

#include <glm/geometric.hpp>

#include "app/games/battle/editor/editor_keys.hpp"
#include "app/games/battle/editor/snapping.hpp"

namespace sandtable::app {
namespace {

using Pointer = ObjectDrag::Pointer;

/// How close the pointer must be to a handle or to a river's last point.
constexpr float handle_pick_pixels = 9;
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

/// Starts to drag the handle or the object under the pointer. Returns false if there is neither.
bool select_and_drag(MapEditor& editor, const Pointer& pointer) {
    auto handle = drag_handle_at(editor, pointer.pixel);
    if (!handle) {
        const auto object = object_at(editor, pointer.pixel);
        editor.select(object);
        if (!object) return false;
        handle = {DragHandle::Kind::position, *object, editor.pose_of(*object).position};
    }
    if (handle->kind == DragHandle::Kind::new_bend) {
        MapEdit edit = editor.new_edit();
        const RiverPoint on_river = nearest_river_point(editor.map().terrain, handle->object.index, handle->point);
        handle = {DragHandle::Kind::position, edit.add_bend(on_river), handle->point};
        if (!editor.preview(edit.result())) return true;
    }
    editor.begin_drag(*handle, pointer);
    return true;
}

/// Adds the current tool's object. Dragging then sets its size, or a regiment's facing.
void place_object(MapEditor& editor, const Pointer& pointer) {
    const Point place = pointer.ground;
    MapEdit edit = editor.new_edit();
    DragHandle handle{DragHandle::Kind::size, {}, place};
    if (editor.tool() == EditorTool::hill) {
        handle.object = edit.add_hill({{place, 16_m}, 5_m});
    } else if (editor.tool() == EditorTool::woods) {
        handle.object = edit.add_wood({place, 12_m});
    } else if (editor.tool() == EditorTool::regiment) {
        handle.kind = DragHandle::Kind::facing;
        handle.object = edit.add_regiment(editor.new_regiment_seat, editor.new_regiment_type, place);
    } else if (const auto on_river = river_at(editor.map().terrain, place, 4_m)) {
        handle.object = edit.add_ford(*on_river, new_ford_width);
    } else {
        const bool has_rivers = !editor.map().terrain.rivers.empty();
        return editor.show_message(has_rivers ? "Click on a river." : "A ford needs a river. Draw one first (R).");
    }
    if (editor.preview(edit.result())) editor.begin_drag(handle, pointer);
}

/// A second click on the last point finishes the river.
void extend_river(MapEditor& editor, const Pointer& pointer) {
    const Point place = snap_to_field_edge(pointer.ground);
    const std::vector<Point>& points = editor.river_in_progress();
    const bool is_on_last_point =
        !points.empty() && (points.back() == place ||
                            glm::distance(editor.view().pixel_of(points.back()), pointer.pixel) < handle_pick_pixels);
    is_on_last_point ? editor.finish_river() : editor.add_river_point(place);
}

/// Returns false if the press is left for the camera.
bool handle_left_press(MapEditor& editor, const Pointer& pointer) {
    editor.show_message("");
    if (editor.tool() == EditorTool::select) return select_and_drag(editor, pointer);
    editor.tool() == EditorTool::river ? extend_river(editor, pointer) : place_object(editor, pointer);
    return true;
}

/// Finishes the river, or gives the selected regiment an order. Returns false if the press is left for the camera.
bool handle_right_press(MapEditor& editor, const Pointer& pointer, bool queued) {
    if (!editor.river_in_progress().empty()) {
        editor.finish_river();
        return true;
    }
    const auto selected = editor.selected();
    if (!selected || selected->kind != MapObject::Kind::regiment) return false;
    const auto target = editor.view().regiment_at(pointer.pixel);
    battle::Order order{battle::MoveOrder{pointer.ground}};
    if (target && target->seat != selected->regiment().seat) order = {battle::AttackOrder{*target}};
    editor.give_order(*selected, order, queued);
    return true;
}

}  // namespace

void EditorInput::handle(const InputEvent& event, MapEditor& editor) {
    using enum InputEvent::Kind;
    // An earlier event in this frame may have changed the map.
    editor.advance(0);
    EditorView& view = editor.view();
    if (event.kind == typing || view.handle_debug_input(event)) return;
    if (event.kind == keystroke) {
        if (!handle_editor_key(event, editor)) view.handle_camera_input(event, !editor.selected());
        return;
    }
    const Pointer pointer{event.pointer, snap_to_half_metres(view.ground_at(event.pointer))};
    pixel_ = pointer.pixel;
    cursor_ = editor.tool() == EditorTool::river ? snap_to_field_edge(pointer.ground) : pointer.ground;
    if (editor.is_dragging()) {
        if (event.kind == motion) return editor.continue_drag(pointer);
        if (event.kind == release && event.button == MouseButton::left) {
            editor.continue_drag(pointer);
            return editor.finish_drag();
        }
    } else if (event.kind == press && !event.modifiers.alt) {
        if (event.button == MouseButton::left && handle_left_press(editor, pointer)) return;
        if (event.button == MouseButton::right && handle_right_press(editor, pointer, event.modifiers.shift)) return;
    }
    view.handle_camera_input(event, true);
}

void EditorInput::pointer_left_field(MapEditor& editor) {
    pixel_.reset();
    cursor_.reset();
    editor.view().release_pointer();
    editor.finish_drag();
}

std::optional<MapObject> EditorInput::hovered_object(const MapEditor& editor) const {
    const bool can_select = pixel_ && editor.tool() == EditorTool::select && !editor.is_dragging() &&
                            !editor.view().debug_overlays().is_probing();
    return can_select ? object_at(editor, *pixel_) : std::nullopt;
}

}  // namespace sandtable::app
