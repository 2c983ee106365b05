#include "app/shell/video/video_cards.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/shell/panels/status_text.hpp"
#include "app/shell/video/highlight_clips.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/painter.hpp"

namespace sandtable::app {
namespace {

constexpr ui::TextStyle card_text{19};
constexpr ui::TextStyle card_label = ui::strong.coloured(ui::accent);
constexpr float video_margin = 12;
constexpr float widest_video_card = 1060;

constexpr ui::TextStyle card_detail = ui::body.coloured(ui::muted.mixed(ui::foreground, 0.5F));

/// A turning point's texts, from the most important to the least.
struct PointWords {
    /// The first sentence.
    std::string lead;
    std::string rest;
    /// With its reason. Empty if no order lay behind it.
    std::string order;

    [[nodiscard]] float height(const ui::TextStyle& lead_style, float width) const {
        return ui::text_height(lead, lead_style, width) + ui::text_height(rest, card_detail, width) +
               ui::text_height(order, card_detail, width);
    }

    void draw(const ui::Painter& painter, Rect box, const ui::TextStyle& lead_style) const {
        painter.paragraph(box, lead, lead_style);
        painter.paragraph(box, rest, card_detail);
        painter.paragraph(box, order, card_detail.coloured(ui::accent.mixed(ui::foreground, 0.5F)));
    }
};

PointWords words_of_point(const TurningPoint& point) {
    // A full stop before this is more likely to be in a player's name.
    constexpr std::size_t shortest_sentence = 24;
    // A model's reason may be long, and a caption has only a few seconds.
    constexpr std::size_t most_characters = 170;
    PointWords words{point.text, "", ""};
    if (const std::size_t stop = point.text.find(". ", shortest_sentence); stop != std::string::npos)
        words = {point.text.substr(0, stop + 1), point.text.substr(stop + 2), ""};
    if (!point.order.empty()) words.order = "Order · " + printable(point.order, most_characters);
    if (!point.reason.empty()) {
        words.order += fmt::format("{}{} · “{}”", words.order.empty() ? "" : ".  ",
                                   point.reason_is_plan ? "Plan" : "Reason", printable(point.reason, most_characters));
    }
    return words;
}

constexpr glm::vec2 caption_inset(16, 8);
constexpr float caption_label_width = 140;

float caption_text_width() {
    return ui::window_rect().size().x - 2 * (video_margin + caption_inset.x) - caption_label_width;
}

std::string_view label_of_point(const MatchReport& report, const TurningPoint& point) {
    if (is_decisive_point(report, point)) return "WHAT DECIDED IT";
    return point.is_blunder ? "BLUNDER" : "TURNING POINT";
}

/// Draws the point's time and kind, and cuts their space off the left of `row`.
void draw_point_label(const ui::Painter& painter, Rect& row, const match::RoomStatus& status, const MatchReport& report,
                      const TurningPoint& point) {
    Rect column = row.cut_left(caption_label_width);
    painter.text(column.cut_top(24), capitalised(moment_text(status, point.time)),
                 ui::heading.coloured(point.seat ? ui::seat_text_colour(*point.seat) : ui::foreground));
    painter.text(column.cut_top(18), label_of_point(report, point),
                 ui::label.coloured(point.is_blunder ? ui::danger : ui::accent));
}

float height_beside_label(const PointWords& words, const ui::TextStyle& lead_style, float width) {
    constexpr float label_height = 42;
    return std::max(words.height(lead_style, width), label_height);
}

/// Dims the frame, and returns a box of that height in its middle.
Rect begin_video_card(const ui::Painter& painter, float width, float height, float dimming) {
    const Rect window = ui::window_rect();
    painter.fill(window, ui::background.faded(dimming));
    painter.text(Rect(window).cut_bottom(44), "Sandtable", card_label.centred());
    return window.grown(0, -20).centred({width, height});
}

float video_card_width() {
    return std::min(ui::window_rect().size().x - 4 * video_margin, widest_video_card);
}

void draw_title_player(const ui::Painter& painter, Rect line, const match::RoomStatus& status, Seat seat) {
    constexpr float emblem_width = 26;
    const match::Participant& player = status.participants[seat.index];
    const std::string name = player.owner == match::SeatKind::bot ? player.name + " bot" : player.name;
    const std::string title = fmt::format("{} · {}", capitalised(seat.colour()), name);
    const float width = ui::text_width(title, ui::title) + emblem_width + ui::padding + 2;
    line = line.centred({std::min(width, line.size().x), line.size().y});
    ui::draw_emblem(painter, line.cut_left(emblem_width, ui::padding), seat, colour_of(seat));
    painter.text(line, title, ui::title.coloured(ui::seat_text_colour(seat)));
}

/// One turning point on the closing card.
struct ClosingRow {
    const TurningPoint* point = nullptr;
    bool is_decisive = false;
    PointWords words;

    [[nodiscard]] ui::TextStyle style() const { return is_decisive ? ui::heading : card_text; }
    [[nodiscard]] float height(float width) const {
        return height_beside_label(words, style(), width - caption_label_width) + ui::padding;
    }
};

float height_of_rows(const std::vector<ClosingRow>& rows, float width) {
    float height = 0;
    for (const ClosingRow& row : rows) height += row.height(width);
    return height;
}

/// The card has only a few seconds, so only the decisive point is told in full. The least points go if room is short.
std::vector<ClosingRow> closing_rows(const MatchReport& report, glm::vec2 room) {
    std::vector<ClosingRow> rows;
    rows.reserve(report.turning_points.size());
    for (const TurningPoint& point : report.turning_points) {
        const bool is_decisive = is_decisive_point(report, point);
        const PointWords words = words_of_point(point);
        rows.push_back({&point, is_decisive, is_decisive ? words : PointWords{words.lead, "", ""}});
    }
    const auto importance = [](const ClosingRow& row) {
        return std::pair(row.is_decisive, std::abs(row.point->swing));
    };
    while (!rows.empty() && height_of_rows(rows, room.x) > room.y)
        rows.erase(std::ranges::min_element(rows, {}, importance));
    return rows;
}

}  // namespace

void draw_title_card(const match::RoomStatus& status, std::string_view map) {
    constexpr float head_height = 56;
    constexpr float player_height = 46;
    constexpr float against_height = 30;
    const std::vector<Seat> teams = status.teams.first_seats(status.participants.size());
    const float height = head_height + player_height * static_cast<float>(status.participants.size()) +
                         against_height * static_cast<float>(teams.size() - 1);
    const ui::Painter painter = ui::Painter::over_panels();
    Rect rest = begin_video_card(painter, video_card_width(), height, 0.65F);
    painter.text(rest.cut_top(head_height - 24, 24), fmt::format("Highlights · {}", map),
                 ui::heading.coloured(ui::accent).centred());
    for (const Seat first : teams) {
        if (first != teams.front())
            painter.text(rest.cut_top(against_height), "against", card_text.coloured(ui::muted).centred());
        for (const Seat seat : status.teams.members_of(first))
            draw_title_player(painter, rest.cut_top(player_height), status, seat);
    }
}

float caption_strip_height(const MatchReport& report) {
    float height = 0;
    for (const TurningPoint& point : report.turning_points) {
        height = std::max(height, height_beside_label(words_of_point(point), ui::heading, caption_text_width()) +
                                      2 * caption_inset.y + ui::gap);
    }
    return height;
}

void draw_turning_point_caption(const match::RoomStatus& status, const MatchReport& report, const TurningPoint& point) {
    const Rect box = ui::window_rect().grown(-video_margin).cut_bottom(caption_strip_height(report) - ui::gap);
    const ui::Painter painter = ui::Painter::over_panels();
    painter.fill(box, ui::background.faded(0.88F), ui::rounding);
    painter.fill(Rect(box).cut_left(5), point.seat ? colour_of(*point.seat) : ui::accent, 2);
    const PointWords words = words_of_point(point);
    Rect row = box.centred(
        {box.size().x - 2 * caption_inset.x, height_beside_label(words, ui::heading, caption_text_width())});
    draw_point_label(painter, row, status, report, point);
    words.draw(painter, row, ui::heading);
}

void draw_closing_card(const match::RoomStatus& status, const MatchReport& report) {
    constexpr float emblem_size = 34;
    constexpr float emblem_pitch = emblem_size + ui::padding;
    constexpr float rule_height = 36;
    const float width = video_card_width();
    const float head_height = emblem_pitch + ui::text_height(report.verdict, ui::title, width) + rule_height;
    const std::vector<ClosingRow> rows = closing_rows(report, {width, ui::window_rect().size().y - 64 - head_height});
    const ui::Painter painter = ui::Painter::over_panels();
    Rect rest = begin_video_card(painter, width, head_height + height_of_rows(rows, width), 0.86F);

    Rect emblems = rest.cut_top(emblem_size, ui::padding)
                       .centred({emblem_pitch * static_cast<float>(report.winners.size()) - ui::padding, emblem_size});
    for (const Seat winner : report.winners)
        ui::draw_emblem(painter, emblems.cut_left(emblem_size, ui::padding), winner, colour_of(winner));
    painter.paragraph(rest, report.verdict, ui::title.centred());
    if (!rows.empty()) painter.fill(rest.cut_top(rule_height).centred({width, 1}), ui::border);
    for (const ClosingRow& each : rows) {
        Rect row = rest.cut_top(each.height(width));
        draw_point_label(painter, row, status, report, *each.point);
        each.words.draw(painter, row, each.style());
    }
}

}  // namespace sandtable::app
