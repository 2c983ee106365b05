#include "app/shell/game_hud.hpp"
#include "app/shell/panels/chance_panels.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/shell/time_controls.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

/// The areas of the timeline's charts and event marks, and the mapping from time to x.
struct Track {
    Rect chances;
    Rect curves;
    Rect marks;
    Ticks span;
    /// The smallest step of scrubbing.
    Ticks step;

    [[nodiscard]] float x_of(Ticks time) const {
        return std::round(marks.low.x + std::min(to_float(time) / to_float(span), 1.0F) * marks.size().x);
    }
    [[nodiscard]] Ticks time_at(float x) const {
        const Ticks time = Ticks::from(std::clamp((x - marks.low.x) / marks.size().x, 0.0F, 1.0F) * span.amount());
        return {(time.count + step.count / 2) / step.count * step.count};
    }
};

Track draw_track(ui::Panel& bar, const Rect& box, const MatchController& controller, Ticks span) {
    bar.fill(Rect(box).cut_top(1), ui::border);
    bar.rest.low.y = box.low.y + 4;
    bar.rest.high.y = box.high.y - 3;
    Rect legend = bar.rest.cut_left(74);
    const Rect marks = bar.rest.cut_bottom(9, 2);
    const Rect chances = bar.rest.cut_top(std::round(bar.rest.size().y * 0.55F), 3);
    for (const auto& [row, name] :
         {std::pair<Rect, std::string_view>(chances, shows_estimate(controller) ? "ESTIMATE" : "CHANCE"),
          {bar.rest, controller.hud().labels().curves}})
        bar.text({{legend.low.x, row.low.y}, {legend.high.x, row.high.y}}, name, ui::caption);
    bar.text(legend.cut_bottom(10), "Events", ui::footnote);
    return {chances, bar.rest, marks, std::max(span, 1_ticks),
            controller.status().turn_based ? controller.status().clock.turn_length : 1_ticks};
}

/// Draws the charts and the events' marks. Returns the text of the event under the pointer, if any.
std::string draw_history(const ui::Painter& painter, const MatchController& controller, const Track& track,
                         ChartRange range) {
    const MatchPresenter& presenter = controller.presenter();
    const GameHud& hud = controller.hud();
    const bool is_whole = range == ChartRange::latest;
    const match::PlayerSnapshot& snapshot = is_whole ? presenter.last_snapshot() : presenter.snapshot();
    const MatchStats* stats = is_whole ? presenter.last_stats() : presenter.client().stats(presenter.viewer());
    const Ticks until = is_whole ? snapshot.status.time : presenter.client().time();

    std::vector<ChanceSample> chances = hud.chance_history(snapshot, stats);
    std::erase_if(chances, [&](const ChanceSample& sample) { return sample.time >= until; });
    chances.push_back({until, is_whole ? controller.game().info.win_chances(snapshot) : shown_chances(controller)});
    painter.fill(track.chances, ui::background);
    draw_chance_chart(painter, track.chances, chances, snapshot.status, track.span);
    hud.draw_timeline_chart(painter, track.curves, controller, range, track.span);

    const match::Event* pointed_at = nullptr;
    for (std::size_t index = snapshot.events.oldest(); index < snapshot.events.size(); ++index) {
        const match::Event& event = snapshot.events[index];
        if (!event.seat || event.time > until) continue;
        const auto at =
            hud.draw_timeline_event(painter, {track.x_of(event.time), track.marks.centre().y}, event, *event.seat);
        if (at && std::abs(ui::pointer().x - at->x) < 4) pointed_at = &event;
    }
    if (pointed_at == nullptr) return {};
    // In a turn-based game, each mark is at the end of its turn.
    const Ticks time = pointed_at->time - (snapshot.status.turn_based ? 1_ticks : 0_ticks);
    return capitalised(moment_text(snapshot.status, time)) + "  " + hud.event_text(*pointed_at, snapshot, stats);
}

/// Also dims the part of the timeline after the playhead.
void draw_playhead(const ui::Painter& painter, const Rect& box, float x) {
    painter.fill({{x, box.low.y + 1}, box.high}, ui::surface.faded(0.38F));
    painter.fill({{x - 1, box.low.y}, {x + 1, box.high.y}}, ui::accent);
    painter.polygon({{x - 6, box.low.y}, {x + 6, box.low.y}, {x, box.low.y + 7}}, ui::accent);
}

}  // namespace

void draw_timeline_so_far(const Rect& box, const MatchController& controller) {
    ui::Panel bar("timeline", box, ui::PanelKind::bar);
    const Track track = draw_track(bar, box, controller, controller.status().time_limit);
    const std::string pointed_at = draw_history(bar, controller, track, ChartRange::so_far);
    if (bar.hit_area(box, "timeline.marks").hovered && !pointed_at.empty())
        ui::draw_tooltip(ui::pointer(), pointed_at, ui::border);
}

void draw_timeline(const Rect& box, MatchController& controller) {
    const MatchPresenter& presenter = controller.presenter();
    if (!presenter.may_scrub()) return draw_timeline_so_far(box, controller);
    ui::Panel bar("timeline", box, ui::PanelKind::bar);
    const Ticks latest = presenter.last_snapshot().status.time;
    const Track track =
        draw_track(bar, box, controller, presenter.is_in_replay() ? latest : controller.status().time_limit);
    const std::string pointed_at = draw_history(bar, controller, track, ChartRange::latest);
    if (!presenter.is_live()) draw_playhead(bar, box, track.x_of(controller.status().time));

    ui::test_dump::record_widget("timeline.track", {track.chances.low, track.marks.high});
    const ui::WidgetState widget = bar.hit_area({{track.marks.low.x - ui::gap, box.low.y}, box.high}, "timeline.marks");
    const Ticks time = std::min(track.time_at(ui::pointer().x), latest);
    if (widget.held || widget.clicked) return scrub_to(controller, time);
    if (!widget.hovered) return;
    bar.fill(Rect::at({track.x_of(time), box.low.y}, {1, box.size().y}), ui::foreground.faded(0.5F));
    const std::string clock = capitalised(moment_text(presenter.last_snapshot().status, time)) +
                              (presenter.is_live() ? "  Click or drag to rewind" : "");
    ui::draw_tooltip(ui::pointer(), pointed_at.empty() ? clock : pointed_at, ui::border);
}

}  // namespace sandtable::app
