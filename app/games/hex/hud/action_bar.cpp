#include <fmt/format.h>

#include "app/games/hex/hud/hex_panels.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/refusal_text.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

using hex::ActionKind;

constexpr std::array<std::string_view, 4> hints{
    "Take a neutral hex next to one of yours, at power 1. If several pick it, none gets it",
    "Your strongest adjacent hex attacks. If stronger, it captures; if equal, both lose 1; if weaker, it loses 1",
    "One of your hexes gains 1 power, up to 3, before any attack", "Gain 1 energy, and do nothing else in this tick"};

std::string effect_of_attack(int mine, int theirs) {
    if (mine < theirs) return mine == 1 ? "yours falls to 0, and is lost" : "yours loses 1 power";
    if (mine == theirs) return mine == 1 ? "both fall to 0, and turn neutral" : "both lose 1 power";
    return mine == theirs + 1 ? "you take it, unless it is fortified first" : "you take it";
}

void draw_action_button(const ui::Panel& panel, const Rect& box, MatchController& controller, Seat seat,
                        ActionKind kind) {
    const hex::View& view = hex_input(controller).scene().view();
    const bool is_possible = kind == ActionKind::rally || !legal_targets(view.board, seat, kind).empty();
    const bool is_pending = view.pending && view.pending->action.kind == kind;
    const ui::ButtonStyle style{.selected = hex_input(controller).selected_action()
                                                ? hex_input(controller).selected_action() == kind
                                                : is_pending,
                                .hint = hints[std::to_underlying(kind)]};
    // An impossible action still takes a click, so that the player is told why.
    if (panel.button(box, fmt::format("action.{}", name_of(kind)), "", style)) hex_input(controller).choose(kind);

    const float opacity = is_possible ? 1 : 0.4F;
    Rect content = box.grown(-9, 0);
    draw_action_icon(panel, content.cut_left(15, 7), kind, colour_of(kind).faded(opacity));
    const std::string key = controller.keys().name_of(action_keys[std::to_underlying(kind)]);
    panel.text(content.cut_right(std::max(ui::text_width(key, ui::tiny) + 1, 11.0F), 4), key,
               ui::tiny.coloured(ui::accent.faded(opacity)).centred());
    panel.text(content, capitalised(name_of(kind)), ui::label.coloured(ui::button_text_colour(style).faded(opacity)));
    panel.text(content, kind == ActionKind::rally ? "gains 1" : fmt::format("costs {}", cost_of(kind)),
               {11, false, ui::muted.faded(opacity), ui::Align::right});
}

std::pair<std::string, Colour> advice(const MatchController& controller, Seat seat) {
    const hex::View& view = hex_input(controller).scene().view();
    if (const auto cell = hex_input(controller).pointed_at()) {
        const ActionPreview preview = preview_action(view.board, seat, hex_input(controller).request_at(*cell));
        return {preview.full, preview.is_legal ? ui::foreground : ui::muted};
    }
    if (const auto selected_action = hex_input(controller).selected_action())
        return {fmt::format("Pick where to {}: click a lit hex, or Tab and Enter.", name_of(*selected_action)),
                ui::foreground};
    if (view.pending) {
        return {fmt::format("You chose to {}. You can change it until all have chosen.",
                            action_text(*view.board.grid, view.pending->action)),
                ui::accent};
    }
    return {"Click a lit hex, or go there with the arrow keys and press Enter.", ui::muted};
}

}  // namespace

ActionPreview preview_action(const hex::Board& board, Seat seat, const hex::SubmitAction& request) {
    const auto action = check_action(board, seat, request);
    if (!action) return {false, {}, cause_of(action.error())};
    const int power = board.power[action->target];
    std::string brief = "Expand";
    std::string effect = "it becomes yours at power 1, unless another picks it too";
    if (action->kind == ActionKind::fortify) {
        brief = fmt::format("Fortify to {}", power + 1);
        effect = fmt::format("its power goes from {} to {}", power, power + 1);
    } else if (action->kind == ActionKind::attack) {
        const int mine = board.power[board.attacker_of(action->target, seat)];
        brief = fmt::format("Attack, {} v {}", mine, power);
        effect = fmt::format("your {} against their {}, so {}", mine, power, effect_of_attack(mine, power));
    }
    return {true, brief,
            fmt::format("{} for {} energy: {}.", capitalised(action_text(*board.grid, *action)), cost_of(action->kind),
                        effect)};
}

void draw_action_bar(const Rect& area, MatchController& controller) {
    const Seat seat = controller.presenter().viewer().value_or(Seat{});
    ui::Panel panel("commands", area.centred({order_bar_width, action_bar_height}));
    panel.rest = panel.rest.grown(4);
    Rect buttons = panel.rest.cut_bottom(32, 6);
    const float width = (buttons.size().x + ui::narrow_gap) / hex::action_names.size() - ui::narrow_gap;
    for (const ActionKind kind : {ActionKind::expand, ActionKind::attack, ActionKind::fortify, ActionKind::rally})
        draw_action_button(panel, buttons.cut_left(width, ui::narrow_gap), controller, seat, kind);

    Rect line = panel.rest.grown(-4, 0);
    const match::RoomStatus& status = controller.status();
    if (status.deadline && status.awaits(seat) && status.clock.kind == match::ClockKind::realtime) {
        const double left = std::max(std::ceil(*status.deadline - match::wall_now()), 0.0);
        panel.text(line.cut_right(56, 4), fmt::format("{:.0f} s left", left),
                   ui::label.coloured(left <= 5 ? ui::danger : ui::accent).right_aligned());
    }
    const auto [words, colour] = advice(controller, seat);
    ui::test_dump::record_fact("advice", words);
    panel.text(line, words, ui::small.coloured(colour));
}

}  // namespace sandtable::app
