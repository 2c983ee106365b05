// The part of `MapEditor` that follows the pointer.

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/games/battle/editor/map_editor.hpp"

namespace sandtable::app {
namespace {

constexpr float reach_in_pixels = 9;
/// A press that strays less than this is a click.
constexpr float least_drag_in_pixels = 4;
constexpr Length usual_river_width = 6_m;
constexpr Length usual_ford_width = 16_m;
/// A river that ends this near the edge is taken to it, since a strip of dry ground there is seldom meant.
constexpr Length edge_pull = 6_m;
constexpr Length facing_grip_distance = 7_m;

Length to_half_metres(Length length) {
    return (length + (length < 0_m ? -25_cm : 25_cm)) / 500 * 500;
}

Point to_half_metres(Point point) {
    return {to_half_metres(point.x), to_half_metres(point.y)};
}

Point pulled_to_the_edge(Point point) {
    constexpr Length edge = battle::field_half_size;
    const auto pulled = [&](Length along) {
        return abs(along) < edge - edge_pull ? along : along < 0_m ? -edge : edge;
    };
    return {pulled(point.x), pulled(point.y)};
}

void add_river_grips(const battle::Map& map, std::size_t index, std::vector<DragHandle>& drag_handles) {
    const std::vector<Point>& points = map.terrain.rivers[index].points;
    for (std::size_t part = 0; part < points.size(); ++part) {
        drag_handles.push_back({DragHandle::Kind::place, {MapObject::Kind::bend, index, part}, points[part]});
        if (part + 1 < points.size() && !within(points[part], points[part + 1], 8_m))
            drag_handles.push_back({DragHandle::Kind::new_bend,
                                    {MapObject::Kind::river, index},
                                    point_along({points[part], points[part + 1]}, 1, 2)});
    }
}

}  // namespace

Point MapEditor::ground_at(glm::vec2 pixel) const {
    return to_half_metres(to_point(glm::clamp(viewport().ground_under(pixel), -half_field, half_field)));
}

std::vector<DragHandle> MapEditor::drag_handles() const {
    std::vector<DragHandle> drag_handles;
    const auto object = selected();
    if (!object) return drag_handles;
    const Point place = position_of(map(), *object).value_or(Point{});
    if (object->kind == MapObject::Kind::regiment) {
        const Pose pose = pose_of(*object);
        drag_handles.push_back(
            {DragHandle::Kind::facing, *object, pose.position + direction_of(pose.facing) * facing_grip_distance});
    } else if (object->kind == MapObject::Kind::ford) {
        const std::vector<Point>& points = map().terrain.rivers[object->index].points;
        const std::size_t reach = nearest_river_point(map().terrain, object->index, place).reach;
        const Point half = direction_to(points[reach], points[reach + 1]) * (size_of(map(), *object) / 2);
        for (const Point end : {place + half, place - half})
            drag_handles.push_back({DragHandle::Kind::size, *object, end});
    } else if (object->is_of_a_river()) {
        add_river_grips(map(), object->index, drag_handles);
    } else {
        for (int degrees = 0; degrees < 360; degrees += 90)
            drag_handles.push_back({DragHandle::Kind::size, *object,
                                    place + direction_of(Angle{} + delta_degrees(degrees)) * size_of(map(), *object)});
    }
    return drag_handles;
}

std::optional<DragHandle> MapEditor::grip_at(glm::vec2 pixel) const {
    std::optional<DragHandle> nearest;
    float least = reach_in_pixels;
    for (const DragHandle& drag_handle : drag_handles()) {
        const float remoteness = glm::distance(viewport().pixel_of(to_metres(drag_handle.point)), pixel);
        if (remoteness > least) continue;
        least = remoteness;
        nearest = drag_handle;
    }
    return nearest;
}

std::optional<MapObject> MapEditor::object_at(glm::vec2 pixel) const {
    if (const auto regiment = viewports_.picking_at(pixel).spot_at(pixel).regiment) return MapObject::of(*regiment);
    return feature_at(map(), to_point(glm::clamp(viewport().ground_under(pixel), -2 * half_field, 2 * half_field)));
}

std::optional<MapObject> MapEditor::pointed_at() const {
    const bool is_looking = pointer_ && tool_ == EditorTool::select && !drag_ && !debug_overlays_.is_probing();
    return is_looking ? object_at(*pointer_) : std::nullopt;
}

void MapEditor::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    // An earlier event of this frame may have changed the map.
    advance(0);
    if (event.kind == typing || debug_overlays_.handle(event, viewport())) return;
    if (event.kind == keystroke) {
        if (!handle_key(event)) viewports_.handle(event, !selected());
        return;
    }
    pointer_ = event.pointer;
    cursor_ = tool_ == EditorTool::river ? pulled_to_the_edge(ground_at(event.pointer)) : ground_at(event.pointer);
    if (event.kind == motion && drag_) return drag_to(event.pointer);
    if (event.kind == release && event.button == Button::left && drag_) {
        drag_to(event.pointer);
        drag_.reset();
        return undo_stack().commit();
    }
    const bool is_plain_press = event.kind == InputEvent::Kind::press && !event.modifiers.alt && !drag_;
    if (is_plain_press && event.button == Button::left && this->press(event.pointer)) return;
    if (is_plain_press && event.button == Button::right) {
        if (!river_so_far_.empty()) return finish_river();
        if (const auto object = selected(); object && object->kind == MapObject::Kind::regiment)
            return give_order(event.pointer);
    }
    viewports_.handle(event, true);
}

bool MapEditor::press(glm::vec2 pixel) {
    message_.clear();
    const Point place = cursor_.value_or(Point{});
    if (tool_ == EditorTool::select) return pick_up(pixel);
    tool_ == EditorTool::river ? extend_river(pixel, place) : put_down(pixel, place);
    return true;
}

bool MapEditor::pick_up(glm::vec2 pixel) {
    auto drag_handle = grip_at(pixel);
    if (!drag_handle) {
        selected_ = object_at(pixel);
        if (!selected_) return false;
        drag_handle = {DragHandle::Kind::place, *selected_,
                       position_of(map(), *selected_).value_or(pose_of(*selected_).position)};
    }
    battle::Map before = map();
    if (drag_handle->kind == DragHandle::Kind::new_bend) {
        MapEdit bent = edit_of(before);
        drag_handle = {
            DragHandle::Kind::place,
            bent.add_bend(nearest_river_point(before.terrain, drag_handle->object.index, drag_handle->point)),
            drag_handle->point};
        before = bent.result();
        if (!note(undo_stack().preview(before))) return true;
    }
    selected_ = drag_handle->object;
    drag_ = {*drag_handle, std::move(before), pixel, ground_at(pixel)};
    return true;
}

/// A drag that follows gives the new piece its size, or a regiment its facing.
void MapEditor::put_down(glm::vec2 pixel, Point place) {
    MapEdit grown = edit_of(map());
    DragHandle drag_handle{DragHandle::Kind::size, {}, place};
    if (tool_ == EditorTool::hill) {
        drag_handle.object = grown.add_hill({{place, 16_m}, 5_m});
    } else if (tool_ == EditorTool::woods) {
        drag_handle.object = grown.add_wood({place, 12_m});
    } else if (tool_ == EditorTool::regiment) {
        drag_handle = {DragHandle::Kind::facing, grown.add_regiment(new_regiment_seat, new_regiment_type, place),
                       place};
    } else if (const auto spot = river_at(map().terrain, place, 4_m)) {
        drag_handle.object = grown.add_ford(*spot, usual_ford_width);
    } else {
        return show_message(map().terrain.rivers.empty() ? "A ford needs a river. Draw one first (R)."
                                                         : "Click on a river.");
    }
    if (!note(undo_stack().preview(grown.result()))) return;
    selected_ = drag_handle.object;
    drag_ = {drag_handle, map(), pixel, place};
}

void MapEditor::drag_to(glm::vec2 pixel) {
    if (!drag_) return;
    drag_->has_moved = drag_->has_moved || glm::distance(pixel, drag_->pressed_at) >= least_drag_in_pixels;
    if (!drag_->has_moved) return;
    const auto [kind, object, gripped] = drag_->drag_handle;
    const Point place = ground_at(pixel);
    const Point centre = position_of(drag_->before, object).value_or(pose_of(object).position);
    MapEdit dragged = edit_of(drag_->before);
    if (kind == DragHandle::Kind::size) {
        dragged.resize(object,
                       to_half_metres(distance(centre, place) * (object.kind == MapObject::Kind::ford ? 2 : 1)));
    } else if (kind == DragHandle::Kind::facing) {
        dragged.turn(object, Angle::from_degrees(std::round(bearing(centre, place).degrees() / 5) * 5));
    } else if (const Point to = gripped + (place - drag_->pressed_on); object.kind == MapObject::Kind::river) {
        dragged.move(object, to);
    } else {
        const Point tidy = battle::clamped(to_half_metres(to), battle::field_half_size);
        const bool is_an_end = object.kind == MapObject::Kind::bend &&
                               object.part % (drag_->before.terrain.rivers[object.index].points.size() - 1) == 0;
        dragged.move(object, is_an_end ? pulled_to_the_edge(tidy) : tidy);
    }
    note(undo_stack().preview(dragged.result()));
}

void MapEditor::extend_river(glm::vec2 pixel, Point place) {
    const bool is_on_the_last =
        !river_so_far_.empty() &&
        (river_so_far_.back() == place ||
         glm::distance(viewport().pixel_of(to_metres(river_so_far_.back())), pixel) < reach_in_pixels);
    if (is_on_the_last) return finish_river();
    river_so_far_.push_back(place);
}

void MapEditor::finish_river() {
    const std::vector<Point> points = std::exchange(river_so_far_, {});
    if (points.size() < 2) return;
    MapObject added;
    if (edit([&](MapEdit& map) { added = map.add_river({usual_river_width, points, {}}); })) selected_ = added;
}

void MapEditor::give_order(glm::vec2 pixel) {
    const MapObject object = selected().value_or(MapObject{});
    const auto target = viewports_.picking_at(pixel).spot_at(pixel).regiment;
    battle::Order order{battle::MoveOrder{ground_at(pixel)}};
    if (target && target->seat != object.regiment().seat) order = {battle::AttackOrder{*target}};
    edit([&](MapEdit& map) { map.set_order(object, order); });
}

}  // namespace sandtable::app
