#include "app/panels/panels.hpp"
#include "app/panels/strength_chart.hpp"
#include "app/ui/panel.hpp"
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

}  // namespace

void timeline(const Rect& box, const Desk& desk) {
    ui::Panel bar("timeline", box, ui::Backing::bar);
    bar.fill(Rect(box).cut_top(1), ui::seam);
    Rect legend = bar.rest.cut_left(74);
    bar.text(legend.cut_top(legend.size().y - 11), "STRENGTH", ui::caption);
    bar.text(legend, "Events", {11, false, ui::dusty});
    const Rect marks = bar.rest.cut_bottom(9, 2);
    const Ticks span = desk.status().time_limit;
    draw_strength_chart(bar, bar.rest, desk.vantage().scene(), span);

    const match::Outlook& outlook = desk.vantage().outlook();
    const bool hovered = bar.touch(box, "timeline.marks").hovered;
    const match::Event* pointed_at = nullptr;
    for (std::size_t index = outlook.events_before_match; index < outlook.events.size(); ++index) {
        const match::Event& event = outlook.events[index];
        if (!event.seat || event.time > desk.view().time ||
            (event.kind != "charge" && event.kind != "flee" && event.kind != "spell"))
            continue;
        const glm::vec2 at(std::round(marks.low.x + to_float(event.time) / to_float(span) * marks.size().x),
                           marks.centre().y);
        draw_mark(bar, at, event, ui::ink_of(*event.seat));
        if (hovered && std::abs(ui::pointer().x - at.x) < 4) pointed_at = &event;
    }
    if (pointed_at != nullptr)
        ui::draw_note(ui::pointer(), clock_text(pointed_at->time.amount()) + "  " + pointed_at->text, ui::seam);
}

}  // namespace sandtable::app
