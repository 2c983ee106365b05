// HexWar's scores, the steps of the last tick, and the charts of both over time.

#include <fmt/format.h>

#include "app/games/hex/hud/hex_panels.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {
namespace {

constexpr float step_height = 20;

int most_hexes_held(const hex::PublicFacts& facts) {
    int most = 0;
    for (const hex::ScoreSample& sample : facts.history) most = std::max(most, std::ranges::max(sample.hexes));
    return most;
}

}  // namespace

void draw_hex_player_summary(const ui::Painter& painter, Rect box, const hex::Board& board, Seat seat) {
    Rect line = box.cut_top(16);
    const int hexes = board.hexes(seat);
    painter.text(line.cut_right(62, 4), fmt::format("{} hex{}", hexes, hexes == 1 ? "" : "es"),
                 ui::label.right_aligned());
    // The bar is full at an even share of the board, or at the leader's hexes if that is more.
    int full = board.grid->all().count() / static_cast<int>(board.seats);
    for (const hex::CellSet held : board.held) full = std::max(full, held.count());
    painter.progress_bar(line.grown(0, -4), static_cast<float>(hexes) / static_cast<float>(full), colour_of(seat));
    if (board.is_out(seat)) return;

    const int energy = board.energy[seat.index];
    for (int pip = 0; pip < hex::max_energy; ++pip)
        painter.fill(box.cut_left(5, 2).grown(0, -4), pip < energy ? ui::accent : black.faded(0.45F), 1);
    painter.text(box.cut_right(52), fmt::format("income {}", board.income(seat)), ui::footnote.right_aligned());
    box.cut_left(4);
    painter.text(box, fmt::format("{} energy", energy), ui::footnote.coloured(ui::foreground));
}

void draw_steps_panel(Rect& column, const HexScene& scene) {
    const TurnAnimation& animation = scene.animation();
    const hex::Board& board = scene.view().board;
    ui::Panel panel("steps", column.cut_bottom(step_height * all_steps.size() + 36, ui::gap));
    panel.rest = panel.rest.grown(0, 3);
    panel.text(
        panel.rest.cut_top(16, 2),
        scene.view().last ? fmt::format("HOW TICK {} WENT", board.ticks_played) : "A TICK RESOLVES IN THIS ORDER",
        ui::caption);
    for (const TickStep step : all_steps) {
        Rect row = panel.rest.cut_top(step_height);
        if (animation.step() == step) panel.fill(row.grown(6, 0), ui::raised_surface.mixed(ui::accent, 0.25F), 4);
        const bool has_happened =
            animation.actors(step) != SeatSet() && step <= animation.step().value_or(TickStep::income);
        panel.text(row.cut_left(16), std::to_string(std::to_underlying(step) + 1), ui::footnote);
        panel.text(row, capitalised(name_of(step)), ui::small.coloured(has_happened ? ui::foreground : ui::muted));
        Rect marks = row.cut_right(20 * static_cast<float>(board.seats) - 8);
        for (Seat seat; has_happened && seat.index < board.seats; ++seat.index) {
            const Rect mark = marks.cut_left(12, 8);
            if (animation.actors(step).has(seat)) ui::draw_emblem(panel, mark, seat, colour_of(seat));
        }
    }
}

int draw_score_chart(const ui::Painter& painter, const Rect& box, const hex::PublicFacts& facts, ChartMetric metric,
                     int ticks) {
    constexpr int round = 5;
    const bool is_territory = metric == ChartMetric::territory;
    const int top = is_territory ? std::max((most_hexes_held(facts) + round - 1) / round, 2) * round : hex::max_energy;
    const auto pixel_of = [&](std::size_t tick, int value) {
        return box.low + box.size() * glm::vec2(tick, top - value) / glm::vec2(std::max(ticks, 1), top);
    };
    for (int tick = 0; tick <= ticks; tick += round) {
        const float x = std::round(pixel_of(static_cast<std::size_t>(tick), 0).x);
        painter.fill({{x, box.low.y}, {x + 1, box.high.y}}, ui::border.faded(0.7F));
    }
    for (Seat seat; seat.index < facts.board.seats; ++seat.index) {
        // Each curve is offset a little, so that tied players all show.
        const glm::vec2 apart(0,
                              1.6F * (static_cast<float>(seat.index) - static_cast<float>(facts.board.seats - 1) / 2));
        std::vector<glm::vec2> curve;
        for (const hex::ScoreSample& sample : facts.history)
            curve.push_back(pixel_of(curve.size(), (is_territory ? sample.hexes : sample.energy)[seat.index]) + apart);
        painter.polyline(curve, colour_of(seat), 1.8F);
        ui::draw_emblem(painter, Rect{curve.back(), curve.back()}.grown(4), seat, colour_of(seat));
    }
    return top;
}

void draw_titled_score_chart(const ui::Painter& painter, Rect box, const hex::PublicFacts& facts, ChartMetric metric,
                             int ticks) {
    const Rect head = box.cut_top(16, 4);
    painter.text(head, metric == ChartMetric::territory ? "TERRITORY" : "ENERGY", ui::caption);
    painter.fill(box, ui::background, 4);
    const int top = draw_score_chart(painter, box.grown(-8), facts, metric, ticks);
    painter.text(head, fmt::format("0 to {}, by tick", top), ui::footnote.right_aligned());
}

}  // namespace sandtable::app
