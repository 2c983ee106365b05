#include "app/shell/dialogs/seat_dialog.hpp"

#include <fmt/format.h>

#include "app/shell/panels/pairing_card.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

using match::SeatKind;

constexpr std::string_view playtest_warning =
    "You have seen more than that army has, so the match is then marked as a playtest.";

std::string seat_description(const MatchController& controller, Seat seat) {
    const match::Participant& player = controller.status().participants[seat.index];
    if (const auto* calls = controller.presenter().calls_of(seat))
        return fmt::format("{}. {}", call_count_text(*calls), agent_activity(*calls, controller.presenter()));
    if (player.owner == SeatKind::human) return "Played at this window.";
    if (!controller.presenter().may_see_all())
        return "Its calls are hidden while you play against it. Playtest mode, in Settings, shows them.";
    return player.owner == SeatKind::bot ? "A bot, which sees only what its army sees." : "An agent's seat.";
}

}  // namespace

SeatDialog::SeatDialog(Seat seat, std::string url)
    : seat_(seat), url_(std::move(url)), directive_(match::max_directive_length) {
    directive_.focus();
}

bool SeatDialog::may_direct(const MatchPresenter& presenter) const {
    const match::RoomStatus& status = presenter.status();
    if (seat_.index >= status.participants.size()) return false;
    const match::Participant& player = status.participants[seat_.index];
    return presenter.takes_commands() && presenter.may_see_all() && player.owner == SeatKind::agent && player.present &&
           status.is_in_play(seat_);
}

MenuChoice SeatDialog::draw(MatchController& controller) {
    if (seat_.index >= controller.status().participants.size()) return MenuChoice::close;
    const auto* calls = controller.presenter().calls_of(seat_);
    const bool pairing = unused_code(controller, seat_).has_value();
    glm::vec2 size(760, 130);
    if (pairing) size.y += pairing_card_size.y;
    if (calls != nullptr) size = {980, 600};

    ui::Panel panel("seat", ui::window_rect().centred(size), ui::PanelKind::dialog);
    const bool closed = panel.title_bar(army_title(controller.status(), seat_));
    const bool handed_over = draw_actions(panel, controller);
    if (may_direct(controller.presenter())) draw_directive(panel, controller);
    if (pairing) {
        draw_pairing_card(panel, controller, seat_, url_);
    } else if (calls != nullptr) {
        inspector_.draw(panel, panel.rest, *calls);
    }
    return closed || handed_over ? MenuChoice::close : MenuChoice::none;
}

bool SeatDialog::draw_actions(ui::Panel& panel, MatchController& controller) {
    const match::Participant& player = controller.status().participants[seat_.index];
    Rect row = panel.rest.cut_top(30, 12);
    bool handed_over = false;
    const bool may_act = controller.presenter().takes_commands();
    if (may_act && player.owner != SeatKind::human && controller.presenter().may_see_all() &&
        controller.status().is_in_play(seat_)) {
        const bool taken = player.is_taken_over();
        const std::string hint = taken ? "" : fmt::format("Command this army yourself. {}", playtest_warning);
        handed_over = panel.button(row.cut_right(110, ui::gap), taken ? "hand_back" : "take_over",
                                   taken ? "Hand back" : "Take over", {.hint = hint});
        if (handed_over) controller.take_over(seat_, !taken);
    }
    if (may_act && player.owner == SeatKind::agent &&
        panel.button(row.cut_right(170, ui::gap), "new_code",
                     confirming_new_code_ ? "Revoke its token?" : "New pairing code",
                     {.selected = confirming_new_code_,
                      .hint = "For another agent, or one that has lost its token. The old token stops working."})) {
        confirming_new_code_ = player.present && !confirming_new_code_;
        if (!confirming_new_code_) generate_code(controller, seat_);
    }
    const std::string words = seat_description(controller, seat_);
    ui::test_dump::record_fact("seat.about", words);
    panel.text(row, words, ui::small_muted);
    return handed_over;
}

void SeatDialog::draw_directive(ui::Panel& panel, MatchController& controller) {
    Rect row = panel.rest.cut_bottom(32, 12);
    const std::string hint = fmt::format("The agent reads it among its events. {}", playtest_warning);
    if (panel.button(row.cut_right(130, ui::gap), "directive.send", "Send (Enter)",
                     {.primary = true, .enabled = !directive_.text().empty(), .hint = hint}))
        send_directive(controller);
    directive_.draw(panel, row, "directive.text", "Type a directive for the agent");
}

MenuChoice SeatDialog::handle_key(const InputEvent& event, MatchController& controller) {
    const bool has_field = may_direct(controller.presenter());
    const bool moves_caret =
        has_field && !directive_.text().empty() && (event.key == key::home || event.key == key::end);
    if (const auto* calls = controller.presenter().calls_of(seat_); calls != nullptr && !moves_caret)
        inspector_.handle_key(event.key, *calls);
    if (has_field && event.key == key::enter) send_directive(controller);
    return MenuChoice::none;
}

void SeatDialog::send_directive(MatchController& controller) {
    if (trimmed(directive_.text()).empty()) return;
    if (controller.send(command::SendDirective{seat_, directive_.text()})) {
        directive_.set_text("");
        controller.show_notice("Sent. The agent reads it with its next reply.");
    }
}

}  // namespace sandtable::app
