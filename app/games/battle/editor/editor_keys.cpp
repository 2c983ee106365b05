// The part of `MapEditor` that answers the keys.

#include "app/games/battle/editor/map_editor.hpp"

namespace sandtable::app {

bool MapEditor::handle_key(const InputEvent& event) {
    if (event.modifiers.control) {
        if (event.key != 'z' && event.key != 'y') return false;
        event.key == 'y' || event.modifiers.shift ? redo() : undo();
        return true;
    }
    if (drag_ && event.key != key::escape) return true;
    if (const auto* const found = std::ranges::find(tool_keys, event.key); found != tool_keys.end()) {
        set_tool(static_cast<EditorTool>(found - tool_keys.begin()));
        return true;
    }
    switch (event.key) {
        case 'm': toggle_mirror(); return true;
        case key::escape: escape(); return true;
        case key::enter: finish_river(); return true;
        case key::tab: select_next(event.modifiers.shift); return true;
        case key::backspace:
        case key::erase: river_so_far_.empty() ? erase_selected() : undo(); return true;
        default: break;
    }
    const bool adjusts = arrow_of(event.key) != glm::vec2() ||
                         std::string_view("[]qe").contains(static_cast<char>(std::min(event.key, 127)));
    if (adjusts) adjust_selected(event);
    return adjusts && selected();
}

void MapEditor::escape() {
    if (std::exchange(drag_, std::nullopt)) {
        undo_stack().discard_preview();
    } else if (!river_so_far_.empty()) {
        river_so_far_.clear();
    } else if (tool_ != EditorTool::select) {
        set_tool(EditorTool::select);
    } else {
        selected_.reset();
    }
}

void MapEditor::select_next(bool backwards) {
    const std::vector<MapObject> objects = objects_of(map());
    if (objects.empty()) return;
    const auto at =
        static_cast<std::size_t>(std::ranges::find(objects, selected_.value_or(MapObject{})) - objects.begin());
    const MapObject next = objects[selected() ? (at + (backwards ? objects.size() - 1 : 1)) % objects.size() : 0];
    selected_ = next;
    viewports_.keep_in_view(to_metres(position_of(map(), next).value_or(pose_of(next).position)));
}

void MapEditor::adjust_selected(const InputEvent& event) {
    const auto object = selected();
    if (!object) return;
    const Length step = event.modifiers.shift ? 5_m : 1_m;
    const int sign = event.key == ']' || event.key == 'q' ? 1 : -1;
    const Pose pose = pose_of(*object);
    const Point place = position_of(map(), *object).value_or(pose.position);
    const Length size = size_of(map(), *object);
    // The arrows go by the compass point that is nearest to up the screen.
    const glm::vec2 up = heading(std::round(viewport().camera.yaw() / (pi / 2)) * (pi / 2));
    const glm::vec2 arrow = arrow_of(event.key);
    edit([&](MapEdit& changed) {
        if (event.key == '[' || event.key == ']') {
            changed.resize(*object, size + step * sign);
        } else if (arrow != glm::vec2()) {
            changed.move(*object, place + to_point((-arrow.y * up - arrow.x * left_of(up)) * to_float(step)));
        } else if (object->kind == MapObject::Kind::regiment) {
            changed.turn(*object, Angle::from_degrees(std::round(pose.facing.degrees() / 15 + sign) * 15));
        }
    });
}

}  // namespace sandtable::app
