#include "app/games/battle/hud/strength_chart.hpp"

#include "app/ui/icons.hpp"

namespace sandtable::app {

void draw_strength_chart(const ui::Painter& painter, const Rect& box, const BattleStats& stats,
                         const battle::View& view, Ticks span) {
    const std::vector<StrengthSample>& strength_samples = stats.strength_samples();
    const glm::vec2 full(std::max(to_float(span), 1.0F), stats.greatest_strength());
    for (Ticks minute; minute <= span; minute += 60_s) {
        const float x = std::round(box.low.x + to_float(minute) / full.x * box.size().x);
        painter.fill({{x, box.low.y}, {x + 1, box.high.y}}, ui::border.faded(0.7F));
    }

    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        if (view.viewer && view.viewer != seat) continue;
        std::vector<glm::vec2> curve;
        for (const StrengthSample& sample : strength_samples) {
            const glm::vec2 share = glm::vec2(to_float(sample.time), sample.strength[seat.index]) / full;
            const glm::vec2 pixel = box.low + glm::vec2(share.x, 1 - share.y) * box.size();
            // One point every few pixels looks the same as all of them, and is much faster to draw.
            if (curve.empty() || pixel.x > curve.back().x + 6 || &sample == &strength_samples.back())
                curve.push_back(pixel);
        }
        painter.polyline(curve, colour_of(seat), 1.8F);
        ui::draw_emblem(painter, Rect{curve.back(), curve.back()}.grown(4), seat, colour_of(seat));
    }
}

}  // namespace sandtable::app
