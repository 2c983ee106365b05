#include "app/games/battle/editor/editor_keys.hpp"

#include <algorithm>
#include <cmath>

#include "app/input/camera_controls.hpp"

namespace sandtable::app {
namespace {

/// Each Esc cancels one thing: the drag, then the river, then the tool, then the selection.
void cancel_one_level(MapEditor& editor) {
    if (editor.is_dragging()) {
        editor.cancel_drag();
    } else if (!editor.river_in_progress().empty()) {
        editor.cancel_river();
    } else if (editor.tool() != EditorTool::select) {
        editor.set_tool(EditorTool::select);
    } else {
        editor.select(std::nullopt);
    }
}

void select_next_object(MapEditor& editor, bool backwards) {
    const std::vector<MapObject> objects = objects_of(editor.map());
    if (objects.empty()) return;
    std::size_t next = 0;
    if (const auto selected = editor.selected()) {
        const auto index = static_cast<std::size_t>(std::ranges::find(objects, *selected) - objects.begin());
        next = (index + (backwards ? objects.size() - 1 : 1)) % objects.size();
    }
    editor.select(objects[next]);
    editor.view().keep_in_view(editor.pose_of(objects[next]).position);
}

/// The arrows move the object, [ and ] resize it, and Q and E turn it.
void adjust_object(const InputEvent& event, MapEditor& editor, MapObject object) {
    const Length step = event.modifiers.shift ? 5_m : 1_m;
    const int sign = event.key == ']' || event.key == 'q' ? 1 : -1;
    const Pose pose = editor.pose_of(object);
    const Length size = size_of(editor.map(), object);
    // The up arrow moves along the compass direction that is closest to "up" on the screen.
    const glm::vec2 up = heading(std::round(editor.view().viewport().camera.yaw() / (pi / 2)) * (pi / 2));
    const glm::vec2 arrow = arrow_of(event.key);
    editor.edit([&](MapEdit& map) {
        if (event.key == '[' || event.key == ']') {
            map.resize(object, size + step * sign);
        } else if (arrow != glm::vec2()) {
            map.move(object, pose.position + to_point((-arrow.y * up - arrow.x * left_of(up)) * to_float(step)));
        } else if (object.kind == MapObject::Kind::regiment) {
            map.turn(object, Angle::from_degrees(std::round(pose.facing.degrees() / 15 + sign) * 15));
        }
    });
    editor.advance(0);
    if (arrow != glm::vec2()) editor.view().keep_in_view(editor.pose_of(object).position);
}

}  // namespace

bool handle_editor_key(const InputEvent& event, MapEditor& editor) {
    if (event.modifiers.control) {
        if (event.key != 'z' && event.key != 'y') return false;
        event.key == 'y' || event.modifiers.shift ? editor.redo() : editor.undo();
        return true;
    }
    if (editor.is_dragging() && event.key != key::escape) return true;
    if (const auto* const found = std::ranges::find(tool_keys, event.key); found != tool_keys.end()) {
        editor.set_tool(static_cast<EditorTool>(found - tool_keys.begin()));
        return true;
    }
    switch (event.key) {
        case 'm': editor.toggle_mirror(); return true;
        case key::escape: cancel_one_level(editor); return true;
        case key::enter: editor.finish_river(); return true;
        case key::tab: select_next_object(editor, event.modifiers.shift); return true;
        case key::backspace:
        case key::erase: editor.river_in_progress().empty() ? editor.erase_selected() : editor.undo(); return true;
        case key::up:
        case key::down:
        case key::left:
        case key::right:
        case '[':
        case ']':
        case 'q':
        case 'e':
            if (const auto object = editor.selected()) adjust_object(event, editor, *object);
            return editor.selected().has_value();
        default: return false;
    }
}

}  // namespace sandtable::app
