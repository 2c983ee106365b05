#include "app/games/battle/hud/plan_overlay.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "app/ui/test_dump.hpp"
#include "sim/battle/model/order_plan.hpp"

namespace sandtable::app {
namespace {

/// "+2 attack rear, once red-1 is engaged".
std::string leg_tag_text(const battle::View& view, const battle::Order& order, int number) {
    std::string text = fmt::format("+{}", number);
    if (const auto* cast = order.as<battle::CastOrder>()) {
        text += " " + view.rules->spells[cast->spell].id;
    } else if (const auto* move = order.as<battle::MoveOrder>()) {
        if (move->engage) text += " engage";
    } else {
        text += fmt::format(" {}", name_of(order.kind()));
    }
    if (const auto* attack = order.as<battle::AttackOrder>(); attack != nullptr && attack->side)
        text += fmt::format(" {}", battle::attack_side_names[std::to_underlying(*attack->side)]);
    if (order.not_before && *order.not_before > view.time) text += " at " + clock_text(order.not_before->amount());
    if (const auto watched = order.watched_regiment(); watched && order.wait_until) {
        text += fmt::format(" once {} is {}", watched->text(),
                            order.wait_until == battle::WaitCondition::target_engaged ? "engaged" : "near");
    }
    return text;
}

/// The leg's way, and on to the target of a bow or a spell. It stops short of a target, so that it covers no figures.
std::vector<glm::vec2> leg_polyline(const battle::View& view, const battle::PlannedLeg& leg) {
    std::vector<glm::vec2> way = polyline_along(leg.start.position, leg.waypoints);
    const auto target = leg.order.target();
    if (const auto place = target ? view.known_position(*target) : std::nullopt) {
        const glm::vec2 goal = to_metres(*place);
        while (way.size() > 1 && glm::distance(way.back(), goal) < 4) way.pop_back();
        const float length = glm::distance(way.back(), goal);
        if (length > 4) way.push_back(goal + (way.back() - goal) * (3 / length));
    }
    way.erase(std::unique(way.begin(), way.end()), way.end());
    return way;
}

void draw_dashed_arrow(const GroundPainter& ground, std::span<const glm::vec2> way, Colour colour, float thickness) {
    if (way.size() < 2) return;
    // Thin dashes in an army's colour are lost on the grass without a dark edge.
    ground.dashed_line(way, ui::background.faded(0.4F), thickness + 1.8F);
    ground.dashed_line(way, colour, thickness);
    const glm::vec2 back = glm::normalize(way[way.size() - 2] - way.back());
    ground.arrow(std::array{way.back() + back, way.back()}, colour, thickness);
}

}  // namespace

void draw_ghost(const GroundPainter& ground, const battle::View& view, const battle::OwnRegiment& regiment, Pose pose,
                Colour colour) {
    const GroundRect ghost = GroundRect::of(view.type_of(regiment).formation(pose, regiment.models));
    ground.fill(ghost, colour.faded(0.4F));
    ground.outline(ghost, 0, colour.faded(0.9F), 1.4F);
    const float front = ghost.half_size.x;
    ground.fill(
        std::array{ghost.at({front + 0.4F, 1.3F}), ghost.at({front + 2.4F, 0}), ghost.at({front + 0.4F, -1.3F})},
        colour);
}

void draw_plan(GroundPainter& ground, const battle::View& view, const battle::OwnRegiment& regiment, Colour colour,
               PlanDetail detail) {
    if (regiment.queued.empty() && detail == PlanDetail::arrows) return;
    // The present order, which has number 0, has its own arrow.
    int number = regiment.order ? -1 : 0;
    for (const battle::PlannedLeg& leg : planned_legs(view, regiment)) {
        const bool has_ghost = leg.order.place() && !within(leg.end.position, regiment.pose.position, 2_m);
        if (detail >= PlanDetail::ghosts && has_ghost) draw_ghost(ground, view, regiment, leg.end, colour.faded(0.55F));
        if (++number == 0) continue;

        const auto target = leg.order.target();
        const bool is_hostile = target && !view.teams.same_team(target->seat, regiment.id.seat);
        const Colour leg_colour = is_hostile && detail >= PlanDetail::ghosts ? ui::danger.mixed(white, 0.25F) : colour;
        const std::vector<glm::vec2> way = leg_polyline(view, leg);
        draw_dashed_arrow(ground, way, leg_colour, detail >= PlanDetail::ghosts ? 2 : 1.6F);
        ground.dot(way.front(), 2, colour);
        if (const auto* defend = leg.order.as<battle::DefendOrder>(); defend != nullptr && detail >= PlanDetail::ghosts)
            ground.circle(to_metres(defend->place), to_float(defend->radius), colour.faded(0.4F), 1.2F);
        const std::string text = leg_tag_text(view, leg.order, number);
        if (detail == PlanDetail::tags) ground.tag(polyline_midpoint(way), text, leg_colour);
        ui::test_dump::record_fact(fmt::format("plan.{}.{}", regiment.id.text(), number), text);
    }
}

}  // namespace sandtable::app
