#include <fmt/format.h>
#include <glm/common.hpp>

#include "app/games/battle/hud/debug_panels.hpp"
#include "app/games/battle/scene/terrain_probes.hpp"
#include "app/shell/panels/ground_painter.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/battle/model/facing_arc.hpp"
#include "sim/battle/model/movement_params.hpp"
#include "sim/battle/model/order_validation.hpp"

namespace sandtable::app {
namespace {

void draw_route(GroundPainter& chalk, const battle::View& view, const battle::OwnRegiment& regiment,
                bool is_inspected) {
    if (regiment.route.empty() || regiment.activity == battle::Activity::fighting) return;
    const Point here = regiment.pose.position;
    const Colour colour = is_inspected ? white : ui::seat_text_colour(regiment.id.seat);
    const auto time_by = [&](const std::vector<Point>& waypoints) {
        return estimate_order_time(view, regiment, regiment.order.value_or(battle::Order{}), waypoints).amount();
    };
    const std::vector<glm::vec2> way = way_along(here, regiment.route);
    chalk.line(way, ui::background.faded(0.5F), is_inspected ? 4.5F : 3.2F);
    chalk.line(way, colour, is_inspected ? 2.4F : 1.5F);
    for (const Point waypoint : regiment.route) chalk.dot(to_metres(waypoint), 2.6F, colour);
    // A regiment in flight has no time of arrival.
    if (!regiment.steady()) return;
    const double time = time_by(regiment.route);
    // Half way along, since many routes end at one enemy.
    const std::string arrival = regiment.blocked ? "blocked" : fmt::format("{:.0f} s", time);
    chalk.tag(middle_of(way), fmt::format("{}: {}", regiment.id.text(), arrival),
              regiment.blocked ? ui::danger : colour);
    ui::test_dump::record_fact("route." + regiment.id.text(), arrival);
    if (!is_inspected) return;
    for (const auto& [ford, route] :
         routes_not_taken(*view.field, here, regiment.route, view.type_of(regiment).mounted))
        draw_way_not_taken(chalk, *view.field, here, {ford, route}, time_by(route.waypoints), time);
}

void draw_arcs(const GroundPainter& chalk, const RegimentVisual& troop) {
    const Footprint& box = troop.footprint;
    const float radius = std::hypot(box.half_size.x, box.half_size.y) + 1.2F;
    const auto draw_arc = [&](int from_degrees, int to_degrees, Colour colour) {
        constexpr int steps = 10;
        std::vector<glm::vec2> fan{box.centre};
        for (int step = 0; step <= steps; ++step) {
            const auto degrees = static_cast<float>(from_degrees * steps + (to_degrees - from_degrees) * step) / steps;
            fan.push_back(box.centre + heading(box.facing + degrees * pi / 180) * radius);
        }
        chalk.wash(fan, colour.faded(0.2F));
        chalk.line(std::span(fan).subspan(1), colour, 2);
    };
    constexpr int flank = battle::flank_begins_degrees;
    constexpr int rear = battle::rear_begins_degrees;
    draw_arc(-flank, flank, rgb(0x9FF0FF));
    draw_arc(flank, rear, rgb(0xFFD84E));
    draw_arc(-rear, -flank, rgb(0xFFD84E));
    draw_arc(rear, 360 - rear, rgb(0xFF4F5E));
    chalk.outline(box, 0, white, 1.3F);
    chalk.dot(box.centre, 1.8F, white);
}

void draw_ranges(GroundPainter& chalk, const battle::View& view, const RegimentVisual& troop, bool is_inspected) {
    const battle::Rulebook& rules = *view.rules;
    const battle::UnitType& type = view.type_of(troop.look);
    const Colour colour = is_inspected ? white : ui::seat_text_colour(troop.look.id.seat);
    const auto ring = [&](glm::vec2 centre, Length radius, std::string_view name) {
        chalk.circle(centre, to_float(radius), colour.faded(0.85F), is_inspected ? 1.8F : 1.3F);
        const glm::vec2 front =
            glm::clamp(centre + heading(troop.footprint.facing) * to_float(radius), -half_field, half_field);
        chalk.tag(front, fmt::format("{} {:g} m", name, radius.amount()), colour);
        ui::test_dump::record_number(fmt::format("range.{}.{}", troop.look.id.text(), name), radius.amount());
    };
    const Point here = troop.look.pose.position;
    if (type.bows) ring(troop.footprint.centre, bow_range(rules, view.field->terrain().on_hill(here)), "bows");
    std::vector<Length> drawn;
    for (const battle::SpellIndex spell : type.spells) {
        const Length range = rules.spells[spell].range;
        if (std::ranges::count(drawn, range) == 0) ring(troop.footprint.centre, drawn.emplace_back(range), "spells");
    }
    const battle::OwnRegiment* own = view.find_own(troop.look.id);
    if (const auto* defend = own != nullptr ? battle::order_as<battle::DefendOrder>(own->order) : nullptr)
        ring(to_metres(defend->place), defend->radius, "defends");
    if (is_inspected) chalk.line(within_the_field(sight_outline(*view.field, here)), white.faded(0.6F), 1.2F, true);
}

}  // namespace

void draw_way_not_taken(GroundPainter& chalk, const battle::Battlefield& field, Point from, const FordRoute& other,
                        double seconds, double to_beat) {
    chalk.dashes(way_along(from, other.route.waypoints), ui::accent.mixed(white, 0.3F), 1.6F);
    const std::string words =
        fmt::format("by {}: {:.0f} s ({:+.0f})", battle::ford_id(other.ford), seconds, seconds - to_beat);
    chalk.tag(to_metres(field.rivers().fords()[other.ford].centre), words, ui::accent.mixed(white, 0.3F));
    ui::test_dump::record_fact("not_taken." + battle::ford_id(other.ford), words);
}

void regiment_overlays(GroundPainter& chalk, const DebugOverlays& debug_overlays,
                       std::optional<battle::RegimentId> inspected) {
    const Viewport& viewport = chalk.viewport();
    const battle::View& view = battle_scene(viewport).view();
    for (const RegimentVisual& troop : battle_scene(viewport).troops()) {
        if (troop.seen_at) continue;
        const bool is_inspected = troop.look.id == inspected;
        if (debug_overlays.is_on(DebugOverlay::arcs)) draw_arcs(chalk, troop);
        if (debug_overlays.is_on(DebugOverlay::ranges)) draw_ranges(chalk, view, troop, is_inspected);
        const battle::OwnRegiment* own = view.find_own(troop.look.id);
        if (own != nullptr && debug_overlays.is_on(DebugOverlay::routes)) draw_route(chalk, view, *own, is_inspected);
    }
}

}  // namespace sandtable::app
