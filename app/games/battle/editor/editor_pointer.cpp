// The part of `Editor` that follows the pointer.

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

void add_river_grips(const battle::Map& map, std::size_t index, std::vector<Grip>& grips) {
    const std::vector<Point>& points = map.terrain.rivers[index].points;
    for (std::size_t part = 0; part < points.size(); ++part) {
        grips.push_back({Grip::Kind::place, {Piece::Kind::bend, index, part}, points[part]});
        if (part + 1 < points.size() && !within(points[part], points[part + 1], 8_m))
            grips.push_back({Grip::Kind::new_bend,
                             {Piece::Kind::river, index},
                             point_along({points[part], points[part + 1]}, 1, 2)});
    }
}

}  // namespace

Point Editor::ground_at(glm::vec2 pixel) const {
    return to_half_metres(to_point(glm::clamp(pane().ground_under(pixel), -half_field, half_field)));
}

std::vector<Grip> Editor::grips() const {
    std::vector<Grip> grips;
    const auto piece = selected();
    if (!piece) return grips;
    const Point place = position_of(map(), *piece).value_or(Point{});
    if (piece->kind == Piece::Kind::regiment) {
        const Pose pose = pose_of(*piece);
        grips.push_back({Grip::Kind::facing, *piece, pose.position + direction_of(pose.facing) * facing_grip_distance});
    } else if (piece->kind == Piece::Kind::ford) {
        const std::vector<Point>& points = map().terrain.rivers[piece->index].points;
        const std::size_t reach = spot_on(map().terrain, piece->index, place).reach;
        const Point half = direction_to(points[reach], points[reach + 1]) * (size_of(map(), *piece) / 2);
        for (const Point end : {place + half, place - half}) grips.push_back({Grip::Kind::size, *piece, end});
    } else if (piece->is_of_a_river()) {
        add_river_grips(map(), piece->index, grips);
    } else {
        for (int degrees = 0; degrees < 360; degrees += 90)
            grips.push_back(
                {Grip::Kind::size, *piece, place + direction_of(Angle{} + turn_of(degrees)) * size_of(map(), *piece)});
    }
    return grips;
}

std::optional<Grip> Editor::grip_at(glm::vec2 pixel) const {
    std::optional<Grip> nearest;
    float least = reach_in_pixels;
    for (const Grip& grip : grips()) {
        const float remoteness = glm::distance(pane().pixel_of(to_metres(grip.point)), pixel);
        if (remoteness > least) continue;
        least = remoteness;
        nearest = grip;
    }
    return nearest;
}

std::optional<Piece> Editor::piece_at(glm::vec2 pixel) const {
    if (const auto regiment = viewfinder_.picking_at(pixel).spot_at(pixel).regiment) return Piece::of(*regiment);
    return feature_at(map(), to_point(glm::clamp(pane().ground_under(pixel), -2 * half_field, 2 * half_field)));
}

std::optional<Piece> Editor::pointed_at() const {
    const bool is_looking = pointer_ && tool_ == Tool::select && !drag_ && !instruments_.is_probing();
    return is_looking ? piece_at(*pointer_) : std::nullopt;
}

void Editor::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    // An earlier event of this frame may have changed the map.
    advance(0);
    if (event.kind == typing || instruments_.handle(event, pane())) return;
    if (event.kind == keystroke) {
        if (!handle_key(event)) viewfinder_.handle(event, !selected());
        return;
    }
    pointer_ = event.pointer;
    cursor_ = tool_ == Tool::river ? pulled_to_the_edge(ground_at(event.pointer)) : ground_at(event.pointer);
    if (event.kind == motion && drag_) return drag_to(event.pointer);
    if (event.kind == release && event.button == Button::left && drag_) {
        drag_to(event.pointer);
        drag_.reset();
        return draft().commit();
    }
    const bool is_plain_press = event.kind == InputEvent::Kind::press && !event.modifiers.alt && !drag_;
    if (is_plain_press && event.button == Button::left && this->press(event.pointer)) return;
    if (is_plain_press && event.button == Button::right) {
        if (!river_so_far_.empty()) return finish_river();
        if (const auto piece = selected(); piece && piece->kind == Piece::Kind::regiment)
            return give_order(event.pointer);
    }
    viewfinder_.handle(event, true);
}

bool Editor::press(glm::vec2 pixel) {
    message_.clear();
    const Point place = cursor_.value_or(Point{});
    if (tool_ == Tool::select) return pick_up(pixel);
    tool_ == Tool::river ? extend_river(pixel, place) : put_down(pixel, place);
    return true;
}

bool Editor::pick_up(glm::vec2 pixel) {
    auto grip = grip_at(pixel);
    if (!grip) {
        selected_ = piece_at(pixel);
        if (!selected_) return false;
        grip = {Grip::Kind::place, *selected_, position_of(map(), *selected_).value_or(pose_of(*selected_).position)};
    }
    battle::Map before = map();
    if (grip->kind == Grip::Kind::new_bend) {
        MapEdit bent = edit_of(before);
        grip = {Grip::Kind::place, bent.add_bend(spot_on(before.terrain, grip->piece.index, grip->point)), grip->point};
        before = bent.result();
        if (!note(draft().sketch(before))) return true;
    }
    selected_ = grip->piece;
    drag_ = {*grip, std::move(before), pixel, ground_at(pixel)};
    return true;
}

/// A drag that follows gives the new piece its size, or a regiment its facing.
void Editor::put_down(glm::vec2 pixel, Point place) {
    MapEdit grown = edit_of(map());
    Grip grip{Grip::Kind::size, {}, place};
    if (tool_ == Tool::hill) {
        grip.piece = grown.add_hill({{place, 16_m}, 5_m});
    } else if (tool_ == Tool::woods) {
        grip.piece = grown.add_wood({place, 12_m});
    } else if (tool_ == Tool::regiment) {
        grip = {Grip::Kind::facing, grown.add_regiment(recruiting_for, recruit_type, place), place};
    } else if (const auto spot = river_at(map().terrain, place, 4_m)) {
        grip.piece = grown.add_ford(*spot, usual_ford_width);
    } else {
        return tell(map().terrain.rivers.empty() ? "A ford needs a river. Draw one first (R)." : "Click on a river.");
    }
    if (!note(draft().sketch(grown.result()))) return;
    selected_ = grip.piece;
    drag_ = {grip, map(), pixel, place};
}

void Editor::drag_to(glm::vec2 pixel) {
    if (!drag_) return;
    drag_->has_moved = drag_->has_moved || glm::distance(pixel, drag_->pressed_at) >= least_drag_in_pixels;
    if (!drag_->has_moved) return;
    const auto [kind, piece, gripped] = drag_->grip;
    const Point place = ground_at(pixel);
    const Point centre = position_of(drag_->before, piece).value_or(pose_of(piece).position);
    MapEdit dragged = edit_of(drag_->before);
    if (kind == Grip::Kind::size) {
        dragged.resize(piece, to_half_metres(distance(centre, place) * (piece.kind == Piece::Kind::ford ? 2 : 1)));
    } else if (kind == Grip::Kind::facing) {
        dragged.turn(piece, Angle::from_degrees(std::round(bearing(centre, place).degrees() / 5) * 5));
    } else if (const Point to = gripped + (place - drag_->pressed_on); piece.kind == Piece::Kind::river) {
        dragged.move(piece, to);
    } else {
        const Point tidy = battle::clamped(to_half_metres(to), battle::field_half_size);
        const bool is_an_end = piece.kind == Piece::Kind::bend &&
                               piece.part % (drag_->before.terrain.rivers[piece.index].points.size() - 1) == 0;
        dragged.move(piece, is_an_end ? pulled_to_the_edge(tidy) : tidy);
    }
    note(draft().sketch(dragged.result()));
}

void Editor::extend_river(glm::vec2 pixel, Point place) {
    const bool is_on_the_last =
        !river_so_far_.empty() &&
        (river_so_far_.back() == place ||
         glm::distance(pane().pixel_of(to_metres(river_so_far_.back())), pixel) < reach_in_pixels);
    if (is_on_the_last) return finish_river();
    river_so_far_.push_back(place);
}

void Editor::finish_river() {
    const std::vector<Point> points = std::exchange(river_so_far_, {});
    if (points.size() < 2) return;
    Piece added;
    if (edit([&](MapEdit& map) { added = map.add_river({usual_river_width, points, {}}); })) selected_ = added;
}

void Editor::give_order(glm::vec2 pixel) {
    const Piece piece = selected().value_or(Piece{});
    const auto target = viewfinder_.picking_at(pixel).spot_at(pixel).regiment;
    battle::Order order{.kind = battle::OrderKind::move, .place = ground_at(pixel)};
    if (target && target->seat != piece.regiment().seat) order = {.kind = battle::OrderKind::attack, .target = *target};
    edit([&](MapEdit& map) { map.set_order(piece, order); });
}

}  // namespace sandtable::app
