#include "app/shell/dialogs/report_points_page.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/shell/panels/status_text.hpp"
#include "app/story/player_names.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float point_badge_radius = 10;
constexpr float point_card_margin = 8;
/// For the number, the time and the tag.
constexpr float point_card_gutter = 100;
constexpr float best_regiment_height = 74;

Colour turning_point_colour(const TurningPoint& point) {
    return point.seat ? colour_of(*point.seat) : ui::muted;
}

void draw_point_badge(const ui::Painter& painter, glm::vec2 centre, std::size_t index, const TurningPoint& point,
                      bool is_lit) {
    painter.fill_circle(centre, point_badge_radius, is_lit ? ui::foreground : ui::background);
    painter.stroke_circle(centre, point_badge_radius, turning_point_colour(point), 2);
    painter.text(Rect{centre, centre}.grown(point_badge_radius), std::to_string(index + 1),
                 ui::label.coloured(is_lit ? ui::background : ui::foreground).centred());
}

/// Each team has a band, whose height is its chance. The first team's is at the bottom.
void draw_chance_bands(const ui::Painter& painter, const Rect& box, const MatchReport& report,
                       std::span<const Seat> teams) {
    const float span = std::max(to_float(report.chances.back().time), 1.0F);
    const auto chances_at = [&](float x) {
        const float time = (x - box.low.x) / box.size().x * span;
        const auto seconds_of = [](const ChanceSample& sample) { return to_float(sample.time); };
        const auto next = std::ranges::upper_bound(report.chances, time, {}, seconds_of);
        if (next == report.chances.end()) return report.chances.back().chances;
        if (next == report.chances.begin()) return next->chances;
        WinChances chances = std::prev(next)->chances;
        const float part = (time - seconds_of(*std::prev(next))) / (seconds_of(*next) - seconds_of(*std::prev(next)));
        for (const Seat team : teams)
            chances[team.index] = std::lerp(chances[team.index], next->chances[team.index], part);
        return chances;
    };
    constexpr int step = 2;
    std::vector<std::vector<glm::vec2>> borders(teams.size());
    for (int offset = 0; offset < static_cast<int>(box.size().x); offset += step) {
        const float x = box.low.x + static_cast<float>(offset);
        const WinChances chances = chances_at(x + step);
        float bottom = box.high.y;
        for (std::size_t team = 0; team < teams.size(); ++team) {
            const float top = std::max(bottom - chances[teams[team].index] * box.size().y, box.low.y);
            painter.fill({{x, std::round(top)}, {std::min(x + step, box.high.x), std::round(bottom)}},
                         ui::background.mixed(colour_of(teams[team]), 0.55F));
            borders[team].emplace_back(x + step / 2.0F, bottom = top);
        }
    }
    borders.pop_back();
    for (const std::vector<glm::vec2>& border : borders) painter.polyline(border, ui::foreground, 1.6F);
}

/// Returns the point whose number was clicked.
const TurningPoint* draw_report_chart(const ui::Panel& panel, Rect box, const MatchReport& report,
                                      const match::RoomStatus& status, std::optional<std::size_t> lit) {
    const std::vector<Seat> teams = status.teams.first_seats(status.participants.size());
    panel.text(box.cut_top(16, 2), "CHANCE OF WINNING", ui::caption);
    Rect legend = box.cut_bottom(18);
    const float pitch = legend.size().x / static_cast<float>(teams.size());
    for (const Seat team : teams) {
        Rect entry = legend.cut_left(pitch);
        draw_team_emblems(panel, entry, status.teams, team, 10);
        panel.text(entry, as_sentence(report.team_names[team.index]), ui::small);
    }
    const Rect axis = box.cut_bottom(16, 2);
    panel.text(axis, "start", ui::footnote);
    panel.text(axis, length_text(status), ui::footnote.right_aligned());
    const Rect badges = box.cut_top(2 * point_badge_radius + 4, 2);
    panel.fill(box, ui::background);
    draw_chance_bands(panel, box, report, teams);
    panel.fill(box.centred({box.size().x, 1}), ui::foreground.faded(0.2F));

    const TurningPoint* clicked = nullptr;
    constexpr float badge_pitch = 2 * point_badge_radius + 3;
    float least_x = box.low.x + point_badge_radius;
    for (std::size_t index = 0; index < report.turning_points.size(); ++index) {
        const TurningPoint& point = report.turning_points[index];
        const float x = box.low.x + to_float(point.time) / std::max(to_float(status.time), 1.0F) * box.size().x;
        // Numbers that would overlap are moved apart, and a line leads from each to its time.
        const float room_after = badge_pitch * static_cast<float>(report.turning_points.size() - index - 1);
        const glm::vec2 centre(std::min(std::max(x, least_x), box.high.x - point_badge_radius - room_after),
                               badges.low.y + point_badge_radius);
        least_x = centre.x + badge_pitch;
        const ui::WidgetState state =
            panel.hit_area(Rect{centre, centre}.grown(point_badge_radius), fmt::format("result.mark.{}", index + 1));
        const bool is_lit = state.hovered || lit == index;
        panel.polyline({centre, {x, box.low.y}, {x, box.high.y}}, ui::foreground.faded(is_lit ? 1 : 0.4F), 1);
        draw_point_badge(panel, centre, index, point, is_lit);
        if (state.clicked) clicked = &point;
    }
    return clicked;
}

void draw_best_regiment(const ui::Panel& panel, Rect box, const RegimentReport& best, const match::RoomStatus& status) {
    panel.fill(box, ui::raised_surface.faded(0.55F), 4);
    box = box.grown(-ui::padding, -ui::gap);
    panel.text(box.cut_top(16), "BEST REGIMENT", ui::caption);
    Rect line = box.cut_top(22);
    ui::draw_emblem(panel, line.cut_left(12, 6), best.seat, colour_of(best.seat));
    panel.text(line, fmt::format("{} · {}", best.name, player_name(status, best.seat)), ui::strong);
    std::string deeds =
        fmt::format("Dealt {:.0f} damage, took {:.0f}", total_damage(best.dealt), total_damage(best.taken));
    if (best.routs > 0)
        deeds += ", and routed " + pluralize(static_cast<std::size_t>(best.routs), "regiment", "regiments");
    panel.paragraph(box, deeds + ".", ui::small_muted);
    ui::test_dump::record_fact("result.best_regiment", best.id);
}

/// The order and its reason, on one line. Empty if no order was behind the point.
std::string order_line_of(const TurningPoint& point, const match::RoomStatus& status) {
    if (point.order.empty()) return {};
    std::string line = point.order;
    if (point.ordered_at && !status.turn_based)
        line = fmt::format("Order at {} · {}", moment_text(status, *point.ordered_at), line);
    if (!point.reason.empty()) line += fmt::format(" · {}“{}”", point.reason_is_plan ? "The plan: " : "", point.reason);
    return line;
}

float point_card_height(const TurningPoint& point, const match::RoomStatus& status, float card_width) {
    const float width = card_width - point_card_gutter - 2 * point_card_margin;
    const std::string order = order_line_of(point, status);
    const float text = ui::text_height(point.text, ui::body, width) +
                       (order.empty() ? 0 : 3 + ui::text_height(order, ui::small_muted, width));
    return std::max(text, 52.0F) + 2 * point_card_margin;
}

void draw_point_card(const ui::Panel& panel, Rect card, const MatchReport& report, std::size_t index,
                     const match::RoomStatus& status, bool is_lit) {
    const TurningPoint& point = report.turning_points[index];
    panel.fill(card, is_lit ? ui::raised_surface.mixed(white, 0.06F) : ui::raised_surface.faded(0.55F), 4);
    card = card.grown(-point_card_margin);
    Rect gutter = card.cut_left(point_card_gutter);
    Rect head = gutter.cut_top(2 * point_badge_radius, 2);
    draw_point_badge(panel, head.cut_left(2 * point_badge_radius, 2).centre(), index, point, is_lit);
    ui::draw_playback_icon(panel, head.cut_left(22), ui::PlaybackIcon::play, is_lit ? ui::accent : ui::muted);
    panel.text(head, moment_text(status, point.time), ui::label);
    if (report.decisive_point == index) panel.text(gutter.cut_top(15), "DECISIVE", ui::caption);
    if (point.is_blunder) panel.text(gutter.cut_top(15), "BLUNDER", ui::caption.coloured(ui::danger));
    panel.paragraph(card, point.text, ui::body, 3);
    panel.paragraph(card, order_line_of(point, status), ui::small_muted);
    ui::test_dump::record_fact(fmt::format("result.point.{}", index + 1), point.text);
}

/// What the pointer is doing to the list of points.
struct PointListState {
    std::optional<std::size_t> hovered;
    const TurningPoint* clicked = nullptr;
};

PointListState draw_point_list(const ui::Panel& panel, const Rect& window, const MatchReport& report,
                               const match::RoomStatus& status) {
    const float width = window.size().x;
    float height = -ui::narrow_gap;
    for (const TurningPoint& point : report.turning_points)
        height += point_card_height(point, status, width) + ui::narrow_gap;
    Rect rest = window;
    rest.low.y -= panel.scroll("result.points", window, height);
    PointListState state;
    panel.clip(window);
    for (std::size_t index = 0; index < report.turning_points.size(); ++index) {
        const TurningPoint& point = report.turning_points[index];
        const Rect card = rest.cut_top(point_card_height(point, status, width), ui::narrow_gap);
        if (!card.overlaps(window)) continue;
        const Rect visible{{card.low.x, std::max(card.low.y, window.low.y)},
                           {card.high.x, std::min(card.high.y, window.high.y)}};
        const ui::WidgetState widget = panel.hit_area(visible, fmt::format("result.play.{}", index + 1));
        draw_point_card(panel, card, report, index, status, widget.hovered);
        if (widget.hovered) state.hovered = index;
        if (widget.clicked) state.clicked = &point;
    }
    panel.unclip();
    if (report.turning_points.empty())
        panel.text(window, "Nothing happened that could turn the match.", ui::body.coloured(ui::muted).centred());
    return state;
}

}  // namespace

const TurningPoint* draw_turning_points_page(const ui::Panel& panel, const MatchReport& report,
                                             const match::RoomStatus& status) {
    Rect page = panel.rest;
    Rect left = page.cut_left(std::floor(page.size().x * 0.3F), 2 * ui::gap);
    const PointListState list = draw_point_list(panel, page, report, status);
    for (const std::string& note : report.notes) {
        Rect line = left.cut_bottom(ui::text_height(note, ui::small, left.size().x), ui::gap);
        panel.paragraph(line, note, ui::small.coloured(ui::accent));
    }
    if (report.best_regiment)
        draw_best_regiment(panel, left.cut_bottom(best_regiment_height, ui::gap),
                           report.regiments[*report.best_regiment], status);
    const TurningPoint* marked = draw_report_chart(panel, left, report, status, list.hovered);
    return list.clicked != nullptr ? list.clicked : marked;
}

}  // namespace sandtable::app
