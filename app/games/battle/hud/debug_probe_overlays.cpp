#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/games/battle/hud/area_outline.hpp"
#include "app/games/battle/hud/debug_panels.hpp"
#include "app/games/battle/scene/sight_and_route_probes.hpp"
#include "app/shell/panels/ground_painter.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

void draw_field_of_view(const GroundPainter& ground_painter, const battle::Battlefield& field, Point eye) {
    const std::vector<glm::vec2> rim = clamped_to_field(sight_outline(field, eye));
    ground_painter.line(rim, ui::background.faded(0.45F), 3.6F, true);
    ground_painter.line(rim, white, 1.6F, true);
    ground_painter.dot(to_metres(eye), 4, white);
}

std::string draw_sight_line(const GroundPainter& ground_painter, const battle::Battlefield& field,
                            const Segment& line) {
    const SightReport report = probe_sight(field, line);
    for (const battle::Area& blocker : report.blockers) draw_area_edge(ground_painter, blocker, ui::danger, 2);
    ground_painter.line(polyline_along(line.from, {line.to}), ui::background.faded(0.6F), 4.5F);
    ground_painter.line(polyline_along(line.from, {report.ends_at}), ui::success.mixed(white, 0.4F), 2.4F);
    ground_painter.dashed_line(polyline_along(report.ends_at, {line.to}), ui::danger, 2.4F);
    ground_painter.dot(to_metres(line.to), 4, report.verdict == battle::SightLine::clear ? ui::success : ui::danger);
    return report.text;
}

/// The unit types that the ruler times: the inspected regiment's, or else the standard army's slowest on foot and its
/// slowest on horse.
std::vector<const battle::UnitType*> ruler_unit_types(const BattleScene& scene,
                                                      std::optional<battle::RegimentId> inspected) {
    const battle::View& view = scene.view();
    if (const RegimentVisual* visual = inspected ? scene.find(*inspected) : nullptr)
        return {&view.type_of(visual->state)};
    std::vector<const battle::UnitType*> slowest(2);
    for (const battle::UnitIndex index : view.rules->standard_army) {
        const battle::UnitType& type = view.rules->units[index];
        const battle::UnitType*& so_far = slowest[type.mounted ? 1 : 0];
        if (so_far == nullptr || type.speed < so_far->speed) so_far = &type;
    }
    std::erase(slowest, nullptr);
    return slowest;
}

std::string_view barrier_words(const battle::Battlefield& field) {
    if (field.rocks().empty()) return "water is";
    return field.terrain().rivers.empty() ? "rocks are" : "water or rocks are";
}

std::string draw_ruler(GroundPainter& ground_painter, const BattleScene& scene, const Segment& line,
                       std::optional<battle::RegimentId> inspected) {
    const battle::Battlefield& field = *scene.view().field;
    ground_painter.line(polyline_along(line.from, {line.to}), white.faded(0.9F), 1.2F);
    std::string text = fmt::format("{:.1f} m, facing {:.0f}°", distance(line.from, line.to).amount(),
                                   bearing(line.from, line.to).degrees());
    bool is_first = true;
    for (const battle::UnitType* type : ruler_unit_types(scene, inspected)) {
        const auto route = field.barriers().is_impassable(line.from)
                               ? std::nullopt
                               : field.route_near(line.from, line.to, type->mounted);
        if (!route) return fmt::format("{}\nNo route: {} in the way", text, barrier_words(field));
        const auto seconds = [&](const battle::Route& way) { return way.travel_cost.amount() / type->speed.amount(); };
        std::vector<std::string> fords;
        for (const battle::FordIndex ford : route->fords) fords.push_back(battle::ford_id(ford));
        text += fmt::format("\n{}: {:.0f} s{}", type->name, seconds(*route),
                            fords.empty() ? "" : " by " + join_words(fords, "and"));
        const Colour colour = is_first ? rgb(0x9FF0FF) : rgb(0xE3B5FF);
        ground_painter.arrow(polyline_along(line.from, route->waypoints), colour, is_first ? 3 : 1.5F);
        if (!std::exchange(is_first, false)) continue;
        for (const FordRoute& other : alternative_routes(field, line.from, route->waypoints, type->mounted))
            draw_alternative_route(ground_painter, field, line.from, other, seconds(other.route), seconds(*route));
    }
    return text;
}

}  // namespace

void draw_probe_overlays(GroundPainter& ground_painter, const DebugOverlayState& debug_overlays,
                         std::optional<battle::RegimentId> inspected) {
    const Viewport& viewport = ground_painter.viewport();
    const battle::Battlefield& field = *battle_scene(viewport).view().field;
    const auto line = debug_overlays.line();
    const auto pointed_at = debug_overlays.pointed_at();
    const bool has_pointer = viewport.area.contains(ui::pointer());
    if (const auto eye = line ? line->from : pointed_at; eye && debug_overlays.is_on(DebugOverlay::sight))
        draw_field_of_view(ground_painter, field, *eye);
    if (line) {
        const std::string text = debug_overlays.is_on(DebugOverlay::sight)
                                     ? draw_sight_line(ground_painter, field, *line)
                                     : draw_ruler(ground_painter, battle_scene(viewport), *line, inspected);
        ground_painter.dot(to_metres(line->from), 4, white);
        // The tooltip goes beyond the line's end, so that it does not hide the route.
        glm::vec2 end = viewport.pixel_of(to_metres(line->to));
        if (end.y < viewport.pixel_of(to_metres(line->from)).y) end.y -= ui::text_height(text, ui::small, 320) + 44;
        if (has_pointer || debug_overlays.is_pinned()) ui::draw_tooltip(end, text, ui::accent);
        ui::test_dump::record_fact("probe", text);
    }
    const bool shows_ground = debug_overlays.is_on(DebugOverlay::ground);
    if (!pointed_at || !has_pointer || (line && within(*pointed_at, line->to, 12_m))) return;
    std::vector<std::string> lines;
    if (shows_ground || debug_overlays.is_on(DebugOverlay::grid))
        lines.push_back(fmt::format("x {:.1f}, y {:.1f}", pointed_at->x.amount(), pointed_at->y.amount()));
    if (shows_ground) lines.push_back(capitalised(ground_text(field, *pointed_at)));
    if (debug_overlays.is_probing() && !line) lines.emplace_back("Click the start point. Esc cancels");
    if (lines.empty()) return;
    const std::string text = fmt::format("{}", fmt::join(lines, "\n"));
    ui::draw_tooltip(ui::pointer(), text, ui::border);
    ui::test_dump::record_fact("under_pointer", text);
}

void draw_debug_overlays(const Viewport& viewport, const DebugOverlayState& debug_overlays,
                         std::optional<battle::RegimentId> inspected, const std::vector<UnitBanner>& banners,
                         const std::function<void()>& draw_banners) {
    GroundPainter ground_painter(viewport);
    const RegimentVisual* visual = inspected ? battle_scene(viewport).find(*inspected) : nullptr;
    draw_terrain_overlays(ground_painter, debug_overlays, visual != nullptr && visual->is_mounted());
    draw_regiment_overlays(ground_painter, debug_overlays, inspected);
    draw_probe_overlays(ground_painter, debug_overlays, inspected);
    draw_banners();
    std::vector<Rect> taken;
    taken.reserve(banners.size());
    for (const UnitBanner& banner : banners) taken.push_back(banner.box);
    ground_painter.draw_tags(std::move(taken));
}

}  // namespace sandtable::app
