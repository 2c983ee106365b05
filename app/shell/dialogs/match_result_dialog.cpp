#include "app/shell/dialogs/match_result_dialog.hpp"

#include <fmt/format.h>

#include "app/shell/game_hud.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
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
        words = winners == 1 ? capitalised(result.winners.front().colour()) + " wins" : "A shared win";
        line = line.centred({ui::text_width(words, ui::title) + 2 + 40 * static_cast<float>(winners), line.size().y});
        for (const Seat winner : result.winners)
            ui::draw_emblem(panel, line.cut_left(28, 12), winner, colour_of(winner));
    }
    panel.text(line, words, ui::title.centred());
    const std::string_view why =
        was_cut_short ? "the host ended the match" : hud.result_reason_text(result).value_or(result.reason);
    panel.text(panel.rest.cut_top(20, 14),
               fmt::format("{}, after {}{}", capitalised(in_words(why)), length_text(status),
                           status.playtest ? ", in a playtest" : ""),
               ui::body.coloured(ui::muted).centred());
}

}  // namespace

void draw_result_table(ui::Panel& panel, const match::RoomStatus& status, std::span<const std::string_view> titles,
                       const std::function<std::vector<std::string>(Seat)>& figures_of) {
    Rect head = panel.rest.cut_top(18);
    for (const std::string_view title : titles)
        panel.text(head.cut_right(column_width), title, ui::caption.right_aligned());
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        Rect row = panel.rest.cut_top(result_row_height);
        panel.fill(Rect(row).cut_top(1), ui::border);
        for (const std::string& figure : figures_of(seat))
            panel.text(row.cut_right(column_width), figure, ui::body.right_aligned());
        ui::draw_emblem(panel, row.cut_left(13, 8), seat, colour_of(seat));
        panel.text(row, army_title(status, seat), ui::strong);
    }
    panel.rest.cut_top(10);
}

MenuChoice MatchResultDialog::draw(MatchController& controller) {
    const match::RoomStatus& status = controller.status();
    if (!status.result || controller.presenter().viewer() || !controller.presenter().is_live())
        return MenuChoice::close;

    const float height = 400 + result_row_height * static_cast<float>(status.participants.size());
    ui::Panel panel("result", ui::window_rect().centred({620, height}), ui::PanelKind::dialog);
    draw_verdict(panel, controller.hud(), status, *status.result);
    Rect buttons = panel.rest.cut_bottom(38, 16);
    controller.hud().draw_result(panel, controller);

    MenuChoice choice = MenuChoice::none;
    if (panel.button(buttons.cut_right(140, ui::gap), "rematch", "Rematch",
                     {.primary = true, .hint = "The same set-up. Agents keep their tokens. (Ctrl+R)"}))
        choice = MenuChoice::rematch;
    if (panel.button(buttons.cut_right(120, ui::gap), "result.new_match", "New match")) choice = MenuChoice::new_match;
    if (panel.button(buttons.cut_right(130), "watch_replay", "Watch replay",
                     {.hint = "From the start, in any army's view (Ctrl+W)"}))
        choice = MenuChoice::watch_replay;
    if (panel.button(buttons.cut_left(136), "result.close", "Look at the table")) choice = MenuChoice::close;
    return choice;
}

MenuChoice MatchResultDialog::handle_key(const InputEvent& event, MatchController& /*controller*/) {
    if (!event.modifiers.control) return MenuChoice::none;
    if (event.key == 'w') return MenuChoice::watch_replay;
    return event.key == 'r' ? MenuChoice::rematch : MenuChoice::none;
}

}  // namespace sandtable::app
