#include <fmt/format.h>

#include "app/shell/game_hud.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float agent_line_height = 15;

float army_row_height(const Desk& desk, Seat seat) {
    return 24 + face_of(desk).standing_height() +
           (desk.vantage().calls_of(seat) != nullptr ? 2 * agent_line_height : 0);
}

std::string_view hint_for(const Desk& desk, Seat seat) {
    if (!desk.vantage().is_live())
        return desk.vantage().calls_of(seat) != nullptr ? "Click for its calls and their replies" : "";
    return desk.status().participants[seat.index].owner == match::SeatKind::human
               ? ""
               : "Click for its calls, to direct it, or to take it over";
}

/// "Thinking", "won" and the like, off the right of `head`.
void draw_status(const ui::Panel& panel, Rect& head, const match::RoomStatus& status, Seat seat) {
    const std::string word = in_words(status.status_of(seat));
    if (word == "playing") return;
    if (word == "submitted") {
        const glm::vec2 at = head.cut_right(12, 4).centre();
        return panel.path({at + glm::vec2(-5, 0), at + glm::vec2(-1.5F, 3.5F), at + glm::vec2(5, -4)}, ui::healthy, 2);
    }
    panel.text(head.cut_right(ui::width_of(word, ui::tiny), 4), word,
               ui::tiny.in(word == "won" || status.awaits(seat) ? ui::brass : ui::dusty));
}

void agent_lines(const ui::Panel& panel, Rect rest, const Desk& desk, Seat seat) {
    const auto* calls = desk.vantage().calls_of(seat);
    if (calls == nullptr) return;
    const match::CallLog::Contents& log = *calls;
    if (desk.status().is_in_play(seat))
        panel.text(Rect(rest).cut_top(agent_line_height), agent_activity(log, desk.vantage()),
                   ui::footnote.in(ui::chalk));
    Rect line = rest.cut_bottom(agent_line_height);
    if (desk.status().is_in_play(seat) && desk.status().phase == match::Phase::battle)
        face_of(desk).draw_countdown(panel, line, *desk.vantage().scene_of_agent(seat));
    panel.text(line, tally_of(log), ui::footnote);
    ui::probe::note_fact(fmt::format("tally.{}", seat.colour()), tally_of(log));
}

}  // namespace

std::optional<Seat> armies_panel(Rect& column, Desk& desk) {
    const match::RoomStatus& status = desk.status();
    float height = 14;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) height += army_row_height(desk, seat);
    ui::Panel panel("armies", column.cut_top(height, ui::gap));
    panel.rest = panel.rest.grown(6, 5);
    std::optional<Seat> clicked;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        const Rect box = panel.rest.cut_top(army_row_height(desk, seat));
        const ui::Touch touch = panel.touch(box, fmt::format("army.{}", seat.colour()), hint_for(desk, seat));
        if (touch.hovered) panel.fill(box, ui::raised, 4);
        if (touch.clicked) clicked = seat;

        Rect row = box.grown(-6, -3);
        Rect head = row.cut_top(18);
        const bool is_out = status.eliminated.has(seat);
        ui::draw_emblem(panel, head.cut_left(12, 6), seat, colour_of(seat).faded(is_out ? 0.4F : 1));
        draw_status(panel, head, status, seat);
        panel.text(head, army_title(status, seat), ui::strong.in(is_out ? ui::dusty : ui::chalk));
        face_of(desk).draw_standing(panel, row.cut_top(face_of(desk).standing_height()), desk, seat);
        agent_lines(panel, row, desk, seat);
    }
    return clicked;
}

}  // namespace sandtable::app
