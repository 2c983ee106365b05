#include <fmt/format.h>

#include "app/panels/panels.hpp"
#include "app/panels/wording.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/symbols.hpp"

namespace sandtable::app {
namespace {

constexpr float row_height = 40;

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
    const float strength = scene.musters().back().strength[seat.index];
    const float greatest = std::ranges::max(scene.musters().front().strength);
    panel.text(line.cut_right(32, 4), fmt::format("{:.0f}", strength), ui::label.to_right());
    panel.meter(line.grown(0, -4), strength / std::max(greatest, 1.0F), colour_of(seat));
}

}  // namespace

std::optional<Seat> armies_panel(Rect& column, Desk& desk) {
    const match::RoomStatus& status = desk.status();
    ui::Panel panel("armies",
                    column.cut_top(static_cast<float>(status.participants.size()) * row_height + 14, ui::gap));
    panel.rest = panel.rest.grown(6, 5);
    std::optional<Seat> clicked;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        const Rect box = panel.rest.cut_top(row_height);
        const ui::Touch touch = panel.touch(box, fmt::format("army.{}", seat.colour()));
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
    }
    return clicked;
}

}  // namespace sandtable::app
