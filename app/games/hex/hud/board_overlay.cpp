// What is written and drawn over HexWar's board.

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/games/hex/hud/hex_panels.hpp"
#include "app/shell/panels/ground_painter.hpp"
#include "app/ui/icons.hpp"

namespace sandtable::app {
namespace {

using hex::ActionKind;
using hex::Cell;
using hex::Outcome;

/// A spot on a tile's top, so many of its sizes nearer to the viewer than its middle.
glm::vec2 pixel_on(const Viewport& viewport, Cell cell, float nearer) {
    const auto& scene = hex_scene(*viewport.scene);
    const glm::vec3 shift(heading(viewport.camera.yaw()) * -nearer * scene.layout().size(), 0);
    return viewport.camera.to_screen(scene.tiles()[cell].centre + shift).value_or(glm::vec2(-1e4F, 1e4F));
}

Rect box_at(glm::vec2 pixel, glm::vec2 size) {
    return Rect{pixel, pixel}.centred(size);
}

void shadowed_text(const ui::Painter& painter, const Rect& box, std::string_view words,
                   const ui::TextStyle& text_style) {
    painter.text({box.low + 1.0F, box.high + 1.0F}, words,
                 text_style.coloured(black.faded(0.6F * text_style.colour.alpha)));
    painter.text(box, words, text_style);
}

void draw_plaque(const ui::Painter& painter, glm::vec2 pixel, Seat seat, int power, bool large) {
    Rect box = box_at(pixel, large ? glm::vec2(38, 21) : glm::vec2(30, 17));
    painter.fill(box, ui::background.faded(0.88F), box.size().y / 2);
    box = box.grown(-5, 0);
    ui::draw_emblem(painter, box.cut_left(large ? 13 : 10), seat, ui::seat_text_colour(seat));
    painter.text(box.grown(1, 0), std::to_string(power), (large ? ui::heading : ui::strong).centred());
}

void draw_sign(const ui::Painter& painter, glm::vec2 pixel, ActionKind kind, float radius) {
    painter.fill_circle(pixel, radius, ui::background.faded(0.8F));
    draw_action_sign(painter, Rect{pixel, pixel}.grown(radius * 0.64F), kind, colour_of(kind));
}

void draw_thrust(const Viewport& viewport, Cell from, Cell to, Colour colour, float thickness) {
    const HexLayout& layout = hex_scene(*viewport.scene).layout();
    const auto along = [&](float share) { return glm::mix(layout.centre_of(from), layout.centre_of(to), share); };
    const std::array way{along(0.26F), along(0.76F)};
    const GroundPainter chalk(viewport);
    chalk.arrow(way, ui::background.faded(0.8F), thickness, 1.4F);
    chalk.arrow(way, colour, thickness);
}

std::string words_for(const hex::ResolvedAction& resolved, bool has_arrived) {
    const std::string odds = fmt::format("{} v {}", resolved.power, resolved.target_power);
    switch (resolved.outcome) {
        case Outcome::rallied: return "Rally";
        case Outcome::fortified: return fmt::format("Power {}", resolved.power);
        case Outcome::expanded: return {};
        case Outcome::collided: return has_arrived ? "Collision" : "";
        case Outcome::captured: return odds + (has_arrived ? ": taken" : "");
        case Outcome::even: return odds + (has_arrived ? ": both lose 1" : "");
        case Outcome::repulsed: return odds + (has_arrived ? ": repulsed" : "");
        case Outcome::outdone: return odds + (has_arrived ? ": outdone" : "");
        case Outcome::neutralised: return odds + (has_arrived ? ": a tie" : "");
    }
    std::unreachable();
}

void mark_target(const ui::Painter& painter, glm::vec2 middle, std::optional<Seat> holder, Viewer viewer, bool large) {
    if (!holder) draw_sign(painter, middle - glm::vec2(0, 7), ActionKind::expand, 7.5F);
    if (holder && holder != viewer) draw_sign(painter, middle + glm::vec2(large ? 27 : 22, -3), ActionKind::attack, 8);
}

}  // namespace

void draw_action_sign(const ui::Painter& painter, const Rect& box, ActionKind kind, Colour colour) {
    switch (kind) {
        case ActionKind::expand: return ui::draw_spell_icon(painter, box, SpellStyle::healing, colour);
        case ActionKind::attack: return ui::draw_unit_icon(painter, box, UnitShape::sword, colour);
        case ActionKind::fortify: return ui::draw_spell_icon(painter, box, SpellStyle::shield, colour);
        case ActionKind::rally: return ui::draw_unit_icon(painter, box, UnitShape::staff, colour);
    }
}

void hex_numbers(const Viewport& viewport, Coordinates coordinates, hex::CellSet targets) {
    const auto& scene = hex_scene(*viewport.scene);
    const hex::Board& board = scene.playout().board();
    const ui::Painter painter = ui::Painter::under_panels();
    const bool large = viewport.camera.pixels_a_metre({}) * scene.layout().size() > 56;
    const bool plain = coordinates == Coordinates::plain;
    const ui::TextStyle text_style =
        plain ? ui::strong.centred() : ui::TextStyle{large ? 13.0F : 11.0F, false, ui::foreground}.centred();
    for (const Cell cell : board.grid->all()) {
        const auto owner = board.owner(cell);
        const glm::vec2 middle = pixel_on(viewport, cell, owner ? 0.14F : 0);
        if (owner) draw_plaque(painter, middle, *owner, board.power[cell], large);
        const hex::Hex hex = board.grid->hex(cell);
        const std::string words = fmt::format("{}, {}", hex.q, hex.r);
        glm::vec2 spot = middle + glm::vec2(0, owner ? (large ? 19 : 15) : targets.has(cell) ? 9 : 0);
        if (plain && owner) spot = pixel_on(viewport, cell, -0.26F);
        if (plain)
            painter.fill(box_at(spot, {ui::text_width(words, text_style) + 8, 18}), ui::background.faded(0.55F), 4);
        shadowed_text(painter, box_at(spot, {70, 16}), words, text_style);
        if (targets.has(cell)) mark_target(painter, middle, scene.view().board.owner(cell), scene.viewer(), large);
    }
}

void hex_arrows(const Viewport& viewport) {
    const auto& scene = hex_scene(*viewport.scene);
    const hex::View& view = scene.view();
    const ui::Painter painter = ui::Painter::under_panels();
    const Step step = scene.playout().step().value_or(Step::income);
    for (Seat seat; view.last && seat.index < view.board.seats; ++seat.index) {
        const hex::ResolvedAction& resolved = view.last->resolved_actions[seat.index];
        if (resolved.action.kind == ActionKind::attack && step >= Step::attack)
            draw_thrust(viewport, resolved.from, resolved.action.target, ui::seat_text_colour(seat), 2.6F);
        if (resolved.outcome != Outcome::collided || step <= Step::expand) continue;
        const glm::vec2 pixel = pixel_on(viewport, resolved.action.target, -0.2F) + glm::vec2(17, 0);
        ui::draw_badge(painter, Rect{pixel, pixel}.grown(8), ui::Badge::fighting);
    }
    if (!view.pending || !view.viewer || !view.pending->action.has_target()) return;
    const hex::Action action = view.pending->action;
    const bool borders = !(view.board.grid->neighbours(action.target) & view.board.held[view.viewer->index]).empty();
    if (action.kind != ActionKind::fortify && borders)
        draw_thrust(viewport, view.board.attacker_of(action.target, *view.viewer), action.target, ui::accent, 3.5F);
    hex_chip(viewport, action.target, "Chosen: " + std::string(name_of(action.kind)), ui::accent);
}

void hex_callouts(const Viewport& viewport) {
    const auto& scene = hex_scene(*viewport.scene);
    const TurnAnimation& playout = scene.playout();
    const auto step = playout.step();
    if (!step) return;
    const hex::Board& before = playout.before();
    const hex::Board& after = playout.after();
    const float opacity = std::min({playout.share() * 8, (1 - playout.share()) * 8, 1.0F});
    std::array<float, hex::most_cells> stacked{};
    const auto call_out = [&](Cell cell, const std::string& words, Seat seat) {
        if (words.empty()) return;
        hex_chip(viewport, cell, words, ui::seat_text_colour(seat), opacity, stacked[cell] + 8 * playout.share());
        // Those who collide have the one word between them.
        if (step != Step::expand) stacked[cell] += 24;
    };
    for (Seat seat; seat.index < before.seats; ++seat.index) {
        if (!playout.actors(*step).has(seat) || before.is_out(seat)) continue;
        const Cell heart = scene.layout().heart_of(before.held[seat.index]);
        if (const hex::ResolvedAction* resolved = scene.deed_in_hand(seat)) {
            call_out(resolved->action.has_target() ? resolved->action.target : heart,
                     words_for(*resolved, playout.share() > 0.45F), seat);
        } else if (step == Step::income) {
            call_out(heart, fmt::format("+{} energy", after.energy[seat.index] - before.energy[seat.index]), seat);
        }
        for (const Cell cell :
             step == Step::cleanup ? before.held[seat.index] - after.held[seat.index] : hex::CellSet())
            call_out(cell, "No power left", seat);
    }
}

void hex_chip(const Viewport& viewport, Cell cell, std::string_view words, Colour edge, float opacity, float rise) {
    const ui::Painter painter = ui::Painter::under_panels();
    const Rect box =
        box_at(pixel_on(viewport, cell, -0.9F) - glm::vec2(0, 13 + rise), {ui::text_width(words, ui::label) + 18, 22});
    painter.fill(box, ui::background.faded(0.92F * opacity), 11);
    painter.stroke_rect(box, edge.faded(opacity), 11, 1.5F);
    painter.text(box, words, ui::label.coloured(ui::foreground.faded(opacity)).centred());
}

}  // namespace sandtable::app
