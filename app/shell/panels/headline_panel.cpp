#include <algorithm>

#include "app/shell/panels/story_panels.hpp"
#include "app/story/headline_queue.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

/// A narrower area lies between panels, where a large banner would hide the far side of the table.
constexpr float least_width_for_large_headline = 900;
/// How far the edge of the title's block leans.
constexpr float headline_slant = 12;

/// In game time, so that a frame of a video needs no other clock. It grows with the speed, so that there is time to
/// read.
Ticks headline_duration(const MatchPresenter& presenter) {
    const Ticks duration = Ticks::from(4.5 * std::clamp(presenter.client().speed(), 1.0, 16.0));
    // The clock stands still between turns, which leaves time enough.
    return presenter.is_live() && presenter.status().turn
               ? std::min(duration, std::max(presenter.status().clock.turn_length, 1_ticks))
               : duration;
}

std::string in_capitals(std::string text) {
    for (char& each : text) each = each >= 'a' && each <= 'z' ? static_cast<char>(each - 'a' + 'A') : each;
    return text;
}

/// The clock may stop at any moment, so the banner never slides or fades. It flashes, and can be read throughout.
void draw_headline_banner(const Rect& area, const Headline& headline, float progress) {
    const std::string title = in_capitals(headline.title);
    const bool is_large = area.size().x >= least_width_for_large_headline;
    const ui::TextStyle title_style = is_large ? ui::heading : ui::strong;
    const float emblem_size = title_style.size - 4;
    const float title_width = ui::text_width(title, title_style) + 24 + (headline.seat ? emblem_size + 8 : 0);
    const float room = area.size().x - title_width - headline_slant - 2 * ui::padding;
    if (room <= 0) return;
    const ui::TextStyle style = ui::text_width(headline.text, title_style) <= room ? title_style : ui::strong;
    const float text_width = std::min(ui::text_width(headline.text, style), room);
    const float text_height = ui::text_height(headline.text, style, text_width + 1);
    const float height = text_height + (is_large ? 18 : 9);
    const Rect box = Rect(area).cut_top(height).centred({area.size().x - room + text_width, height});

    const ui::Painter painter = ui::Painter::under_panels();
    const Colour colour = headline.seat ? colour_of(*headline.seat).mixed(white, 0.12F) : ui::foreground;
    const float flash = headline.kind == HeadlineKind::result ? 0 : std::max(1 - progress * 8, 0.0F);
    painter.fill({box.low + glm::vec2(-1, 0), box.high + glm::vec2(1, 3)}, black.faded(0.25F), 3);
    painter.fill(box, ui::background.mixed(colour, 0.08F + 0.22F * flash).faded(0.95F));
    Rect rest = box;
    Rect block = rest.cut_left(title_width);
    painter.fill(Rect::at({rest.low.x, box.high.y - 2}, {rest.size().x * (1 - progress), 2}), colour);
    painter.polygon({block.low, {block.high.x + headline_slant, block.low.y}, block.high, {block.low.x, block.high.y}},
                    colour);
    block.cut_left(14);
    if (headline.seat) ui::draw_emblem(painter, block.cut_left(emblem_size, 8), *headline.seat, ui::background);
    painter.text(block, title, title_style.coloured(ui::background));
    rest.cut_left(headline_slant + ui::padding - 2);
    rest = rest.cut_left(text_width + 1).centred({text_width + 1, text_height});
    painter.paragraph(rest, headline.text, style);
    ui::test_dump::record_widget("headline", box);
    ui::test_dump::record_fact("headline", headline.title + ": " + headline.text);
}

}  // namespace

void draw_headline(const Rect& area, const MatchController& controller) {
    const MatchPresenter& presenter = controller.presenter();
    if (const auto shown = headline_at(controller.headlines(), presenter.client().time(), headline_duration(presenter)))
        draw_headline_banner(area, *shown->headline, shown->progress);
}

}  // namespace sandtable::app
