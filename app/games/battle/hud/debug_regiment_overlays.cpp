#include <fmt/format.h>
#include <glm/common.hpp>

#include "app/games/battle/hud/debug_panels.hpp"
#include "app/games/battle/scene/sight_and_route_probes.hpp"
#include "app/shell/panels/ground_painter.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/battle/model/facing_arc.hpp"
#include "sim/battle/model/movement_params.hpp"
#include "sim/battle/model/order_validation.hpp"

namespace sandtable::app {
namespace {

void draw_route(GroundPainter& ground_painter, const battle::View& view, const battle::OwnRegiment& regiment,
                bool is_inspected) {
    if (regiment.route.empty() || regiment.activity == battle::Activity::fighting) return;
    const Point here = regiment.pose.position;
    const Colour colour = is_inspected ? white : ui::seat_text_colour(regiment.id.seat);
    const auto time_by = [&](const std::vector<Point>& waypoints) {
        return estimate_order_time(view, regiment, regiment.order.value_or(battle::Order{}), waypoints).amount();
    };
    const std::vector<glm::vec2> way = polyline_along(here, regiment.route);
    ground_painter.line(way, ui::background.faded(0.5F), is_inspected ? 4.5F : 3.2F);
    ground_painter.line(way, colour, is_inspected ? 2.4F : 1.5F);
    for (const Point waypoint : regiment.route) ground_painter.dot(to_metres(waypoint), 2.6F, colour);
    // A fleeing regiment has no arrival time.
    if (!regiment.steady()) return;
    const double time = time_by(regiment.route);
    // The label goes half way along, since many routes end at the same enemy.
    const std::string arrival = regiment.blocked ? "blocked" : fmt::format("{:.0f} s", time);
    ground_painter.tag(polyline_midpoint(way), fmt::format("{}: {}", regiment.id.text(), arrival),
                       regiment.blocked ? ui::danger : colour);
    ui::test_dump::record_fact("route." + regiment.id.text(), arrival);
    if (!is_inspected) return;
    for (const auto& [ford, route] :
         alternative_routes(*view.field, here, regiment.route, view.type_of(regiment).mounted))
        draw_alternative_route(ground_painter, *view.field, here, {ford, route}, time_by(route.waypoints), time);
}

void draw_arcs(const GroundPainter& ground_painter, const RegimentVisual& visual) {
    const GroundRect& box = visual.footprint;
    const float radius = std::hypot(box.half_size.x, box.half_size.y) + 1.2F;
    const auto draw_arc = [&](int from_degrees, int to_degrees, Colour colour) {
        constexpr int steps = 10;
        std::vector<glm::vec2> fan{box.centre};
        for (int step = 0; step <= steps; ++step) {
            const auto degrees = static_cast<float>(from_degrees * steps + (to_degrees - from_degrees) * step) / steps;
            fan.push_back(box.centre + heading(box.facing + degrees * pi / 180) * radius);
        }
        ground_painter.fill(fan, colour.faded(0.2F));
        ground_painter.line(std::span(fan).subspan(1), colour, 2);
    };
    constexpr int flank = battle::flank_begins_degrees;
    constexpr int rear = battle::rear_begins_degrees;
    draw_arc(-flank, flank, rgb(0x9FF0FF));
    draw_arc(flank, rear, rgb(0xFFD84E));
    draw_arc(-rear, -flank, rgb(0xFFD84E));
    draw_arc(rear, 360 - rear, rgb(0xFF4F5E));
    ground_painter.outline(box, 0, white, 1.3F);
    ground_painter.dot(box.centre, 1.8F, white);
}

void draw_ranges(GroundPainter& ground_painter, const battle::View& view, const RegimentVisual& visual,
                 bool is_inspected) {
    const battle::Rulebook& rules = *view.rules;
    const battle::UnitType& type = view.type_of(visual.state);
    const Colour colour = is_inspected ? white : ui::seat_text_colour(visual.state.id.seat);
    const auto ring = [&](glm::vec2 centre, Length radius, std::string_view name) {
        ground_painter.circle(centre, to_float(radius), colour.faded(0.85F), is_inspected ? 1.8F : 1.3F);
        const glm::vec2 front =
            glm::clamp(centre + heading(visual.footprint.facing) * to_float(radius), -half_field, half_field);
        ground_painter.tag(front, fmt::format("{} {:g} m", name, radius.amount()), colour);
        ui::test_dump::record_number(fmt::format("range.{}.{}", visual.state.id.text(), name), radius.amount());
    };
    const Point here = visual.state.pose.position;
    if (type.bows)
        ring(visual.footprint.centre, bow_range(rules, type.bow, view.field->terrain().on_hill(here)), "bows");
    std::vector<Length> drawn;
    for (const battle::SpellIndex spell : type.spells) {
        const Length range = rules.spells[spell].range;
        if (std::ranges::count(drawn, range) == 0) ring(visual.footprint.centre, drawn.emplace_back(range), "spells");
    }
    const battle::OwnRegiment* own = view.find_friend(visual.state.id);
    if (const auto* defend = own != nullptr ? battle::order_as<battle::DefendOrder>(own->order) : nullptr)
        ring(to_metres(defend->place), defend->radius, "defends");
    if (is_inspected)
        ground_painter.line(clamped_to_field(sight_outline(*view.field, here)), white.faded(0.6F), 1.2F, true);
}

}  // namespace

void draw_alternative_route(GroundPainter& ground_painter, const battle::Battlefield& field, Point from,
                            const FordRoute& other, double seconds, double to_beat) {
    ground_painter.dashed_line(polyline_along(from, other.route.waypoints), ui::accent.mixed(white, 0.3F), 1.6F);
    const std::string words =
        fmt::format("by {}: {:.0f} s ({:+.0f})", battle::ford_id(other.ford), seconds, seconds - to_beat);
    ground_painter.tag(to_metres(field.rivers().fords()[other.ford].centre), words, ui::accent.mixed(white, 0.3F));
    ui::test_dump::record_fact("not_taken." + battle::ford_id(other.ford), words);
}

void draw_regiment_overlays(GroundPainter& ground_painter, const DebugOverlayState& debug_overlays,
                            std::optional<battle::RegimentId> inspected) {
    const Viewport& viewport = ground_painter.viewport();
    const battle::View& view = battle_scene(viewport).view();
    for (const RegimentVisual& visual : battle_scene(viewport).regiments()) {
        if (visual.seen_at) continue;
        const bool is_inspected = visual.state.id == inspected;
        if (debug_overlays.is_on(DebugOverlay::arcs)) draw_arcs(ground_painter, visual);
        if (debug_overlays.is_on(DebugOverlay::ranges)) draw_ranges(ground_painter, view, visual, is_inspected);
        const battle::OwnRegiment* own = view.find_friend(visual.state.id);
        if (own != nullptr && debug_overlays.is_on(DebugOverlay::routes))
            draw_route(ground_painter, view, *own, is_inspected);
    }
}

}  // namespace sandtable::app
