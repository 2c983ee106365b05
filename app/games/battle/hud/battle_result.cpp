#include "app/games/battle/hud/battle_result.hpp"

#include <fmt/format.h>

#include "app/games/battle/input/battle_input.hpp"
#include "app/shell/dialogs/match_result_dialog.hpp"
#include "app/shell/game_hud.hpp"

namespace sandtable::app {
namespace {

std::vector<std::string> losses_of(const BattleScene& scene, Seat seat) {
    const battle::View& view = scene.view();
    int soldiers = 0;
    int standing = 0;
    int regiments_lost = 0;
    for (const battle::OwnRegiment& regiment : view.own) {
        if (regiment.id.seat != seat) continue;
        soldiers += view.type_of(regiment).models;
        standing += regiment.models;
        regiments_lost += regiment.steady() || regiment.activity == battle::Activity::not_arrived ? 0 : 1;
    }
    return {fmt::format("{:.0f}", scene.stats().strength_samples().back().strength[seat.index]),
            fmt::format("{} of {}", soldiers - standing, soldiers),
            fmt::format("{} of {}", regiments_lost, view.armies[seat.index].regiments)};
}

}  // namespace

void draw_battle_result(ui::Panel& panel, const MatchController& controller, const MatchReport* /*report*/) {
    constexpr std::array<std::string_view, 3> titles{"STRENGTH LEFT", "SOLDIERS LOST", "REGIMENTS LOST"};
    draw_result_table(panel, controller, titles,
                      [&](Seat seat) { return losses_of(battle_input(controller).scene(), seat); });
    panel.text(panel.rest.cut_top(16, 4),
               controller.status().teams.has_allies() ? "EACH TEAM'S STRENGTH, MINUTE BY MINUTE"
                                                      : "STRENGTH, MINUTE BY MINUTE",
               ui::caption);
    panel.fill(panel.rest, ui::background, 4);
    controller.hud().draw_timeline_chart(panel, panel.rest.grown(-10), controller, ChartRange::so_far,
                                         controller.status().time);
}

}  // namespace sandtable::app
