#include "app/games/battle/editor/map_editor.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "app/input/key_names.hpp"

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
    if (current_army.index >= seats()) current_army = {};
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

bool MapEditor::edit_rules(const std::function<void(ScenarioRulesEdit&)>& change) {
    undo_stack().commit();
    ScenarioRulesEdit changed(map(), base_rules());
    change(changed);
    const auto result = changed.result();
    return result ? replace_map(*result) : report(pass_on(result));
}

bool MapEditor::edit_selection(const std::function<void(MapEdit&, MapObject)>& change) {
    return edit([&](MapEdit& map) {
        for (const MapObject object : map.without_mirror_images(selection())) change(map, object);
    });
}

void MapEditor::erase_selected() {
    const MapObjects objects = selection();
    const std::size_t goals = map().goals.size();
    if (objects.empty() || !edit([&](MapEdit& map) { map.erase(objects); })) return;
    selection_.clear();
    if (map().goals.size() < goals && std::ranges::count(objects, MapObject::Kind::goal, &MapObject::kind) == 0) {
        show_message(fmt::format("That also deleted {} with no regiment left to name. {} undoes it.",
                                 pluralize(goals - map().goals.size(), "goal", "goals"), name_keys("<Ctrl+Z>")));
    }
}

void MapEditor::move_selected(Point shift) {
    const MapObjects objects = selection();
    edit([&](MapEdit& map) { map.move_together(objects, positions_of(objects), shift); });
}

void MapEditor::give_order(MapObject regiment, const battle::Order& order, bool queued) {
    if (queued && has_full_queue(map().armies[regiment.index].regiments[regiment.part])) {
        return show_message(fmt::format("A regiment can have {} orders queued. An order without Shift replaces them.",
                                        battle::max_queued_orders));
    }
    edit([&](MapEdit& map) { queued ? map.queue_order(regiment, order) : map.set_order(regiment, order); });
}

void MapEditor::set_seats(std::size_t seats) {
    if (edit([&](MapEdit& map) { map.set_seats(seats); })) seats_ = seats;
}

void MapEditor::undo() {
    message_.clear();
    if (!outline_.empty()) return outline_.pop_back();
    drag_.reset();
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
    const MapObjects group = selection();
    drag_.emplace(handle, new_edit(), pose_of(handle.object).position, pointer);
    if (handle.kind == DragHandle::Kind::position && group.size() > 1 && std::ranges::count(group, handle.object) > 0)
        return drag_->set_group(group, positions_of(group));
    select(handle.object);
}

void MapEditor::continue_drag(const ObjectDrag::Pointer& pointer) {
    const auto dragged = drag_ ? drag_->move_to(pointer) : std::nullopt;
    if (dragged && preview(*dragged)) message_.clear();
}

void MapEditor::finish_drag() {
    const auto drag = std::exchange(drag_, std::nullopt);
    if (!drag) return;
    undo_stack().commit();
    // A click on one of several selected objects selects it alone.
    if (!drag->has_moved()) select(drag->object());
}

void MapEditor::cancel_drag() {
    if (std::exchange(drag_, std::nullopt)) undo_stack().discard_preview();
}

bool MapEditor::finish_outline() {
    const auto kind = area_kind_of(tool_);
    // Too few points for a shape hold no work to lose.
    if (outline_.size() < (kind ? 3U : 2U)) {
        if (kind && !outline_.empty()) show_message("A polygon needs at least three corners.");
        outline_.clear();
        return true;
    }
    if (const auto fault = kind ? content::polygon_error(battle::Area(outline_)) : std::nullopt) {
        show_message(capitalised(*fault) + ". Backspace takes back a corner, and Esc all of them.");
        return false;
    }
    MapObject added;
    if (!edit([&](MapEdit& map) {
            added = kind ? map.add_area(*kind, battle::Area(outline_)) : map.add_river({new_river_width, outline_, {}});
        }))
        return false;
    outline_.clear();
    select(added);
    return true;
}

void MapEditor::cancel_outline() {
    outline_.clear();
    message_.clear();
}

bool MapEditor::finish_tool() {
    view_.debug_overlays().stop_probing();
    if (!finish_outline()) return false;
    message_.clear();
    return true;
}

void MapEditor::set_tool(EditorTool tool) {
    if (finish_tool()) tool_ = tool;
}

void MapEditor::set_draws_polygons(bool draws_polygons) {
    if (finish_tool()) draws_polygons_ = draws_polygons;
}

void MapEditor::select_many(const MapObjects& objects) {
    const std::set<MapObject> distinct(objects.begin(), objects.end());
    selection_.assign(distinct.begin(), distinct.end());
    std::erase_if(selection_,
                  [&](MapObject object) { return object != object.whole() && distinct.contains(object.whole()); });
}

MapObjects MapEditor::selection() const {
    MapObjects objects = selection_;
    std::erase_if(objects, [&](MapObject object) { return !has_object(map(), object); });
    return objects;
}

std::optional<MapObject> MapEditor::selected() const {
    const MapObjects objects = selection();
    return objects.size() == 1 ? std::optional(objects.front()) : std::nullopt;
}

std::vector<DragHandle> MapEditor::drag_handles() const {
    const auto object = selected();
    return object ? drag_handles_of(map(), *object, pose_of(*object)) : std::vector<DragHandle>();
}

Pose MapEditor::pose_of(MapObject object) const {
    if (!has_object(map(), object)) return {};
    Pose pose;
    if (object.kind == MapObject::Kind::regiment) pose = view_.pose_of(object.regiment());
    if (object.kind == MapObject::Kind::stakes) pose.facing = map().terrain.stakes[object.index].facing;
    if (object.kind == MapObject::Kind::goal) {
        const battle::Goal& goal = map().goals[object.index];
        pose.position = goal.regiment ? view_.pose_of(*goal.regiment).position
                                      : battle::zone_of(goal.seat, seats(), map().teams()).area.centre;
    }
    pose.position = position_of(map(), object).value_or(pose.position);
    return pose;
}

std::vector<Point> MapEditor::positions_of(const MapObjects& objects) const {
    std::vector<Point> positions;
    positions.reserve(objects.size());
    for (const MapObject object : objects) positions.push_back(pose_of(object).position);
    return positions;
}

std::size_t MapEditor::seats() const {
    if (!map().armies.empty()) return map().armies.size();
    std::size_t count = seats_;
    for (const battle::Goal& goal : map().goals) count = std::max(count, goal.seat.index + 1);
    return count;
}

}  // namespace sandtable::app
