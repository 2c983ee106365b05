#include <fmt/format.h>

#include "app/panels/panels.hpp"
#include "app/panels/wording.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/probe.hpp"
#include "app/ui/symbols.hpp"

namespace sandtable::app {
namespace {

constexpr float line_height = 15;
constexpr ui::Lettering footnote{11, false, ui::dusty};

float row_height(const Desk& desk, Seat seat) {
    return desk.vantage().calls_of(seat) != nullptr ? 40 + 2 * line_height : 40;
}

std::string_view hint_for(const Desk& desk, Seat seat) {
    if (!desk.vantage().is_live())
        return desk.vantage().calls_of(seat) != nullptr ? "Click for its calls and their replies" : "";
    return desk.status().participants[seat.index].owner == match::SeatKind::human
               ? ""
               : "Click for its calls, to direct it, or to take it over";
}

/// What an army knows of an enemy's numbers.
std::string intelligence_on(const battle::View& view, Seat enemy) {
    const auto in_sight =
        std::ranges::count_if(view.seen, [&](const battle::Appearance& seen) { return seen.id.seat == enemy; });
    const int unseen = view.never_seen(enemy);
    if (unseen == view.armies[enemy.index].regiments) return fmt::format("{} regiments, none seen yet", unseen);
    return fmt::format("{} in sight{}", in_sight, unseen > 0 ? fmt::format(", {} never seen", unseen) : "");
}

void strength_line(const ui::Panel& panel, Rect line, const Scene& scene, Seat seat) {
    const battle::View& view = scene.view();
    if (view.viewer && view.viewer != seat) {
        panel.text(line, view.armies[seat.index].broken ? "Out of the battle" : intelligence_on(view, seat), ui::aside);
        return;
    }
    const float strength = scene.chronicle().musters().back().strength[seat.index];
    panel.text(line.cut_right(32, 4), fmt::format("{:.0f}", strength), ui::label.to_right());
    panel.meter(line.grown(0, -4), strength / scene.chronicle().greatest_strength(), colour_of(seat));
}

void agent_lines(const ui::Panel& panel, Rect rest, const Desk& desk, Seat seat) {
    const auto* calls = desk.vantage().calls_of(seat);
    if (calls == nullptr) return;
    const match::CallLog::Contents& log = *calls;
    if (desk.status().is_in_play(seat))
        panel.text(Rect(rest).cut_top(line_height), agent_activity(log, desk.vantage()), footnote.in(ui::chalk));
    Rect line = rest.cut_bottom(line_height);
    if (const auto left = desk.vantage().auto_advance_of(seat); left && desk.status().is_in_play(seat)) {
        const std::string words =
            *left > 0_s ? fmt::format("45 s rule: {:.0f} s", std::ceil(left->amount())) : "45 s rule: on";
        panel.text(line.cut_right(ui::width_of(words, footnote), 4), words,
                   footnote.in(*left <= battle::silence_notice ? ui::alarming : ui::dusty));
    }
    panel.text(line, tally_of(log), footnote);
    ui::probe::note_fact(fmt::format("tally.{}", seat.colour()), tally_of(log));
}

}  // namespace

std::optional<Seat> armies_panel(Rect& column, Desk& desk) {
    const match::RoomStatus& status = desk.status();
    float height = 14;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) height += row_height(desk, seat);
    ui::Panel panel("armies", column.cut_top(height, ui::gap));
    panel.rest = panel.rest.grown(6, 5);
    std::optional<Seat> clicked;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        const Rect box = panel.rest.cut_top(row_height(desk, seat));
        const ui::Touch touch = panel.touch(box, fmt::format("army.{}", seat.colour()), hint_for(desk, seat));
        if (touch.hovered) panel.fill(box, ui::raised, 4);
        if (touch.clicked) clicked = seat;

        Rect row = box.grown(-6, -3);
        Rect head = row.cut_top(18);
        const bool is_out = status.eliminated.has(seat);
        ui::draw_emblem(panel, head.cut_left(12, 6), seat, colour_of(seat).faded(is_out ? 0.4F : 1));
        if (const std::string standing = in_words(status.status_of(seat)); standing != "playing") {
            panel.text(head.cut_right(ui::width_of(standing, ui::tiny), 4), standing,
                       ui::tiny.in(standing == "won" || status.awaits(seat) ? ui::brass : ui::dusty));
        }
        panel.text(head, army_title(status, seat), ui::strong.in(is_out ? ui::dusty : ui::chalk));
        strength_line(panel, row.cut_top(16), desk.vantage().scene(), seat);
        agent_lines(panel, row, desk, seat);
    }
    return clicked;
}

}  // namespace sandtable::app
