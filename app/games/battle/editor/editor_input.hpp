#pragma once

#include <optional>

#include "app/games/battle/editor/map_editor.hpp"
#include "app/input/input_event.hpp"

namespace sandtable::app {

/// Turns the mouse on the editor's field into edits. It passes keys to `handle_editor_key`, and whatever is left to the
/// camera.
class EditorInput {
public:
    void handle(const InputEvent& event, MapEditor& editor);
    /// Call when the pointer is over a panel or a dialog. Finishes any drag.
    void pointer_left_field(MapEditor& editor);

    /// Where a click would place something.
    [[nodiscard]] std::optional<Point> cursor() const { return cursor_; }
    /// The object that a click would select.
    [[nodiscard]] std::optional<MapObject> hovered_object(const MapEditor& editor) const;

    /// The box that is being dragged to select, in pixels.
    [[nodiscard]] std::optional<Rect> selection_box() const;

private:
    /// Returns false if the press is left for the camera.
    bool handle_press(const InputEvent& event, const ObjectDrag::Pointer& pointer, MapEditor& editor);
    void finish_selection_box(MapEditor& editor);

    std::optional<glm::vec2> box_start_;
    std::optional<glm::vec2> pixel_;
    std::optional<Point> cursor_;
};

}  // namespace sandtable::app
