#include "app/games/battle/hud/strength_chart.hpp"

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/ui/icons.hpp"

namespace sandtable::app {
namespace {

float team_strength_in(const StrengthSample& sample, std::span<const Seat> team) {
    float strength = 0;
    for (const Seat member : team) strength += sample.strength[member.index];
    return strength;
}

/// A team's curve has a strand in each of its colours.
void draw_team_curve(const ui::Painter& painter, std::vector<glm::vec2> curve, std::span<const Seat> team) {
    constexpr float thickness = 1.8F;
    glm::vec2 end = curve.back();
    for (const Seat member : team) {
        painter.polyline(curve, colour_of(member), thickness);
        for (glm::vec2& pixel : curve) pixel.y += thickness;
    }
    for (const Seat member : team) {
        ui::draw_emblem(painter, Rect{end, end}.grown(4), member, colour_of(member));
        end.x -= 9;
    }
}

}  // namespace

void draw_strength_chart(const ui::Painter& painter, const Rect& box, const BattleStats& stats,
                         const battle::View& view, Ticks span) {
    const std::vector<StrengthSample>& samples = stats.strength_samples();
    std::vector<std::vector<Seat>> teams;
    glm::vec2 full(std::max(to_float(span), 1.0F), stats.greatest_strength());
    for (const Seat first : view.teams.first_seats(view.armies.size())) {
        if (!is_friendly(view, first)) continue;
        teams.push_back(view.teams.members_of(first));
        for (const StrengthSample& sample : samples) full.y = std::max(full.y, team_strength_in(sample, teams.back()));
    }
    for (Ticks minute; minute <= span; minute += 60_s) {
        const float x = std::round(box.low.x + to_float(minute) / full.x * box.size().x);
        painter.fill({{x, box.low.y}, {x + 1, box.high.y}}, ui::border.faded(0.7F));
    }
    for (const std::vector<Seat>& team : teams) {
        std::vector<glm::vec2> curve;
        for (const StrengthSample& sample : samples) {
            const glm::vec2 share = glm::vec2(to_float(sample.time), team_strength_in(sample, team)) / full;
            const glm::vec2 pixel = box.low + glm::vec2(share.x, 1 - share.y) * box.size();
            // One point every few pixels looks the same as all of them, and is much faster to draw.
            if (curve.empty() || pixel.x > curve.back().x + 6 || &sample == &samples.back()) curve.push_back(pixel);
        }
        draw_team_curve(painter, std::move(curve), team);
    }
}

}  // namespace sandtable::app
