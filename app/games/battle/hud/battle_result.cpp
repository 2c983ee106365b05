#include "app/games/battle/hud/battle_result.hpp"

#include <fmt/format.h>

#include "app/games/battle/hud/strength_chart.hpp"
#include "app/games/battle/scene/battle_stats.hpp"
#include "app/shell/dialogs/match_result_dialog.hpp"
#include "app/shell/game_hud.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

/// From the right.
std::vector<std::string> losses_of(const MatchPresenter& presenter, const MatchReport* report, Seat seat) {
    const auto view = presenter.last_snapshot().view_as<battle::View>();
    int regiments_lost = 0;
    for (const battle::OwnRegiment& regiment : view->own) {
        if (regiment.id.seat == seat && !regiment.steady() && regiment.activity != battle::Activity::not_arrived)
            ++regiments_lost;
    }
    std::string killed = "…";
    std::string fled = "…";
    if (report != nullptr) {
        const RegimentReport army = army_totals(*report, seat);
        killed = fmt::format("{} of {}", army.killed, army.soldiers);
        fled = std::to_string(army.fled);
        ui::test_dump::record_number(fmt::format("result.{}.killed", seat.colour()), army.killed);
        ui::test_dump::record_number(fmt::format("result.{}.fled", seat.colour()), army.fled);
    }
    return {fmt::format("{:.0f}", battle_stats(*presenter.last_stats()).strength_samples().back().strength[seat.index]),
            fled, killed, fmt::format("{} of {}", regiments_lost, view->armies[seat.index].regiments)};
}

}  // namespace

void draw_battle_result(ui::Panel& panel, const MatchController& controller, const MatchReport* report) {
    constexpr std::array<std::string_view, 4> titles{"STRENGTH LEFT", "SOLDIERS FLED", "SOLDIERS KILLED",
                                                     "REGIMENTS LOST"};
    const MatchPresenter& presenter = controller.presenter();
    draw_result_table(panel, controller, titles, [&](Seat seat) { return losses_of(presenter, report, seat); });
    panel.text(panel.rest.cut_top(16, 4),
               controller.status().teams.has_allies() ? "EACH TEAM'S STRENGTH, MINUTE BY MINUTE"
                                                      : "STRENGTH, MINUTE BY MINUTE",
               ui::caption);
    panel.fill(panel.rest, ui::background, 4);
    draw_strength_chart(panel, panel.rest.grown(-10), battle_stats(*presenter.last_stats()),
                        *presenter.last_snapshot().view_as<battle::View>(), presenter.last_snapshot().status.time);
}

}  // namespace sandtable::app
