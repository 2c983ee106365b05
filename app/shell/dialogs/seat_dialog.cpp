#include "app/shell/dialogs/seat_dialog.hpp"

#include <fmt/format.h>

#include "app/shell/panels/pairing_card.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/test_dump.hpp"
#include "app/ui/text_field.hpp"
#include "sim/match/room.hpp"

namespace sandtable::app {
namespace {

using match::SeatKind;

constexpr std::string_view makes_a_playtest =
    "You have seen more than that army has, so the match is then marked as a playtest.";

std::string about(const Desk& desk, Seat seat) {
    const match::Participant& player = desk.status().participants[seat.index];
    if (const auto* calls = desk.vantage().calls_of(seat))
        return fmt::format("{}. {}", tally_of(*calls), agent_activity(*calls, desk.vantage()));
    if (player.owner == SeatKind::human) return "Played at this window.";
    if (!desk.vantage().may_see_all())
        return "Its doings are hidden while you play against it. Playtest mode, in Settings, shows them.";
    return player.owner == SeatKind::bot ? "A bot, which sees only what its army sees." : "An agent's seat.";
}

}  // namespace

SeatDialog::SeatDialog(Seat seat) : seat_(seat), directive_(match::longest_directive) {}

bool SeatDialog::may_direct(const Desk& desk) const {
    const match::Participant& player = desk.status().participants[seat_.index];
    return desk.vantage().is_live() && desk.vantage().may_see_all() && player.owner == SeatKind::agent &&
           player.present && desk.status().is_in_play(seat_);
}

MenuChoice SeatDialog::draw(Desk& desk, const std::string& url) {
    if (seat_.index >= desk.status().participants.size()) return MenuChoice::close;
    const auto* calls = desk.vantage().calls_of(seat_);
    const bool pairing = unused_code(desk, seat_).has_value();
    glm::vec2 size(760, 130);
    if (pairing) size.y += pairing_card_size.y;
    if (calls != nullptr) size = {980, 600};

    ui::Panel panel("seat", ui::whole_window().centred(size), ui::Backing::dialog);
    const bool closed = panel.title_bar(army_title(desk.status(), seat_));
    const bool handed_over = draw_actions(panel, desk);
    if (may_direct(desk)) draw_directive(panel, desk);
    if (pairing) {
        pairing_card(panel, desk, seat_, url);
    } else if (calls != nullptr) {
        inspector_.draw(panel, panel.rest, *calls);
    }
    return closed || handed_over ? MenuChoice::close : MenuChoice::none;
}

bool SeatDialog::draw_actions(ui::Panel& panel, Desk& desk) {
    const match::Participant& player = desk.status().participants[seat_.index];
    Rect row = panel.rest.cut_top(30, 12);
    bool handed_over = false;
    const bool is_live = desk.vantage().is_live();
    if (is_live && player.owner != SeatKind::human && desk.vantage().may_see_all() && desk.status().is_in_play(seat_)) {
        const bool taken = player.is_taken_over();
        const std::string hint = taken ? "" : fmt::format("Command this army yourself. {}", makes_a_playtest);
        handed_over = panel.button(row.cut_right(110, ui::gap), taken ? "hand_back" : "take_over",
                                   taken ? "Hand back" : "Take over", {.hint = hint});
        if (handed_over) desk.take_over(seat_, !taken);
    }
    if (is_live && player.owner == SeatKind::agent &&
        panel.button(row.cut_right(170, ui::gap), "new_code",
                     confirming_new_code_ ? "Void its token?" : "New pairing code",
                     {.selected = confirming_new_code_,
                      .hint = "For another agent, or one that has lost its token. The old token stops working."})) {
        confirming_new_code_ = player.present && !confirming_new_code_;
        if (!confirming_new_code_) generate_code(desk, seat_);
    }
    const std::string words = about(desk, seat_);
    ui::probe::note_fact("seat.about", words);
    panel.text(row, words, ui::aside);
    return handed_over;
}

void SeatDialog::draw_directive(ui::Panel& panel, Desk& desk) {
    Rect row = panel.rest.cut_bottom(32, 12);
    const std::string hint = fmt::format("The agent reads it among its events. {}", makes_a_playtest);
    if (panel.button(row.cut_right(130, ui::gap), "directive.send", "Send (Enter)",
                     {.primary = true, .enabled = !directive_.text().empty(), .hint = hint}))
        send_directive(desk);
    draw_text_field(panel, row, directive_, "Type a directive for the agent");
}

void SeatDialog::handle(const InputEvent& event, Desk& desk) {
    if (seat_.index >= desk.status().participants.size()) return;
    if (const auto* calls = desk.vantage().calls_of(seat_)) inspector_.handle_key(event.key, *calls);
    if (!may_direct(desk)) return;
    edit(directive_, event);
    if (event.key == key::enter) send_directive(desk);
}

void SeatDialog::send_directive(Desk& desk) {
    if (trimmed(directive_.text()).empty()) return;
    if (desk.change_room([&](match::Room& room, match::WallTime) {
            return room.direct(seat_, desk.vantage().host().credentials().blanked(directive_.text()));
        })) {
        directive_.clear();
        desk.tell("Sent. The agent reads it with its next reply.");
    }
}

}  // namespace sandtable::app
