#include "app/panels/panels.hpp"
#include "app/panels/strength_chart.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/probe.hpp"
#include "app/ui/symbols.hpp"

namespace sandtable::app {
namespace {

void draw_mark(const ui::Painter& painter, glm::vec2 at, const match::Event& event, Colour colour) {
    if (event.kind == "charge") {
        painter.path({at + glm::vec2(-1.5F, -3), at + glm::vec2(1.5F, 0), at + glm::vec2(-1.5F, 3)}, colour, 1.3F);
    } else if (event.kind == "flee") {
        painter.fill(Rect::at(at - glm::vec2(2, 4), {1, 8}), colour);
        painter.polygon({at + glm::vec2(-1, -4), at + glm::vec2(4, -2), at + glm::vec2(-1, 0.5F)}, colour);
    } else {
        ui::draw_arm(painter, Rect{at, at}.grown(3.5F), Arm::staff, colour);
    }
}

/// Where the curves and the marks go, and how time runs along them.
struct Track {
    Rect curves;
    Rect marks;
    Ticks span;

    [[nodiscard]] float x_of(Ticks time) const {
        return std::round(marks.low.x + std::min(to_float(time) / to_float(span), 1.0F) * marks.size().x);
    }
    [[nodiscard]] Ticks time_at(float x) const {
        return Ticks::from(std::clamp((x - marks.low.x) / marks.size().x, 0.0F, 1.0F) * span.amount());
    }
};

Track draw_track(ui::Panel& bar, const Rect& box, Ticks span) {
    bar.fill(Rect(box).cut_top(1), ui::seam);
    Rect legend = bar.rest.cut_left(74);
    bar.text(legend.cut_top(legend.size().y - 11), "STRENGTH", ui::caption);
    bar.text(legend, "Events", {11, false, ui::dusty});
    const Rect marks = bar.rest.cut_bottom(9, 2);
    return {bar.rest, marks, std::max(span, 1_ticks)};
}

/// Gives the words for the one under the pointer, if any.
std::string draw_marks(const ui::Painter& painter, const Track& track, const match::Outlook& outlook, Ticks until) {
    const match::Event* pointed_at = nullptr;
    for (std::size_t index = outlook.events_before_match; index < outlook.events.size(); ++index) {
        const match::Event& event = outlook.events[index];
        if (!event.seat || event.time > until ||
            (event.kind != "charge" && event.kind != "flee" && event.kind != "spell"))
            continue;
        const glm::vec2 at(track.x_of(event.time), track.marks.centre().y);
        draw_mark(painter, at, event, ui::ink_of(*event.seat));
        if (std::abs(ui::pointer().x - at.x) < 4) pointed_at = &event;
    }
    return pointed_at != nullptr ? clock_text(pointed_at->time.amount()) + "  " + pointed_at->text : "";
}

/// What is still to come is dimmed.
void draw_playhead(const ui::Painter& painter, const Rect& box, float x) {
    painter.fill({{x, box.low.y + 1}, box.high}, ui::slate.faded(0.38F));
    painter.fill({{x - 1, box.low.y}, {x + 1, box.high.y}}, ui::brass);
    painter.polygon({{x - 6, box.low.y}, {x + 6, box.low.y}, {x, box.low.y + 7}}, ui::brass);
}

}  // namespace

void timeline_so_far(const Rect& box, const Desk& desk) {
    ui::Panel bar("timeline", box, ui::Backing::bar);
    const Track track = draw_track(bar, box, desk.status().time_limit);
    draw_strength_chart(bar, track.curves, desk.vantage().scene().chronicle(), desk.view(), track.span);
    const std::string pointed_at = draw_marks(bar, track, desk.vantage().outlook(), desk.view().time);
    if (bar.touch(box, "timeline.marks").hovered && !pointed_at.empty())
        ui::draw_note(ui::pointer(), pointed_at, ui::seam);
}

void timeline(const Rect& box, Desk& desk) {
    const Vantage& vantage = desk.vantage();
    if (!vantage.may_scrub()) return timeline_so_far(box, desk);
    ui::Panel bar("timeline", box, ui::Backing::bar);
    const Ticks latest = vantage.latest_outlook().status.time;
    const Track track = draw_track(bar, box, vantage.is_in_replay() ? latest : desk.status().time_limit);
    draw_strength_chart(bar, track.curves, vantage.latest_chronicle(), desk.view(), track.span);
    const std::string pointed_at = draw_marks(bar, track, vantage.latest_outlook(), latest);
    if (!vantage.is_live()) draw_playhead(bar, box, track.x_of(desk.status().time));

    ui::probe::note_widget("timeline.track", {track.curves.low, track.marks.high});
    const ui::Touch touch = bar.touch({{track.marks.low.x - ui::gap, box.low.y}, box.high}, "timeline.marks");
    const Ticks time = std::min(track.time_at(ui::pointer().x), latest);
    if (touch.held || touch.clicked) return desk.scrub_to(time);
    if (!touch.hovered) return;
    bar.fill(Rect::at({track.x_of(time), box.low.y}, {1, box.size().y}), ui::chalk.faded(0.5F));
    const std::string clock = clock_text(time.amount()) + (vantage.is_live() ? "  Click or drag to look back" : "");
    ui::draw_note(ui::pointer(), pointed_at.empty() ? clock : pointed_at, ui::seam);
}

}  // namespace sandtable::app
