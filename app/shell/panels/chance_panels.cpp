#include "app/shell/panels/chance_panels.hpp"

#include <algorithm>

namespace sandtable::app {

namespace {

constexpr float chart_step = 3;

/// Each team's part of a whole. They add up to 1 even after a draw or a shared win.
std::vector<float> team_shares(const WinChances& chances, std::span<const Seat> teams) {
    float total = 0;
    for (const Seat team : teams) total += chances[team.index];
    std::vector<float> shares;
    for (const Seat team : teams)
        shares.push_back(total > 0 ? chances[team.index] / total : 1 / static_cast<float>(teams.size()));
    return shares;
}

/// Fills with upright strips on whole pixels, which meet with no seam. The line between two bands hides their steps.
void fill_band(const ui::Painter& painter, std::span<const glm::vec2> top, std::span<const glm::vec2> bottom,
               Colour colour) {
    std::vector<Rect> strips;
    for (std::size_t index = 1; index < top.size(); ++index) {
        const float width = top[index].x - top[index - 1].x;
        for (int step = 0; static_cast<float>(step) * chart_step < width; ++step) {
            const float left = top[index - 1].x + static_cast<float>(step) * chart_step;
            const float right = std::min(left + chart_step, top[index].x);
            const float along = ((left + right) / 2 - top[index - 1].x) / width;
            const Rect strip{{left, std::round(std::lerp(top[index - 1].y, top[index].y, along))},
                             {right, std::round(std::lerp(bottom[index - 1].y, bottom[index].y, along))}};
            if (!strips.empty() && strips.back().low.y == strip.low.y && strips.back().high.y == strip.high.y) {
                strips.back().high.x = right;
            } else {
                strips.push_back(strip);
            }
        }
    }
    for (const Rect& strip : strips) painter.fill(strip, colour);
}

}  // namespace

WinChances shown_chances(const MatchController& controller) {
    const MatchPresenter& presenter = controller.presenter();
    const auto chances_in = controller.game().info.win_chances;
    if (presenter.client().time() == presenter.snapshot().status.time) return chances_in(presenter.snapshot());
    match::PlayerSnapshot earlier = presenter.snapshot();
    earlier.view = *presenter.client().view(presenter.viewer());
    return chances_in(earlier);
}

bool shows_estimate(const MatchController& controller) {
    return controller.presenter().viewer() && controller.presenter().scene().has_fog() && !controller.status().result;
}

void draw_chance_bar(const ui::Painter& painter, Rect box, const WinChances& chances, const match::RoomStatus& status) {
    constexpr float divide = 2;
    const std::vector<Seat> teams = status.teams.first_seats(status.participants.size());
    const std::vector<float> shares = team_shares(chances, teams);
    const auto parts = std::ranges::count_if(shares, [](float share) { return share > 0; });
    const float width = box.size().x - divide * static_cast<float>(parts - 1);
    for (std::size_t index = 0; index < teams.size(); ++index) {
        if (shares[index] <= 0) continue;
        const Rect part = box.cut_left(width * shares[index], divide);
        Rect stripes = part;
        const std::vector<Seat> members = status.teams.members_of(teams[index]);
        const float stripe = part.size().y / static_cast<float>(members.size());
        for (const Seat member : members)
            painter.fill(stripes.cut_top(stripe), colour_of(member).mixed(white, 0.12F), members.size() == 1 ? 2 : 0);
        const std::string percent = chance_text(chances[teams[index].index]);
        const ui::TextStyle style = ui::label.coloured(ui::background).centred();
        if (part.size().y > style.size && part.size().x > ui::text_width(percent, style) + 2)
            painter.text(part, percent, style);
    }
}

void draw_chance_chart(const ui::Painter& painter, const Rect& box, std::span<const ChanceSample> samples,
                       const match::RoomStatus& status, Ticks span) {
    const std::vector<Seat> teams = status.teams.first_seats(status.participants.size());
    // Each edge runs along the top of a team's band, and the last along the bottom of the chart.
    std::vector<std::vector<glm::vec2>> edges(teams.size() + 1);
    for (const ChanceSample& sample : samples) {
        glm::vec2 pixel(std::round(box.low.x + std::min(to_float(sample.time) / to_float(span), 1.0F) * box.size().x),
                        box.low.y);
        if (!edges[0].empty() && pixel.x < edges[0].back().x + chart_step && &sample != &samples.back()) continue;
        edges[0].push_back(pixel);
        for (std::size_t edge = 1; const float share : team_shares(sample.chances, teams)) {
            pixel.y += share * box.size().y;
            edges[edge++].push_back(pixel);
        }
    }
    for (std::size_t team = 0; team < teams.size(); ++team)
        fill_band(painter, edges[team], edges[team + 1], ui::surface.mixed(colour_of(teams[team]), 0.5F));
    for (std::size_t edge = 1; edge < teams.size(); ++edge) painter.polyline(edges[edge], ui::foreground, 1.5F);
}

}  // namespace sandtable::app
