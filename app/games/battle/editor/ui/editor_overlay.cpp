#include <fmt/format.h>

#include "app/games/battle/editor/ui/editor_panels.hpp"
#include "app/games/battle/hud/debug_panels.hpp"
#include "app/ui/painter.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr Colour water_chalk = rgb(0xBFE9FF);

/// Its middle line and both banks.
void outline_river(const Chalk& chalk, const std::vector<Point>& points, Length width, Colour colour, float thickness) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Point aside = direction_to(points[index - 1], points[index]).left() * (width / 2);
        for (const Point offset : {aside, Point{} - aside})
            chalk.line(way_along(points[index - 1] + offset, {points[index] + offset}), colour, thickness);
        chalk.dashes(way_along(points[index - 1], {points[index]}), colour.faded(0.6F), 1);
    }
}

void outline_piece(const Chalk& chalk, const Editor& editor, Piece piece, Colour colour, float thickness) {
    const battle::Map& map = editor.map();
    if (piece.kind == Piece::Kind::regiment) {
        if (const Troop* troop = editor.pane().battle().find(piece.regiment()))
            chalk.outline(troop->footprint, 0.9F, colour, thickness);
    } else if (piece.kind == Piece::Kind::river || piece.kind == Piece::Kind::bend) {
        outline_river(chalk, map.terrain.rivers[piece.index].points, size_of(map, piece), colour, thickness);
    } else {
        const float radius = to_float(size_of(map, piece)) / (piece.kind == Piece::Kind::ford ? 2.0F : 1.0F);
        chalk.circle(to_metres(position_of(map, piece).value_or(Point{})), radius, colour, thickness);
    }
}

void draw_grips(const Editor& editor) {
    const ui::Painter painter = ui::Painter::under_panels();
    for (int index = 0; const Grip& grip : editor.grips()) {
        const glm::vec2 pixel = editor.pane().pixel_of(to_metres(grip.point));
        const bool is_hollow = grip.kind == Grip::Kind::new_bend;
        if (grip.kind == Grip::Kind::facing)
            painter.path({editor.pane().pixel_of(to_metres(editor.pose_of(grip.piece).position)), pixel}, white, 1.4F);
        painter.disc(pixel, is_hollow ? 4.5F : 6, ui::night.faded(is_hollow ? 0.55F : 1));
        const bool is_chosen = grip.piece.kind == Piece::Kind::bend && grip.piece == editor.selected();
        is_hollow ? painter.ring(pixel, 3.5F, white, 1.3F) : painter.disc(pixel, 4.5F, is_chosen ? ui::brass : white);
        ui::probe::note_widget(fmt::format("grip.{}", index++), Rect{pixel, pixel}.grown(4));
    }
}

/// What a click would add, for every seat that is mirrored.
void draw_prospect(const Chalk& chalk, const Editor& editor) {
    const auto cursor = editor.instruments().is_probing() ? std::nullopt : editor.cursor();
    battle::River river{6_m, editor.river_so_far(), {}};
    if (cursor && editor.tool() == Tool::river) river.points.push_back(*cursor);
    const std::size_t copies = editor.mirrors() ? editor.seats() : 1;
    for (std::size_t steps = 0; steps < copies; ++steps) {
        const content::Rotation rotation{steps, copies};
        const float strength = steps == 0 ? 1 : 0.55F;
        const std::vector<Point> points = rotation(river).points;
        outline_river(chalk, points, river.width, water_chalk.faded(strength), 1.8F);
        for (const Point point : points) chalk.dot(to_metres(point), 3, water_chalk.faded(strength));
        if (cursor && editor.tool() != Tool::select)
            chalk.circle(to_metres(rotation(*cursor)), 1.5F, white.faded(strength), 1.6F);
    }
}

void draw_first_orders(const Chalk& chalk, const battle::View& view) {
    for (const battle::OwnRegiment& regiment : view.own) {
        if (!regiment.order || !regiment.on_field()) continue;
        const Colour colour = ui::ink_of(regiment.id.seat).faded(0.8F);
        if (regiment.order->kind == battle::OrderKind::defend)
            chalk.circle(to_metres(regiment.order->place), to_float(regiment.order->radius), colour.faded(0.6F), 1.2F);
        if (!regiment.route.empty()) chalk.arrow(way_along(regiment.pose.position, regiment.route), colour, 1.4F);
    }
}

}  // namespace

void editor_overlay(const Editor& editor) {
    const Pane& pane = editor.pane();
    const Chalk chalk(pane);
    const battle::View& view = pane.battle().view();
    const auto selected = editor.selected();
    const auto inspected =
        selected && selected->kind == Piece::Kind::regiment ? std::optional(selected->regiment()) : std::nullopt;

    for (Seat seat; seat.index < view.armies.size(); ++seat.index)
        chalk.outline(Footprint::of(view.armies[seat.index].zone.area), 0, colour_of(seat).faded(0.85F), 1.6F);
    if (!editor.instruments().is_on(Instrument::routes)) draw_first_orders(chalk, view);
    if (const auto pointed_at = editor.pointed_at(); pointed_at && pointed_at != selected)
        outline_piece(chalk, editor, *pointed_at, white.faded(0.55F), 1.4F);
    if (selected) {
        for (const Twin& twin : twins_of(editor.map(), *selected, editor.mirrors() ? editor.seats() : 1))
            outline_piece(chalk, editor, twin.piece, white.faded(twin.piece == selected ? 1 : 0.55F), 1.8F);
    }
    draw_prospect(chalk, editor);
    for (const content::MapWarning& warning : editor.warnings())
        chalk.label(to_metres(warning.place), "!", ui::alarming);
    const std::vector<Banner>& placed = editor.viewfinder().banners_of(0);
    draw_instruments(pane, editor.instruments(), inspected, placed, [&] { plain_banners(pane, placed); });
    if (editor.tool() == Tool::select) draw_grips(editor);
}

}  // namespace sandtable::app
