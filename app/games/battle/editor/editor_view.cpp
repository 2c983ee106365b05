#include "app/games/battle/editor/editor_view.hpp"

#include <glm/common.hpp>

#include "app/games/battle/editor/view_conversion.hpp"
#include "app/games/battle/input/picking.hpp"
#include "app/games/battle/scene/battle_terrain_visual.hpp"

namespace sandtable::app {
namespace {

/// With more corners than this, rebuilding the route graph on every mouse move would make a drag stutter.
constexpr std::size_t max_corners_while_dragging = 260;

}  // namespace

EditorView::EditorView() {
    viewports_.reset(pi / 2);
}

void EditorView::set_window(glm::vec2 size, const Rect& area, const Rect& safe_area, std::optional<Rect> uncovered) {
    viewports_.set_window(size, area, safe_area, uncovered);
}

void EditorView::rebuild(const UndoStack& undo_stack, std::size_t seats) {
    const battle::Map& map = undo_stack.map();
    const bool is_dragging = undo_stack.has_preview();
    auto field = scene_ ? scene_->view().field : nullptr;
    const auto rules = map.rules_or(undo_stack.rules());
    const bool is_current = field && field->terrain() == map.terrain && scene_->view().rules == rules;
    if (!is_current && (!is_dragging || field->graph(false).corners().size() <= max_corners_while_dragging))
        field = std::make_shared<const battle::Battlefield>(map.name, map.terrain, rules->ground);
    auto terrain = scene_ ? scene_->shared_terrain() : nullptr;
    // Repainting the ground is too slow for every mouse move, so a drag shows only as an outline.
    if (!is_dragging) terrain = terrain_of(*field, terrain);
    scene_ = std::make_shared<BattleScene>(
        std::make_shared<const battle::View>(view_from_map(map, undo_stack.rules(), field, seats)), terrain,
        BattleStats());
}

bool EditorView::advance(float seconds) {
    return viewports_.show({scene_}, seconds, true);
}

bool EditorView::handle_debug_input(const InputEvent& event) {
    return debug_overlays_.handle(event, viewport());
}

void EditorView::handle_camera_input(const InputEvent& event, bool controls_camera) {
    // The editor has its own letters, such as W for woods, so the user's bindings would conflict with them.
    viewports_.handle(event, KeyBindings(), controls_camera);
}

void EditorView::release_pointer() {
    debug_overlays_.forget_pointer();
    viewports_.cancel_drag();
}

void EditorView::look_at(Point place) {
    viewports_.look_at(to_metres(place));
}

void EditorView::keep_in_view(Point place) {
    viewports_.keep_in_view(std::array{to_metres(place)});
}

Point EditorView::ground_at(glm::vec2 pixel, float limit) const {
    return to_point(glm::clamp(viewport().ground_under(pixel), -limit, limit));
}

std::optional<battle::RegimentId> EditorView::regiment_at(glm::vec2 pixel) const {
    return screen_picker_at(viewports_, pixel).pick_at(pixel).regiment;
}

glm::vec2 EditorView::pixel_of(Point place) const {
    return viewport().pixel_of(to_metres(place));
}

Pose EditorView::pose_of(battle::RegimentId regiment) const {
    const battle::OwnRegiment* found = scene_->view().find_own(regiment);
    return found == nullptr ? Pose{} : found->pose;
}

}  // namespace sandtable::app
