#include "app/shell/window/rooms_dialog.hpp"

#include <fmt/format.h>

#include "app/input/key_names.hpp"
#include "app/input/list_navigation.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/table.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

using match::Phase;

constexpr std::size_t min_room_rows = 4;
constexpr std::size_t max_room_rows = 12;

std::pair<std::string, Colour> phase_of(const match::RoomStatus& status) {
    if (status.result) return outcome_of(status);
    if (status.phase == Phase::waiting_for_players) return {"In the lobby", ui::muted};
    if (status.phase == Phase::agent_connection) return {"Waiting for agents", ui::muted};
    if (status.paused) return {"Paused", ui::muted};
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        if (status.participants[seat.index].kind != match::SeatKind::human || !status.is_in_play(seat)) continue;
        if (status.phase == Phase::battle && status.clock.kind == match::ClockKind::realtime)
            return {"Running without you", ui::danger};
        if (status.awaits(seat)) return {"Waiting for you", ui::accent};
    }
    return {status.phase == Phase::deployment ? "Deploying" : "Playing", ui::success};
}

/// Returns the row's text, for the test dump.
std::string draw_room(const ui::Painter& painter, std::span<const Rect> cells, const match::RoomStatus& status,
                      std::string_view game, bool is_shown) {
    const auto [phase, colour] = phase_of(status);
    const std::string time = status.phase >= Phase::battle ? capitalised(moment_text(status, status.time)) : "";

    painter.text(cells[0], status.room_id, ui::label);
    if (is_shown) painter.text(cells[0].grown(-12, 0), "SHOWN", ui::caption.right_aligned());
    painter.text(cells[1], game, ui::label);
    painter.text(cells[3], phase, ui::label.coloured(colour));
    painter.text(cells[4], time, ui::small.right_aligned());
    return fmt::format("{}{}, {}, {}", game, draw_players(painter, cells[2], status), phase, time);
}

}  // namespace

RoomsDialog::RoomsDialog(Session& session, RoomSwitcher& rooms)
    : session_(&session),
      rooms_(&rooms),
      row_(static_cast<std::size_t>(std::ranges::find(session.rooms().ids(), rooms.shown_id()) -
                                    session.rooms().ids().begin())) {}

void RoomsDialog::choose(std::size_t row) {
    row_ = row;
    confirming_ = false;
    scroll_to_chosen_ = true;
    refusal_.clear();
}

MenuChoice RoomsDialog::close_chosen() {
    const bool may_go = session_->rooms().ids().size() > 1;
    confirming_ = may_go && !confirming_ && has_match_to_lose(session_->rooms().status(chosen()));
    if (confirming_) return MenuChoice::none;
    if (const auto closed = rooms_->close(chosen()); !closed) refusal_ = closed.error().message;
    return MenuChoice::none;
}

MenuChoice RoomsDialog::enter_chosen() {
    rooms_->enter(chosen());
    return MenuChoice::close;
}

MenuChoice RoomsDialog::add_room() {
    const auto added = rooms_->add();
    if (!added) refusal_ = added.error().message;
    return added ? MenuChoice::close : MenuChoice::none;
}

MenuChoice RoomsDialog::handle_key(const InputEvent& event, MatchController& /*controller*/) {
    if (event.key == key::enter) return confirming_ ? close_chosen() : enter_chosen();
    if (const auto next = row_after_key(event.key, row(), session_->rooms().ids().size())) choose(*next);
    if (confirming_ || session_->options().is_arena) return MenuChoice::none;
    if (event.key == 'x') return close_chosen();
    return event.key == 'n' ? add_room() : MenuChoice::none;
}

MenuChoice RoomsDialog::draw(MatchController& /*controller*/) {
    const float height = table_height(std::clamp(session_->rooms().ids().size(), min_room_rows, max_room_rows));
    ui::Panel panel("rooms_dialog", ui::window_rect().centred({1060, height + 142}), ui::PanelKind::dialog);
    const bool closed = panel.title_bar("Rooms");
    const MenuChoice in_rows = draw_rows(panel, panel.rest.cut_top(height, 12));
    const MenuChoice in_footer = draw_footer(panel, panel.rest);
    if (closed) return MenuChoice::close;
    return in_rows != MenuChoice::none ? in_rows : in_footer;
}

MenuChoice RoomsDialog::draw_rows(const ui::Panel& panel, const Rect& box) {
    const std::vector<std::string>& ids = session_->rooms().ids();
    ui::test_dump::record_number("rooms", static_cast<double>(ids.size()));
    const std::array<std::string, 5> heading{"Room", "Game", "Players", "Phase", "Time"};
    const TableLayout layout{.name = "room",
                             .rows = ids.size(),
                             .widths = {124, 84, 0, 148, 90, 76},
                             .heading = heading,
                             .first_numeric_column = 4,
                             .chosen = row(),
                             .scrolls_to_chosen = std::exchange(scroll_to_chosen_, false),
                             .ends_in_button = true};
    std::optional<std::size_t> closing;
    const auto entering = draw_table(panel, box, layout, [&](std::size_t index, std::span<const Rect> cells) {
        const match::RoomStatus status = session_->rooms().status(ids[index]);
        ui::test_dump::record_fact(ids[index],
                                   draw_room(panel, cells, status, game_named(session_->games(), status.game).title,
                                             ids[index] == rooms_->shown_id()));
        if (!session_->options().is_arena &&
            panel.button(
                Rect(cells.back()).cut_right(60).grown(0, -3), ids[index] + ".close", "Close",
                {.enabled = ids.size() > 1, .hint = ids.size() > 1 ? name_keys("<X>") : "The last room stays"}))
            closing = index;
    });
    const auto clicked = closing ? closing : entering;
    if (!clicked) return MenuChoice::none;
    choose(*clicked);
    return closing ? close_chosen() : enter_chosen();
}

MenuChoice RoomsDialog::draw_footer(const ui::Panel& panel, Rect footer) {
    const auto button = [&](const char* name, std::string_view words, bool primary) {
        return panel.button(footer.cut_right(160, ui::gap), name, words, {.primary = primary});
    };
    ui::test_dump::record_fact("rooms.refusal", refusal_);
    MenuChoice choice = MenuChoice::none;
    if (confirming_) {
        if (button("rooms.confirm", "Close it (Enter)", true)) choice = close_chosen();
        if (button("rooms.keep", "Keep it (Esc)", false)) confirming_ = false;
        panel.text(footer,
                   chosen() + " is still being played. Closing it ends the match, and revokes its agents' tokens.",
                   ui::body.coloured(ui::danger));
        return choice;
    }
    if (button("rooms.enter", "Go there (Enter)", true)) choice = enter_chosen();
    if (session_->options().is_arena) return choice;
    if (button("rooms.new", name_keys("New room (<N>)"), false)) choice = add_room();
    panel.text(footer,
               refusal_.empty() ? name_keys("All rooms keep running, whichever is shown. <X> closes the selected room.")
                                : refusal_,
               ui::small_muted.coloured(refusal_.empty() ? ui::muted : ui::danger));
    return choice;
}

}  // namespace sandtable::app
