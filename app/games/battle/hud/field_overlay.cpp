#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "app/games/battle/hud/battle_panels.hpp"
#include "app/shell/panels/ground_painter.hpp"
#include "sim/battle/model/movement_params.hpp"

namespace sandtable::app {
namespace {

void draw_zones(const GroundPainter& chalk, const battle::View& view) {
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        const Footprint zone = Footprint::of(view.armies[seat.index].zone.area);
        const bool own = !view.viewer || view.viewer == seat;
        if (!own) chalk.wash(zone, colour_of(seat).faded(0.16F));
        chalk.outline(zone, 0, colour_of(seat).faded(own ? 0.95F : 0.6F), own ? 2 : 1.5F);
        if (!own)
            chalk.label(zone.centre, fmt::format("{}'s zone", capitalised(seat.colour())), ui::seat_text_colour(seat));
    }
}

void name_fords(const GroundPainter& chalk, const battle::View& view) {
    for (battle::FordIndex index = 0; const battle::FordGeometry& ford : view.field->rivers().fords())
        chalk.label(to_metres(ford.centre), battle::ford_id(index++), ui::foreground);
}

void draw_order(const GroundPainter& chalk, const BattleScene& scene, const RegimentVisual& troop,
                const battle::OwnRegiment& regiment, bool stressed) {
    if (!regiment.order || !regiment.steady()) return;
    const battle::Order& order = *regiment.order;
    const Colour colour = stressed ? white.faded(0.9F) : ui::seat_text_colour(regiment.id.seat).faded(0.7F);
    if (const auto* defend = order.as<battle::DefendOrder>(); defend != nullptr && stressed)
        chalk.circle(to_metres(defend->place), to_float(defend->radius), colour.faded(0.6F), 1.5F);
    if (regiment.activity == battle::Activity::fighting) return;

    std::vector<glm::vec2> places{troop.footprint.centre};
    for (const Point waypoint : regiment.route) places.push_back(to_metres(waypoint));
    const auto target_id = order.target();
    if (const RegimentVisual* target = target_id ? scene.find(*target_id) : nullptr) {
        if (places.size() > 1) places.pop_back();
        places.push_back(target->footprint.centre);
    }
    // It starts at the regiment's front and stops short of its target, so that it runs over no figures.
    const auto pull_in = [](glm::vec2& end, glm::vec2 next, float length) {
        end += (next - end) * std::min(length / std::max(glm::distance(end, next), 0.01F), 0.49F);
    };
    if (places.size() < 2 || glm::distance(places.front(), places.back()) < 7) return;
    pull_in(places.front(), places[1], troop.footprint.half_size.x + 1.5F);
    if (target_id) pull_in(places.back(), places[places.size() - 2], 4);
    chalk.arrow(places, colour, stressed ? 2.2F : 1.4F);
}

void draw_reach(const GroundPainter& chalk, const battle::View& view, const RegimentVisual& troop) {
    const battle::UnitType& type = view.type_of(troop.look);
    if (!type.bows && type.spells.empty()) return;
    const battle::Rulebook& rules = *view.rules;
    const bool on_hill = view.field->terrain().on_hill(troop.look.pose.position);
    const Length reach = type.bows ? bow_range(rules, on_hill) : rules.spells[type.spells.front()].range;
    chalk.circle(troop.footprint.centre, to_float(reach), white.faded(0.35F), 1.2F);
}

void draw_cursor(const GroundPainter& chalk, const BattleScene& scene, const OrderControls& controls) {
    const battle::View& view = scene.view();
    const PickResult& cursor = controls.cursor();
    if (controls.is_placing(view)) {
        const Box& zone = view.armies[view.viewer.value_or(Seat{}).index].zone.area;
        for (const auto& [id, pose] : controls.commander().arrangement_at(view, cursor)) {
            const battle::OwnRegiment* regiment = view.find_own(id);
            const Box box = view.type_of(*regiment).formation(pose, regiment->models);
            const bool fits = view.stage != battle::Stage::deployment ||
                              std::ranges::all_of(box.corners(), [&](Point corner) { return zone.contains(corner); });
            const Colour colour = fits ? white : ui::danger;
            const Footprint ghost = Footprint::of(box);
            chalk.wash(ghost, colour.faded(0.3F));
            chalk.outline(ghost, 0, colour.faded(0.9F), 1.4F);
            chalk.arrow(std::array{ghost.at({ghost.half_size.x, 0}), ghost.at({ghost.half_size.x + 4.5F, 0})}, colour,
                        1.6F);
        }
    } else if (const RegimentVisual* target = cursor.regiment ? scene.find(*cursor.regiment) : nullptr) {
        chalk.outline(target->footprint, 1.3F, target->look.id.seat == view.viewer ? white.faded(0.6F) : ui::danger,
                      1.8F);
    }
    if (controls.keyboard_has_cursor()) chalk.circle(to_metres(cursor.ground), 1.4F, ui::accent.mixed(white, 0.4F), 2);
}

}  // namespace

void field_overlay(const Viewport& viewport, const MatchController& controller) {
    const BattleScene& scene = battle_scene(viewport);
    const battle::View& view = scene.view();
    const GroundPainter chalk(viewport);
    const bool commanding = controller.presenter().commanded_seat().has_value();
    const OrderControls& controls = battle_input(controller).controls();

    if (view.stage == battle::Stage::deployment) {
        draw_zones(chalk, view);
        name_fords(chalk, view);
    }
    for (const RegimentVisual& troop : scene.troops()) {
        const bool selected = battle_input(controller).is_singled_out(troop.look.id);
        if (selected) chalk.outline(troop.footprint, 0.9F, white, 1.8F);
        if (selected && controls.commander().selection().size() < 2) draw_reach(chalk, view, troop);
        const battle::OwnRegiment* own = view.find_own(troop.look.id);
        const bool has_arrow = (selected || controller.settings().order_arrows) &&
                               !battle_input(controller).debug_overlays().is_on(DebugOverlay::routes);
        if (own != nullptr && view.stage == battle::Stage::battle && has_arrow)
            draw_order(chalk, scene, troop, *own, selected);
    }
    if (!commanding) return;
    draw_cursor(chalk, scene, controls);
    if (const auto box = controls.selection_box()) {
        ui::Painter::under_panels().fill(*box, white.faded(0.1F));
        ui::Painter::under_panels().stroke_rect(*box, white.faded(0.8F));
    }
}

void plain_field_overlay(const Viewport& viewport) {
    const battle::View& view = battle_scene(viewport).view();
    const GroundPainter chalk(viewport);
    if (view.stage == battle::Stage::deployment) draw_zones(chalk, view);
    name_fords(chalk, view);
    for (const RegimentVisual& troop : battle_scene(viewport).troops()) {
        const battle::OwnRegiment* own = view.find_own(troop.look.id);
        if (own != nullptr && view.stage == battle::Stage::battle)
            draw_order(chalk, battle_scene(viewport), troop, *own, false);
    }
}

}  // namespace sandtable::app
