#include "app/games/battle/playtest/sweep_chart.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {

SweepChart::SweepChart(const playtest::Sweep& sweep)
    : sweep_(&sweep), seats_(sweep.points.front().report.seats.size()) {}

glm::vec2 SweepChart::pixel_of(double value, double share) const {
    const double first = sweep_->points.front().value;
    const double range = sweep_->points.back().value - first;
    const Rect inner = plot_.grown(-30, 0);
    return inner.low + inner.size() * glm::vec2(range > 0 ? (value - first) / range : 0.5, 1 - share);
}

void SweepChart::draw(const ui::Painter& painter, Rect box) {
    painter.fill(box, ui::surface, ui::rounding);
    plot_ = box.grown(-20, -ui::padding);
    draw_key(painter, plot_.cut_top(22, 34));
    const Rect axis_title = plot_.cut_bottom(22, 28);
    plot_.cut_left(44);
    painter.text({{plot_.low.x, axis_title.low.y}, axis_title.high}, sweep_->key, ui::strong.centred());
    draw_axes(painter);
    for (Seat seat; seat.index < seats_; ++seat.index) draw_interval(painter, seat);

    const float even = pixel_of(0, sweep_->points.front().report.fair_share).y;
    for (Rect dashes{{plot_.low.x, even - 0.7F}, {plot_.high.x, even + 0.7F}}; dashes.size().x >= 7;)
        painter.fill(dashes.cut_left(7, 5), ui::accent);
    painter.text(Rect::at({plot_.low.x, even - 18}, {40, 16}), "Even", ui::tiny.coloured(ui::accent));
    if (sweep_->fair_value) draw_fair_value(painter, *sweep_->fair_value);
    // The first seat is drawn last, since the fair value is read from its curve.
    for (std::size_t seat = seats_; seat-- > 0;) draw_curve(painter, Seat{seat});
}

void SweepChart::draw_key(const ui::Painter& painter, Rect row) const {
    painter.text(row.cut_left(170), "SHARE OF THE WINS", ui::caption);
    const float room = row.size().x / static_cast<float>(seats_) - 20;
    for (const playtest::SeatShare& seat : sweep_->points.front().report.seats) {
        const std::string label = fmt::format("{} · {}", capitalised(seat.seat.colour()), seat.player);
        draw_seat_label(painter, row.cut_left(std::min(ui::text_width(label, ui::label) + 18, room), 20), seat.seat,
                        label);
    }
}

void SweepChart::draw_axes(const ui::Painter& painter) const {
    for (int percent = 0; percent <= 100; percent += 25) {
        const float y = std::round(pixel_of(0, percent / 100.0).y);
        painter.fill({{plot_.low.x, y}, {plot_.high.x, y + 1}}, ui::border.faded(percent == 0 ? 1 : 0.6F));
        painter.text(Rect::at({plot_.low.x - 48, y - 8}, {40, 16}), fmt::format("{}%", percent),
                     ui::small_muted.right_aligned());
    }
    // A value is named only if it has room.
    float free_from = 0;
    for (const playtest::SweepPoint& point : sweep_->points) {
        const glm::vec2 foot = pixel_of(point.value, 0);
        const std::string number = fmt::format("{:g}", point.value);
        const Rect label =
            Rect::at(foot + glm::vec2(0, 8), {0, 16}).grown(ui::text_width(number, ui::small) / 2 + 8, 0);
        if (label.low.x < free_from) continue;
        free_from = label.high.x;
        painter.polyline({foot, foot + glm::vec2(0, 5)}, ui::muted, 1);
        painter.text(label, number, ui::small_muted.centred());
    }
}

void SweepChart::draw_interval(const ui::Painter& painter, Seat seat) const {
    const auto bar_at = [&](const playtest::SweepPoint& point) {
        const arena::Estimate& share = point.report.seats[seat.index].share;
        return Rect{pixel_of(point.value, share.high), pixel_of(point.value, share.low)};
    };
    const std::vector<playtest::SweepPoint>& points = sweep_->points;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Rect bar = bar_at(points[index]);
        painter.fill(bar.grown(0.7F, 0), colour_of(seat).faded(0.55F));
        if (index == 0) continue;
        const Rect last = bar_at(points[index - 1]);
        painter.polygon({last.low, bar.low, bar.high, last.high},
                        colour_of(seat).faded(seat.index == 0 ? 0.22F : 0.1F));
    }
}

void SweepChart::draw_curve(const ui::Painter& painter, Seat seat) const {
    std::vector<glm::vec2> curve;
    for (const playtest::SweepPoint& point : sweep_->points)
        curve.push_back(pixel_of(point.value, point.report.seats[seat.index].share.value));
    painter.polyline(curve, colour_of(seat), 2.5F);
    for (std::size_t index = 0; index < curve.size(); ++index) {
        const Rect mark = Rect{curve[index], curve[index]}.grown(curve.size() > 30 ? 3 : 5.5F);
        ui::draw_emblem(painter, mark.grown(1.5F), seat, ui::surface);
        ui::draw_emblem(painter, mark, seat, colour_of(seat));
        ui::test_dump::record_widget(fmt::format("picture.sweep.{}.{}", seat.colour(), index), mark);
    }
}

void SweepChart::draw_fair_value(const ui::Painter& painter, const arena::Estimate& fair) const {
    painter.fill({pixel_of(fair.low, 1), pixel_of(fair.high, 0)}, ui::accent.faded(0.11F));
    const Rect line = Rect{pixel_of(fair.value, 1), pixel_of(fair.value, 0)}.grown(0.8F, 0);
    painter.fill(line, ui::accent);
    const std::string words = fmt::format("Fair at {:.4g}  ({:.4g} to {:.4g})", fair.value, fair.low, fair.high);
    const glm::vec2 size(ui::text_width(words, ui::label) + 20, 24);
    const Rect label =
        Rect::at({std::clamp(line.low.x - size.x / 2, plot_.low.x, plot_.high.x - size.x), line.low.y - size.y}, size);
    painter.fill(label, ui::accent, 4);
    painter.text(label, words, ui::label.coloured(ui::background).centred());
    ui::test_dump::record_widget("picture.sweep.fair", line);
}

}  // namespace sandtable::app
