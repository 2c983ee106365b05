#include "app/games/battle/playtest/picture_header.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/battle/playtest/verdict.hpp"

namespace sandtable::app {
namespace {

constexpr float share_chart_width = 470;
constexpr float share_row_height = 26;

void draw_share_bar(const ui::Painter& painter, Rect row, const ShareBar& bar, double fair_share) {
    const arena::Estimate& share = bar.share;
    draw_seat_label(painter, row.cut_left(150, ui::gap), bar.seat, bar.label);
    painter.text(row.cut_right(62), fmt::format("{:.0f} to {:.0f}", share.low * 100, share.high * 100),
                 ui::small_muted.right_aligned());
    painter.text(row.cut_right(42, ui::gap), playtest::percent_text(share.value),
                 ui::strong.coloured(bar.is_faint ? ui::muted : ui::foreground).right_aligned());
    const Rect track = row.grown(0, -6);
    const auto at = [&](double part, float y) {
        return glm::vec2(track.low.x + track.size().x * static_cast<float>(std::clamp(part, 0.0, 1.0)), y);
    };
    painter.fill(track, ui::background);
    painter.fill({track.low, at(share.value, track.high.y)}, colour_of(bar.seat).faded(bar.is_faint ? 0.45F : 0.9F));
    painter.fill(Rect{at(fair_share, row.low.y), at(fair_share, row.high.y)}.grown(0.7F, 0), ui::accent);
    const Rect interval{at(share.low, track.centre().y), at(share.high, track.centre().y)};
    const std::array whisker{interval.grown(0.7F), Rect{interval.low, interval.low}.grown(0.7F, 4),
                             Rect{interval.high, interval.high}.grown(0.7F, 4)};
    for (const Rect& part : whisker) painter.fill(part.grown(0.7F), ui::background.faded(0.6F));
    for (const Rect& part : whisker) painter.fill(part, white);
}

void draw_share_chart(const ui::Painter& painter, Rect& column, const PictureHeader& header) {
    const Rect card =
        column.cut_top(static_cast<float>(header.shares.size()) * share_row_height + 2 * ui::padding + 44);
    painter.fill(card, ui::surface, ui::rounding);
    Rect rest = card.grown(-ui::padding - 4, -ui::padding);
    painter.text(rest.cut_top(16, 6), "SHARE OF THE WINS", ui::caption);
    for (const ShareBar& bar : header.shares)
        draw_share_bar(painter, rest.cut_top(share_row_height), bar, header.fair_share);
    painter.text(rest.cut_bottom(16),
                 fmt::format("With 95% intervals. The upright line is the {} of an even map.",
                             playtest::percent_text(header.fair_share)),
                 ui::footnote);
}

}  // namespace

void draw_picture_header(const ui::Painter& painter, Rect& rest, const PictureHeader& header) {
    Rect words = rest;
    Rect chart = rest;
    if (!header.shares.empty()) {
        chart = words.cut_right(share_chart_width, 32);
        draw_share_chart(painter, chart, header);
    }
    painter.text(words.cut_top(14), "SANDTABLE PLAYTEST", ui::caption);
    painter.text(words.cut_top(42), header.title, ui::title);
    painter.paragraph(words, header.subtitle, ui::body.coloured(ui::muted), 12);
    painter.paragraph(words, header.verdict, {.size = ui::heading.size}, 10);
    for (std::size_t number = 1; const std::string& finding : header.findings) {
        draw_finding_number(painter, words.low + 9.0F, number++);
        Rect indented{words.low + glm::vec2(26, 0), words.high};
        painter.paragraph(indented, finding, ui::body, 5);
        words.low.y = indented.low.y;
    }
    rest.low.y = std::max(words.low.y, chart.low.y) + 16;
    ui::test_dump::record_fact("picture.title", header.title);
    ui::test_dump::record_fact("picture.verdict", header.verdict);
}

void draw_finding_number(const ui::Painter& painter, glm::vec2 centre, std::size_t number) {
    painter.fill_circle(centre, 10, ui::background);
    painter.fill_circle(centre, 8.5F, ui::foreground);
    painter.text(Rect{centre, centre}.grown(10), std::to_string(number), ui::label.coloured(ui::background).centred());
}

void draw_seat_label(const ui::Painter& painter, Rect row, Seat seat, std::string_view label) {
    ui::draw_emblem(painter, row.cut_left(11, 6).centred({11, 11}), seat, colour_of(seat));
    painter.text(row, label, ui::label);
}

}  // namespace sandtable::app
