#include <fmt/format.h>

#include "app/shell/game_hud.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t most_entries = 60;
/// Several events may share a line, and some get none.
constexpr std::size_t most_events = 5 * most_entries;
constexpr float margin_width = 50;
constexpr float entry_spacing = 6;

struct Entry {
    Ticks time;
    std::optional<Seat> seat;
    std::optional<Point> place;
    Colour colour;
    std::string text;
    /// A player's own words.
    std::string quotation = {};
    /// As in `FeedLine`.
    bool ends_a_turn = false;

    [[nodiscard]] float height(float width) const {
        return ui::text_height(text, ui::small, width) + ui::text_height(quotation, ui::small, width) + entry_spacing;
    }
};

bool belongs_in_feed(const match::Event& event, const match::PlayerSnapshot& snapshot, const GameHud& hud,
                     const FeedFilter& filter) {
    if (event.kind == "order" && event.seat) {
        const match::SeatKind kind = snapshot.status.participants[event.seat->index].kind;
        return kind == match::SeatKind::agent ||
               (kind == match::SeatKind::bot && filter.bot_orders && hud.labels().has_feed_switches);
    }
    return is_shown_to_spectators(event, snapshot.status) || (snapshot.viewer && event.routine) ||
           (filter.blocks && hud.is_block(event));
}

Colour colour_for(const FeedLine& line) {
    if (line.tone == FeedTone::loss) return ui::danger.mixed(ui::foreground, 0.35F);
    if (line.tone != FeedTone::usual) return line.tone == FeedTone::goal ? ui::accent : ui::foreground;
    const match::Event& event = *line.event;
    if (event.kind == "chat") return event.seat ? ui::seat_text_colour(*event.seat).mixed(white, 0.45F) : ui::neutral;
    if (event.routine) return ui::muted;
    return event.place || event.kind == "order" ? ui::foreground : ui::accent;
}

void add_events(std::vector<Entry>& entries, const MatchController& controller, const FeedFilter& filter) {
    const MatchPresenter& presenter = controller.presenter();
    const match::PlayerSnapshot& snapshot = presenter.snapshot();
    std::vector<const match::Event*> events;
    for (std::size_t id = snapshot.events.size(); id > snapshot.events.oldest() && events.size() < most_events; --id) {
        const match::Event& event = snapshot.events[id - 1];
        // A turn recap has not reached later events yet.
        if (event.time <= presenter.client().time() && belongs_in_feed(event, snapshot, controller.hud(), filter))
            events.push_back(&event);
    }
    const MatchStats* stats = presenter.client().stats(presenter.viewer());
    for (const FeedLine& line : controller.hud().feed_lines(events, snapshot, stats, most_entries)) {
        entries.push_back({line.event->time, line.event->seat, line.event->place, colour_for(line), line.text,
                           line.reason.empty() ? "" : fmt::format("“{}”", line.reason), line.ends_a_turn});
    }
}

void add_refusals(std::vector<Entry>& entries, const MatchController& controller, Seat seat) {
    const auto* calls = controller.presenter().calls_of(seat);
    if (calls == nullptr) return;
    for (const auto& call : calls->latest) {
        const bool is_of_another_match =
            controller.presenter().is_live() && call->match_number != controller.status().match_number;
        if (call->refusals.empty() || is_of_another_match) continue;
        const std::string more = call->refusals.size() > 1 ? fmt::format(" ({} more)", call->refusals.size() - 1) : "";
        const std::string text = fmt::format("Refused: {}{}", printable(call->refusals.front(), 110), more);
        const auto earlier = std::ranges::lower_bound(entries, call->time, std::greater(), &Entry::time);
        entries.insert(earlier, {call->time, seat, std::nullopt, ui::danger, text});
    }
}

/// The newest first.
std::vector<Entry> entries_of(const MatchController& controller, const FeedFilter& filter) {
    std::vector<Entry> entries;
    add_events(entries, controller, filter);
    for (Seat seat; seat.index < controller.status().participants.size(); ++seat.index)
        add_refusals(entries, controller, seat);

    entries.resize(std::min(entries.size(), most_entries));
    return entries;
}

std::string timestamp_of(const Entry& entry, const match::RoomStatus& status) {
    if (!status.turn_based) return clock_text(entry.time.amount());
    return fmt::format("T {}", turn_at(status, entry.ends_a_turn ? entry.time - 1_ticks : entry.time));
}

void draw_entry(const ui::Panel& panel, Rect box, const Entry& entry, const match::RoomStatus& status) {
    box.cut_top(entry_spacing / 2);
    Rect margin = box.cut_left(margin_width).cut_top(16);
    panel.text(margin.cut_left(33, 2), timestamp_of(entry, status), {11, false, ui::muted});
    if (entry.seat) ui::draw_emblem(panel, margin.cut_left(9), *entry.seat, colour_of(*entry.seat));
    panel.paragraph(box, entry.text, ui::small.coloured(entry.colour));
    if (entry.seat)
        panel.paragraph(box, entry.quotation, ui::small.coloured(ui::seat_text_colour(*entry.seat).mixed(white, 0.3F)));
}

void draw_feed_switch(const ui::Panel& panel, Rect& line, const std::string& name, std::string_view label,
                      std::string_view hint, bool& is_on) {
    const Rect box = line.cut_right(std::ceil(ui::text_width(label, ui::tiny)) + 14, ui::narrow_gap);
    const ui::WidgetState state = panel.hit_area(box, name, hint);
    if (state.clicked) is_on = !is_on;
    const Colour fill = is_on ? ui::raised_surface.mixed(ui::accent, 0.22F) : ui::raised_surface;
    panel.fill(box, state.hovered ? fill.mixed(white, 0.12F) : fill, 4);
    if (is_on) panel.stroke_rect(box, ui::accent, 4);
    panel.text(box, label, ui::tiny.coloured(is_on ? ui::accent.mixed(white, 0.45F) : ui::muted).centred());
}

/// Offers only the switches that can change this view's feed.
void draw_feed_switches(const ui::Panel& panel, Rect line, MatchController& controller) {
    const Viewer viewer = controller.presenter().viewer();
    const std::vector<match::Participant>& players = controller.status().participants;
    const auto is_bot = [](const match::Participant& player) { return player.kind == match::SeatKind::bot; };
    FeedFilter& filter = controller.feed_filter();
    if (viewer ? is_bot(players[viewer->index]) : std::ranges::any_of(players, is_bot))
        draw_feed_switch(panel, line, "feed.bot_orders", "Bots' orders", "Show each order of a bot, with its reason",
                         filter.bot_orders);
    if (!viewer)
        draw_feed_switch(panel, line, "feed.blocks", "Blocks", "Show when a regiment is blocked or held up",
                         filter.blocks);
}

}  // namespace

void draw_event_feed(Rect& column, float most_height, MatchController& controller) {
    const std::vector<Entry> entries = entries_of(controller, controller.feed_filter());
    const float text_width = column.size().x - 2 * ui::padding - margin_width;
    if (entries.empty() || most_height < 80) return;
    float height = 0;
    for (const Entry& entry : entries) height += entry.height(text_width);

    ui::Panel panel("feed", column.cut_top(std::min(height + 2 * ui::padding + 12, most_height), ui::gap));
    panel.rest = panel.rest.grown(0, 3);
    const Rect head = panel.rest.cut_top(16, 2);
    panel.text(head, "FEED", ui::caption);
    if (controller.hud().labels().has_feed_switches) draw_feed_switches(panel, head, controller);
    const Rect visible = panel.rest;
    panel.clip(visible.grown(ui::padding, 0));
    panel.rest.low.y -= panel.scroll("feed", visible, height);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Entry& entry = entries[index];
        const Rect box = panel.rest.cut_top(entry.height(text_width));
        // A line that the bottom edge would cut in half is left out.
        if (box.low.y > visible.high.y) break;
        if (box.high.y < visible.low.y || box.high.y > visible.high.y + 1) continue;
        const std::string name = fmt::format("feed.{}", index);
        ui::test_dump::record_fact(name, entry.text + entry.quotation);
        if (const auto place = entry.place) {
            const ui::WidgetState widget = panel.hit_area(box, name);
            if (widget.hovered) panel.fill(box.grown(6, 0), ui::raised_surface, 4);
            if (widget.clicked) controller.viewports().look_at(to_metres(*place));
        }
        draw_entry(panel, box, entry, controller.status());
    }
    panel.unclip();
}

}  // namespace sandtable::app
