// The labels, icons and arrows that are drawn over HexWar's board.

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/games/hex/hud/hex_panels.hpp"
#include "app/shell/panels/ground_painter.hpp"
#include "app/ui/icons.hpp"

namespace sandtable::app {
namespace {

using hex::ActionKind;
using hex::ActionOutcome;
using hex::Cell;

/// The pixel of a point on a tile's top that is `nearer` tile sizes from its centre towards the camera.
glm::vec2 pixel_on(const Viewport& viewport, Cell cell, float nearer) {
    const auto& scene = hex_scene(*viewport.scene);
    const glm::vec3 shift(heading(viewport.camera.yaw()) * -nearer * scene.layout().size(), 0);
    return viewport.camera.to_screen(scene.tiles()[cell].centre + shift).value_or(glm::vec2(-1e4F, 1e4F));
}

Rect box_at(glm::vec2 pixel, glm::vec2 size) {
    return Rect{pixel, pixel}.centred(size);
}

void draw_shadowed_text(const ui::Painter& painter, const Rect& box, std::string_view words,
                        const ui::TextStyle& text_style) {
    painter.text({box.low + 1.0F, box.high + 1.0F}, words,
                 text_style.coloured(black.faded(0.6F * text_style.colour.alpha)));
    painter.text(box, words, text_style);
}

void draw_power_badge(const ui::Painter& painter, glm::vec2 pixel, Seat seat, int power, bool large) {
    Rect box = box_at(pixel, large ? glm::vec2(38, 21) : glm::vec2(30, 17));
    painter.fill(box, ui::background.faded(0.88F), box.size().y / 2);
    box = box.grown(-5, 0);
    ui::draw_emblem(painter, box.cut_left(large ? 13 : 10), seat, ui::seat_text_colour(seat));
    painter.text(box.grown(1, 0), std::to_string(power), (large ? ui::heading : ui::strong).centred());
}

void draw_round_action_icon(const ui::Painter& painter, glm::vec2 pixel, ActionKind kind, float radius) {
    painter.fill_circle(pixel, radius, ui::background.faded(0.8F));
    draw_action_icon(painter, Rect{pixel, pixel}.grown(radius * 0.64F), kind, colour_of(kind));
}

void draw_action_arrow(const Viewport& viewport, Cell from, Cell to, Colour colour, float thickness) {
    const HexLayout& layout = hex_scene(*viewport.scene).layout();
    const auto along = [&](float share) { return glm::mix(layout.centre_of(from), layout.centre_of(to), share); };
    const std::array way{along(0.26F), along(0.76F)};
    const GroundPainter ground_painter(viewport);
    ground_painter.arrow(way, ui::background.faded(0.8F), thickness, 1.4F);
    ground_painter.arrow(way, colour, thickness);
}

std::string callout_text(const hex::ResolvedAction& resolved, bool has_arrived) {
    const std::string odds = fmt::format("{} v {}", resolved.power, resolved.target_power);
    switch (resolved.outcome) {
        case ActionOutcome::rallied: return "Rally";
        case ActionOutcome::fortified: return fmt::format("Power {}", resolved.power);
        case ActionOutcome::expanded: return {};
        case ActionOutcome::collided: return has_arrived ? "Collision" : "";
        case ActionOutcome::captured: return odds + (has_arrived ? ": taken" : "");
        case ActionOutcome::even: return odds + (has_arrived ? ": both lose 1" : "");
        case ActionOutcome::repulsed: return odds + (has_arrived ? ": repulsed" : "");
        case ActionOutcome::outdone: return odds + (has_arrived ? ": outdone" : "");
        case ActionOutcome::neutralised: return odds + (has_arrived ? ": a tie" : "");
    }
    std::unreachable();
}

void draw_target_icon(const ui::Painter& painter, glm::vec2 middle, std::optional<Seat> holder, Viewer viewer,
                      bool large) {
    if (!holder) draw_round_action_icon(painter, middle - glm::vec2(0, 7), ActionKind::expand, 7.5F);
    if (holder && holder != viewer)
        draw_round_action_icon(painter, middle + glm::vec2(large ? 27 : 22, -3), ActionKind::attack, 8);
}

}  // namespace

void draw_action_icon(const ui::Painter& painter, const Rect& box, ActionKind kind, Colour colour) {
    switch (kind) {
        case ActionKind::expand: return ui::draw_spell_icon(painter, box, SpellStyle::healing, colour);
        case ActionKind::attack: return ui::draw_unit_icon(painter, box, UnitShape::sword, colour);
        case ActionKind::fortify: return ui::draw_spell_icon(painter, box, SpellStyle::shield, colour);
        case ActionKind::rally: return ui::draw_unit_icon(painter, box, UnitShape::staff, colour);
    }
}

void draw_hex_numbers(const Viewport& viewport, CoordinateStyle coordinates, hex::CellSet targets,
                      std::optional<Cell> pointed_at) {
    const auto& scene = hex_scene(*viewport.scene);
    const hex::Board& board = scene.animation().board();
    const ui::Painter painter = ui::Painter::under_panels();
    const bool large = viewport.camera.pixels_per_metre({}) * scene.layout().size() > 56;
    const bool prominent = coordinates == CoordinateStyle::prominent;
    const ui::TextStyle text_style =
        prominent ? ui::strong.centred() : ui::TextStyle{large ? 13.0F : 11.0F, false, ui::foreground}.centred();
    for (const Cell cell : board.grid->all()) {
        const auto owner = board.owner(cell);
        const glm::vec2 middle = pixel_on(viewport, cell, owner ? 0.14F : 0);
        if (owner) draw_power_badge(painter, middle, *owner, board.power[cell], large);
        if (targets.has(cell)) draw_target_icon(painter, middle, scene.view().board.owner(cell), scene.viewer(), large);
        if (coordinates == CoordinateStyle::hidden && cell != pointed_at) continue;
        const hex::Hex hex = board.grid->hex(cell);
        const std::string words = fmt::format("{}, {}", hex.q, hex.r);
        glm::vec2 label_centre = middle + glm::vec2(0, owner ? (large ? 19 : 15) : targets.has(cell) ? 9 : 0);
        if (prominent && owner) label_centre = pixel_on(viewport, cell, -0.26F);
        if (prominent)
            painter.fill(box_at(label_centre, {ui::text_width(words, text_style) + 8, 18}), ui::background.faded(0.55F),
                         4);
        draw_shadowed_text(painter, box_at(label_centre, {70, 16}), words, text_style);
    }
}

void draw_hex_arrows(const Viewport& viewport) {
    const auto& scene = hex_scene(*viewport.scene);
    const hex::View& view = scene.view();
    const ui::Painter painter = ui::Painter::under_panels();
    const TickStep step = scene.animation().step().value_or(TickStep::income);
    for (Seat seat; view.last && seat.index < view.board.seats; ++seat.index) {
        const hex::ResolvedAction& resolved = view.last->resolved_actions[seat.index];
        if (resolved.action.kind == ActionKind::attack && step >= TickStep::attack)
            draw_action_arrow(viewport, resolved.from, resolved.action.target, ui::seat_text_colour(seat), 2.6F);
        if (resolved.outcome != ActionOutcome::collided || step <= TickStep::expand) continue;
        const glm::vec2 pixel = pixel_on(viewport, resolved.action.target, -0.2F) + glm::vec2(17, 0);
        ui::draw_badge(painter, Rect{pixel, pixel}.grown(8), ui::Badge::fighting);
    }
    if (!view.pending || !view.viewer || !view.pending->action.has_target()) return;
    const hex::Action action = view.pending->action;
    const bool borders = !(view.board.grid->neighbours(action.target) & view.board.held[view.viewer->index]).empty();
    if (action.kind != ActionKind::fortify && borders)
        draw_action_arrow(viewport, view.board.attacker_of(action.target, *view.viewer), action.target, ui::accent,
                          3.5F);
    draw_hex_label(viewport, action.target, "Chosen: " + std::string(name_of(action.kind)), ui::accent);
}

void draw_hex_callouts(const Viewport& viewport) {
    const auto& scene = hex_scene(*viewport.scene);
    const TurnAnimation& animation = scene.animation();
    const auto step = animation.step();
    if (!step) return;
    const hex::Board& before = animation.before();
    const hex::Board& after = animation.after();
    const float opacity = std::min({animation.share() * 8, (1 - animation.share()) * 8, 1.0F});
    std::array<float, hex::max_cells> stacked{};
    const auto call_out = [&](Cell cell, const std::string& words, Seat seat) {
        if (words.empty()) return;
        draw_hex_label(viewport, cell, words, ui::seat_text_colour(seat), opacity,
                       stacked[cell] + 8 * animation.share());
        // Players who collide share one label.
        if (step != TickStep::expand) stacked[cell] += 24;
    };
    for (Seat seat; seat.index < before.seats; ++seat.index) {
        if (!animation.actors(*step).has(seat) || before.is_out(seat)) continue;
        const Cell centre_cell = scene.layout().central_cell(before.held[seat.index]);
        if (const hex::ResolvedAction* resolved = scene.animated_action(seat)) {
            call_out(resolved->action.has_target() ? resolved->action.target : centre_cell,
                     callout_text(*resolved, animation.share() > 0.45F), seat);
        } else if (step == TickStep::income) {
            call_out(centre_cell, fmt::format("+{} energy", after.energy[seat.index] - before.energy[seat.index]),
                     seat);
        }
        for (const Cell cell :
             step == TickStep::cleanup ? before.held[seat.index] - after.held[seat.index] : hex::CellSet())
            call_out(cell, "No power left", seat);
    }
}

void draw_hex_label(const Viewport& viewport, Cell cell, std::string_view words, Colour edge, float opacity,
                    float rise) {
    const ui::Painter painter = ui::Painter::under_panels();
    const Rect box =
        box_at(pixel_on(viewport, cell, -0.9F) - glm::vec2(0, 13 + rise), {ui::text_width(words, ui::label) + 18, 22});
    painter.fill(box, ui::background.faded(0.92F * opacity), 11);
    painter.stroke_rect(box, edge.faded(opacity), 11, 1.5F);
    painter.text(box, words, ui::label.coloured(ui::foreground.faded(opacity)).centred());
}

}  // namespace sandtable::app
