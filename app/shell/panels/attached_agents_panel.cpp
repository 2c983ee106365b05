#include <fmt/format.h>

#include "app/shell/panels/panels.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float guest_row_height = 20;
constexpr std::size_t most_rows = 4;

void draw_guest(const ui::Panel& panel, Rect row, const match::Attachment& guest) {
    const Rect mark = row.cut_left(10, 6);
    if (guest.role == match::Role::player && guest.seat) {
        ui::draw_emblem(panel, mark, *guest.seat, colour_of(*guest.seat));
    } else {
        panel.ring(mark.centre(), 4, guest.role == match::Role::dev ? ui::brass : ui::dusty, 1.6F);
    }
    const std::string title = guest.title();
    panel.text(row.cut_right(ui::width_of(title, ui::footnote), 6), title, ui::footnote);
    panel.text(row, guest.name, ui::label);
}

}  // namespace

std::optional<int> attached_panel(Rect& column, const Desk& desk) {
    const std::vector<match::Attachment>& guests = desk.status().attached;
    if (guests.empty()) return std::nullopt;
    const std::size_t rows = std::min(guests.size(), most_rows);
    ui::Panel panel("attached", column.cut_top(static_cast<float>(rows) * guest_row_height + 32, ui::gap));
    panel.rest = panel.rest.grown(0, 5);
    panel.text(panel.rest.cut_top(16, 2), guests.size() > rows ? fmt::format("{} ATTACHED", guests.size()) : "ATTACHED",
               ui::caption);
    std::optional<int> clicked;
    const std::size_t first = panel.scroll_rows("attached", panel.rest, guest_row_height, guests.size(), std::nullopt);
    for (std::size_t index = first; index < std::min(first + rows, guests.size()); ++index) {
        const match::Attachment& guest = guests[index];
        const Rect row = panel.rest.cut_top(guest_row_height);
        const std::string name = fmt::format("attached.{}", index);
        const ui::Touch touch = panel.touch(
            row, name, desk.vantage().is_trusted_with(guest) ? "Click for its calls and their replies" : "");
        if (touch.hovered) panel.fill(row.grown(4, 0), ui::raised, 4);
        if (touch.clicked) clicked = guest.id;
        draw_guest(panel, row, guest);
        ui::probe::note_fact(name, fmt::format("{}, {}", guest.name, guest.title()));
    }
    return clicked;
}

}  // namespace sandtable::app
