#include "app/games/battle/editor/editor_keys.hpp"

#include <algorithm>
#include <cmath>

#include "app/input/camera_controls.hpp"
#include "app/input/keyboard_layout.hpp"

namespace sandtable::app {
namespace {

/// Each Esc cancels one thing: the drag, then the outline, then the tool, then the selection.
void cancel_one_level(MapEditor& editor) {
    if (editor.is_dragging()) {
        editor.cancel_drag();
    } else if (!editor.outline().empty()) {
        editor.cancel_outline();
    } else if (editor.tool() != EditorTool::select) {
        editor.set_tool(EditorTool::select);
    } else {
        editor.select(std::nullopt);
    }
}

void select_next_object(MapEditor& editor, bool backwards) {
    const MapObjects objects = objects_of(editor.map());
    if (objects.empty()) return;
    std::size_t next = 0;
    if (const auto selected = editor.selected()) {
        const auto index = static_cast<std::size_t>(std::ranges::find(objects, *selected) - objects.begin());
        next = (index + (backwards ? objects.size() - 1 : 1)) % objects.size();
    }
    editor.select(objects[next]);
    editor.view().keep_in_view(editor.pose_of(objects[next]).position);
}

/// 1 for ], -1 for [, or for their substitutes on this layout. 0 for any other key.
int resize_sign_of(Key pressed) {
    const auto is = [&](Key key) { return static_cast<int>(pressed == keyboard_layout().substitute_for(key, {})); };
    return is(']') - is('[');
}

bool adjusts_selection(Key pressed) {
    return arrow_of(pressed) != glm::vec2() || resize_sign_of(pressed) != 0 || pressed == 'q' || pressed == 'e';
}

/// The arrows move the selection, [ and ] resize each object in it, and Q and E turn each.
void adjust_selection(const InputEvent& event, MapEditor& editor) {
    const MapObjects selection = editor.selection();
    const Length step = event.modifiers.shift ? 5_m : 1_m;
    if (const glm::vec2 arrow = arrow_of(event.key); arrow != glm::vec2()) {
        // The up arrow moves along the compass direction that is closest to "up" on the screen.
        const glm::vec2 up = heading(std::round(editor.view().viewport().camera.yaw() / (pi / 2)) * (pi / 2));
        editor.move_selected(to_point((-arrow.y * up - arrow.x * left_of(up)) * to_float(step)));
        return editor.view().keep_in_view(editor.pose_of(selection.front()).position);
    }
    const int growth = resize_sign_of(event.key);
    const int sign = event.key == 'q' ? 1 : -1;
    editor.edit_selection([&](MapEdit& map, MapObject object) {
        if (growth != 0) return map.resize(object, size_of(editor.map(), object) + step * growth);
        map.turn(object, Angle::from_degrees(std::round(editor.pose_of(object).facing.degrees() / 15 + sign) * 15));
    });
}

/// Adds a corner half way from the selected corner to the next.
void add_next_corner(MapEditor& editor) {
    const auto object = editor.selected();
    if (!object || !is_polygon(editor.map(), *object)) return;
    const Segment edge = area_of(editor.map().terrain, *object).edge(object->is_corner() ? object->part - 1 : 0);
    MapObject added;
    if (editor.edit([&](MapEdit& map) { added = map.add_corner(*object, point_along(edge, 1, 2)); }))
        editor.select(added);
}

bool handle_control_key(const InputEvent& event, MapEditor& editor) {
    if (event.key == 'z' || event.key == 'y') {
        event.key == 'y' || event.modifiers.shift ? editor.redo() : editor.undo();
    } else if (event.key == 'a' && !editor.is_dragging()) {
        editor.set_tool(EditorTool::select);
        editor.select_many(whole_objects_of(editor.map()));
    } else {
        return false;
    }
    return true;
}

}  // namespace

bool handle_editor_key(const InputEvent& event, MapEditor& editor) {
    if (event.modifiers.control) return handle_control_key(event, editor);
    if (editor.is_dragging() && event.key != key::escape) return true;
    if (const auto* const found = std::ranges::find(tool_keys, event.key); found != tool_keys.end()) {
        editor.set_tool(static_cast<EditorTool>(found - tool_keys.begin()));
        return true;
    }
    switch (event.key) {
        case 'm': editor.toggle_mirror(); return true;
        case 'p': editor.set_draws_polygons(!editor.draws_polygons()); return true;
        case key::insert: add_next_corner(editor); return true;
        case key::escape: cancel_one_level(editor); return true;
        case key::enter: editor.finish_outline(); return true;
        case key::tab: select_next_object(editor, event.modifiers.shift); return true;
        case key::backspace:
        case key::erase: editor.outline().empty() ? editor.erase_selected() : editor.undo(); return true;
        default:
            if (editor.selection().empty() || !adjusts_selection(event.key)) return false;
            adjust_selection(event, editor);
            return true;
    }
}

}  // namespace sandtable::app
