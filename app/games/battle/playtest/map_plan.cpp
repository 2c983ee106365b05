#include "app/games/battle/playtest/map_plan.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "app/games/battle/scene/battle_terrain_visual.hpp"
#include "app/ui/icons.hpp"
#include "sim/battle/model/deployment_zone.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

constexpr Colour plan_barrier_colour = rgb(0xCFE6F2);
constexpr Colour plan_slow_colour = rgb(0xB9D59A);
constexpr Colour plan_hill_colour = rgb(0xE8D9A8);

bool is_large_plan(const Rect& box) {
    return box.size().x > 380;
}

void draw_plan_label(const ui::Painter& painter, glm::vec2 pixel, std::string_view words, Colour colour) {
    const Rect box = Rect{pixel, pixel}.centred({ui::text_width(words, ui::tiny) + 10, 15});
    painter.fill(box, ui::background.faded(0.65F), 3);
    painter.text(box, words, ui::tiny.coloured(colour).centred());
}

void draw_plan_axes(const ui::Painter& painter, const Rect& box) {
    const ui::TextStyle style = ui::footnote.coloured(ui::foreground.faded(0.7F));
    for (int metres = -60; metres <= 60; metres += 20) {
        const glm::vec2 at = MapPlan::pixel_of(box, glm::vec2(static_cast<float>(metres)));
        const std::string number = std::to_string(metres);
        painter.polyline({{at.x, box.high.y - 5}, {at.x, box.high.y}}, style.colour, 1);
        painter.text(Rect::at({at.x - 20, box.high.y - 19}, {40, 14}), metres == 0 ? "x 0" : number, style.centred());
        painter.polyline({{box.low.x, at.y}, {box.low.x + 5, at.y}}, style.colour, 1);
        painter.text(Rect::at({box.low.x + 8, at.y - 7}, {40, 14}), metres == 0 ? "y 0" : number, style);
    }
}

}  // namespace

MapPlan::MapPlan(const playtest::Variant& variant) : variant_(&variant), map_(variant.map.value_or(battle::Map{})) {
    const battle::Battlefield field(map_.name, map_.terrain, variant.rules->ground);
    terrain_ = terrain_of(field, nullptr);
    edges_ = ground_edges_of(field, false);
    fords_ = field.rivers().fords();
}

void MapPlan::draw_marks(const ui::Painter& painter, const Rect& box) const {
    painter.clip(box);
    draw_terrain(painter, box);
    for (Seat seat; seat.index < variant_->players.size(); ++seat.index) draw_start(painter, box, seat);
    draw_goals(painter, box);
    if (is_large_plan(box)) {
        draw_ford_names(painter, box);
        draw_plan_axes(painter, box);
    }
    painter.unclip();
}

void MapPlan::draw_terrain(const ui::Painter& painter, const Rect& box) const {
    const float thickness = is_large_plan(box) ? 1.2F : 1;
    const float strength = is_large_plan(box) ? 1 : 0.7F;
    for (const battle::Hill& hill : map_.terrain.hills) {
        const glm::vec2 centre = pixel_of(box, to_metres(hill.area.centre));
        for (const float share : {1.0F, 0.55F})
            painter.stroke_circle(centre, to_float(hill.area.radius) * share * pixels_per_metre(box),
                                  plan_hill_colour.faded(0.4F * strength), thickness);
    }
    for (const GroundEdge& edge : edges_) {
        std::vector<glm::vec2> pixels;
        pixels.reserve(edge.points.size());
        for (const glm::vec2 place : edge.points) pixels.push_back(pixel_of(box, place));
        const Colour colour = edge.speed > 0 ? plan_slow_colour.faded(0.35F) : plan_barrier_colour.faded(0.6F);
        // A pale line alone would vanish in the hottest places, which are often beside a barrier.
        if (edge.speed == 0) painter.polyline(pixels, ui::background.faded(0.45F * strength), thickness + 1.6F);
        painter.polyline(pixels, colour.faded(strength), thickness);
    }
}

// A name stands on the deep water beside its ford, clear of the heat and of a finding's ring.
void MapPlan::draw_ford_names(const ui::Painter& painter, const Rect& box) const {
    for (battle::FordIndex index = 0; index < fords_.size(); ++index) {
        const battle::FordGeometry& ford = fords_[index];
        const std::string words = fmt::format("{} · {:g} m", battle::ford_id(index), ford.width.amount());
        glm::vec2 along = left_of(to_metres(ford.across * 1_m));
        const float reach =
            std::max(to_float(ford.width) / 2 + 5, 18.0F) + std::abs(along.x) * 36 / pixels_per_metre(box);
        const glm::vec2 centre = to_metres(ford.centre);
        // Outwards, unless the field's edge is in the way.
        if (glm::dot(along, centre) < 0) along = -along;
        if (!box.grown(-40).contains(pixel_of(box, centre + along * reach))) along = -along;
        draw_plan_label(painter, pixel_of(box, centre + along * reach), words, plan_barrier_colour);
    }
}

void MapPlan::draw_start(const ui::Painter& painter, const Rect& box, Seat seat) const {
    const Colour colour = ui::seat_text_colour(seat);
    const battle::Roster none;
    const battle::Roster& roster = seat.index < map_.armies.size() ? map_.armies[seat.index].regiments : none;
    bool deploys = roster.empty();
    for (const battle::RegimentSpec& regiment : roster) {
        if (regiment.is_lost()) continue;
        if (!regiment.position) {
            deploys = true;
            continue;
        }
        const glm::vec2 pixel = pixel_of(box, to_metres(*regiment.position));
        const Rect mark = Rect{pixel, pixel}.grown(is_large_plan(box) ? 3.5F : 2);
        ui::draw_emblem(painter, mark.grown(1), seat, ui::background.faded(0.7F));
        ui::draw_emblem(painter, mark, seat, colour);
    }
    if (!deploys) return;
    std::vector<glm::vec2> corners;
    for (const Point corner : battle::zone_of(seat, variant_->players.size(), variant_->teams).area.corners())
        corners.push_back(pixel_of(box, to_metres(corner)));
    painter.polyline(corners, colour.faded(0.45F), 1, true);
}

void MapPlan::draw_goals(const ui::Painter& painter, const Rect& box) const {
    std::vector<Circle> drawn;
    for (const battle::Goal& goal : map_.goals) {
        if (!goal.has_place()) continue;
        // Goals that share a place have a ring each, and one name.
        const auto earlier = static_cast<float>(std::ranges::count(drawn, goal.place));
        drawn.push_back(goal.place);
        const glm::vec2 centre = pixel_of(box, to_metres(goal.place.centre));
        const float radius = std::max(to_float(goal.place.radius) * pixels_per_metre(box) - 2.5F * earlier, 2.0F);
        painter.stroke_circle(centre, radius, ui::background.faded(0.4F), 3);
        painter.stroke_circle(centre, radius, ui::seat_text_colour(goal.seat), 1.5F);
        if (earlier == 0 && is_large_plan(box))
            draw_plan_label(painter, {centre.x, std::max(centre.y - radius, box.low.y + 9)},
                            capitalised(name_of(goal.kind)), ui::foreground);
    }
}

}  // namespace sandtable::app
