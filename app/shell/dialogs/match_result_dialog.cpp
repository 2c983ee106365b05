#include "app/shell/dialogs/match_result_dialog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/shell/game_hud.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/core/end_match_command.hpp"

namespace sandtable::app {
namespace {

constexpr float result_row_height = 28;
constexpr float column_width = 104;

void draw_verdict(ui::Panel& panel, const GameHud& hud, const match::RoomStatus& status,
                  const match::MatchResult& result) {
    Rect line = panel.rest.cut_top(42, 2);
    const bool was_cut_short = result.reason == EndMatch::reason;
    std::string words = was_cut_short ? "No winner" : "A draw";
    if (!result.winners.empty()) {
        const std::size_t winners = result.winners.size();
        words = "A shared win";
        if (is_one_team(status.teams, result.winners))
            words = colours_text(result.winners) + (winners == 1 ? " wins" : " win");
        line = line.centred({ui::text_width(words, ui::title) + 2 + 40 * static_cast<float>(winners), line.size().y});
        for (const Seat winner : result.winners)
            ui::draw_emblem(panel, line.cut_left(28, 12), winner, colour_of(winner));
    }
    panel.text(line, words, ui::title.centred());
    ui::test_dump::record_fact("result.verdict", words);
    const std::string_view why = was_cut_short ? "the host ended the match"
                                               : hud.result_reason_text(result, status.teams).value_or(result.reason);

    panel.text(panel.rest.cut_top(20, 4),
               fmt::format("{}, after {}{}", capitalised(in_words(why)), length_text(status),
                           status.playtest ? ", in a playtest" : ""),
               ui::body.coloured(ui::muted).centred());
}

/// The goals that decided the match, and the winners whose own armies were lost.
std::vector<std::string> result_remarks(const MatchController& controller, const match::MatchResult& result) {
    std::vector<std::string> remarks = controller.hud().deciding_goals(controller);
    remarks.resize(std::min(remarks.size(), max_seats));
    for (const Seat winner : result.winners) {
        if (controller.status().eliminated.has(winner) && controller.status().teams.team_of(winner) != SeatSet(winner))
            remarks.push_back(capitalised(winner.colour()) + " was eliminated, and wins with its team.");
    }
    return remarks;
}

}  // namespace

void draw_result_table(ui::Panel& panel, const MatchController& controller, std::span<const std::string_view> titles,
                       const std::function<std::vector<std::string>(Seat)>& figures_of) {
    const match::RoomStatus& status = controller.status();
    Rect head = panel.rest.cut_top(18);
    for (const std::string_view title : titles)
        panel.text(head.cut_right(column_width), title, ui::caption.right_aligned());
    for (const Seat first : status.teams.first_seats(status.participants.size())) {
        // No line parts the rows of allies.
        panel.fill(Rect(panel.rest).cut_top(1), ui::border);
        for (const Seat seat : status.teams.members_of(first)) {
            Rect row = panel.rest.cut_top(result_row_height);
            for (const std::string& figure : figures_of(seat))
                panel.text(row.cut_right(column_width), figure, ui::body.right_aligned());
            ui::draw_emblem(panel, row.cut_left(13, 8), seat, colour_of(seat));
            const std::string title = army_title(status, seat);
            panel.text(row.cut_left(std::min(ui::text_width(title, ui::strong), row.size().x), ui::gap), title,
                       ui::strong);
            if (row.size().x > 30)
                panel.text(row, controller.hud().army_name(controller, seat),
                           ui::small.coloured(ui::seat_text_colour(seat)));
        }
    }
    panel.rest.cut_top(10);
}

MenuChoice MatchResultDialog::draw(MatchController& controller) {
    const match::RoomStatus& status = controller.status();
    if (!status.result || controller.presenter().viewer() || !controller.presenter().is_live())
        return MenuChoice::close;

    constexpr float width = 700;
    constexpr float remark_height = 20;
    const std::vector<std::string> remarks = result_remarks(controller, *status.result);
    const std::string comparison = challenge_ ? challenge_->text : "";
    const float height = 400 + result_row_height * static_cast<float>(status.participants.size()) +
                         remark_height * static_cast<float>(remarks.size()) +
                         ui::text_height(comparison, ui::label, width - 4 * ui::padding);
    ui::Panel panel("result", ui::window_rect().centred({width, height}), ui::PanelKind::dialog);
    draw_verdict(panel, controller.hud(), status, *status.result);
    for (const std::string& remark : remarks) panel.text(panel.rest.cut_top(remark_height), remark, ui::body.centred());
    ui::test_dump::record_fact("result.remarks", fmt::format("{}", fmt::join(remarks, " ")));
    panel.paragraph(panel.rest, comparison,
                    ui::label.coloured(challenge_ && challenge_->is_error ? ui::danger : ui::accent).centred(), 10);
    ui::test_dump::record_fact("result.challenge", comparison);

    const Rect buttons = panel.rest.cut_bottom(38, 16);
    controller.hud().draw_result(panel, controller, nullptr);
    return draw_buttons(panel, buttons);
}

MenuChoice MatchResultDialog::step_after_challenge() const {
    if (!challenge_) return MenuChoice::none;
    if (!challenge_->is_won) return MenuChoice::rematch;
    return challenge_->has_next ? MenuChoice::next_challenge : MenuChoice::challenges;
}

MenuChoice MatchResultDialog::draw_buttons(const ui::Panel& panel, Rect row) const {
    MenuChoice choice = MenuChoice::none;
    const MenuChoice primary = challenge_ ? step_after_challenge() : MenuChoice::rematch;
    const auto offer = [&](MenuChoice entry, float width, const char* name, std::string_view words,
                           std::string_view hint) {
        if (panel.button(row.cut_right(width, ui::gap), name, words, {.primary = entry == primary, .hint = hint}))
            choice = entry;
    };
    if (challenge_) {
        if (challenge_->has_next) offer(MenuChoice::next_challenge, 136, "next_challenge", "Next challenge", {});
        offer(MenuChoice::rematch, 96, "rematch", "Try again", "With new luck (Ctrl+R)");
        offer(MenuChoice::challenges, 104, "result.challenges", "Challenges", {});
    } else {
        offer(MenuChoice::rematch, 140, "rematch", "Rematch", "The same set-up. Agents keep their tokens. (Ctrl+R)");
        offer(MenuChoice::new_match, 120, "result.new_match", "New match", {});
    }
    offer(MenuChoice::watch_replay, 120, "watch_replay", "Watch replay", "From the start, in any army's view (Ctrl+W)");
    if (panel.button(row.cut_left(136), "result.close", "Look at the table")) choice = MenuChoice::close;
    return choice;
}

MenuChoice MatchResultDialog::handle_key(const InputEvent& event, MatchController& /*controller*/) {
    if (!event.modifiers.control) return event.key == key::enter ? step_after_challenge() : MenuChoice::none;
    if (event.key == 'w') return MenuChoice::watch_replay;
    return event.key == 'r' ? MenuChoice::rematch : MenuChoice::none;
}

}  // namespace sandtable::app
