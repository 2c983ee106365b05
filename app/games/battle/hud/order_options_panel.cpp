#include <fmt/format.h>

#include "app/games/battle/hud/battle_panels.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float option_row_height = 24;
constexpr float options_head_height = 30;

void draw_option_row(const ui::Panel& panel, Rect row, const OrderOptionInfo& info, MatchController& controller) {
    OrderOptions& options = battle_input(controller).order_options();
    const std::string name(info.action.id);
    const std::string hint = controller.keys().hint(info.hint, info.action);
    const Rect box = row.cut_right(124, ui::narrow_gap);
    if (panel.button(box, name, options.value_text(info.option),
                     {.selected = options.is_set(info.option), .hint = hint}))
        options.cycle(info.option, ui::is_shift_held());
    panel.text(row, info.action.label, ui::small_muted);
    ui::test_dump::record_fact(name, options.value_text(info.option));
}

}  // namespace

void draw_order_options_panel(Rect& column, MatchController& controller) {
    BattleInput& input = battle_input(controller);
    if (!controller.presenter().commanded_seat() || input.view().stage != battle::BattleStage::battle) return;
    // A folded panel still lists the options that are set, since they change what the next click does.
    std::vector<const OrderOptionInfo*> shown;
    for (const OrderOptionInfo& info : order_option_infos()) {
        if (input.shows_all_options() || input.order_options().is_set(info.option)) shown.push_back(&info);
    }
    const float rows_height = shown.empty() ? 0 : option_row_height * static_cast<float>(shown.size()) + 6;
    Rect box = column.cut_bottom(options_head_height + rows_height, ui::gap);
    const ui::Panel panel("order_options", box);

    // The heading is at the bottom, so that it stays under the pointer when the panel unfolds.
    const Rect head = box.cut_bottom(options_head_height);
    // A tooltip would cover the rows above it.
    const ui::WidgetState fold =
        panel.hit_area(head, "order_options.fold",
                       shown.empty() ? "Flanking, pursuit, waiting and more, for the orders that you give next" : "");
    panel.text(head.grown(-ui::padding, 0), "ORDER OPTIONS", ui::caption);
    panel.text(head.grown(-ui::padding, 0), input.shows_all_options() ? "Hide" : "Show",
               ui::small.coloured(fold.hovered ? ui::foreground : ui::muted).right_aligned());
    if (fold.clicked) input.toggle_options_panel();

    Rect rows = box.grown(-ui::padding, 0);
    rows.cut_top(ui::gap);
    for (const OrderOptionInfo* info : shown)
        draw_option_row(panel, rows.cut_top(option_row_height - 2, 2), *info, controller);
}

}  // namespace sandtable::app
