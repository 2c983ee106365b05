#include <fmt/format.h>

#include "app/panels/panels.hpp"
#include "app/panels/wording.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/probe.hpp"
#include "app/ui/symbols.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t most_entries = 60;
constexpr float margin_width = 50;
constexpr float spacing = 6;

struct Entry {
    const match::Event* event;
    std::string text;
    /// A player's own words, after their name.
    std::string quotation;
    float height = 0;
};

bool is_worth_a_line(const match::Event& event, const match::Outlook& outlook) {
    // A charge is followed within seconds by its clash, which says more. That a march has ended is plain to see.
    if (event.kind == "charge" || event.kind == "order_done") return false;
    if (event.kind == "order" && event.seat &&
        outlook.status.participants[event.seat->index].kind == match::SeatKind::human)
        return false;
    return interests_spectators(event, outlook.status) || (outlook.viewer && event.routine);
}

/// The window shows where a thing happened, so the coordinates that an agent needs are left out.
std::string caption_of(const match::Event& event) {
    std::string text = event.text;
    if (event.place && event.kind != "order") {
        const std::string place = battle::place_text(*event.place);
        for (const std::string& phrase : {" at " + place, " from " + place}) {
            if (const auto found = text.find(phrase); found != std::string::npos) text.erase(found, phrase.size());
        }
    }
    return in_words(text);
}

/// The newest first.
std::vector<Entry> entries_of(const Desk& desk, float width) {
    const match::Outlook& outlook = desk.vantage().outlook();
    std::vector<Entry> entries;
    for (std::size_t id = outlook.events.size(); id > outlook.events_before_match && entries.size() < most_entries;
         --id) {
        const match::Event& event = outlook.events[id - 1];
        if (event.time > desk.view().time || !is_worth_a_line(event, outlook)) continue;
        Entry entry{&event, caption_of(event), {}};
        if (event.seat && !event.reason.empty()) {
            entry.quotation =
                fmt::format("{}: “{}”", outlook.status.participants[event.seat->index].name, event.reason);
        }
        entry.height =
            ui::height_of(entry.text, ui::small, width) + ui::height_of(entry.quotation, ui::small, width) + spacing;
        entries.push_back(std::move(entry));
    }
    return entries;
}

Colour colour_for(const match::Event& event) {
    if (event.kind == "phase" || event.kind == "army_broken") return ui::brass;
    if (event.kind == "flee" || event.kind == "destroyed" || event.kind == "refusal")
        return ui::alarming.mixed(ui::chalk, 0.35F);
    return event.routine ? ui::dusty : ui::chalk;
}

void draw(const ui::Panel& panel, Rect box, const Entry& entry) {
    const match::Event& event = *entry.event;
    box.cut_top(spacing / 2);
    Rect margin = box.cut_left(margin_width).cut_top(16);
    panel.text(margin.cut_left(33, 2), clock_text(event.time.amount()), {11, false, ui::dusty});
    if (event.seat) ui::draw_emblem(panel, margin.cut_left(9), *event.seat, colour_of(*event.seat));
    panel.paragraph(box, entry.text, ui::small.in(colour_for(event)));
    if (event.seat) panel.paragraph(box, entry.quotation, ui::small.in(ui::ink_of(*event.seat).mixed(white, 0.3F)));
}

}  // namespace

void feed_panel(Rect column, Desk& desk) {
    const std::vector<Entry> entries = entries_of(desk, column.size().x - 2 * ui::padding - margin_width);
    if (entries.empty()) return;
    float height = 0;
    for (const Entry& entry : entries) height += entry.height;

    ui::Panel panel("feed", column.cut_top(std::min(height + 2 * ui::padding + 12, column.size().y)));
    panel.rest = panel.rest.grown(0, 3);
    panel.text(panel.rest.cut_top(16, 2), "FEED", ui::caption);
    const Rect window = panel.rest;
    panel.clip(window.grown(ui::padding, 0));
    panel.rest.low.y -= panel.scroll(height - window.size().y);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Entry& entry = entries[index];
        const Rect box = panel.rest.cut_top(entry.height);
        // A line that would be cut in half at the foot is left out.
        if (box.high.y < window.low.y || box.high.y > window.high.y + 1) continue;
        const std::string name = fmt::format("feed.{}", index);
        ui::probe::note_fact(name, entry.text + entry.quotation);
        if (const auto place = entry.event->place) {
            const ui::Touch touch = panel.touch(box, name);
            if (touch.hovered) panel.fill(box.grown(6, 0), ui::raised, 4);
            if (touch.clicked) desk.look_at(to_metres(*place));
        }
        draw(panel, box, entry);
    }
    panel.unclip();
}

}  // namespace sandtable::app
