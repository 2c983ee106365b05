#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "app/games/battle/hud/battle_panels.hpp"
#include "app/games/battle/hud/goal_overlay.hpp"
#include "app/games/battle/hud/plan_overlay.hpp"
#include "app/games/battle/hud/planned_moves.hpp"
#include "app/shell/panels/ground_painter.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/battle/model/movement_params.hpp"

namespace sandtable::app {
namespace {

void draw_zones(const GroundPainter& ground_painter, const battle::View& view) {
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        const GroundRect zone = GroundRect::of(view.armies[seat.index].zone.area);
        const bool own = !view.viewer || view.viewer == seat;
        if (!own) ground_painter.fill(zone, colour_of(seat).faded(0.16F));
        ground_painter.outline(zone, 0, colour_of(seat).faded(own ? 0.95F : 0.6F), own ? 2 : 1.5F);
        if (own) continue;
        // An ally's regiments are shown, so its label goes behind them.
        const bool is_ally = is_viewers_ally(view, seat);
        ground_painter.label(is_ally ? zone.at({-zone.half_size.x, 0}) : zone.centre,
                             fmt::format("{}'s zone{}", capitalised(seat.colour()), is_ally ? " (ally)" : ""),
                             ui::seat_text_colour(seat));
    }
}

void draw_ford_names(const GroundPainter& ground_painter, const battle::View& view) {
    for (battle::FordIndex index = 0; const battle::FordGeometry& ford : view.field->rivers().fords())
        ground_painter.label(to_metres(ford.centre), battle::ford_id(index++), ui::foreground);
}

void draw_order(GroundPainter& ground_painter, const BattleScene& scene, const RegimentVisual& visual,
                const battle::OwnRegiment& regiment, PlanDetail detail) {
    const bool emphasised = detail >= PlanDetail::ghosts;
    if (!regiment.steady()) return;
    const Colour colour = emphasised ? white.faded(0.9F)
                                     : ui::seat_text_colour(regiment.id.seat)
                                           .faded(is_viewers_ally(scene.view(), regiment.id.seat) ? 0.45F : 0.7F);
    draw_plan(ground_painter, scene.view(), regiment, colour, detail);
    if (!regiment.order) return;
    const battle::Order& order = *regiment.order;
    if (const auto* defend = order.as<battle::DefendOrder>(); defend != nullptr && emphasised)
        ground_painter.circle(to_metres(defend->place), to_float(defend->radius), colour.faded(0.6F), 1.5F);
    if (regiment.activity == battle::Activity::fighting) return;

    std::vector<glm::vec2> places{visual.footprint.centre};
    for (const Point waypoint : regiment.route) places.push_back(to_metres(waypoint));
    const auto target_id = order.target();
    if (const RegimentVisual* target = target_id ? scene.find(*target_id) : nullptr) {
        // The route of a flank attack may end at a corner on its way round, which must stay.
        const auto* attack = order.as<battle::AttackOrder>();
        const bool goes_round =
            attack != nullptr && attack->side && glm::distance(places.back(), target->footprint.centre) > 6;
        if (places.size() > 1 && !goes_round) places.pop_back();
        places.push_back(target->footprint.centre);
    }
    // The arrow starts at the regiment's front and stops short of the target, so that it covers no figures.
    const auto pull_in = [](glm::vec2& end, glm::vec2 next, float length) {
        end += (next - end) * std::min(length / std::max(glm::distance(end, next), 0.01F), 0.49F);
    };
    if (places.size() < 2 || glm::distance(places.front(), places.back()) < 7) return;
    pull_in(places.front(), places[1], visual.footprint.half_size.x + 1.5F);
    if (target_id) pull_in(places.back(), places[places.size() - 2], 4);
    ground_painter.arrow(places, colour, emphasised ? 2.2F : 1.4F);
}

void draw_attack_range(const GroundPainter& ground_painter, const battle::View& view, const RegimentVisual& visual) {
    const battle::UnitType& type = view.type_of(visual.state);
    if (!type.bows && type.spells.empty()) return;
    const battle::Rulebook& rules = *view.rules;
    const bool on_hill = view.field->terrain().on_hill(visual.state.pose.position);
    const Length reach = type.bows ? bow_range(rules, type.bow, on_hill) : rules.spells[type.spells.front()].range;
    ground_painter.circle(visual.footprint.centre, to_float(reach), white.faded(0.35F), 1.2F);
}

/// Draws a ghost for each regiment where the order being entered would put it, and the front of a dragged line.
void draw_placement_preview(const GroundPainter& ground_painter, const battle::View& view,
                            const OrderControls& controls) {
    const PickResult& cursor = controls.cursor();
    const auto arrangement = controls.builder().arrangement_at(view, cursor, ui::is_shift_held());
    if (cursor.line_width && cursor.facing) {
        const Point to_end = direction_of(*cursor.facing).left() * (*cursor.line_width / 2);
        const std::array ends{to_metres(cursor.ground + to_end), to_metres(cursor.ground - to_end)};
        ground_painter.line(ends, ui::accent, 1.6F);
        for (const glm::vec2 end : ends) ground_painter.dot(end, 2.5F, ui::accent);
    }
    if (!arrangement) return ground_painter.label(to_metres(cursor.ground), arrangement.error().message, ui::danger);
    for (auto [id, pose] : *arrangement) {
        if (view.stage != battle::BattleStage::deployment)
            pose.position = battle::clamped(pose.position, battle::marching_limit);
        const battle::OwnRegiment& regiment = *view.find_own(id);
        draw_ghost(ground_painter, view, regiment, pose, view.field->is_impassable(pose.position) ? ui::danger : white);
        const glm::vec2 pixel = ground_painter.viewport().pixel_of(to_metres(pose.position));
        const Rect icon = Rect{pixel, pixel}.grown(6);
        ui::draw_unit_icon(ui::Painter::under_panels(), icon, shape_of(view.type_of(regiment)), ui::background);
        ui::test_dump::record_widget("preview." + id.text(), icon);
    }
}

void draw_cursor(const GroundPainter& ground_painter, const BattleScene& scene, const OrderControls& controls) {
    const battle::View& view = scene.view();
    const PickResult& cursor = controls.cursor();
    if (controls.is_placing(view)) {
        draw_placement_preview(ground_painter, view, controls);
    } else if (const RegimentVisual* target = cursor.regiment ? scene.find(*cursor.regiment) : nullptr) {
        ground_painter.outline(target->footprint, 1.3F,
                               is_friendly(view, target->state.id.seat) ? white.faded(0.6F) : ui::danger, 1.8F);
    }
    if (controls.keyboard_has_cursor())
        ground_painter.circle(to_metres(cursor.ground), 1.4F, ui::accent.mixed(white, 0.4F), 2);
}

}  // namespace

void draw_order_overlays(const Viewport& viewport, const MatchController& controller) {
    const BattleScene& scene = battle_scene(viewport);
    const battle::View& view = scene.view();
    GroundPainter ground_painter(viewport);
    const bool commanding = controller.presenter().commanded_seat().has_value();
    const OrderControls& controls = battle_input(controller).controls();
    // A web of arrows would spoil a shot, so onlookers get only the newest orders.
    const bool is_filmed = !commanding && (controller.is_clean_view() || controller.viewports().is_directing());

    if (view.stage == battle::BattleStage::deployment) {
        draw_zones(ground_painter, view);
        draw_ford_names(ground_painter, view);
    }
    draw_goal_overlay(ground_painter, scene);
    for (const RegimentVisual& visual : scene.regiments()) {
        const bool selected = battle_input(controller).is_highlighted(visual.state.id);
        if (selected) ground_painter.outline(visual.footprint, 0.9F, white, 1.8F);
        if (selected && controls.builder().selection().size() < 2) draw_attack_range(ground_painter, view, visual);
        const battle::OwnRegiment* own = view.find_friend(visual.state.id);
        const bool has_arrow = (selected || (controller.settings().order_arrows && !is_filmed)) &&
                               !battle_input(controller).debug_overlays().is_on(DebugOverlay::routes);
        PlanDetail detail = selected ? PlanDetail::ghosts : PlanDetail::arrows;
        // Only one regiment has tags, or a group's would cover each other.
        if (battle_input(controller).inspected() == visual.state.id) detail = PlanDetail::tags;
        if (own != nullptr && view.stage == battle::BattleStage::battle && has_arrow)
            draw_order(ground_painter, scene, visual, *own, detail);
    }
    std::vector<Rect> banners;
    for (const UnitBanner& banner :
         controller.viewports().banners_of(controller.viewports().index_at(viewport.area.centre())))
        banners.push_back(banner.box);
    if (is_filmed && !controller.shows_instant_replay()) draw_planned_moves(viewport, controller, banners);
    ground_painter.draw_tags(std::move(banners));
    if (!commanding) return;
    draw_cursor(ground_painter, scene, controls);
    if (const auto box = controls.selection_box()) {
        ui::Painter::under_panels().fill(*box, white.faded(0.1F));
        ui::Painter::under_panels().stroke_rect(*box, white.faded(0.8F));
    }
}

void draw_screenshot_order_overlays(const Viewport& viewport) {
    const battle::View& view = battle_scene(viewport).view();
    GroundPainter ground_painter(viewport);
    if (view.stage == battle::BattleStage::deployment) draw_zones(ground_painter, view);
    draw_ford_names(ground_painter, view);
    for (const RegimentVisual& visual : battle_scene(viewport).regiments()) {
        const battle::OwnRegiment* own = view.find_friend(visual.state.id);
        if (own != nullptr && view.stage == battle::BattleStage::battle)
            draw_order(ground_painter, battle_scene(viewport), visual, *own, PlanDetail::arrows);
    }
    draw_goal_overlay(ground_painter, battle_scene(viewport));
    ground_painter.draw_tags({});
}

}  // namespace sandtable::app
