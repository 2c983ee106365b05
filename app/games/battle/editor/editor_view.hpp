#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/games/battle/editor/field_view.hpp"
#include "app/games/battle/editor/undo_stack.hpp"
#include "app/games/battle/input/debug_overlay_state.hpp"
#include "app/games/battle/scene/battle_scene.hpp"
#include "app/shell/viewports.hpp"

namespace sandtable::app {

/// The editor's 3D view: the scene built from the map, the camera, and the debug overlays.
class EditorView {
public:
    EditorView();

    /// See `Viewports::set_window`.
    void set_window(glm::vec2 size, const Rect& area, const Rect& safe_area,
                    std::optional<Rect> uncovered = std::nullopt);
    /// Rebuilds the scene from the current map, preview included.
    void rebuild(const UndoStack& undo_stack, std::size_t seats);
    /// Returns true while the picture is still moving.
    bool advance(float seconds);

    /// Returns true if a debug overlay has used the event.
    [[nodiscard]] bool handle_debug_input(const InputEvent& event);
    /// With `controls_camera`, the arrow keys and a plain drag move the camera too.
    void handle_camera_input(const InputEvent& event, bool controls_camera);
    /// Ends any camera drag, and hides whatever follows the pointer.
    void release_pointer();
    void look_at(Point place);
    void keep_in_view(Point place);
    [[nodiscard]] FieldView field_view() const { return {viewports_.camera(), debug_overlays_}; }
    void set_field_view(const FieldView& view) {
        viewports_.set_camera(view.camera);
        debug_overlays_ = view.overlays;
    }

    /// The ground under the pixel, with x and y limited to `limit` metres from the centre.
    [[nodiscard]] Point ground_at(glm::vec2 pixel, float limit = half_field) const;
    [[nodiscard]] std::optional<battle::RegimentId> regiment_at(glm::vec2 pixel) const;
    [[nodiscard]] glm::vec2 pixel_of(Point place) const;
    /// For a regiment that its player deploys, this is the suggested pose.
    [[nodiscard]] Pose pose_of(battle::RegimentId regiment) const;

    [[nodiscard]] const battle::Battlefield& battlefield() const { return *scene_->view().field; }
    [[nodiscard]] const std::vector<Viewport>& viewports() const { return viewports_.all(); }
    [[nodiscard]] const Viewport& viewport() const { return viewports().front(); }
    [[nodiscard]] const std::vector<UnitBanner>& banners() const { return viewports_.banners_of(0); }
    [[nodiscard]] DebugOverlayState& debug_overlays() { return debug_overlays_; }
    [[nodiscard]] const DebugOverlayState& debug_overlays() const { return debug_overlays_; }

private:
    std::shared_ptr<BattleScene> scene_;
    Viewports viewports_;
    DebugOverlayState debug_overlays_;
};

}  // namespace sandtable::app
