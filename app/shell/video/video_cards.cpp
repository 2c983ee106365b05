#include "app/shell/video/video_cards.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/shell/panels/status_text.hpp"
#include "app/shell/panels/stream_captions.hpp"
#include "app/shell/video/highlight_clips.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/painter.hpp"

namespace sandtable::app {
namespace {

constexpr ui::TextStyle card_text{19};
constexpr ui::TextStyle card_label = ui::strong.coloured(ui::accent);
constexpr float video_margin = 12;
constexpr float widest_video_card = 880;

/// A model's reason may be long, and a caption has only a few seconds.
std::string order_and_reason(const TurningPoint& point) {
    constexpr std::size_t most_characters = 170;
    std::string words = point.order.empty() ? "" : "The order: " + printable(point.order, most_characters);
    if (point.reason.empty()) return words;
    if (!words.empty()) words += words.ends_with('.') ? " " : ". ";
    return words + fmt::format("The {}: “{}”", point.reason_is_plan ? "plan" : "reason",
                               printable(point.reason, most_characters));
}

/// Dims the frame, and returns a box of that height in its middle.
Rect begin_video_card(const ui::Painter& painter, float width, float height) {
    const Rect window = ui::window_rect();
    painter.fill(window, ui::background.faded(0.8F));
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
    static constexpr float time_width = 84;
    static constexpr float space_after = 12;

    const TurningPoint* point = nullptr;
    /// Empty where the card has no room for it.
    std::string detail;

    [[nodiscard]] float height(float width) const {
        return ui::text_height(point->text, card_text, width - time_width) +
               ui::text_height(detail, ui::body, width - time_width) + space_after;
    }
};

float height_of_rows(const std::vector<ClosingRow>& rows, float width) {
    float height = 0;
    for (const ClosingRow& row : rows) height += row.height(width);
    return height;
}

/// If they do not fit, the details go first, and then the least of the turning points.
std::vector<ClosingRow> closing_rows(const MatchReport& report, glm::vec2 room) {
    std::vector<ClosingRow> rows;
    rows.reserve(report.turning_points.size());
    for (const TurningPoint& point : report.turning_points) rows.push_back({&point, order_and_reason(point)});
    if (height_of_rows(rows, room.x) > room.y) {
        for (ClosingRow& row : rows) row.detail.clear();
    }
    while (!rows.empty() && height_of_rows(rows, room.x) > room.y)
        rows.erase(
            std::ranges::min_element(rows, {}, [](const ClosingRow& row) { return std::abs(row.point->swing); }));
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
    Rect rest = begin_video_card(painter, video_card_width(), height);
    painter.text(rest.cut_top(head_height - 24, 24), fmt::format("Highlights · {}", map),
                 ui::heading.coloured(ui::accent).centred());
    for (const Seat first : teams) {
        if (first != teams.front())
            painter.text(rest.cut_top(against_height), "against", card_text.coloured(ui::muted).centred());
        for (const Seat seat : status.teams.members_of(first))
            draw_title_player(painter, rest.cut_top(player_height), status, seat);
    }
}

void draw_turning_point_caption(const match::RoomStatus& status, const MatchReport& report, const TurningPoint& point) {
    constexpr float label_height = 22;
    constexpr glm::vec2 inset(18, 10);
    Rect area = ui::window_rect().grown(-video_margin);
    if (const float thoughts = thought_cards_height(status); thoughts > 0) area.cut_bottom(thoughts, ui::gap);
    const std::string label =
        fmt::format("{}{} · {}", is_decisive_point(report, point) ? "DECISIVE " : "",
                    point.is_blunder ? "BLUNDER" : "TURNING POINT", moment_text(status, point.time));
    const std::string detail = order_and_reason(point);
    const float width = std::min(std::max({ui::text_width(point.text, ui::heading), ui::text_width(detail, ui::body),
                                           ui::text_width(label, card_label)}) +
                                     2,
                                 video_card_width() - 2 * inset.x);
    const float height =
        label_height + ui::text_height(point.text, ui::heading, width) + ui::text_height(detail, ui::body, width);
    const glm::vec2 size = glm::vec2(width, height) + 2.0F * inset;
    const Rect box = area.cut_bottom(size.y).centred(size);

    const ui::Painter painter = ui::Painter::over_panels();
    painter.fill(box, ui::background.faded(0.88F), ui::rounding);
    painter.fill(Rect(box).cut_left(5), point.seat ? colour_of(*point.seat) : ui::accent, 2);
    Rect rest = box.grown(-inset.x, -inset.y);
    painter.text(rest.cut_top(label_height), label, card_label.coloured(point.is_blunder ? ui::danger : ui::accent));
    painter.paragraph(rest, point.text, ui::heading);
    painter.paragraph(rest, detail, ui::body.coloured(ui::muted.mixed(ui::foreground, 0.5F)));
}

void draw_closing_card(const match::RoomStatus& status, const MatchReport& report) {
    constexpr float emblem_size = 34;
    constexpr float emblem_row_height = emblem_size + ui::padding;
    constexpr float label_height = 54;
    const float width = video_card_width();
    const float head_height = emblem_row_height + ui::text_height(report.verdict, ui::title, width);
    const std::vector<ClosingRow> rows =
        closing_rows(report, {width, ui::window_rect().size().y - 80 - head_height - label_height});
    const ui::Painter painter = ui::Painter::over_panels();
    Rect rest =
        begin_video_card(painter, width, head_height + (rows.empty() ? 0 : label_height) + height_of_rows(rows, width));

    Rect emblems =
        rest.cut_top(emblem_size, ui::padding)
            .centred({emblem_row_height * static_cast<float>(report.winners.size()) - ui::padding, emblem_size});
    for (const Seat winner : report.winners)
        ui::draw_emblem(painter, emblems.cut_left(emblem_size, ui::padding), winner, colour_of(winner));
    painter.paragraph(rest, report.verdict, ui::title.centred());
    if (rows.empty()) return;
    Rect label = rest.cut_top(label_height - 10, 10);
    painter.fill(label.cut_bottom(1, ui::narrow_gap), ui::border);
    painter.text(label.cut_bottom(20), "TURNING POINTS", card_label);
    for (const ClosingRow& each : rows) {
        const auto& [point, detail] = each;
        Rect row = rest.cut_top(each.height(width));
        painter.text(row.cut_left(ClosingRow::time_width).cut_top(ui::text_height("0", card_text, width)),
                     capitalised(moment_text(status, point->time)),
                     ui::heading.coloured(point->seat ? ui::seat_text_colour(*point->seat) : ui::accent));
        painter.paragraph(row, point->text, card_text);
        painter.paragraph(row, detail, ui::body.coloured(ui::muted));
    }
}

}  // namespace sandtable::app
