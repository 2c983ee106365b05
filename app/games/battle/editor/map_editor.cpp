#include "app/games/battle/editor/map_editor.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sandtable::app {

MapEditor::MapEditor(MapDocument document, std::size_t seats) : document_(std::move(document)), seats_(seats) {
    advance(0);
}

bool MapEditor::advance(float seconds) {
    const std::pair version(undo_stack().version(), seats());
    const bool changed = std::exchange(shown_version_, version) != version;
    if (changed) on_map_changed();
    return view_.advance(seconds) || changed;
}

void MapEditor::on_map_changed() {
    view_.rebuild(undo_stack(), seats());
    warnings_ = content::lint_map(map(), view_.battlefield(), seats());
    if (new_regiment_seat.index >= seats()) new_regiment_seat = {};
    if (new_regiment_type >= rules().units.size()) new_regiment_type = 0;
    if (!undo_stack().has_preview()) report(document_.update_autosave());
}

bool MapEditor::report(const Result<>& outcome) {
    if (!outcome) show_message(outcome.error().message);
    return outcome.has_value();
}

bool MapEditor::edit(const std::function<void(MapEdit&)>& change) {
    // Commit first, because `change` may name an object that exists only in the preview.
    undo_stack().commit();
    MapEdit changed = new_edit();
    change(changed);
    return replace_map(changed.result());
}

bool MapEditor::replace_map(const battle::Map& map) {
    drag_.reset();
    message_.clear();
    seats_ = seats();
    const bool done = report(undo_stack().change(map));
    advance(0);
    return done;
}

void MapEditor::erase_selected() {
    const auto object = selected();
    selected_.reset();
    if (object) edit([&](MapEdit& map) { map.erase(*object); });
}

void MapEditor::give_order(MapObject regiment, const battle::Order& order, bool queued) {
    if (queued && has_full_queue(map().armies[regiment.index].regiments[regiment.part])) {
        return show_message(fmt::format("A regiment can have {} orders queued. An order without Shift replaces them.",
                                        battle::max_queued_orders));
    }
    edit([&](MapEdit& map) { queued ? map.queue_order(regiment, order) : map.set_order(regiment, order); });
}

void MapEditor::set_seats(std::size_t seats) {
    edit([&](MapEdit& map) { map.set_seats(seats); });
    seats_ = seats;
}

void MapEditor::undo() {
    if (!river_in_progress_.empty()) return river_in_progress_.pop_back();
    drag_.reset();
    message_.clear();
    undo_stack().undo();
}

void MapEditor::redo() {
    drag_.reset();
    message_.clear();
    undo_stack().redo();
}

bool MapEditor::preview(const battle::Map& map) {
    return report(undo_stack().preview(map));
}

void MapEditor::begin_drag(const DragHandle& handle, const ObjectDrag::Pointer& pointer) {
    selected_ = handle.object;
    drag_.emplace(handle, new_edit(), pose_of(handle.object).position, pointer);
}

void MapEditor::continue_drag(const ObjectDrag::Pointer& pointer) {
    if (const auto dragged = drag_ ? drag_->move_to(pointer) : std::nullopt) preview(*dragged);
}

void MapEditor::finish_drag() {
    if (std::exchange(drag_, std::nullopt)) undo_stack().commit();
}

void MapEditor::cancel_drag() {
    if (std::exchange(drag_, std::nullopt)) undo_stack().discard_preview();
}

void MapEditor::finish_river() {
    const std::vector<Point> points = std::exchange(river_in_progress_, {});
    if (points.size() < 2) return;
    MapObject added;
    if (edit([&](MapEdit& map) { added = map.add_river({new_river_width, points, {}}); })) selected_ = added;
}

void MapEditor::finish_tool() {
    finish_river();
    view_.debug_overlays().stop_probing();
    message_.clear();
}

void MapEditor::set_tool(EditorTool tool) {
    finish_tool();
    tool_ = tool;
}

std::optional<MapObject> MapEditor::selected() const {
    return selected_ && std::ranges::count(objects_of(map()), *selected_) > 0 ? selected_ : std::nullopt;
}

std::vector<DragHandle> MapEditor::drag_handles() const {
    const auto object = selected();
    return object ? drag_handles_of(map(), *object, pose_of(*object)) : std::vector<DragHandle>();
}

Pose MapEditor::pose_of(MapObject object) const {
    Pose pose = object.kind == MapObject::Kind::regiment ? view_.pose_of(object.regiment()) : Pose{};
    pose.position = position_of(map(), object).value_or(pose.position);
    return pose;
}

}  // namespace sandtable::app
