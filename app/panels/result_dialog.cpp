#include <fmt/format.h>

#include "app/panels/panels.hpp"
#include "app/panels/strength_chart.hpp"
#include "app/panels/wording.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/symbols.hpp"

namespace sandtable::app {
namespace {

constexpr float row_height = 28;
constexpr float column_width = 104;

void verdict(ui::Panel& panel, const match::RoomStatus& status, const match::MatchResult& result) {
    Rect line = panel.rest.cut_top(42, 2);
    const bool was_cut_short = result.reason == name_of(battle::Ending::ended_by_host);
    const std::string no_winner = was_cut_short ? "No winner" : "A draw";
    const std::string words =
        result.winners.empty() ? no_winner : capitalised(result.winners.front().colour()) + " wins";
    if (!result.winners.empty()) {
        line = line.centred({ui::width_of(words, ui::title) + 42, line.size().y});
        ui::draw_emblem(panel, line.cut_left(28, 12), result.winners.front(), colour_of(result.winners.front()));
    }
    panel.text(line, words, ui::title.centred());
    std::string why = was_cut_short ? "the host ended the match" : result.reason;
    if (result.reason == name_of(battle::Ending::time_limit) && !result.winners.empty())
        why = "strongest at the time limit";
    panel.text(panel.rest.cut_top(20, 14),
               fmt::format("{}, after {}{}", capitalised(in_words(why)), clock_text(status.time.amount()),
                           status.playtest ? ", in a playtest" : ""),
               ui::body.in(ui::dusty).centred());
}

void losses(ui::Panel& panel, const match::RoomStatus& status, const Scene& scene) {
    Rect head = panel.rest.cut_top(18);
    for (const char* title : {"STRENGTH LEFT", "SOLDIERS LOST", "REGIMENTS LOST"})
        panel.text(head.cut_right(column_width), title, ui::caption.to_right());
    const battle::View& view = scene.view();
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        int soldiers = 0;
        int standing = 0;
        int regiments_lost = 0;
        for (const battle::OwnRegiment& regiment : view.own) {
            if (regiment.id.seat != seat) continue;
            soldiers += view.type_of(regiment).models;
            standing += regiment.models;
            regiments_lost += regiment.in_good_order() ? 0 : 1;
        }
        Rect row = panel.rest.cut_top(row_height);
        panel.fill(Rect(row).cut_top(1), ui::seam);
        for (const std::string& figure :
             {fmt::format("{:.0f}", scene.chronicle().musters().back().strength[seat.index]),
              fmt::format("{} of {}", soldiers - standing, soldiers),
              fmt::format("{} of {}", regiments_lost, view.armies[seat.index].regiments)}) {
            panel.text(row.cut_right(column_width), figure, ui::body.to_right());
        }
        ui::draw_emblem(panel, row.cut_left(13, 8), seat, colour_of(seat));
        panel.text(row, army_title(status, seat), ui::strong);
    }
}

}  // namespace

MenuChoice result_dialog(const Desk& desk) {
    const match::RoomStatus& status = desk.status();
    if (!status.result || desk.vantage().viewer() || !desk.vantage().is_live()) return MenuChoice::close;
    const Scene& scene = desk.vantage().scene();
    const float height = 400 + row_height * static_cast<float>(status.participants.size());
    ui::Panel panel("result", ui::whole_window().centred({620, height}), ui::Backing::dialog);
    verdict(panel, status, *status.result);
    losses(panel, status, scene);

    Rect buttons = panel.rest.cut_bottom(38, 16);
    panel.rest.cut_top(10);
    panel.text(panel.rest.cut_top(16, 4), "STRENGTH, MINUTE BY MINUTE", ui::caption);
    panel.fill(panel.rest, ui::night, 4);
    draw_strength_chart(panel, panel.rest.grown(-10), scene.chronicle(), scene.view(), status.time);

    MenuChoice choice = MenuChoice::none;
    if (panel.button(buttons.cut_right(140, ui::gap), "rematch", "Rematch",
                     {.primary = true, .hint = "The same seats and map. Agents keep their tokens. (Ctrl+R)"}))
        choice = MenuChoice::rematch;
    if (panel.button(buttons.cut_right(120, ui::gap), "result.new_match", "New match")) choice = MenuChoice::new_match;
    if (panel.button(buttons.cut_right(130), "watch_replay", "Watch replay",
                     {.hint = "From the start, through any army's eyes (Ctrl+W)"}))
        choice = MenuChoice::watch_replay;
    if (panel.button(buttons.cut_left(136), "result.close", "Look at the field")) choice = MenuChoice::close;
    return choice;
}

}  // namespace sandtable::app
